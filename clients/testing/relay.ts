import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { onTestFinished } from "vitest";

/** A network between a client and a server on loopback, for one test to spoil. */
export class Relay {
  address = "";
  /** What becomes of a request for a WebSocket. */
  sockets: "passed" | "refused" | "unanswered" = "passed";
  /** The first line of each HTTP request, such as "GET /v1/socket". */
  readonly requests: string[] = [];
  private readonly lines = new Set<Socket>();
  private readonly silenced = new WeakSet<Socket>();
  private marker: string | undefined;

  static async to(server: { address: string }): Promise<Relay> {
    const relay = new Relay();
    const port = Number(new URL(server.address).port);
    const listener = createServer((client) => relay.carry(client, connect(port, "127.0.0.1")));
    await once(listener.listen(0, "127.0.0.1"), "listening");
    relay.address = `http://127.0.0.1:${(listener.address() as AddressInfo).port}`;
    onTestFinished(() => {
      listener.close();
      relay.cut();
    });
    return relay;
  }

  get openLines(): number {
    return this.lines.size;
  }

  cut(): void {
    for (const line of this.lines) line.destroy();
  }

  /** The lines that are open stay so, and pass nothing on. */
  silence(): void {
    for (const line of this.lines) this.silenced.add(line);
  }

  /** Cut the line in place of passing on the next reply that holds this text. */
  loseReplyWith(marker: string): void {
    this.marker = marker;
  }

  private carry(client: Socket, server: Socket): void {
    this.lines.add(client);
    for (const end of [client, server]) end.on("error", () => client.destroy());
    server.on("close", () => client.end());
    client.on("close", () => {
      this.lines.delete(client);
      server.destroy();
    });
    client.on("data", (data) => {
      const request = /^(GET|POST|DELETE) \/[^ ?]*/.exec(data.toString())?.[0];
      if (request) this.requests.push(request);
      const fate = request === "GET /v1/socket" ? this.sockets : "passed";
      if (fate === "refused") client.end("HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n");
      if (fate === "passed" && !this.silenced.has(client)) server.write(data);
    });
    server.on("data", (data) => {
      if (this.marker && data.includes(this.marker)) {
        this.marker = undefined;
        client.destroy();
      } else if (!this.silenced.has(client)) client.write(data);
    });
  }
}
