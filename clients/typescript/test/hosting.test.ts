import { randomUUID } from "node:crypto";
import { connect, type Client, type GameOptions } from "cardwright-client";
import { expect, test } from "vitest";
import { serverForTests } from "../../testing/server";
import { follow, losingAnswerTo } from "./playing";

const apiKey = "an-admin-key-that-is-long-enough-for-any-server";
const server = serverForTests({ CARDWRIGHT_ADMIN_KEYS: apiKey });
const admin = () => connect(server.address, { apiKey });

const twoSeats = (client: Client, options?: GameOptions) =>
  client.createGame("makao", { players: 2, stored: true, invite: true, ...options });

async function all<T>(items: AsyncIterable<T>): Promise<T[]> {
  const found = [];
  for await (const item of items) found.push(item);
  return found;
}

test("the admin seats a player, lists their game, gives them a new key and erases them", async () => {
  const playerId = randomUUID();
  const labels = { room: "7" };
  const { gameId } = await twoSeats(admin(), { labels, patienceSeconds: 60, hints: false });
  const seated = await admin().joinGame(gameId, "", "North", 1, { playerId });
  expect(await seated.view()).toMatchObject({ seat: 1, patienceSeconds: 60, hints: false });
  expect((await admin().listGames({ playerId, open: true })).games).toMatchObject([
    { gameId, labels },
  ]);

  const asAdmin = admin().restore({ gameId });
  const { seatKey } = await asAdmin.resetSeat(1);
  expect(asAdmin.save().seatKeys).toBeUndefined();
  await expect(seated.view()).rejects.toMatchObject({ reason: "BAD_KEY" });
  const device = connect(server.address).restore({ gameId, seatKeys: ["", seatKey] });
  expect((await device.view()).seat).toBe(1);

  await admin().erasePlayer(playerId);
  expect(await all(admin().games({ playerId }))).toEqual([]);
});

test("the admin directs a table that it creates only once", async () => {
  const event = randomUUID();
  const options = { directed: true, labels: { event }, requestId: event, dealAfterSeconds: 0 };
  const [created, again] = [await twoSeats(admin(), options), await twoSeats(admin(), options)];
  expect(again.save()).toEqual(created.save());
  const { gameId } = created;
  const players = [];
  for (const seat of [0, 1]) {
    players.push(await admin().joinGame(gameId, "", "", seat, { playerId: `${event} ${seat}` }));
  }
  const director = admin().restore({ gameId });
  const [mover = 0] = (await director.deal()).view.toAct;
  await players[mover]?.move(mover, "draw");
  expect((await director.forfeit(0)).view.winners).toEqual([1]);
  expect((await director.review(0, { hand: 1 })).events).not.toEqual([]);
  const since = (ago: number) => new Date(Date.now() - ago).toISOString();
  const results = (ago: number) => admin().results({ label: `event=${event}`, since: since(ago) });
  expect(await all(results(60_000))).toMatchObject([{ gameId, labels: { event } }]);
  expect(await all(results(-60_000))).toEqual([]);
});

test("a player changes seats", async () => {
  const table = await twoSeats(connect(server.address));
  await table.join("North");
  await table.changeSeats(1);
  expect(table.save()).toMatchObject({ seat: 1, seatKeys: ["", expect.any(String) as string] });
  expect((await table.view()).seat).toBe(1);
});

test("an admin call needs the admin key", async () => {
  await expect(connect(server.address).listGames()).rejects.toMatchObject({
    reason: "BAD_API_KEY",
  });
});

test("a listing fetches every page", async () => {
  const playerId = `${randomUUID()} &=?`;
  const made = [];
  for (let count = 0; count < 5; count++) {
    made.unshift(
      await admin().createGame("hearts", { stored: true, seats: [{ playerId }, {}, {}, {}] }),
    );
  }
  const listed = await all(admin().games({ playerId, pageSize: 2 }));
  expect(listed.map(({ gameId }) => gameId)).toEqual(made.map(({ gameId }) => gameId));
});

test("a player who leaves forfeits once, though the answer is lost, and holds the seat no more", async () => {
  const network = losingAnswerTo(":leave");
  const table = await twoSeats(connect(server.address, network));
  const { gameId, inviteKey = "" } = table.save();
  await table.join("Leaver");
  await connect(server.address).joinGame(gameId, inviteKey, "Stayer");
  await table.deal();
  expect((await table.leave()).view.winners).toEqual([1]);
  expect([network.calls(), table.seat, table.save().seatKeys]).toEqual([2, undefined, ["", ""]]);
  expect(await all(admin().results({ gameId }))).toMatchObject([{ ending: "ENDING_FORFEIT" }]);
});

test("a player whom the host removes does not forfeit, though the host holds their key", async () => {
  const table = await connect(server.address).createGame("makao", { players: 2, stored: true });
  await table.deal();
  const { view } = await table.remove(1);
  expect(view).toMatchObject({ phase: "PHASE_PLAYING", seats: [{ left: false }, { left: true }] });
});

test("a seat goes on with its new key, though the answer is lost, and the old key's watch ends", async () => {
  const network = losingAnswerTo(":resetSeat");
  const table = await twoSeats(connect(server.address, network));
  await table.join("North");
  const watch = await follow(table);
  const { seatKey } = await table.resetSeat();
  expect([network.calls(), table.save().seatKeys]).toEqual([2, [seatKey, ""]]);
  expect((await table.view()).seat).toBe(0);
  expect(await watch.ended).toMatchObject({ reason: "BAD_KEY" });
});

test("the host seats someone else", async () => {
  const table = await connect(server.address).createGame("hearts", { stored: true });
  await table.resetSeat(2, { name: "South" });
  expect((await table.view(2)).seats[2]?.name).toBe("South");
});
