import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

export const APP = join(import.meta.dirname, "../../../../build/offline");

// By default it is a poor host, which knows no type for .wasm.
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** A static file host on a free loopback port. */
export class Host {
  address = "";
  /** From a path to its content. */
  read: (path: string) => Promise<Buffer | string> = (path) => readFile(join(APP, path));

  private readonly server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", this.address);
    const path = pathname.replace(/\/$/, "/index.html");
    const headers = { "Content-Type": { ...TYPES, ...this.types }[extname(path)] ?? "" };
    this.read(path).then(
      (content) => response.writeHead(200, headers).end(content),
      () => response.writeHead(404).end(),
    );
  });

  constructor(private readonly types: Record<string, string> = {}) {}

  async start(): Promise<this> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.address = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }
}
