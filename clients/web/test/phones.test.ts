import { connect } from "cardwright-client";
import { expect, test } from "vitest";
import { serverForTests } from "../../testing/server";
import { PHONE, browserForTests } from "./browser";
import type { Player } from "./player";
import { makaoDeals, seatedAt } from "./tables";

const server = serverForTests();
const visit = browserForTests(server);
const dealt = makaoDeals(server, visit);
const NINE_OTHERS = "23456789T".split("").map((rank) => `${rank}D ${rank}C`);

test("ten seats and thirty cards fit a phone, and every card can be touched", async () => {
  const thirty = "23456789TJQKA".split("").flatMap((rank) => [`${rank}H`, `${rank}S`]);
  const hand = [...thirty, "2H", "3H", "XB", "XR"].join(" ");
  const { player } = await dealt("makao", [hand, ...NINE_OTHERS], {}, PHONE);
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

test.each([
  ["en", "Bot 10"],
  ["tr", "Bot 10"],
  ["lt", "Botas 10"],
])(
  "in %s, ten scored seats show their whole names, and no bubble covers one",
  async (language, last) => {
    const bots = NINE_OTHERS.map(() => ({ bot: "tactics" }));
    const options = { seats: [{}, ...bots], resume: { scores: Array<number>(10).fill(388) } };
    const device = { ...PHONE, kept: { language } };
    const { player } = await dealt("makao-london", ["9S TS JS", ...NINE_OTHERS], options, device);
    await player.page.locator(".actions .primary").click();
    await expect.poll(() => player.page.locator(".bubble").count()).toBeGreaterThanOrEqual(8);
    await player.settled();

    const faults = await player.page.evaluate(() => {
      const all = (selector: string) => [...document.querySelectorAll(selector)];
      const overlap = (a: DOMRect, b: DOMRect) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      const bubbles = all(".bubble").map((bubble) => bubble.getBoundingClientRect());
      const cutOff = all(".plate bdi").filter((name) => name.scrollWidth > name.clientWidth);
      const covered = all(".plate").filter((plate) =>
        bubbles.some((bubble) => overlap(bubble, plate.getBoundingClientRect())),
      );
      const outside = all(".plate, .hand button, .actions button, .top-bar button").filter(
        (part) => {
          const { right, bottom } = part.getBoundingClientRect();
          return right > innerWidth || bottom > innerHeight;
        },
      );
      return [...cutOff, ...covered, ...outside].map((part) => part.textContent);
    });
    expect(faults).toEqual([]);
    expect(await player.seat(last).count()).toBe(1);
  },
);

/** Changes the language as another tab would, and looks for faults at each width of phone. */
async function faultsInEachLanguage({ page }: Player, parts: string): Promise<string[]> {
  const faults = [];
  for (const width of [412, 360]) {
    await page.setViewportSize({ width, height: 640 });
    faults.push(...(await page.evaluate(findFaults, parts)).map((text) => `${width}: ${text}`));
  }
  return faults;
}

async function findFaults(parts: string): Promise<string[]> {
  const faults: string[] = [];
  for (const language of ["tr", "lt", "en"]) {
    localStorage.setItem("cardwright.language", JSON.stringify(language));
    dispatchEvent(new StorageEvent("storage", { key: "cardwright.language" }));
    await new Promise((resolve) => setTimeout(resolve));
    for (const part of document.querySelectorAll(parts)) {
      if (!part.checkVisibility()) continue;
      const { left, right, top, bottom } = part.getBoundingClientRect();
      const corners = [left + 5, right - 5].flatMap((x) =>
        [top + 5, bottom - 5].map((y) => [x, y]),
      );
      const hidden = corners.some(([x = 0, y = 0]) => {
        const found = document.elementFromPoint(x, y);
        return !part.contains(found) && !found?.matches(".dealer");
      });
      const over = part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight;
      // The dealer's mark stands out from its plate.
      const spills = over && !part.querySelector(".dealer");
      if (hidden || spills) faults.push(`${language}: ${part.textContent}`);
    }
  }
  return faults;
}

const PANEL = ".tray button, .actions button, .plate";

test("no panel of Makao spills, or hides a seat", async () => {
  const hands = ["AH JH XB QC 8H 9C", "9H 5C 5D", "TH 5S TS", "2H 9S 7S"];
  const { table, player } = await dealt("makao-plawno", hands, {}, PHONE);
  const check = async () => expect(await faultsInEachLanguage(player, PANEL)).toEqual([]);
  for (const card of ["AH", "JH", "XB"]) {
    await player.choose(card);
    await check();
    await player.press("Cancel");
  }
  await player.press("Hint");
  await check();
  await table.move(0, "8H");
  for (const [seat, card] of ["9H", "TH", "2H"].entries()) await table.move(seat + 1, card);
  await player.sees("Answer the attack");
  await player.choose("QC");
  await player.button("Player 4 2 cards").waitFor();
  await check();
});

test("the bid and trump panels leave every bid in sight, and the result fits", async () => {
  const options = { blindNil: "never", stored: true };
  const table = await connect(server.address).createGame("spades-auction", options);
  await table.deal(3);
  // The partner's nil leaves room for a bid of 13.
  for (const [seat, tricks] of [5, 0, 2].entries()) await table.bid(seat, tricks);
  for (const seat of [0, 1, 2]) await table.setSeat(seat, "tactics");
  const player = await seatedAt(table, visit, PHONE, 3);
  expect(await player.page.locator(".plate", { hasText: /Bid|Nil/ }).count()).toBe(3);
  expect(await faultsInEachLanguage(player, PANEL)).toEqual([]);
  await player.press("13");
  await player.sees("Name trump");
  expect(await faultsInEachLanguage(player, PANEL)).toEqual([]);
  await table.setSeat(3, "tactics");
  await player.button(/Next hand|Rematch/).waitFor();
  expect(await faultsInEachLanguage(player, ".between footer > *")).toEqual([]);
});

test("no lifted card covers the mark of one in the row above", async () => {
  const powers = "234JA".split("").flatMap((rank) => ["C", "D", "H", "S"].map((s) => rank + s));
  const hand = [...powers, "5H", "6H", "8H", "9H", "TH"].join(" ");
  const { player } = await dealt("makao", [hand, "5C 5D"], {}, PHONE);
  await expect.poll(() => player.page.locator(".hand .mark").count()).toBe(20);
  await player.choose("2H");
  const covered = await player.page.locator(".hand .mark").evaluateAll((marks) =>
    marks.flatMap((mark) => {
      const { left, bottom } = mark.getBoundingClientRect();
      const clear = mark.contains(document.elementFromPoint(left + 7, bottom - 2));
      return clear ? [] : [mark.parentElement?.ariaLabel];
    }),
  );
  expect(covered).toEqual([]);
});
