import { RULESETS } from "./built.js";
import type { News, Request } from "./worker.js";

export interface LocalOptions {
  /** In a browser: the URL of the folder that `npx cardwright-local FOLDER` filled. */
  files?: string | URL;
  /** In a browser: told how much has been downloaded, from 0 to 1. */
  onProgress?: (share: number) => void;
}

/** Hand it to `connect` of `cardwright-client`, in place of an address. */
export interface LocalLine {
  send(method: string, key: string, request: string): Promise<string>;
  /** Resolves once calls are answered without delay. After a failure it starts afresh. */
  ready(): Promise<void>;
  /** Free the memory. A later call starts it again, and every table plays on. */
  close(): void;
}

interface Waiter {
  resolve(reply: string): void;
  reject(error: Error): void;
}

/** Starts loading at once, in a Web Worker. Calls wait for that, but for `listRulesets`. */
export function local({ files = "/cardwright/", onProgress }: LocalOptions = {}): LocalLine {
  const script = new URL(`${String(files).replace(/\/?$/, "/")}worker.js`, location.href);
  let worker: Worker | undefined;
  const waiting: Waiter[] = []; // the worker answers in order

  function stop(why: string): void {
    worker?.terminate();
    worker = undefined;
    for (const waiter of waiting.splice(0)) waiter.reject(new Error(why));
  }

  function start(): Worker {
    const started = new Worker(script, { type: "module" });
    started.onerror = () => stop(`${script.href} did not load.`);
    started.onmessage = ({ data }: MessageEvent<News>) => {
      if (worker !== started) return;
      if ("reply" in data) waiting.shift()?.resolve(data.reply);
      else if ("failure" in data) stop(data.failure);
      else onProgress?.(data.progress);
    };
    return started;
  }

  const ask = (...request: Request) =>
    new Promise<string>((resolve, reject) => {
      (worker ??= start()).postMessage(request);
      waiting.push({ resolve, reject });
    });

  worker = start();
  return {
    send: (method, key, request) =>
      method === "ListRulesets" && request === "{}"
        ? Promise.resolve(RULESETS)
        : ask(method, key, request),
    ready: () => ask("ListRulesets", "", "{}").then(() => undefined),
    close: () => stop("The local line was closed."),
  };
}
