import { connect } from "cardwright-client";
import { expect, test } from "vitest";
import { serverForTests } from "../../testing/server";
import { browserForTests } from "./browser";
import { invite, makaoDeals, sitDown } from "./tables";

const server = serverForTests();
const visit = browserForTests(server);
const dealt = makaoDeals(server, visit);

test("twenty newer tables push out games against bots, and never a seat among friends", async () => {
  const client = connect(server.address);
  const friends = await client.createGame("hearts", { stored: true, invite: true });
  const { seat } = await friends.join("Ada");
  // This is also how the first release kept them.
  const tables = [{ saved: friends.save(), ruleset: "hearts", seat, playedAt: 0 }];
  for (let playedAt = 1; playedAt <= 20; playedAt++) {
    tables.unshift({
      saved: (await client.createGame("spades")).save(),
      ruleset: "spades",
      seat: 0,
      playedAt,
    });
  }
  const player = await visit({ kept: { tables } });
  await player.start("makao");
  await player.settled();
  await player.page.goto("/");
  const kept = player.page.locator(".kept a");
  await expect.poll(() => kept.count()).toBe(21);
  expect(await kept.filter({ hasText: "Spades" }).count()).toBe(19);
  await kept.filter({ hasText: "with friends" }).click();
  await player.sees(/Ada\s+You/);
});

test("two tabs on one invite share one seat", async () => {
  const [host, guest] = [await visit(), await visit()];
  const link = await invite(host, "hearts");
  const tab = await guest.inNewTab(link);
  await tab.sees("You are invited");
  await sitDown(guest, link, "Guest");
  await tab.sees(/Guest\s+You/);
  expect(await tab.button("Take a seat").count()).toBe(0);
  await expect.poll(() => host.button("Add a bot").count()).toBe(2);
});

test("a tab that hears of a join from the server before its browser does not undo it", async () => {
  const [host, guest] = [await visit(), await visit()];
  const link = await invite(host, "hearts");
  await guest.page.context().addInitScript(() => {
    addEventListener(
      "storage",
      (event) => window.name === "deaf" && event.stopImmediatePropagation(),
    );
  });
  const tab = await guest.inNewTab(link);
  await tab.sees("You are invited");
  await tab.page.evaluate(() => (window.name = "deaf"));
  await sitDown(guest, link, "Guest");
  await guest.page.goto("/healthz");
  await host.enter(host.button("Add a bot").first());
  await tab.sees(/Guest[^]*\bbot\b/i);
  await guest.page.goto(link);
  await guest.sees(/Guest\s+You/);
});

test("a seat's key that a full storage refused is kept once there is room", async () => {
  const [host, guest] = [await visit(), await visit()];
  await guest.page.goto(await invite(host, "hearts"));
  await guest.page.getByLabel("Your name").fill("Guest");
  await guest.page.evaluate(() => {
    const setItem = localStorage.setItem.bind(localStorage);
    Storage.prototype.setItem = (name, value) => {
      if (window.name !== "roomy") throw new DOMException("Full", "QuotaExceededError");
      setItem(name, value);
    };
  });
  await guest.press("Take a seat");
  await guest.page.evaluate(() => (window.name = "roomy"));
  await host.enter(host.button("Add a bot").first());
  await guest.sees(/Guest[^]*\bbot\b/i);
  await guest.page.reload();
  await guest.sees(/Guest\s+You/);
});

test("a second tab on a game against bots keeps up, and does not take it back", async () => {
  const player = await visit();
  await player.start("spades-standard", { Seed: "1" });
  await player.settled();
  const tab = await player.inNewTab();
  await tab.settled();
  await player.page.bringToFront();
  for (let turns = 0; turns < 3; turns++) await player.takeTurn();
  await tab.page.bringToFront();
  await expect.poll(() => tab.cards()).toEqual(await player.cards());
  await tab.takeTurn();
  await player.page.reload();
  await player.settled();
  expect(await player.cards()).toHaveLength(10);
});

test("Undo takes back the last move against bots, in every tab and after a reload", async () => {
  const seats = [{}, { bot: "tactics" }];
  const { player } = await dealt("makao", ["8H 9H TC JC", "5C 5D"], { seats, stored: false });
  expect(await player.button("Undo").isDisabled()).toBe(true);
  await player.choose("8H");
  const tab = await player.inNewTab();
  await tab.settled();
  await tab.enter(tab.button("Undo"));
  for (const one of [tab, player]) await expect.poll(() => one.cards()).toContain("8H");
  await player.page.bringToFront();
  expect(await player.seat("Bot 2").innerText()).toContain("2 cards");
  await player.choose("9H");
  await expect.poll(() => tab.cards()).toEqual(["TC", "JC", "8H"]);
  await player.page.reload();
  await expect.poll(() => player.cards()).toEqual(["TC", "JC", "8H"]);
});

test("seven tabs on a stored table stop no request", async () => {
  const { player } = await dealt("makao", ["9C TC", "5C 5D"]);
  const tabs = [];
  while (tabs.length < 6) tabs.push(await player.inNewTab());
  for (const tab of tabs) await tab.settled();
  await player.page.bringToFront();
  await player.press("Draw");
  for (const tab of tabs) await expect.poll(() => tab.cards()).toHaveLength(3);
});

test("the lobby says which tables wait for you, have finished or are gone", async () => {
  const { table, player } = await dealt("makao", ["8H 9C TC", "9H 5C"]);
  await player.choose("8H");
  const shows = async (status: string) => {
    await player.page.goto("about:blank");
    await player.page.goto("/");
    await expect.poll(() => player.page.locator(".kept .status").innerText()).toBe(status);
  };
  await shows("Under way");
  await player.sees("with other people");
  const box = await player.page.locator(".kept a").boundingBox();
  expect(box?.y).toBeLessThan(300);
  await table.move(1, "9H");
  await shows("Your turn");
  await table.leave(1);
  await shows("Finished");
  await table.delete();
  await shows("No longer exists");
});

test("the lobby says which tables are not dealt yet, and where the seat is gone", async () => {
  const table = await connect(server.address).createGame("hearts", { stored: true, invite: true });
  const guest = await visit();
  await sitDown(guest, `/#game=${table.gameId}&invite=${table.save().inviteKey ?? ""}`, "Guest");
  await guest.sees("Who is playing?");
  await guest.page.goto("/");
  await guest.sees("Not dealt yet");
  await table.remove(0);
  await guest.page.reload();
  await guest.sees("No longer your seat");
  await guest.page.locator(".kept a").click();
  await guest.sees("You were removed from this table");
});

test("house rules outlast a look at another ruleset, and can be put back", async () => {
  const player = await visit();
  const { page } = player;
  const target = page.locator("form").getByLabel("Score that ends the game");
  await player.setUp("hearts", { "Score that ends": "50" });
  await page.locator('label:has([value="makao"])').click();
  await page.locator('label:has([value="hearts"])').click();
  await page.getByText("1 changed").click();
  expect(await target.inputValue()).toBe("50");
  await player.enter(player.button("Go back to the usual rules"));
  await expect.poll(() => target.inputValue()).toBe("");
});
