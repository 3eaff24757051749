import { expect, test } from "vitest";
import { serverForTests } from "../../testing/server";
import { PHONE, browserForTests } from "./browser";
import { makaoDeals } from "./tables";

const server = serverForTests();
const dealt = makaoDeals(server, browserForTests(server));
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
