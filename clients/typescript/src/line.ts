import type { Envelope } from "./contract.js";
import { refusalFrom, type Refusal } from "./errors.js";

/** Calls that need no server. The package `cardwright-local` makes such a line. */
export interface Line {
  /** From a request in JSON to `{"response": …}` or `{"error": …}`. */
  send(method: string, key: string, request: string): Promise<string>;
}

/** One try at a call or a watch, over a local line. It loses no reply, so it has no timeout. */
export class Local {
  constructor(private readonly line: Line) {}

  async call({ method, key = "", request }: Envelope): Promise<unknown> {
    const frame = await this.line.send(method, key, JSON.stringify(request));
    const { response, error } = JSON.parse(frame) as { response?: unknown; error?: Refusal };
    if (error) throw refusalFrom(error) ?? new Error(error.message);
    return response;
  }

  async *watch(envelope: Envelope): AsyncGenerator<unknown, void> {
    yield await this.call(envelope);
  }
}
