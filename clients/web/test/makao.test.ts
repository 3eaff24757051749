import { expect, test } from "vitest";
import { serverForTests } from "../../testing/server";
import { PHONE, browserForTests } from "./browser";
import { makaoDeals } from "./tables";

const server = serverForTests();
const dealt = makaoDeals(server, browserForTests(server));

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
  await player.sees("An attack of 6 cards");
  await player.press("Take 6 cards");
  expect(await player.cards()).toHaveLength(8);
  expect(await player.cards('[data-received="true"]')).toHaveLength(6);
});

test("a skip is accepted", async () => {
  const { table, player } = await dealt("makao", ["8H 9C TC", "4H 5C 5D"]);
  await player.choose("8H");
  await table.move(1, "4H");
  await player.press("Miss 1 turn");
  expect(await player.seat("You").innerText()).toContain("Missed a turn");
  expect((await table.view()).toAct).toEqual([1]);
});

test("a jack demands a rank, after a change of mind", async () => {
  const { player, onTable } = await dealt("makao", ["JH AH 9C", "5C 5D"]);
  await player.choose("AH");
  await player.button("spades").waitFor();
  await player.button("Play with no demand").waitFor();
  await player.press("Cancel");
  await player.choose("JH");
  await player.press("10");
  expect(await onTable()).toMatchObject({ face: "JH", demand: { rank: "T" } });
  await player.sees("10s are demanded");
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
  await player.sees("The joker stands for 9♠");
});

test("the queen of clubs turns a war on the seat chosen", async () => {
  const { table, player } = await dealt("makao-plawno", ["8H QC 9C TC", "9H 5C 5D", "2H 5S TS"]);
  await player.choose("8H");
  await table.move(1, "9H");
  await table.move(2, "2H");
  await player.sees("An attack of 2 cards");
  await player.settled();
  await player.choose("QC");
  await player.press("Player 3 2 cards");
  expect((await table.view()).toAct).toEqual([2]);
});

test.each([
  ["before the play", ["Makao!", "8H"]],
  ["just after the play", ["8H", "Makao!"]],
])("a call %s is in time, even against a bot", async (_, steps) => {
  const seats = [{}, { bot: "tactics" }];
  const { player, onTable } = await dealt("makao", ["8H 9C", "5C 5D"], { seats }, PHONE);
  await player.page.clock.install();
  await player.page.clock.pauseAt(Date.now() + 60_000);
  for (const step of steps) await (step === "8H" ? player.choose(step) : player.press(step));
  await expect.poll(async () => (await onTable())?.seats[0]?.called).toBe(true);
  expect(await player.cards()).toEqual(["9C"]);
});

test("a player who lets the moment pass is caught, and is told so", async () => {
  const { player } = await dealt("makao", ["8H 9C", "5C 5D"], { seats: [{}, { bot: "tactics" }] });
  await player.choose("8H");
  await expect.poll(() => player.seat("You").innerText()).toContain("Caught! Drew 1");
  expect(await player.cards()).toHaveLength(2);
});

test("a call can still be made later, if nobody has noticed", async () => {
  const { table, player, onTable } = await dealt("makao", ["8H 9C", "5C 5D"]);
  await player.choose("8H");
  await player.sees("Waiting for Player 2");
  await player.press("Makao!");
  expect((await onTable())?.seats[0]?.called).toBe(true);
  expect((await table.view(1)).legalMoves.filter((move) => move.catch)).toEqual([]);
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
  await player.sees("The card that you drew does not fit");
  await player.press("Keep the card");
  for (const move of ["draw", "end"]) await table.move(1, move);
  await expect.poll(() => player.seat("Player 2").locator(".bubble").innerText()).toBe("Drew 1");
});

