import { expect, test } from "vitest";
import { serverForTests } from "../../testing/server";
import { PHONE, browserForTests } from "./browser";
import type { Player } from "./player";

const server = serverForTests();
const visit = browserForTests(server);
const MARKUP = "<img src=x onerror=alert(1)>";

/** The host opens a Hearts table, the guest follows its link, and bots fill the other seats. */
async function gather(host: Player, guest: Player): Promise<string> {
  await host.start("hearts", { "Your name": "Host", "Play with": "Friends, by link" });
  const link = await host.page.getByLabel("Invite link").inputValue();
  await guest.page.goto(link);
  await guest.page.getByLabel("Your name").fill(MARKUP);
  await guest.press("Take a seat");
  await host.sees(MARKUP);
  for (const open of [2, 1]) {
    await expect.poll(() => host.button("Add a bot").count()).toBe(open);
    expect(await host.button("Deal").isDisabled()).toBe(true);
    await host.button("Add a bot").first().click();
  }
  await host.press("Deal");
  await guest.sees("Choose 3 cards to pass");
  return link;
}

async function pass(player: Player): Promise<string[]> {
  const cards = (await player.cards()).slice(0, 3);
  for (const card of cards) await player.choose(card);
  await player.press("Pass left");
  return cards;
}

test("two browsers share a table, and each sees only its own cards", async () => {
  const [host, guest] = [await visit(), await visit(PHONE)];
  const asked: string[] = [];
  guest.page.on("request", (request) => asked.push(request.url()));
  const link = await gather(host, guest);

  const hands = await Promise.all([host, guest].map((player) => player.facesIn(".hand")));
  expect(new Set(hands.flat()).size).toBe(26);
  expect(await host.facesIn("body")).toEqual(hands[0]);
  expect(await guest.facesIn("body")).toEqual(hands[1]);

  expect(await host.seat(MARKUP).locator("bdi").textContent()).toBe(MARKUP);
  expect(await host.page.locator("img").count()).toBe(0);

  const key = new URLSearchParams(new URL(link).hash.slice(1)).get("invite") ?? "";
  expect([...asked, guest.page.url()].filter((url) => url.includes(key))).toEqual([]);

  const passed = await pass(host);
  await host.sees(`Waiting for ${MARKUP}`);
  await guest.page.reload();
  await guest.settled();
  expect(await guest.facesIn(".hand")).toEqual(hands[1]);
  await pass(guest);
  expect(await guest.cards('[data-received="true"]')).toEqual(passed);

  const latecomer = await visit();
  await latecomer.page.goto(link);
  await latecomer.sees("Every seat is taken");
  await latecomer.press("Just watch");
  expect(await latecomer.page.locator(".plate").count()).toBe(4);
  expect(await latecomer.cards()).toEqual([]);
});

test("a bot stands in for a player, who takes the seat back", async () => {
  const [host, guest] = [await visit(), await visit()];
  await gather(host, guest);
  await host.press("Table");
  await host.page.getByRole("listitem").filter({ hasText: MARKUP }).getByRole("button").click();
  await expect.poll(() => guest.cards()).toHaveLength(10);
  await guest.press("Take my seat back");
  await host.press("Close");
  await pass(host);
  await expect.poll(() => guest.cards('[data-received="true"]')).toHaveLength(3);
  expect(await guest.button("Take my seat back").count()).toBe(0);
});

test("play goes on after a restart, also with only what React Native has", async () => {
  const [host, guest] = [await visit(), await visit()];
  await guest.page.addInitScript(() => {
    Reflect.deleteProperty(Response.prototype, "body");
    Reflect.deleteProperty(window, "TextDecoder");
    Object.defineProperty(window, "crypto", { value: undefined });
  });
  const streams: string[] = [];
  guest.page.on("request", (request) => {
    if (request.url().includes("/events")) streams.push(request.resourceType());
  });
  await gather(host, guest);
  await pass(guest);

  await server.stop();
  await guest.sees("Reconnecting");
  await server.start();
  const passed = await pass(host);
  await expect.poll(() => guest.cards('[data-received="true"]')).toEqual(passed);
  expect(new Set(streams)).toEqual(new Set(["xhr"]));
});

test("a link that opens no table says so", async () => {
  const player = await visit();
  await player.page.goto("/#game=nothing");
  await player.sees("This browser has no key to that table");
  await player.page.goto("/#game=nowhere&invite=wrong");
  await player.sees("This table no longer exists");
});
