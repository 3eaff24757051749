import { CardwrightError, errorFrom, mayRetry, noAnswer } from "./errors.js";
import { route, type Call, type RequestOf, type ResponseOf } from "./routes.js";
import { backOff, watchdog } from "./waiting.js";

/** A message as a caller writes it: any field may be left out. */
export type Input<T> = T extends (infer Item)[]
  ? readonly Input<Item>[]
  : T extends object
    ? { [Field in keyof T]?: Input<T[Field]> | undefined }
    : T;

export interface ConnectOptions {
  /** For a server that has API keys. */
  apiKey?: string | undefined;
  /** How long a call goes on trying; default 30. With 0 it is tried once. */
  retrySeconds?: number;
  /** How long one try may take; default 15. */
  timeoutSeconds?: number;
  /** In place of the platform's `fetch`. */
  fetch?: typeof fetch;
}

interface CallOptions {
  /** One of the game's keys. */
  key?: string | undefined;
  /** False where a call whose answer was lost must not be sent again. */
  repeatable?: boolean;
}

/** Makes calls, and tries them again where that is safe. */
export class Transport {
  readonly address: string;
  readonly fetch: typeof fetch;

  constructor(
    address: string,
    private readonly options: ConnectOptions,
  ) {
    if (!/^https?:\/\/[^/]/i.test(address)) {
      const message = `The address must start with http:// or https://, unlike "${address}".`;
      throw new CardwrightError("BAD_ADDRESS", "INVALID_ARGUMENT", message, { address });
    }
    this.address = address.replace(/\/+$/, "");
    // A browser's fetch refuses to run as another object's method.
    this.fetch = (url, init) => (options.fetch ?? fetch)(url, init);
  }

  headers(key: string | undefined): Record<string, string> {
    const { apiKey } = this.options;
    return {
      ...(key && { Authorization: `Bearer ${key}` }),
      ...(apiKey && { "X-Api-Key": apiKey }),
    };
  }

  async call<C extends Call>(
    call: C,
    request: Input<RequestOf<C>> & object,
    { key, repeatable = true }: CallOptions = {},
  ): Promise<ResponseOf<C>> {
    const { method, path, body } = route(call, request);
    const headers = { ...this.headers(key), ...(body && { "Content-Type": "application/json" }) };
    const giveUpAt = Date.now() + (this.options.retrySeconds ?? 30) * 1000;
    for (let failures = 0; ; failures++) {
      try {
        return (await this.tryOnce(path, { method, headers, body })) as ResponseOf<C>;
      } catch (thrown) {
        const error = thrown instanceof CardwrightError ? thrown : noAnswer(thrown);
        // A rate limit says when it lifts, and there is no use in waiting for less.
        const allowedAt = Date.now() + Number(error.details.retry_after ?? 0) * 1000;
        if (!mayRetry(error, repeatable) || allowedAt >= giveUpAt) throw error;
        await backOff(failures);
      }
    }
  }

  private async tryOnce(path: string, init: RequestInit): Promise<unknown> {
    const timeout = watchdog((this.options.timeoutSeconds ?? 15) * 1000);
    try {
      const response = await this.fetch(this.address + path, { ...init, signal: timeout.signal });
      const body = await response.text();
      if (!response.ok || !body.startsWith("{")) throw errorFrom(response.status, body);
      return JSON.parse(body);
    } finally {
      timeout.abort();
    }
  }
}
