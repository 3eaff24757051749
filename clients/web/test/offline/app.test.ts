// The folder that `make offline` builds.
import type { Page } from "playwright-core";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { browserForTests } from "../browser";
import { Host } from "./host";

const host = new Host();
const built = host.read;
beforeAll(() => host.start());
beforeEach(() => void (host.read = built));
afterAll(() => host.stop());
// Each of its pages fails the test if it asks another origin for anything.
const visit = browserForTests(host);

async function keptOnDevice(page: Page): Promise<void> {
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 90_000 })
    .toBe("activated");
}

test("after one visit it plays with the network off, with a hint, a reload and a review", async () => {
  const player = await visit();
  const { page } = player;
  await page.goto("/");
  await keptOnDevice(page);
  const cdp = await page.context().newCDPSession(page);
  const { installabilityErrors } = await cdp.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  host.read = () => Promise.reject(new Error("The host has gone."));
  await page.context().setOffline(true);
  await player.start("hearts", { Seed: "1" });
  await player.settled();
  await player.press("Hint");
  await player.press("Do it");
  await player.takeTurn();
  const cards = await player.cards();
  await page.reload();
  await player.settled();
  expect(await player.cards()).toEqual(cards);

  await player.playTheHand();
  await player.click(player.button("Review the hand"));
  await page.getByRole("slider").waitFor();
  // Python has a thread of its own, so that such a search leaves the page free.
  expect(page.workers().map((worker) => worker.url())).toEqual([expect.stringMatching(/python-/)]);
}, 240_000);

test("the lobby works while Python downloads, and a broken download is made again", async () => {
  let cut = true;
  host.read = async (path) => (path.endsWith(".bin") && cut ? "cut short" : built(path));
  const player = await visit();
  await player.setUp("makao", { Seed: "1" });
  expect(await player.page.getByRole("progressbar").isVisible()).toBe(true);
  expect(await player.page.getByText("Friends, by link").count()).toBe(0);
  cut = false;
  await keptOnDevice(player.page);
  expect(await player.page.getByRole("progressbar").count()).toBe(0);
  await player.click(player.page.locator("form .primary"));
  await player.settled();
  expect(await player.cards()).not.toEqual([]);
});

test("a game in play survives an update, which replaces the kept build", async () => {
  const player = await visit();
  await player.start("spades", { Seed: "1" });
  await player.settled();
  await keptOnDevice(player.page);
  await player.takeTurn();
  const [cards, url] = [await player.cards(), player.page.url()];

  host.read = async (path) => {
    const content = await built(path);
    if (path === "/keeper.js") return content.toString().replace('"id":"', '"id":"next');
    return path === "/index.html" ? content.toString().replace("<body", "<body id=next") : content;
  };
  await player.page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  const isWaiting = async () => Boolean((await navigator.serviceWorker.ready).waiting);
  await expect.poll(() => player.page.evaluate(isWaiting)).toBe(true);
  const [keeper] = player.page.context().serviceWorkers().slice(-1);
  await player.page.goto("about:blank");
  await expect
    .poll(() => keeper?.evaluate(() => caches.keys()))
    .toEqual([expect.stringContaining(" next")]);

  await player.page.context().setOffline(true);
  await player.page.goto(url);
  await player.settled();
  expect(await player.page.locator("body#next").count()).toBe(1);
  expect(await player.cards()).toEqual(cards);
  await player.takeTurn();
});
