import { connect } from "cardwright-client";
import { setTimeout } from "node:timers/promises";
import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { serverForTests } from "../../testing/server";
import { PHONE, browserForTests } from "./browser";
import { CORNER, type Player } from "./player";
import { makaoDeals, seatedAt } from "./tables";

const server = serverForTests();
const visit = browserForTests(server);
const dealt = makaoDeals(server, visit);
const bot = { bot: "tactics" };

/** Two presses with no time between them by their own stamps, and the first one's work done. */
async function pressTwice(player: Player, first: Locator, second = first): Promise<void> {
  const { mouse } = player.page;
  const spot = async (target: Locator) => {
    const { x = NaN, y = NaN } = (await target.boundingBox()) ?? {};
    return [x + CORNER.position.x, y + CORNER.position.y] as const;
  };
  const [here, there] = [await spot(first), await spot(second)];
  await player.page.evaluate(() => {
    Object.defineProperty(Event.prototype, "timeStamp", { value: performance.now() + 1000 });
  });
  for (const [x, y] of [here, there]) {
    await mouse.click(x, y);
    await player.settled();
  }
}

test("a double click on Next hand bids nothing", async () => {
  const table = await connect(server.address).createGame("spades", { seats: [{}, bot, bot, bot] });
  for (let { view } = await table.deal(0); view.phase !== "PHASE_WAITING";) {
    ({ view } = await table.move(0, view.legalMoves.at(-1) ?? ""));
  }
  const player = await seatedAt(table, visit);
  const { page } = player;
  const next = player.button("Next hand");
  // Whatever the layout, the bid then appears just where the button was.
  const box = await next.boundingBox();
  await page.locator(".tray").evaluate((tray, box) => {
    const { x = 0, y = 0 } = box ?? {};
    Object.assign(tray.style, { position: "fixed", inset: `${y - 10}px auto auto ${x - 10}px` });
  }, box);
  await pressTwice(player, next);
  const [x, y] = [(box?.x ?? 0) + 10, (box?.y ?? 0) + 14];
  const under = await page.evaluate(
    ([x = 0, y = 0]) => document.elementFromPoint(x, y)?.textContent,
    [x, y],
  );
  expect(under).toBe("Blind nil");
  expect(await player.cards()).toEqual([]);
});

test("a double tap plays one card, and not the one that slides under the finger", async () => {
  const hands = ["7C 7D 8H 9H TH", "5C 5D"];
  const { player } = await dealt(
    "makao",
    hands,
    { seats: [{}, bot], stock: ["7H", "6D", "6C"] },
    PHONE,
  );
  await pressTwice(player, player.card("9H"));
  expect(await player.cards()).toEqual(["7C", "7D", "8H", "TH"]);
});

test("a double tap draws once", async () => {
  const { player } = await dealt("makao", ["9C TC", "5C 5D"], { seats: [{}, bot] }, PHONE);
  await pressTwice(player, player.button("Draw"));
  expect(await player.cards()).toHaveLength(3);
});

// Only Chromium can be slowed down, and be told when a tap was made.
test.skipIf(process.env.TABLE_BROWSER === "firefox")(
  "a double tap draws once, however late a busy page hears of the second",
  async () => {
    const { player } = await dealt("makao", ["9C TC", "5C 5D"], { seats: [{}, bot] }, PHONE);
    const { page } = player;
    const { x = NaN, y = NaN } = (await player.button("Draw").boundingBox()) ?? {};
    const device = await page.context().newCDPSession(page);
    await device.send("Emulation.setCPUThrottlingRate", { rate: 6 });
    const start = Date.now() / 1000;
    for (const timestamp of [start, start + 0.15]) {
      for (const type of ["mousePressed", "mouseReleased"] as const) {
        const press = { x: x + 10, y: y + 10, button: "left", clickCount: 1 } as const;
        await device.send("Input.dispatchMouseEvent", { type, timestamp, ...press });
      }
      await player.settled();
      await setTimeout(500);
    }
    expect(await player.cards()).toHaveLength(3);
  },
);

test("a key held down plays one card", async () => {
  const { player } = await dealt("makao", ["8H 9H TH QH", "5C 5D"], { seats: [{}, bot] });
  for (let repeats = 0; repeats < 2; repeats++) {
    await player.page.keyboard.down("Enter");
    await player.settled();
  }
  expect(await player.cards()).toEqual(["9H", "TH", "QH"]);
});

test("neighbouring cards can be picked as fast as one likes", async () => {
  const player = await visit(PHONE);
  await player.start("hearts");
  await player.sees("Choose 3 cards to pass");
  const [first = "", second = ""] = await player.cards();
  await pressTwice(player, player.card(first), player.card(second));
  expect(await player.cards('[aria-pressed="true"]')).toEqual([first, second]);
});

test("a greyed card is not played while a set is being built", async () => {
  const { player, onTable } = await dealt("makao", ["2H 2S 8H TC", "5C 5D"]);
  await player.choose("2H");
  await player.choose("8H");
  await player.sees("Those cards cannot be played together");
  expect(await player.cards('[aria-pressed="true"]')).toEqual(["2H"]);
  expect(await onTable()).toMatchObject({ face: "7H" });
});

test("a card tapped during the bids says when cards are played", async () => {
  const player = await visit();
  await player.start("spades", { "Blind nil": "Never" });
  await player.sees("How many tricks");
  await player.choose((await player.cards())[0] ?? "");
  await player.sees("Cards are played once everyone has bid");
});
