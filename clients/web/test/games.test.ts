import { expect, test } from "vitest";
import { serverForTests } from "../../testing/server";
import { browserForTests } from "./browser";

const visit = browserForTests(serverForTests());

async function sitDown(ruleset: string, fields: Record<string, string> = {}) {
  const player = await visit();
  await player.start(ruleset, { Seed: "1", ...fields });
  await player.settled();
  return player;
}

test("Hearts: a pass, thirteen tricks, the score sheet and a rematch", async () => {
  const player = await sitDown("hearts", { "Most hands": "1" });
  const { page } = player;
  const dealt = await player.cards();
  for (const card of dealt.slice(0, 2)) await player.choose(card);
  expect(await player.button("Pass left").isDisabled()).toBe(true);
  await player.choose(dealt[2] ?? "");
  await player.press("Pass left");

  const received = (await player.cards()).filter((card) => !dealt.includes(card));
  expect(received).toHaveLength(3);
  expect(await player.cards('[data-received="true"]')).toEqual(received);
  const frame = player.card(received[0] ?? "").locator("svg");
  expect(await frame.evaluate((card) => getComputedStyle(card).outlineColor)).toBe(
    "rgb(47, 143, 255)",
  );

  await player.takeTurn();
  expect(await player.facesIn(".last-trick")).toContain("2 of clubs");
  await player.playTheHand();

  await player.press("Scores");
  await expect.poll(() => page.locator("dialog tfoot td").count()).toBe(4);
  const totals = (await page.locator("dialog tfoot td").allInnerTexts()).map(Number);
  expect([26, 78]).toContain(totals.reduce((sum, total) => sum + total));
  await player.press("Close");

  await player.press("Rematch");
  await player.sees("Choose 3 cards to pass");
  expect(await player.cards()).not.toEqual(dealt);
});

test.each(["spades", "spades-cutthroat", "spades-auction", "spades-standard"])(
  "%s: a hand is bid, played and scored",
  async (ruleset) => {
    const player = await sitDown(ruleset);
    await player.playTheHand();
    await player.sees("Hand 1 is over");
    const sides = ruleset === "spades-cutthroat" ? 4 : 2;
    expect(await player.page.locator(".between tbody").count()).toBe(sides);
    await player.press("Next hand");
    expect(await player.page.locator("h1").innerText()).toContain("Hand 2");
  },
);

test.each(["makao", "makao-romanian", "makao-london", "makao-plawno", "makao-polish"])(
  "%s: a hand is played to its end",
  async (ruleset) => {
    const player = await sitDown(ruleset, { Players: "3" });
    await player.playTheHand();
    expect(await player.page.locator(".between tbody").count()).toBe(3);
    await player.sees(ruleset === "makao-london" ? "Next hand" : "Rematch");
  },
);

test("a face-down hand shows no card until blind nil is bid", async () => {
  const player = await sitDown("spades");
  expect(await player.facesIn("main")).toEqual([]);
  expect(await player.page.locator(".hand .back").count()).toBe(13);
  await player.press("Blind nil");
  expect(await player.seat("You").innerText()).toContain("Blind nil");
  expect(await player.cards()).toHaveLength(13);
});

test("the highest bidder names trump", async () => {
  const player = await sitDown("spades-auction", { "Blind nil": "Never" });
  await player.press("13");
  await player.press("diamonds");
  expect(await player.page.locator(".facts").getByRole("img").getAttribute("aria-label")).toBe(
    "diamonds",
  );
});
