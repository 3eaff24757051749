import { connect, type ConnectOptions, type Table } from "cardwright-client";
import { describe, expect, test } from "vitest";
import { Relay } from "../../testing/relay";
import { serverForTests } from "../../testing/server";
import { follow, ONE_PERSON, step } from "./playing";

const server = serverForTests({
  CARDWRIGHT_RATE_LIMIT: "1000",
  CARDWRIGHT_MAX_GAME_WATCHERS: "2000",
});
const SOCKET = "GET /v1/socket";

const newTable = () =>
  connect(server.address).createGame("hearts", { stored: true, seats: ONE_PERSON });
const through = (relay: Relay, table: Table, options?: ConnectOptions) =>
  connect(relay.address, options).restore(table.save());
const streams = (relay: Relay) => relay.requests.filter((line) => line.endsWith("/events"));

test("eight tables are watched and played on one socket, which closes with the last watch", async () => {
  const relay = await Relay.to(server);
  const client = connect(relay.address);
  const made = await Promise.all(Array.from({ length: 8 }, newTable));
  const tables = made.map((table) => client.restore(table.save()));
  const watches = await Promise.all(tables.map((table) => follow(table)));
  await Promise.all(tables.map(async (table) => step(table, (await table.deal(0)).view)));
  for (const watch of watches) await expect.poll(watch.versions).toEqual([1, 2, 3]);
  expect(relay.requests).toEqual([SOCKET]);

  await Promise.all(watches.map((watch) => watch.stop()));
  await expect.poll(() => relay.openLines).toBe(0);
});

test("more watches than one socket may hold all open, and calls still get through", async () => {
  const relay = await Relay.to(server);
  const table = through(relay, await newTable(), { retrySeconds: 0 });
  const watches = [];
  while (watches.length <= 1000) {
    watches.push(...(await Promise.all(Array.from({ length: 50 }, () => follow(table)))));
  }
  await table.deal();
  for (const watch of watches) await expect.poll(watch.versions).toEqual([1, 2]);
  expect(relay.requests).toEqual([SOCKET, SOCKET]);
});

test("a refusal on the socket has its reason, and disturbs no other table", async () => {
  const client = connect(server.address);
  const kept = client.restore((await newTable()).save());
  const deleted = client.restore((await newTable()).save());
  const [watch, doomed] = [await follow(kept), await follow(deleted)];
  await expect(kept.play(0, ["2C"])).rejects.toMatchObject({
    reason: "WRONG_PHASE",
    status: "FAILED_PRECONDITION",
  });
  await deleted.delete();
  expect(await doomed.ended).toMatchObject({ status: "NOT_FOUND" });
  await kept.deal();
  await expect.poll(watch.versions).toEqual([1, 2]);
  expect(watch.connections).toEqual([true]);
});

test("a move whose answer is lost with the socket is made once, and the watch misses nothing", async () => {
  const relay = await Relay.to(server);
  const table = through(relay, await newTable());
  const watch = await follow(table);
  relay.loseReplyWith("dealt");
  const { version, view } = await table.deal(0);
  expect(version).toBe(2);
  await step(table, view);
  await expect.poll(watch.versions).toEqual([1, 2, 3]);
  expect(watch.connections).toEqual([true, false, true]);
  expect(relay.requests.filter((line) => line === SOCKET)).toHaveLength(2);
});

test("a silent line is dropped and a quiet one is kept, on the socket and over REST", async () => {
  const table = await newTable();
  const relay = await Relay.to(server);
  const forms = [{}, { WebSocket: false }] as const;
  const quiet = await Promise.all(
    forms.map((form) => follow(connect(server.address, form).restore(table.save()))),
  );
  const silent = await Promise.all(forms.map((form) => follow(through(relay, table, form))));
  relay.silence();
  await table.deal();
  for (const watch of silent) {
    await expect.poll(watch.versions).toEqual([1, 2]);
    expect(watch.connections).toEqual([true, false, true]);
  }
  for (const watch of quiet) expect(watch.connections).toEqual([true]);
});

test.each(["refused", "unanswered"] as const)(
  "where sockets are %s, tables are watched and played over REST",
  async (fate) => {
    const relay = await Relay.to(server);
    relay.sockets = fate;
    const table = through(relay, await newTable());
    const watch = await follow(table);
    await table.deal();
    await expect.poll(watch.versions).toEqual([1, 2]);
    expect(watch.connections).toEqual([true]);
    expect(streams(relay)).toHaveLength(1);
  },
);

test("once a second socket is refused, later watches try none", async () => {
  const relay = await Relay.to(server);
  relay.sockets = "refused";
  const table = through(relay, await newTable());
  await follow(table);
  const tries = () => relay.requests.filter((line) => line === SOCKET).length;
  await expect.poll(() => [tries(), relay.openLines]).toEqual([2, 1]);
  await table.score();
  await follow(table);
  expect([tries(), streams(relay).length]).toEqual([2, 2]);
});

test("a socket that failed only once is tried again, and takes the watch back", async () => {
  const relay = await Relay.to(server);
  relay.sockets = "unanswered";
  const table = through(relay, await newTable());
  const following = follow(table);
  await expect.poll(() => relay.requests).toEqual([SOCKET]);
  relay.sockets = "passed";
  const watch = await following;
  await expect.poll(() => watch.connections).toEqual([true, false, true]);
  await table.deal();
  await expect.poll(watch.versions).toEqual([1, 2]);
  expect(relay.requests.at(-1)).toBe(SOCKET);
});

test.each([{ WebSocket: false }, { fetch }] as const)("%o opens no socket", async (options) => {
  const relay = await Relay.to(server);
  await follow(through(relay, await newTable(), options));
  expect(relay.requests).toEqual(streams(relay));
});

describe.each([{}, { WebSocket: false }] as const)("with %o", (options) => {
  test("presence says who is connected, and is not taken for a change", async () => {
    const relay = await Relay.to(server);
    const table = await connect(server.address).createGame("hearts", { stored: true });
    const watch = await follow(through(relay, table, options), 0, { presence: true });
    const connected = () => watch.messages.findLast((each) => each.presence)?.presence?.connected;
    const other = await follow(table, 2);
    await expect.poll(connected).toEqual([0, 2]);
    await other.stop();
    await expect.poll(connected).toEqual([0]);

    relay.cut();
    await table.deal();
    await expect.poll(watch.versions).toEqual([1, 2]);
  });

  test("a reset to a lower version lowers the table's, and the watch goes on from it", async () => {
    const saved = { ...(await newTable()).save(), version: 9 };
    const table = connect(server.address, options).restore(saved);
    const watch = await follow(table, 0, { afterVersion: 9 });
    expect([watch.messages[0]?.reset, table.version]).toEqual([true, 1]);
    await table.deal();
    await expect.poll(watch.versions).toEqual([1, 2]);
  });
});
