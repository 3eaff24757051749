import { connect } from "cardwright-client";
import { cpSync, rmSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { serverForTests } from "../../testing/server";
import { browserForTests } from "./browser";
import { gather, makaoDeals, pass, seatedAt } from "./tables";

const server = serverForTests();
const visit = browserForTests(server);
const dealt = makaoDeals(server, visit);

async function whileAway(work: () => unknown): Promise<void> {
  await server.stop();
  try {
    await work();
  } finally {
    await server.start();
  }
}

test("a clocked game of two goes on after a restart, on a socket and with only what React Native has", async () => {
  const [host, guest] = [await visit(), await visit()];
  await guest.page.addInitScript(() => {
    Reflect.deleteProperty(Response.prototype, "body");
    for (const name of ["TextDecoder", "WebSocket"]) Reflect.deleteProperty(window, name);
    Object.defineProperty(window, "crypto", { value: undefined });
  });
  await gather(host, guest, { "Turn clock": "5 minutes" });
  await pass(guest);
  await whileAway(async () => {
    for (const player of [host, guest]) await player.sees("Reconnecting");
  });
  const passed = await pass(host);
  await expect.poll(() => guest.cards('[data-received="true"]')).toEqual(passed);
  for (const { page } of [host, guest]) {
    await expect.poll(() => page.locator(".offline").textContent()).toBe("");
    expect(await page.getByRole("timer").innerText()).toMatch(/^[45]:\d\d$/);
  }
});

test("the new deadline after an outage leaves the cards that were picked", async () => {
  const [host, guest] = [await visit(), await visit()];
  await gather(host, guest, { "Turn clock": "5 minutes" });
  const [card = ""] = await host.cards();
  await host.choose(card);
  await whileAway(() => host.sees("Reconnecting"));
  await expect.poll(() => host.page.locator(".offline").textContent()).toBe("");
  await pass(guest);
  expect(await host.cards('[aria-pressed="true"]')).toEqual([card]);
});

test("a move that the clock made is shown at the player's own seat", async () => {
  const { player } = await dealt("makao", ["9C TC", "5C 5D"], { turnSeconds: 2 });
  await expect.poll(() => player.seat("You").innerText()).toMatch(/Out of time:\s+Drew 1/);
});

test("Reconnecting shows above the result", async () => {
  const { player } = await dealt("makao", ["8H", "5C 5D"]);
  await player.choose("8H");
  await player.sees("You win!");
  await whileAway(async () => {
    await player.sees("Reconnecting");
    const onTop = await player.page.locator(".offline").evaluate((notice) => {
      notice.style.pointerEvents = "auto";
      const { x, y, height } = notice.getBoundingClientRect();
      return document.elementFromPoint(x + 20, y + height / 2) === notice;
    });
    expect(onTop).toBe(true);
  });
});

test("a table opens when the server comes back, however late", async () => {
  const { player } = await dealt("makao", ["9C TC", "5C 5D"]);
  const { page } = player;
  await page.clock.install();
  await page.getByRole("link", { name: "All games" }).click();
  await page.locator(".kept a").waitFor();
  await whileAway(async () => {
    await player.enter(page.locator(".kept a"));
    await player.sees("The server is not answering");
    await page.clock.fastForward("02:00");
  });
  await expect.poll(() => player.cards()).toEqual(["9C", "TC"]);
});

test("the error of a move that got no answer goes when the line is back", async () => {
  const { player } = await dealt("makao", ["9C TC", "5C 5D"], { stored: false });
  await player.page.clock.install();
  await whileAway(async () => {
    await player.button("Draw").click();
    // One jump could come before the call starts to count its time.
    const later = async () => {
      await player.page.clock.fastForward("01:00");
      return player.page.locator("body").innerText();
    };
    await expect.poll(later).toMatch("The server did not answer");
  });
  await expect.poll(() => player.page.locator(".problem").count()).toBe(0);
  await player.press("Draw");
  expect(await player.cards()).toHaveLength(3);
});

test("a line that dies silently is noticed within 20 seconds", async () => {
  const { table, player } = await dealt("makao", ["8H 9C TC", "9H 5C 5D"]);
  const { page } = player;
  await page.clock.install();
  await page.addInitScript(() => {
    // Each socket goes deaf once the test says so, and stays open.
    window.WebSocket = class extends WebSocket {
      constructor(url: string | URL) {
        super(url);
        let deaf = false;
        addEventListener("cut", () => (deaf = true));
        this.addEventListener("message", (event) => {
          if (deaf) event.stopImmediatePropagation();
        });
      }
    };
  });
  await page.reload();
  await player.choose("8H");
  await page.evaluate(() => dispatchEvent(new Event("cut")));
  await table.move(1, "9H");
  await player.sees("Waiting for Player 2");
  await page.clock.fastForward(20_000);
  await expect
    .poll(() => page.locator(".prompt").innerText(), { timeout: 12_000 })
    .toBe("Your turn");
});

test("the table follows a store that goes back", async () => {
  const { table, player } = await dealt("makao", ["8H 9C TC", "9H 5C 5D"]);
  const backup = `${server.dataDir}.backup`;
  onTestFinished(() => rmSync(backup, { recursive: true }));
  await whileAway(() => cpSync(server.dataDir, backup, { recursive: true }));
  await player.choose("8H");
  await table.move(1, "9H");
  await expect.poll(() => player.facesIn(".discards")).toContain("9 of hearts");
  await whileAway(() => {
    rmSync(server.dataDir, { recursive: true });
    cpSync(backup, server.dataDir, { recursive: true });
  });
  await expect.poll(() => player.cards()).toEqual(["9C", "TC", "8H"]);
  expect(await player.facesIn(".discards")).toEqual(["7 of hearts"]);
  await player.press("Draw");
  expect(await player.cards()).toHaveLength(4);
});

test("a page that kept a later version than the store's still follows the table", async () => {
  const table = await connect(server.address).createGame("makao", { stored: true, players: 2 });
  await table.deal(0);
  const saved = { ...table.save(), version: 99 };
  const entry = { saved, ruleset: "makao", seat: 0 };
  const player = await seatedAt(table, visit, { kept: { [`table.${table.gameId}`]: entry } });
  await player.press("Draw");
  await expect.poll(() => player.cards()).toHaveLength(6);
});
