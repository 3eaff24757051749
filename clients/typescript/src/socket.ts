import type { Envelope } from "./contract.js";
import { noAnswer, refusalFrom, type CardwrightError, type Refusal } from "./errors.js";
import { SILENCE_MILLISECONDS, watchdog } from "./waiting.js";

/** The little that is needed of a WebSocket, so that the `ws` package fits as well. */
export type WebSocketClass = new (url: string) => {
  addEventListener(type: "open" | "close" | "error", listener: () => void): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  send(text: string): void;
  close(): void;
};

/** A call or a watch that awaits its answers. */
interface Exchange {
  frame: Envelope & { id: number };
  unread: unknown[];
  error?: CardwrightError;
  wake?: (value?: unknown) => void;
}

const OPENING_MILLISECONDS = 5000;
/** A watch that is so far behind is dropped, and resumed once its reader has caught up. */
const MOST_UNREAD = 256;
/** The server allows 1,000, and also counts the calls that were given up here. */
const MOST_OPEN = 900;

/** One connection to `/v1/socket`. It closes with its last exchange, so it keeps no program alive. */
export class Socket {
  /** Whether the service has spoken on it. A proxy may accept a socket and pass nothing on. */
  heard = false;
  private readonly line: InstanceType<WebSocketClass>;
  private readonly exchanges = new Map<number, Exchange>();
  private readonly silence: ReturnType<typeof watchdog>;
  private state: "opening" | "open" | "closed" = "opening";
  private lastId = 0;

  constructor(url: string, WebSocket: WebSocketClass) {
    this.line = new WebSocket(url);
    this.silence = watchdog(OPENING_MILLISECONDS);
    this.silence.signal.addEventListener("abort", () => this.close());
    this.line.addEventListener("error", () => this.close());
    this.line.addEventListener("close", () => this.close());
    this.line.addEventListener("message", ({ data }) => this.receive(String(data)));
    this.line.addEventListener("open", () => {
      if (this.state === "closed") return;
      this.state = "open";
      this.silence.restart(SILENCE_MILLISECONDS);
      for (const { frame } of this.exchanges.values()) this.send(frame);
    });
  }

  get hasRoom(): boolean {
    return this.state !== "closed" && this.exchanges.size < MOST_OPEN;
  }

  async call(envelope: Envelope, signal?: AbortSignal): Promise<unknown> {
    for await (const response of this.watch(envelope, signal)) return response;
    return undefined;
  }

  /** Each answer to a request, until an error. */
  async *watch(envelope: Envelope, signal?: AbortSignal): AsyncGenerator<unknown, never> {
    const id = ++this.lastId;
    const exchange: Exchange = { frame: { id, ...envelope }, unread: [] };
    const cancel = () => this.cancel(id);
    this.exchanges.set(id, exchange);
    this.send(exchange.frame);
    signal?.addEventListener("abort", cancel);
    try {
      for (;;) {
        if (exchange.unread.length > 0) yield exchange.unread.shift();
        else if (exchange.error) throw exchange.error;
        else await new Promise((resolve) => (exchange.wake = resolve));
      }
    } finally {
      signal?.removeEventListener("abort", cancel);
      cancel();
    }
  }

  private send(frame: object): void {
    if (this.state === "open") this.line.send(JSON.stringify(frame));
  }

  private receive(text: string): void {
    this.silence.restart(SILENCE_MILLISECONDS);
    const { id = 0, response, error } = frameIn(text);
    const exchange = this.exchanges.get(id);
    if (!exchange) return;
    this.heard = true;
    exchange.wake?.();
    if (error) this.end(id, refusalFrom(error) ?? noAnswer(error.message));
    else if (exchange.unread.push(response) === MOST_UNREAD) this.cancel(id);
  }

  private cancel(id: number): void {
    if (this.exchanges.get(id)?.frame.method === "WatchGame") this.send({ id, cancel: true });
    this.end(id, noAnswer("The wait was given up."));
  }

  private end(id: number, error: CardwrightError): void {
    const exchange = this.exchanges.get(id);
    if (!exchange) return;
    this.exchanges.delete(id);
    exchange.error = error;
    exchange.wake?.();
    if (this.exchanges.size === 0) this.close();
  }

  /** It does not wait for the closing handshake, which a dead line never finishes. */
  private close(): void {
    if (this.state === "closed") return;
    this.state = "closed";
    this.silence.abort();
    this.line.close();
    for (const id of this.exchanges.keys()) this.end(id, noAnswer("The socket closed."));
  }
}

function frameIn(text: string): { id?: number; response?: unknown; error?: Refusal } {
  try {
    return { ...(JSON.parse(text) as object) };
  } catch {
    return {};
  }
}
