import { cpSync, renameSync } from "node:fs";
import { connect, type WatchGameResponse } from "cardwright-client";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { serverForTests } from "../../testing/server";
import { losingAnswerTo, ONE_PERSON, playToTheEnd, step } from "./playing";

const server = serverForTests();
const INVITE = { stored: true, invite: true };

test.each([true, false])(
  "a move whose answer is lost is made once (stored: %s)",
  async (stored) => {
    const network = losingAnswerTo(":move");
    const table = await connect(server.address, network).createGame("makao", { stored, seed: "1" });
    const dealt = await table.deal(0);
    const { view, version } = await table.move(0, "draw");
    expect(network.calls()).toBe(2);
    expect([version, view.hand.length]).toEqual([dealt.version + 1, 6]);
  },
);

test("a stored game whose creation may have happened is not created again", async () => {
  const network = losingAnswerTo("/v1/games");
  const creating = connect(server.address, network).createGame("hearts", { stored: true });
  await expect(creating).rejects.toMatchObject({ reason: "NO_ANSWER", status: "UNAVAILABLE" });
  expect(network.calls()).toBe(1);
});

test.each([
  ["STORE_UNAVAILABLE", 1],
  ["SHUTTING_DOWN", 2],
])("after %s, the creation of a stored game has been sent %i times", async (reason, times) => {
  const error = { status: "UNAVAILABLE", message: "", details: [{ reason }] };
  const send = vi.fn(fetch).mockResolvedValueOnce(Response.json({ error }, { status: 503 }));
  const client = connect(server.address, { fetch: send });
  await Promise.allSettled([client.createGame("hearts", { stored: true })]);
  expect(send).toHaveBeenCalledTimes(times);
});

test("a join whose answer is lost takes one seat", async () => {
  const table = await connect(server.address, losingAnswerTo(":join")).createGame("hearts", INVITE);
  const { view } = await table.join("Guest");
  expect(view.seats.map(({ open }) => open)).toEqual([false, true, true, true]);
});

test("with no secure randomness the server makes the seat's key, and a join is sent once", async () => {
  vi.stubGlobal("crypto", undefined);
  onTestFinished(() => void vi.unstubAllGlobals());
  const network = losingAnswerTo(":join");
  const table = await connect(server.address, network).createGame("hearts", INVITE);
  await expect(table.join("Lost")).rejects.toMatchObject({ reason: "NO_ANSWER" });
  expect(network.calls()).toBe(1);
  await table.join("Guest");
  expect((await table.view()).seat).toBe(1);
});

test("a proxy's error page is tried again, and a page from the wrong server is not", async () => {
  const pages = [502, 404].map((status) => new Response("<html></html>", { status }));
  const send: typeof fetch = async (url, init) => pages.shift() ?? fetch(url, init);
  const client = connect(server.address, { fetch: send });
  await expect(client.listRulesets()).rejects.toMatchObject({ reason: "BAD_REPLY" });
  expect(pages).toEqual([]);
});

test("a call that is never answered is given up", async () => {
  const silent: typeof fetch = (_, init) =>
    new Promise((_, reject) => init?.signal?.addEventListener("abort", reject));
  const client = connect(server.address, { fetch: silent, timeoutSeconds: 0.01, retrySeconds: 0 });
  await expect(client.listRulesets()).rejects.toMatchObject({ reason: "NO_ANSWER" });
});

describe("on a server that allows one stored game a minute", () => {
  const strict = serverForTests({ CARDWRIGHT_RATE_LIMIT: "1" });

  test("a limit that will outlast the retries is thrown at once", async () => {
    const send = vi.fn(fetch);
    const client = connect(strict.address, { fetch: send, retrySeconds: 5 });
    await client.createGame("hearts", { stored: true });
    await expect(client.createGame("hearts", { stored: true })).rejects.toMatchObject({
      reason: "RATE_LIMITED",
    });
    expect(send).toHaveBeenCalledTimes(2);
  });
});

test("a stored game is finished across a restart, and its watcher misses nothing", async () => {
  const options = { stored: true, seats: ONE_PERSON, maxHands: 2 };
  const table = await connect(server.address).createGame("hearts", options);
  const seen: WatchGameResponse[] = [];
  const connections: boolean[] = [];
  const watching = (async () => {
    const onConnection = (connected: boolean) => connections.push(connected);
    for await (const change of table.watch(0, { onConnection })) {
      seen.push(change);
      if (change.view?.phase === "PHASE_OVER") break;
    }
  })();
  await expect.poll(() => seen).toHaveLength(1);
  let view = await table.view(0);
  for (let moves = 0; moves < 5; moves++) view = await step(table, view);

  await server.stop();
  const impatient = connect(server.address, { retrySeconds: 0 }).restore(table.save());
  await expect(impatient.score()).rejects.toMatchObject({ reason: "NO_ANSWER" });
  const [last] = await Promise.all([playToTheEnd(table), server.start(), watching]);

  expect(last.handsPlayed).toBe(2);
  expect(seen.map(({ version }) => version)).toEqual(
    Array.from({ length: table.version }, (_, n) => n + 1),
  );
  expect([connections[0], connections[1], connections.at(-1)]).toEqual([true, false, true]);
  expect((await table.record()).trim().split("\n")).toHaveLength(2);
});

test("a watch reads a message that is split inside a character", async () => {
  const byteByByte: typeof fetch = async (url, init) => {
    const { body, headers } = await fetch(url, init);
    const split = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, out) => chunk.forEach((byte) => out.enqueue(Uint8Array.of(byte))),
    });
    return new Response(body?.pipeThrough(split), { headers });
  };
  const seats = [{ name: "Ąžuolas 🂡" }, {}, {}, {}];
  const table = await connect(server.address, { fetch: byteByByte }).createGame("hearts", {
    stored: true,
    seats,
  });
  const watch = table.watch();
  expect(await watch.next()).toMatchObject({ value: { view: { seats } } });
  await watch.return(undefined);
});

test("a watch ends when its signal aborts", async () => {
  const table = await connect(server.address).createGame("hearts", { stored: true });
  const stop = new AbortController();
  const watch = table.watch(0, { signal: stop.signal });
  await watch.next();
  const waiting = watch.next();
  stop.abort();
  expect((await waiting).done).toBe(true);
});

test("a watch fails once its game is deleted, even if the deletion's answer is lost", async () => {
  const table = await connect(server.address).createGame("hearts", { stored: true });
  const watch = table.watch();
  await watch.next();
  const network = losingAnswerTo(table.gameId);
  await connect(server.address, network).restore(table.save()).delete();
  expect(network.calls()).toBe(2);
  await expect(watch.next()).rejects.toMatchObject({ status: "NOT_FOUND" });
});

test("a watch is reset when a restored store has made another change of the same version", async () => {
  const table = await connect(server.address).createGame("hearts", { stored: true });
  const backup = `${server.dataDir}-backup`;
  await server.stop();
  cpSync(server.dataDir, backup, { recursive: true });
  await server.start();
  await table.deal();
  // A watch that is not being read does not reconnect.
  const watch = table.watch();
  expect(await watch.next()).toMatchObject({ value: { version: 2 } });

  await server.remove();
  renameSync(backup, server.dataDir);
  await server.start();
  await table.setSeat(1, "random");
  const reset = { version: 2, reset: true, view: { phase: "PHASE_WAITING" } };
  expect(await watch.next()).toMatchObject({ value: reset });
  await watch.return(undefined);
});
