import { CardwrightError, connect, type GameOptions, type SavedTable } from "cardwright-client";
import { describe, expect, test } from "vitest";
import { serverForTests } from "../../testing/server";
import { ONE_PERSON, playToTheEnd } from "./playing";

const server = serverForTests();
const client = () => connect(server.address);

test("a game of every ruleset is played to its end, and its record checks", async () => {
  const { rulesets } = await client().listRulesets();
  expect(rulesets).toHaveLength(10);
  for (const { id } of rulesets) {
    const table = await client().createGame(id, { seats: ONE_PERSON, seed: "1", maxHands: 1 });
    const { winners } = await playToTheEnd(table);
    const score = await table.score();
    expect(score.winners).toEqual(winners);
    const [checked] = await client().checkRecord(await table.record());
    expect(checked).toMatchObject({ ruleset: id, score: { totals: score.totals } });
  }
});

test("a ruleset's options go beside the table's", async () => {
  const table = await client().createGame("makao-london", { players: 7, decks: 1, maxHands: 3 });
  expect(await table.view()).toMatchObject({
    maxHands: 3,
    makao: { options: { players: 7, decks: 1 } },
  });
});

test("an option that the game lacks is refused by name", async () => {
  await expect(client().createGame("hearts", { jokers: true })).rejects.toThrow(/jokers/);
  const misspelt = { targetScor: 50 } as GameOptions;
  await expect(client().createGame("hearts", misspelt)).rejects.toThrow(/"target_scor"/);
  await expect(client().createGame("bridge", { players: 4 })).rejects.toThrow(/bridge/);
});

test("a refusal has its reason, its status and the values in its message", async () => {
  const table = await client().createGame("makao", { players: 2 });
  await table.deal(0, { hands: [["9C", "6H"], ["8D"]], stock: ["7H", "5S"] });
  const refusal = await table.play(0, ["9C"]).catch((error: unknown) => error);
  expect(refusal).toBeInstanceOf(CardwrightError);
  expect(refusal).toMatchObject({
    reason: "CARD_DOES_NOT_FIT",
    status: "FAILED_PRECONDITION",
    details: { card: "9C", face: "7H" },
  });
  expect((await table.move(0, "6H makao")).view.makao?.seats[0]?.called).toBe(true);
});

test("four passes made at once all reach a carried game", async () => {
  const table = await client().createGame("hearts");
  await table.deal();
  const views = await table.views();
  await Promise.all(views.map(({ hand }, seat) => table.passCards(seat, hand.slice(0, 3))));
  const view = await table.view(1);
  expect(view.hearts?.received).toEqual(views[0]?.hand.slice(0, 3));
  expect((await table.view()).hand).toEqual([]);
});

test("blind nil, nil and a number are three different bids", async () => {
  const table = await client().createGame("spades");
  await table.deal();
  await table.bid(0, "blind");
  await Promise.all([table.move(1, { look: {} }), table.move(2, "look"), table.bid(1, 0)]);
  const { view, bySeat } = await table.bid(2, 4, { revealAll: true });
  const bids = view.spades?.seats.map(({ bid }) => bid);
  expect(bids).toMatchObject([
    { blind: true },
    { tricks: 0, blind: false },
    { tricks: 4 },
    undefined,
  ]);
  expect(bySeat.map((update) => update.view?.hand.length)).toEqual([13, 13, 13, 0]);
});

test("a second click on the same turn is stale", async () => {
  const table = await client().createGame("makao", { seats: ONE_PERSON, seed: "1" });
  const { view } = await table.deal(0);
  await table.move(0, "draw", { ifTurn: view.turn });
  await expect(table.move(0, "draw", { ifTurn: view.turn })).rejects.toMatchObject({
    reason: "STALE_TURN",
  });
});

test("a saved table is restored from its JSON and plays on", async () => {
  const table = await client().createGame("hearts", { seats: ONE_PERSON, maxHands: 1 });
  const { view } = await table.deal(0);
  const restored = client().restore(JSON.parse(JSON.stringify(table.save())) as SavedTable);
  expect(await restored.view(0)).toEqual(view);
  await playToTheEnd(restored);
  expect((await restored.rematch(0)).view).toMatchObject({
    phase: "PHASE_WAITING",
    handsPlayed: 0,
  });
});

test("a seat is handed to a bot and taken back", async () => {
  const table = await client().createGame("hearts");
  expect((await table.setSeat(2, "random")).view.seats[2]?.bot).toBe("random");
  expect((await table.setSeat(2, "")).view.seats[2]?.bot).toBe("");
});

test("invited players each see their own hand and no other", async () => {
  const host = await client().createGame("makao", { players: 2, stored: true, invite: true });
  const guest = await client().joinGame(host.gameId, host.save().inviteKey ?? "", "Guest", 1);
  await host.join("Host");
  expect([host.seat, guest.seat]).toEqual([0, 1]);
  expect((await host.deal()).view).toMatchObject({ seat: 0, hand: { length: 5 } });
  expect(await guest.view()).toMatchObject({ seat: 1, hand: { length: 5 } });
  await expect(guest.view(0)).rejects.toMatchObject({ status: "PERMISSION_DENIED" });
  await expect(host.view(1)).rejects.toMatchObject({ status: "PERMISSION_DENIED" });
});

test("the winner of a stored game is on the leaderboard", async () => {
  const seats = [{ playerId: "first" }, { playerId: "second" }];
  const table = await client().createGame("makao", { players: 2, stored: true, seats });
  let { view } = await table.deal();
  while (view.phase !== "PHASE_OVER") {
    const [seat = 0] = view.toAct;
    ({ view } = await table.move(seat, (await table.hint(seat)).move));
  }
  const playerId = seats[view.winners[0] ?? -1]?.playerId;
  expect(await client().leaderboard(5)).toEqual([{ playerId, points: 10, wins: 1 }]);
});

test("an address that is not HTTP is refused at once", () => {
  expect(() => connect("localhost:8080")).toThrow(/must start with http/);
});

describe("on a server with API keys", () => {
  const apiKey = "a-key-that-is-long-enough-for-any-server";
  const guarded = serverForTests({ CARDWRIGHT_API_KEYS: apiKey });

  test("creating a game takes one", async () => {
    await expect(connect(guarded.address).createGame("hearts")).rejects.toMatchObject({
      reason: "BAD_API_KEY",
    });
    const table = await connect(guarded.address, { apiKey }).createGame("hearts");
    expect((await table.view()).phase).toBe("PHASE_WAITING");
  });
});

test("a table gives its rules, a hand's history, its review, and any other call", async () => {
  const options = { seats: ONE_PERSON, maxHands: 1, seed: "1", highTrumps: "jokers" };
  const table = await client().createGame("spades-standard", options);
  expect((await table.rules()).flatMap(({ cards }) => cards)).toContain("XR");
  await table.call("Deal", {});
  expect((await table.view(0, { history: true })).history[0]).toHaveProperty("dealt");
  await playToTheEnd(table);
  expect((await table.review(0)).choices[0]).toHaveProperty("best");
});
