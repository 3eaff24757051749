import { takes, type Call, type Envelope, type InputOf, type ResponseOf } from "./contract.js";
import { CardwrightError, mayRetry, noAnswer } from "./errors.js";
import { Local, type Line } from "./line.js";
import { Rest } from "./rest.js";
import { Socket, type WebSocketClass } from "./socket.js";
import { backOff, watchdog } from "./waiting.js";

export interface ConnectOptions {
  /** One of the server's API keys, or an admin key. */
  apiKey?: string | undefined;
  /** Every view has a `board`, even at a table that was created without one. */
  board?: boolean;
  /** How long a call goes on trying; default 30. With 0 it is tried once. */
  retrySeconds?: number;
  /** How long one try may take; default 15. */
  timeoutSeconds?: number;
  /** In place of the platform's `fetch`. Everything goes through it, unless you give `WebSocket`. */
  fetch?: typeof fetch;
  /** In place of the platform's `WebSocket`, or false for HTTP alone. */
  WebSocket?: WebSocketClass | false;
}

interface CallOptions {
  /** One of the game's keys. */
  key?: string | undefined;
  /** False where a call whose answer was lost must not be sent again. */
  repeatable?: boolean;
}

const BLOCKED_MILLISECONDS = 300_000;

/** Picks the socket or REST for each call and watch, and tries a call again where that is safe. */
export class Transport {
  private readonly rest: Rest | Local;
  private readonly socketUrl: string | undefined;
  private socket: Socket | undefined;
  private socketsBlockedUntil = 0;

  constructor(
    address: string | Line,
    private readonly options: ConnectOptions,
  ) {
    if (typeof address === "object" && "send" in address) {
      this.rest = new Local(address);
      return;
    }
    if (!/^https?:\/\/[^/]/i.test(address)) {
      const message = `The address must start with http:// or https://, unlike "${address}".`;
      throw new CardwrightError("BAD_ADDRESS", "INVALID_ARGUMENT", message, { address });
    }
    const base = address.replace(/\/+$/, "");
    // A browser's fetch refuses to run as another object's method.
    this.rest = new Rest(base, (url, init) => (options.fetch ?? fetch)(url, init));
    this.socketUrl = `${base.replace(/^http/i, "ws")}/v1/socket`;
  }

  async call<C extends Call>(
    method: C,
    request: InputOf<C>,
    { key, repeatable = true }: CallOptions = {},
  ): Promise<ResponseOf<C>> {
    const envelope = this.envelope(method, request, key);
    const giveUpAt = Date.now() + (this.options.retrySeconds ?? 30) * 1000;
    for (let failures = 0; ; failures++) {
      try {
        return (await this.tryOnce(envelope)) as ResponseOf<C>;
      } catch (thrown) {
        const error = thrown instanceof CardwrightError ? thrown : noAnswer(thrown);
        // A rate limit says when it lifts, and there is no use in waiting for less.
        const allowedAt = Date.now() + Number(error.details.retry_after ?? 0) * 1000;
        if (!mayRetry(error, repeatable) || allowedAt >= giveUpAt) throw error;
        await backOff(failures);
      }
    }
  }

  /** One try at a watch, heartbeats included: on the socket, or failing that over REST. */
  async *watch(request: InputOf<"WatchGame">, key: string | undefined, signal?: AbortSignal) {
    const envelope = this.envelope("WatchGame", request, key);
    const socket = this.openSocket();
    try {
      if (socket) yield* socket.watch(envelope, signal);
    } catch (error) {
      if (socket?.heard) throw error;
    }
    const stream = new AbortController();
    const stop = () => stream.abort();
    if (signal?.aborted) return;
    signal?.addEventListener("abort", stop);
    try {
      let secondTry: Promise<void> | undefined;
      for await (const message of this.rest.watch(envelope, stream.signal)) {
        secondTry ??= this.ifSocketsWork(envelope, stream.signal, stop);
        yield message;
      }
    } finally {
      signal?.removeEventListener("abort", stop);
      stop();
    }
  }

  private envelope(method: Envelope["method"], request: object, key: string | undefined): Envelope {
    const { apiKey, board } = this.options;
    if (board && takes(method, "board")) request = { ...request, board };
    return { method, request, key, apiKey };
  }

  /** A game's calls share the socket while a watch holds it open. */
  private async tryOnce(envelope: Envelope): Promise<unknown> {
    const socket = this.socket?.hasRoom && this.socket.heard ? this.socket : undefined;
    const line = socket && takes(envelope.method, "gameId") ? socket : this.rest;
    const timeout = watchdog((this.options.timeoutSeconds ?? 15) * 1000);
    try {
      return await line.call(envelope, timeout.signal);
    } finally {
      timeout.abort();
    }
  }

  /** A socket may have failed only because the server was away. One that fails now is blocked. */
  private async ifSocketsWork(watch: Envelope, signal: AbortSignal, then: () => void) {
    const socket = this.openSocket();
    if (!socket) return;
    await socket.call(watch, signal).catch(() => undefined);
    if (socket.heard) then();
    else if (!signal.aborted) this.socketsBlockedUntil = Date.now() + BLOCKED_MILLISECONDS;
  }

  private openSocket(): Socket | undefined {
    if (this.socket?.hasRoom) return this.socket;
    const platform: { WebSocket?: WebSocketClass } = this.options.fetch ? {} : globalThis;
    const WebSocket = this.options.WebSocket ?? platform.WebSocket;
    if (!WebSocket || !this.socketUrl || Date.now() < this.socketsBlockedUntil) return undefined;
    try {
      return (this.socket = new Socket(this.socketUrl, WebSocket));
    } catch {
      return undefined; // a page's security policy forbids it
    }
  }
}
