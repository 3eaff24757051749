import { createParser } from "eventsource-parser";
import { CardwrightError, mayRetry } from "./errors.js";
import type { WatchGameRequest, WatchGameResponse } from "./generated/game_service.js";
import { route } from "./routes.js";
import { readText } from "./streams.js";
import type { Input, Transport } from "./transport.js";
import { backOff, watchdog } from "./waiting.js";

export interface WatchOptions {
  /** Start with the change after this version, and not with the present view. */
  afterVersion?: number | undefined;
  /** Host key only: also get `bySeat`. */
  revealAll?: boolean;
  /** Ends the watch, as leaving its loop does. */
  signal?: AbortSignal;
  /** Told when the stream opens and when it drops. */
  onConnection?: (connected: boolean) => void;
}

// Three missed heartbeats mean that the connection died without a word.
const SILENCE_MILLISECONDS = 45_000;

/** Each change once and in order, over as many connections as that takes. */
export async function* watch(
  transport: Transport,
  key: string | undefined,
  request: Input<WatchGameRequest>,
  { afterVersion, signal, onConnection }: WatchOptions,
): AsyncGenerator<WatchGameResponse, void> {
  const stopped = () => signal?.aborted ?? false;
  for (let failures = 0; !stopped(); failures++) {
    const silence = watchdog(SILENCE_MILLISECONDS, signal);
    const url = transport.address + route("WatchGame", { ...request, afterVersion }).path;
    const stream = { url, headers: transport.headers(key), signal: silence.signal };
    const messages: string[] = [];
    const parser = createParser({ onEvent: ({ data }) => messages.push(data) });
    let connected = false;
    try {
      for await (const text of readText(transport.fetch, stream)) {
        if (!connected) onConnection?.((connected = true));
        if (text) failures = 0;
        silence.restart();
        parser.feed(text);
        for (const message of messages.splice(0)) {
          if (stopped()) return;
          const change = JSON.parse(message) as WatchGameResponse;
          afterVersion = change.version;
          yield change;
        }
      }
    } catch (error) {
      if (error instanceof CardwrightError && !mayRetry(error, true)) throw error;
    } finally {
      silence.abort();
    }
    if (stopped()) return;
    onConnection?.(false);
    await backOff(failures, signal);
  }
}
