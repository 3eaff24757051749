import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll } from "vitest";

export const PROGRAM =
  process.env.CARDWRIGHT ?? join(import.meta.dirname, "../../.venv/bin/cardwright");

/** A real `cardwright serve`, on free loopback ports and with a data folder of its own. */
export class Server {
  address = "";
  dataDir = "";
  private child: ChildProcess | undefined;

  constructor(private readonly settings: Record<string, string>) {}

  /** After `stop`, it comes back at the same address with the same data. */
  async start(): Promise<void> {
    this.dataDir ||= mkdtempSync(join(tmpdir(), "cardwright-"));
    const port = this.address ? new URL(this.address).port : "0";
    const flags = ["--http-port", port, "--grpc-port", "0", "--data-dir", this.dataDir];
    const inherited = Object.entries(process.env).filter(
      ([name]) => !name.startsWith("CARDWRIGHT_"),
    );
    const env = { ...Object.fromEntries(inherited), ...this.settings };
    const child = (this.child = spawn(PROGRAM, ["serve", ...flags], { env }));
    this.address = await new Promise((resolve, reject) => {
      let output = "";
      const read = (chunk: Buffer) => {
        output = output.slice(-4000) + chunk.toString();
        const address = /http:\/\/[\d.]+:\d+(?=\D)/.exec(output);
        if (address) resolve(address[0]);
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
      child.on("error", reject);
      child.on("exit", () => reject(new Error(`The server did not start:\n${output}`)));
    });
  }

  async stop(): Promise<void> {
    const { child } = this;
    if (child?.kill()) await once(child, "exit");
  }

  async remove(): Promise<void> {
    await this.stop();
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}

/** A server for the tests of the calling file or group. */
export function serverForTests(settings: Record<string, string> = {}): Server {
  const server = new Server(settings);
  beforeAll(() => server.start());
  afterAll(() => server.remove());
  return server;
}
