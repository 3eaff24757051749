import type { InputOf } from "./contract.js";
import { CardwrightError, mayRetry } from "./errors.js";
import type { WatchGameResponse } from "./generated/game_service.js";
import type { Transport } from "./transport.js";
import { backOff } from "./waiting.js";

export interface WatchOptions {
  /** Start with the change after this version, and not with the present view. */
  afterVersion?: number | undefined;
  /** The `tag` that came with that version, so that a store which went back is noticed. */
  afterTag?: string | undefined;
  /** Host key only: also get `bySeat`. */
  revealAll?: boolean;
  /** Also get messages with `presence`, which say who is connected and are not changes. */
  presence?: boolean;
  /** Ends the watch, as leaving its loop does. */
  signal?: AbortSignal;
  /** Told when the line opens, and each time that it drops or cannot be opened. */
  onConnection?: (connected: boolean) => void;
}

/** Each change once and in order, over as many connections as that takes. */
export async function* watch(
  transport: Transport,
  key: string | undefined,
  request: InputOf<"WatchGame">,
  { signal, onConnection }: WatchOptions,
): AsyncGenerator<WatchGameResponse, void> {
  const stopped = () => signal?.aborted ?? false;
  for (let failures = 0; !stopped(); failures++) {
    let heard = 0;
    try {
      for await (const received of transport.watch(request, key, signal)) {
        if (stopped()) return;
        if (heard++ === 0) onConnection?.(true);
        else failures = 0; // a line that only ever opens has not recovered
        const message = received as WatchGameResponse;
        const { version, tag, heartbeat, presence } = message;
        // A heartbeat supplies the tag of a version that was given without one.
        if (!(heartbeat || presence) || (version === request.afterVersion && !request.afterTag)) {
          request = { ...request, afterVersion: version, afterTag: tag };
        }
        if (!heartbeat) yield message;
      }
    } catch (error) {
      if (error instanceof CardwrightError && !mayRetry(error, true)) throw error;
    }
    if (stopped()) return;
    onConnection?.(false);
    await backOff(failures, signal);
  }
}
