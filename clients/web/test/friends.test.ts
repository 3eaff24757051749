import { connect } from "cardwright-client";
import { expect, test } from "vitest";
import { serverForTests } from "../../testing/server";
import { PHONE, browserForTests } from "./browser";
import type { Player } from "./player";
import { gather, invite, makaoDeals, MARKUP, pass, sitDown } from "./tables";

const server = serverForTests();
const visit = browserForTests(server);
const dealt = makaoDeals(server, visit);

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
  await latecomer.sees("You are watching");
});

test("a bot stands in for a player, who takes the seat back", async () => {
  const [host, guest] = [await visit(), await visit()];
  await gather(host, guest);
  await host.press("Table");
  await host.pressAt(MARKUP, "Let a bot play");
  await expect.poll(() => guest.cards()).toHaveLength(10);
  await guest.press("Take my seat back");
  await host.press("Close");
  await pass(host);
  await expect.poll(() => guest.cards('[data-received="true"]')).toHaveLength(3);
  expect(await guest.button("Take my seat back").count()).toBe(0);
});

test("a link that opens no table says so", async () => {
  const player = await visit();
  await player.page.goto("/#game=nothing");
  await player.sees("This browser has no key to that table");
  await player.page.goto("/#game=nowhere&invite=wrong");
  await player.sees("This table no longer exists");
});

test("a guest is told of the clock, and chooses a seat and so a partner", async () => {
  const [host, guest] = [await visit(), await visit()];
  const link = await invite(host, "spades", { "Turn clock": "5 minutes" });
  await guest.page.goto(link);
  await guest.sees("5 minutes for each turn");
  await guest.page.getByLabel("Your name").fill("Guest");
  await guest.pressAt(2, "Sit here");
  await host.sees(/Host\s+You · Partner: Guest/);

  await guest.sees("Who is playing?");
  await guest.pressAt(1, "Sit here");
  await host.sees(/Host\s+You · Partner: Open seat\s+(Let a bot play\s+)Guest/);
});

test("a change of seats whose answer is lost leaves one person in one seat", async () => {
  const [host, guest] = [await visit(), await visit()];
  await sitDown(guest, await invite(host, "hearts"), "Guest");
  await guest.sees("Who is playing?");
  await guest.page.evaluate(() => {
    const send = fetch;
    window.fetch = (...call) => send(...call).then(() => new Promise(() => undefined));
  });
  await guest.pressAt(3, "Sit here");
  const names = ({ page }: Player) => page.locator(".players bdi").allInnerTexts();
  await expect.poll(() => names(host)).toEqual(["Host", "Open seat", "Open seat", "Guest"]);
  await guest.page.reload();
  await guest.sees(/Open seat[^]*Open seat[^]*Guest\s+You/);
});

test("the invite stops offering a seat when the last one goes, and a watcher takes the next", async () => {
  const [host, quick, slow] = [await visit(), await visit(), await visit()];
  const link = await invite(host, "makao", { Players: "2" });
  await slow.page.goto(link);
  await slow.sees("You are invited");
  await sitDown(quick, link, "Quick");
  await slow.sees("Every seat is taken");
  expect(await slow.button("Take a seat").count()).toBe(0);

  await slow.press("Just watch");
  await quick.press("Table");
  await quick.click(quick.button("Leave the table"));
  await slow.pressAt(1, "Sit here");
  await slow.button("Deal").waitFor();
  await quick.sees("You are watching");
});

test("namesakes are told apart, and each sees whether the other is connected", async () => {
  const [host, guest] = [await visit(), await visit()];
  await sitDown(guest, await invite(host, "makao", { Players: "2" }), "Host");
  await host.sees(/1\. Host[^]*2\. Host\s+Connected/);
  await host.press("Deal");
  await guest.page.goto("about:blank");
  await expect.poll(() => host.seat("2. Host").innerText()).toContain("Away");
});

test("the host removes a player, and may open that seat only between hands", async () => {
  const [host, guest] = [await visit(), await visit()];
  await gather(host, guest);
  await host.press("Table");
  await host.pressAt(MARKUP, "Remove");
  await guest.sees("You are watching");
  expect(await guest.cards()).toEqual([]);
  await guest.sees("You were removed from this table");
  await host.sees(`${MARKUP} left`);
  expect(await host.button("Remove the bot").count()).toBe(0);
});

