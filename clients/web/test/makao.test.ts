import { connect, type GameOptions } from "cardwright-client";
import { expect, test } from "vitest";
import { serverForTests } from "../../testing/server";
import { PHONE, browserForTests } from "./browser";
import { seatedAt } from "./player";

const server = serverForTests();
const visit = browserForTests(server);

/** A browser in seat 0 of a given deal, with 7H turned up. The test moves for the other seats. */
async function dealt(ruleset: string, hands: string[], options: GameOptions = {}, device = {}) {
  const settings = { stored: true, players: hands.length, ...options };
  const table = await connect(server.address).createGame(ruleset, settings);
  const stock = ["7H", "6D", "6C", "6S", "8C", "8S", "9D"];
  await table.deal(0, { hands: hands.map((hand) => hand.split(" ")), stock });
  const player = await visit({ kept: seatedAt(table, ruleset), ...device });
  await player.page.goto(`/#game=${table.gameId}`);
  await player.settled();
  return { table, player, onTable: async () => (await table.view()).makao };
}

test("the cards that fit are lifted, and another is refused with the reason", async () => {
  const { player } = await dealt("makao", ["9C 7S 8H", "5C 5D"]);
  expect(await player.cards('[data-playable="true"]')).toEqual(["7S", "8H"]);
  const top = async (card: string) => (await player.card(card).boundingBox())?.y ?? NaN;
  expect(await top("7S")).toBeLessThan(await top("9C"));
  await player.choose("9C");
  await player.sees("That card does not fit");
});

test("a set is laid in the order picked, and an attack that comes back is taken", async () => {
  const { table, player, onTable } = await dealt("makao", ["2H 2S 9C TC", "2D 5C 5D"]);
  await player.choose("2H");
  expect(await player.cards('[data-playable="true"]')).toEqual(["2S"]);
  await player.choose("2S");
  await player.press("Play");
  expect(await onTable()).toMatchObject({ face: "2S", amount: 4 });
  await table.move(1, "2D");
  await player.sees("Attack: 6 cards");
  await player.press("Take 6 cards");
  expect(await player.cards()).toHaveLength(8);
  expect(await player.cards('[data-received="true"]')).toHaveLength(6);
});

test("a skip is accepted", async () => {
  const { table, player } = await dealt("makao", ["8H 9C TC", "4H 5C 5D"]);
  await player.choose("8H");
  await table.move(1, "4H");
  await player.press("Miss 1 turn");
  expect((await table.view()).toAct).toEqual([1]);
});

test("a jack demands a rank, after a change of mind", async () => {
  const { player, onTable } = await dealt("makao", ["JH AH 9C", "5C 5D"]);
  await player.choose("AH");
  await player.button("spades").waitFor();
  await player.press("Cancel");
  await player.choose("JH");
  await player.press("10");
  expect(await onTable()).toMatchObject({ face: "JH", demand: { rank: "T" } });
  await player.sees("Demanded: 10");
});

test("jokers stand in, at the head of a set and after it", async () => {
  const { player, onTable } = await dealt("makao-plawno", ["XB XR 9C TC TD", "5C 5D"]);
  await player.choose("XB");
  await player.press("9 of hearts");
  await player.choose("9C");
  await player.choose("XR");
  await player.press("9 of spades");
  await player.press("Play");
  expect(await onTable()).toMatchObject({ face: "9S", topDiscard: "XR" });
  expect(await player.cards()).toEqual(["TC", "TD"]);
  expect(await player.facesIn(".notices")).toEqual(["9 of spades"]);
});

test("the queen of clubs turns a war on the seat chosen", async () => {
  const { table, player } = await dealt("makao-plawno", ["8H QC 9C TC", "9H 5C 5D", "2H 5S TS"]);
  await player.choose("8H");
  await table.move(1, "9H");
  await table.move(2, "2H");
  await player.sees("Attack: 2 cards");
  await player.settled();
  await player.choose("QC");
  await player.press("Player 3");
  expect((await table.view()).toAct).toEqual([2]);
});

test.each([
  ["with the play", ["Makao!", "8H"]],
  ["after the play", ["8H", "Makao!"]],
])("Makao is called %s", async (_, steps) => {
  const { player, onTable } = await dealt("makao", ["8H 9C", "5C 5D"]);
  for (const step of steps) await (step === "8H" ? player.choose(step) : player.press(step));
  expect((await onTable())?.seats[0]?.called).toBe(true);
});

test("a seat that has not called is caught, out of turn", async () => {
  const { table, player } = await dealt("makao", ["8H 9C TC", "9H 5C", "5D 5S"]);
  await player.choose("8H");
  await table.move(1, "9H");
  await player.press("Catch Player 2");
  expect(await player.seat("Player 2").innerText()).toContain("2 cards");
});

test("a drawn card is framed, and may be kept", async () => {
  const { table, player } = await dealt("makao", ["9C TC", "5C 5D"], { playDrawnCard: true });
  await player.press("Draw");
  expect(await player.cards('[data-received="true"]')).toEqual(["6D"]);
  await player.press("Keep it");
  expect((await table.view()).toAct).toEqual([1]);
});

test("open hands show at the other seats", async () => {
  const { player } = await dealt("makao", ["9C TC", "5C QD"], { openHands: true });
  expect(await player.facesIn(".open-hand")).toEqual(["5 of clubs", "queen of diamonds"]);
});

test("ten seats and thirty cards fit a phone, and every card can be touched", async () => {
  const thirty = "23456789TJQKA".split("").flatMap((rank) => [`${rank}H`, `${rank}S`]);
  const others = "23456789T".split("").map((rank) => `${rank}D ${rank}C`);
  const { player } = await dealt(
    "makao",
    [[...thirty, "2H", "3H", "XB", "XR"].join(" "), ...others],
    {},
    PHONE,
  );
  const covered = await player.page.locator(".hand button, .plate").evaluateAll((all) =>
    all
      .filter((element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const outside = left < 0 || right > innerWidth || bottom > innerHeight;
        return outside || !element.contains(document.elementFromPoint(left + 12, top + 16));
      })
      .map((element) => element.ariaLabel ?? element.textContent),
  );
  expect(covered).toEqual([]);
  expect(await player.cards()).toHaveLength(30);
  expect(await player.page.locator(".plate").count()).toBe(10);
});