test("the play panel says what the cards chosen will do together", async () => {
  const { table, player } = await dealt("makao-polish", ["2H 2S KH KS AH 9C", "8H 5C 5D"]);
  const effects = () => player.page.locator(".composer .effects li").allTextContents();
  for (const card of ["2H", "2S"]) await player.choose(card);
  await expect.poll(effects).toEqual(["An attack of 4 cards"]);
  await player.press("Cancel");
  for (const card of ["KH", "KS"]) await player.choose(card);
  await expect.poll(effects).toEqual(["An attack of 10 cards, backwards"]);
  await player.press("Cancel");
  await player.choose("AH");
  await player.page.locator(".composer .effects").waitFor({ state: "attached" });
  expect(await effects()).toEqual([]);
  expect((await table.view(0)).turn).toBe(0);
});

test("a London 5 is a call, and asks for none", async () => {
  const { player, onTable } = await dealt("makao-london", ["5H 9C", "5C 5D"]);
  const prompts = await player.record(".prompt");
  await player.choose("5H");
  await player.sees("Go on with that suit or rank");
  expect((await onTable())?.seats[0]?.called).toBe(true);
  expect((await prompts()).join()).not.toContain("call it");
});

test("a joker's stand-in shows beside its demand", async () => {
  const { table, player } = await dealt("makao-plawno", ["8H 9C TC", "XB 5C 5D"]);
  await player.choose("8H");
  await table.move(1, "XB=JH rank=5");
  await player.sees("5s are demanded");
  await player.sees("The joker stands for J♥");
});

test("open hands show at the other seats", async () => {
  const { player } = await dealt("makao", ["9C TC", "5C QD"], { openHands: true });
  expect(await player.facesIn(".open-hand")).toEqual(["5 of clubs", "queen of diamonds"]);
});

test("a joker leaves a demand on the screen, at every step, and alone", async () => {
  const { table, player } = await dealt(
    "makao",
    ["AH 9C TC", "XB 5C 5D", "5S 8D"],
    {},
    { kept: { pace: "fast" } },
  );
  await player.choose("AH");
  await player.press("diamonds");
  const notices = await player.record(".notices");
  await table.move(1, "XB");
  await expect.poll(() => player.facesIn(".discards")).toContain("black joker");
  await player.settled();
  expect((await notices()).map((text) => text.trim())).toEqual(["Diamonds are demanded"]);
});

test("a draw says what it will do", async () => {
  const { table, player } = await dealt("makao", ["8H 5C TC", "JH 5S 5D"]);
  await player.choose("8H");
  await table.move(1, "JH rank=9");
  await player.press("Draw until 9 turns up");
  expect(await player.seat("You").innerText()).toContain("Drew 6");
});

test("a seat that finds no card to draw does not say that it drew 0", async () => {
  const { table, player } = await dealt("makao", ["9C TC", "5C 5D"], { stock: ["7H", "6D"] });
  await player.press("Draw");
  await table.move(1, "draw");
  await player.sees("Nothing left to draw");
});

test("Polish Makao has sets of any rank, and a set of aces demands as its last card may", async () => {
  const { table, player, onTable } = await dealt("makao-polish", ["TH TD AD AS 5C 9C", "8D 5S 5D"]);
  for (const card of ["TH", "TD"]) await player.choose(card);
  await player.press("Play");
  await table.move(1, "8D");
  await player.sees("Your turn");
  for (const card of ["AD", "AS"]) await player.choose(card);
  expect(await player.button("spades").count()).toBe(0);
  await player.press("diamonds");
  expect(await onTable()).toMatchObject({ face: "AS", demand: { suit: "D" } });
});

test("a player who goes out first is told, and can skip to the end", async () => {
  const bot = { bot: "tactics" };
  const hands = ["8H", "5C 5D 9S TS QD", "5S TD 9H QC QS"];
  const { player } = await dealt(
    "makao",
    hands,
    { seats: [{}, bot, bot] },
    { kept: { pace: "slow" } },
  );
  await player.card("8H").click();
  await player.sees("You are out");
  await player.press("Skip to the end");
  await player.sees("You win!");
});
