// Ways to bring players to a table.
import { connect, type GameOptions, type Table } from "cardwright-client";
import { expect } from "vitest";
import type { Server } from "../../testing/server";
import type { Visit, Visitor } from "./browser";
import type { Player } from "./player";

export const MARKUP = "<img src=x onerror=alert(1)>";
const STOCK = ["7H", "6D", "6C", "6S", "8C", "8S", "9D"];

/** A browser that holds a seat of a table made by the test. */
export async function seatedAt(
  table: Table,
  visit: Visitor,
  device: Visit = {},
  seat = 0,
): Promise<Player> {
  const entry = { saved: table.save(), ruleset: (await table.view()).ruleset, seat };
  const player = await visit({
    ...device,
    kept: { [`table.${table.gameId}`]: entry, ...device.kept },
  });
  await player.page.goto(`/#game=${table.gameId}`);
  await player.settled();
  return player;
}

/** Given deals of Makao, with 7H turned up. The test moves for all seats but 0. */
export function makaoDeals(server: Server, visit: Visitor) {
  return async (
    ruleset: string,
    hands: string[],
    { stock = STOCK, ...options }: GameOptions & { stock?: string[] } = {},
    device: Visit = {},
  ) => {
    const settings = { stored: true, players: hands.length, ...options };
    const table = await connect(server.address, { WebSocket: false }).createGame(ruleset, settings);
    await table.deal(0, { hands: hands.map((hand) => hand.split(" ")), stock });
    const player = await seatedAt(table, visit, device);
    return { table, player, onTable: async () => (await table.view()).makao };
  };
}

/** The host opens a table for friends. Gives its link. */
export async function invite(host: Player, ruleset: string, fields = {}): Promise<string> {
  await host.start(ruleset, { "Your name": "Host", "Play with": "Friends, by link", ...fields });
  return host.page.getByLabel("Invite link").inputValue();
}

export async function sitDown(guest: Player, link: string, name: string): Promise<void> {
  await guest.page.goto(link);
  await guest.page.getByLabel("Your name").fill(name);
  await guest.press("Take a seat");
}

/** A hand of Hearts is dealt to the host, the guest and two bots. Gives the invite link. */
export async function gather(host: Player, guest: Player, fields = {}): Promise<string> {
  const link = await invite(host, "hearts", fields);
  await sitDown(guest, link, MARKUP);
  await host.sees(MARKUP);
  for (const open of [2, 1]) {
    await expect.poll(() => host.button("Add a bot").count()).toBe(open);
    expect(await host.button("Deal").isDisabled()).toBe(true);
    await host.enter(host.button("Add a bot").first());
  }
  await host.press("Deal");
  await guest.sees("Choose 3 cards to pass");
  return link;
}

export async function pass(player: Player): Promise<string[]> {
  const cards = (await player.cards()).slice(0, 3);
  for (const card of cards) await player.enter(player.card(card));
  await player.press("Pass left");
  return cards;
}
