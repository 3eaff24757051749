import { createParser } from "eventsource-parser";
import type { Envelope } from "./contract.js";
import { errorFrom } from "./errors.js";
import { ROUTES } from "./generated/routes.js";
import { readText } from "./streams.js";
import { SILENCE_MILLISECONDS, watchdog } from "./waiting.js";

/** One try at a call or a watch, over REST. */
export class Rest {
  constructor(
    private readonly address: string,
    private readonly send: typeof fetch,
  ) {}

  async call(envelope: Envelope, signal: AbortSignal): Promise<unknown> {
    const { url, ...init } = this.request(envelope);
    const response = await this.send(url, { ...init, signal });
    const body = await response.text();
    if (!response.ok || !body.startsWith("{")) throw errorFrom(response.status, body);
    return JSON.parse(body);
  }

  /** The stream's messages. Any other sign of life is a heartbeat. */
  async *watch(envelope: Envelope, signal: AbortSignal): AsyncGenerator<unknown, void> {
    const { url, headers } = this.request(envelope);
    const silence = watchdog(SILENCE_MILLISECONDS, signal);
    const messages: unknown[] = [];
    const parser = createParser({ onEvent: ({ data }) => messages.push(JSON.parse(data)) });
    try {
      for await (const text of readText(this.send, { url, headers, signal: silence.signal })) {
        silence.pause(); // a slow reader is not a silent line
        parser.feed(text);
        yield* messages.length > 0 ? messages.splice(0) : [{ heartbeat: true }];
        silence.restart();
      }
    } finally {
      silence.abort();
    }
  }

  /** The fields that are not in the route's path go as its body or its query. */
  private request({ method: call, request, key, apiKey }: Envelope) {
    const { method, path } = ROUTES[call];
    const given = Object.entries(request as Record<string, string | number | boolean | undefined>);
    const fields = new Map(given.filter(([, value]) => value !== undefined));
    const url =
      this.address +
      path.replace(/\{(\w+)\}/g, (_, name: string) => {
        const value = fields.get(name) ?? "";
        fields.delete(name);
        return encodeURIComponent(value);
      });
    const headers: Record<string, string> = {
      ...(key && { Authorization: `Bearer ${key}` }),
      ...(apiKey && { "X-Api-Key": apiKey }),
    };
    if (method === "POST") {
      headers["Content-Type"] = "application/json";
      return { url, method, headers, body: JSON.stringify(Object.fromEntries(fields)) };
    }
    const query = [...fields].map(([name, value = ""]) => `${name}=${encodeURIComponent(value)}`);
    return { url: query.length > 0 ? `${url}?${query.join("&")}` : url, method, headers };
  }
}
