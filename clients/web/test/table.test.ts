import { connect } from "cardwright-client";
import { describe, expect, test } from "vitest";
import { serverForTests } from "../../testing/server";
import { LANGUAGES } from "../src/i18n/languages";
import { translate } from "../src/i18n/sentences";
import type { Words } from "../src/i18n/words";
import { PHONE, browserForTests } from "./browser";

const server = serverForTests();
const visit = browserForTests(server);

test("a game against bots survives a reload, and a visit to the lobby", async () => {
  const player = await visit(PHONE);
  await player.start("spades-standard", { Seed: "1" });
  await player.settled();
  for (let turns = 0; turns < 3; turns++) await player.takeTurn();
  const before = await player.facesIn("main");
  await player.page.reload();
  await player.settled();
  expect(await player.facesIn("main")).toEqual(before);

  await player.page.getByRole("link", { name: "All games" }).click();
  await player.page.getByRole("link", { name: "Standard Spades" }).click();
  await player.settled();
  await player.takeTurn();
  expect(await player.cards()).toHaveLength(10);
});

test("a hand of Hearts is played from the lobby to its score by keyboard alone", async () => {
  const player = await visit();
  const { page } = player;
  const tabTo = async (selector: string, key = "Tab") => {
    while (!(await page.locator(`${selector}:focus`).count())) await page.keyboard.press(key);
  };
  await page.goto("/");
  await tabTo("form .primary");
  await page.keyboard.press("Enter");
  await player.sees("Choose 3 cards to pass");

  const hand = await player.cards();
  for (const key of ["Space", "ArrowRight", "Space", "End", "Space"])
    await page.keyboard.press(key);
  expect(await player.cards('[aria-pressed="true"]')).toEqual([hand[0], hand[1], hand[12]]);
  await tabTo(".actions .primary", "Shift+Tab");
  // Each turn puts the focus on a card that may be played.
  for (let presses = 0; presses < 14; presses++) {
    await page.keyboard.press("Enter");
    await player.settled();
  }
  await player.sees("Hand 1 is over");
  await page.keyboard.press("Enter");
  await player.sees("Pass right");
});

test("bots' moves are shown one at a time", async () => {
  const player = await visit({ kept: { pace: "fast" } });
  await player.start("spades-standard", { Seed: "1" });
  await player.press("3");
  const sizes = await player.page.evaluateHandle(() => {
    const seen: number[] = [];
    new MutationObserver(() => {
      const size = document.querySelectorAll(".trick .card").length;
      if (size !== seen.at(-1) && size + seen.length > 0) seen.push(size);
    }).observe(document.body, { childList: true, subtree: true });
    return seen;
  });
  await player.takeTurn();
  expect((await sizes.jsonValue()).slice(0, 4)).toEqual([1, 2, 3, 4]);
});

test("a hint marks its cards, says why, and can be followed", async () => {
  const player = await visit();
  await player.start("hearts", { Seed: "1" });
  await player.press("Hint");
  const twin = await connect(server.address).createGame("hearts", { seed: "1" });
  await twin.deal(0);
  const hint = await twin.hint(0);
  const advised = await player.cards('[data-advised="true"]');
  expect(advised.toSorted()).toEqual(hint.move.passCards?.cards.toSorted());
  expect(await player.page.getByRole("complementary").innerText()).toContain(hint.explanation);
  await player.press("Do it");
  expect((await player.cards()).filter((card) => advised.includes(card))).toEqual([]);
});

test("the clock counts down from the length of a turn", async () => {
  const player = await visit();
  await player.page.clock.install();
  await player.start("hearts", { "Turn clock": "24 hours" });
  const shown = () => player.page.getByRole("timer").innerText();
  await expect.poll(shown).toMatch(/^23:5\d:\d\d$|^24:00:00$/);
  await player.page.clock.fastForward("02:30:00");
  await expect.poll(shown).toMatch(/^21:[23]\d:\d\d$/);
});

test("the house rules chosen are the rules in force", async () => {
  const player = await visit();
  await player.start("hearts", {
    Players: "3",
    "Score that ends": "50",
    "Shooting the moon": "−26 to the shooter",
  });
  await player.press("Rules");
  expect(await player.cards()).toHaveLength(17);
  await player.sees("When a total reaches 50");
  expect(await player.page.locator(".options").innerText()).toMatch(
    /ends the game\s+50[^]*−26 to the shooter/,
  );
});

test("a Turkish browser plays in Turkish, and can change to Lithuanian", async () => {
  const player = await visit({ locale: "tr-TR" });
  const { page } = player;
  await page.goto("/");
  await player.sees("Maça Kızı");
  await page.locator("form summary").click();
  await page.getByLabel("tohum").pressSequentially("1");
  await player.press("Oyuna başla");
  await player.press("İpucu");
  const shown = () => page.locator("#advice").evaluate((advice) => advice.lastChild?.textContent);
  const twin = await connect(server.address).createGame("hearts", { seed: "1" });
  await twin.deal(0);
  const { reason, values } = await twin.hint(0);
  const advice = (t: Words) => translate(reason, { t, values, seatName: String });
  expect(await shown()).toBe(advice(LANGUAGES.tr));

  await player.press("Ayarlar");
  await page.getByLabel("Dil").selectOption("Lietuvių");
  await page.keyboard.press("Escape");
  expect(await shown()).toBe(advice(LANGUAGES.lt));
  await page.reload();
  await player.sees("Pasirinkite 3 kortas perduoti");
  expect(await page.locator("html").getAttribute("lang")).toBe("lt");
});

describe("on a server with API keys", () => {
  const key = "a-key-that-is-long-enough-for-any-server";
  const visitGuarded = browserForTests(serverForTests({ CARDWRIGHT_API_KEYS: key }));

  test("the lobby asks for one", async () => {
    const player = await visitGuarded();
    await player.start("hearts");
    await player.sees("needs a valid API key");
    await player.page.getByLabel("API key").fill(key);
    await player.press("Deal me in");
    expect(await player.cards()).toHaveLength(13);
  });
});