test("a player resigns, and the rematch waits with a seat for them", async () => {
  const [host, guest] = [await visit(), await visit()];
  await sitDown(guest, await invite(host, "makao", { Players: "2" }), "Guest");
  await host.press("Deal");
  await guest.press("Table");
  await guest.click(guest.button("Resign"));
  await host.sees(/You win![^]*Guest resigned/);

  await guest.sees("You left this table");

  await host.press("Rematch");
  await host.sees(/Bot 2\s+Guest left/);
  await guest.page.getByLabel("Your name").fill("Guest again");
  await guest.pressAt(1, "Sit here");
  await guest.press("Agree to the rematch");
  await expect.poll(() => host.cards()).toHaveLength(5);
  await host.seat("Guest again").waitFor();
});

test("any player gives an absent seat to a bot, after two minutes", async () => {
  const [host, guest] = [await visit(), await visit()];
  await guest.page.clock.install();
  await sitDown(guest, await invite(host, "makao", { Players: "2" }), "Guest");
  await host.press("Deal");
  await guest.sees("Waiting for Host");
  expect(await guest.button("Bot for Host").count()).toBe(0);
  await guest.page.clock.setSystemTime(Date.now() + 121_000);
  await guest.button("Bot for Host").waitFor();

  // The server's clock cannot be put forward, so this table is less patient.
  const settings = { stored: true, invite: true, players: 2, patienceSeconds: 1 };
  const table = await connect(server.address).createGame("makao", settings);
  await table.join("Absent");
  await sitDown(host, `/#game=${table.gameId}&invite=${table.save().inviteKey ?? ""}`, "Present");
  await host.press("Deal");
  await host.press("Bot for Absent");
  await expect.poll(async () => (await table.view()).seats[0]?.bot).toBe("tactics");
});

test("a seat moves to another device by a link that works once", async () => {
  const [host, guest, phone] = [await visit(), await visit(), await visit(PHONE)];
  await gather(host, guest);
  const cards = await guest.cards();
  await guest.press("Table");
  await guest.page.getByText("Go on from another device").click();
  const link = await guest.page.getByLabel("Link to your seat").inputValue();
  await phone.page.goto(link);
  await expect.poll(() => phone.cards()).toEqual(cards);
  expect(phone.page.url()).not.toContain("key=");
  await guest.sees("moved to another device");
  await pass(phone);

  const thief = await visit();
  await thief.page.goto(link);
  await thief.sees("This link does not open that table");
});

test("a result stays until it is seen, though another player starts the rematch", async () => {
  const { table, player } = await dealt("makao", ["8H 9C TC", "9H"], {
    seats: [{}, { name: "Ada" }],
  });
  await player.choose("8H");
  await table.move(1, "9H");
  await table.rematch(1);
  await table.deal(1);
  await player.sees("Last game: Ada wins");
  await player.page.reload();
  await player.sees("Last game: Ada wins");
  await player.press("Close");
  expect(await player.page.locator(".last-outcome").count()).toBe(0);
  expect(await player.cards()).toHaveLength(5);
});

test("so do a hand's score and its review, though another player deals", async () => {
  const { table, player } = await dealt("makao-london", ["8H KH TC", "9H"]);
  await player.choose("8H");
  await table.move(1, "9H");
  await player.press("Review the hand");
  await table.deal(1);
  await expect.poll(() => player.cards()).toHaveLength(7);
  await player.button("Next move").waitFor();
  await player.sees(/Hand 1 is over[^]*\+160/);
});

test("a host app's link to a seat deals nothing unasked, and says when the seat has moved", async () => {
  const table = await connect(server.address).createGame("makao", { stored: true, players: 2 });
  const player = await visit();
  await player.page.goto(`/#game=${table.gameId}&seat=0&key=${table.save().seatKeys?.[0] ?? ""}`);
  await player.sees("Who is playing?");
  await table.resetSeat(0, { name: "Ada" });
  await player.sees("your seat moved to another device");
  expect((await table.view(1)).phase).toBe("PHASE_WAITING");
});
