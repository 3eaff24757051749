// Tables that a host app opens for its users.
import { connect, type GameOptions, type Table } from "cardwright-client";
import { expect, test } from "vitest";
import { serverForTests } from "../../testing/server";
import { browserForTests } from "./browser";
import type { Player } from "./player";
import { sitDown } from "./tables";

const apiKey = "an-admin-key-that-is-long-enough-for-any-server";
const server = serverForTests({ CARDWRIGHT_ADMIN_KEYS: apiKey });
const visit = browserForTests(server);

/** Makao for two or more, created by the admin, and so rated. */
function create(names: string[], options: GameOptions = {}): Promise<Table> {
  const seats = names.map((name) => ({ name, playerId: name }));
  const settings = { stored: true, players: names.length || 2, seats, ...options };
  return connect(server.address, { apiKey }).createGame("makao", settings);
}

const linkTo = (table: Table, seat: number, rest = "") =>
  `/#game=${table.gameId}&seat=${seat}&key=${table.save().seatKeys?.[seat] ?? ""}${rest}`;

async function arrive(link: string): Promise<Player> {
  const player = await visit();
  await player.page.goto(link);
  await player.settled();
  return player;
}

const asHost = (table: Table) =>
  connect(server.address).restore({ gameId: table.gameId, hostKey: table.save().hostKey });
const deal = (table: Table, ...hands: string[]) =>
  asHost(table).deal(0, { hands: hands.map((hand) => hand.split(" ")), stock: ["7H", "6D", "6C"] });
const offers = ({ page }: Player) => page.locator(".players button").allInnerTexts();

test("the next user of a computer is not put in the last one's seat", async () => {
  const table = await create(["Ann", "Ben"]);
  await deal(table, "8H 9C", "5C 5D");
  const player = await arrive(linkTo(table, 0));
  await player.page.goto(linkTo(table, 1));
  await player.sees("already has another seat");
  expect(await player.cards()).toEqual([]);
  await player.press("Open the seat in this link");
  expect(await player.cards()).toEqual(["5C", "5D"]);
});

test("a link opens though the computer's last user never got the answer to theirs", async () => {
  const table = await create(["Ann", "Ben"]);
  await deal(table, "8H 9C", "5C 5D");
  const seatKey = "the-key-that-anns-link-was-traded-for";
  await table.resetSeat(0, { seatKey });
  const player = await visit();
  await player.page.goto("/");
  await player.page.evaluate(
    ([name = "", key]) => localStorage.setItem(name, JSON.stringify(key)),
    [`cardwright.nextKey.${table.gameId}`, seatKey],
  );
  await player.page.goto(linkTo(table, 1));
  await expect.poll(() => player.cards()).toEqual(["5C", "5D"]);
});

test("the table leads back to the site of its link, if that is a web address", async () => {
  const table = await create(["Ann", "Ben"]);
  const back = (site: string) => `&back=${encodeURIComponent(site)}`;
  const ann = await arrive(linkTo(table, 0, back("https://club.example/lobby?a=1")));
  await ann.page.reload();
  const link = ann.page.locator(".between").getByRole("link", { name: "Back to club.example" });
  expect(await link.getAttribute("href")).toBe("https://club.example/lobby?a=1");
  const ben = await arrive(linkTo(table, 1, back("javascript:alert(1)")));
  expect(await ben.page.locator("a:not([href='#'])").count()).toBe(0);
});

test("a player who resigns while ahead is placed last", async () => {
  const table = await create(["Ann", "Ben", "Cem"]);
  await deal(table, "8H 9H", "5C 5D 5S", "TC TD TS");
  const ben = await arrive(linkTo(table, 1));
  const host = asHost(table);
  await table.leave(0);
  for (const seat of [1, 2]) await host.setSeat(seat, "tactics");
  const { seats, lastResult } = await host.view();
  expect(seats[0]?.place).toBe(1);
  await ben.sees("Ann resigned");
  const byPlace = lastResult?.players.toSorted((a, b) => a.place - b.place).map(({ name }) => name);
  expect(await ben.page.locator(".standings tbody .who").allInnerTexts()).toEqual(byPlace);
  expect(await ben.page.locator(".between h2").innerText()).not.toContain("Ann");
});

test("a newcomer in the winner's seat is not told that they won", async () => {
  const table = await create(["Ann", "Ben"]);
  await deal(table, "8H", "5C 5D");
  await table.move(0, "8H");
  await table.resetSeat(0, { name: "Cem", playerId: "Cem" });
  await (await arrive(linkTo(table, 0))).sees("Ann wins");
});

test("a rematch shows who has agreed, and is dealt and counted once all have", async () => {
  const table = await create(["Ann", "Ben"]);
  await deal(table, "8H", "5C 5D");
  await table.move(0, "8H");
  const [ann, ben] = [await arrive(linkTo(table, 0)), await arrive(linkTo(table, 1))];
  await ben.press("Rematch");
  await ann.sees(/Ann\s+You · Has not agreed yet\s+Ben\s+Wants a rematch/);
  await ben.button("Deal now, unrated").waitFor();
  await ann.press("Agree to the rematch");
  await expect.poll(() => ben.cards()).toHaveLength(5);
  expect((await asHost(table).view()).counted).toBe(true);
});

test("a directed table offers a player no deal, no rematch and no bot", async () => {
  const table = await create([], { invite: true, directed: true });
  const player = await visit();
  await sitDown(player, `/#game=${table.gameId}&invite=${table.save().inviteKey ?? ""}`, "Ann");
  await player.sees("The organiser deals");
  expect(await player.page.locator(".between :is(li, footer) button").count()).toBe(0);
  const admin = connect(server.address, { apiKey }).restore({ gameId: table.gameId });
  await admin.setSeat(1, "tactics");
  await admin.deal();
  await admin.setSeat(0, "tactics");
  await player.page.locator(".standings").waitFor();
  expect(await player.page.locator(".between footer button").count()).toBe(0);
});

test("at a rated table the host has no power over a rival until patience runs out", async () => {
  const table = await create([], { invite: true, hints: false, patienceSeconds: 1 });
  const { hostKey = "", inviteKey = "" } = table.save();
  await connect(server.address).joinGame(table.gameId, inviteKey, "Rival");
  await table.join("Host");
  const host = await arrive(linkTo(table, 1, `&invite=${inviteKey}&host=${hostKey}`));
  expect(await offers(host)).toEqual([]);
  await host.press("Deal");
  await host.press("Bot for Rival");
  await expect.poll(async () => (await asHost(table).view()).seats[0]?.bot).toBe("tactics");
});
