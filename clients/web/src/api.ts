import { computed } from "@preact/signals";
import { CardwrightError, connect } from "cardwright-client";
import { address } from "./address";
import { kept } from "./storage";

export const apiKey = kept("apiKey", "");

/** False in the offline app, which has no friends or clocks. */
export const hasServer = typeof address === "string";

/** The table's one way to the service. It draws every game from `board`. */
export const client = computed(() => connect(address, { apiKey: apiKey.value, board: true }));

export function refusedWith(error: unknown, reason: string): boolean {
  return error instanceof CardwrightError && error.reason === reason;
}

/** Whether a failure will pass by itself, once the server or the network is back. */
export function isOutage(error: unknown): boolean {
  return error instanceof CardwrightError && error.status === "UNAVAILABLE";
}

/** A call that takes longer than this is being tried again by the client. A local one never is. */
export const STALL_MILLISECONDS = hasServer ? 3000 : 2 ** 31 - 1;
const RETRY_MILLISECONDS = 1000;

/** Repeats `call` through an outage of any length, until `signal` aborts. */
export async function outlast<T>(call: () => Promise<T>, signal: AbortSignal): Promise<T> {
  for (;;) {
    try {
      return await call();
    } catch (error) {
      if (!isOutage(error) || signal.aborted) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    }
  }
}
