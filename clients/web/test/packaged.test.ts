import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { connect } from "cardwright-client";
import { afterAll, beforeAll, expect, test } from "vitest";
import { PROGRAM, serverForTests } from "../../testing/server";
import { PHONE, browserForTests } from "./browser";
import { seatedAt } from "./tables";

const folder = mkdtempSync(join(tmpdir(), "cardwright-games-"));
beforeAll(() => {
  const examples = join(import.meta.dirname, "../../../examples/games");
  const install = [
    "-m",
    "pip",
    "install",
    "--no-index",
    "--no-build-isolation",
    "--target",
    folder,
  ];
  const games = ["oh_hell", "go_fish"].map((game) => join(examples, game));
  execFileSync(join(dirname(PROGRAM), "python"), [...install, ...games]);
});
afterAll(() => rmSync(folder, { recursive: true }));
const server = serverForTests({ PYTHONPATH: folder });
const visit = browserForTests(server);

test("Oh Hell is set up in the lobby, bid, played, scored and reviewed", async () => {
  const player = await visit(PHONE);
  await player.start("oh-hell", { Players: "7", "The size of the first hand": "8" });
  await player.sees("7 players can have 7 cards at most");
  const size = player.page.getByRole("spinbutton", { name: "The size of the first hand" });
  // In Firefox, `fill` adds to what a number's field holds.
  await player.page.bringToFront();
  for (const key of ["End", "Backspace", "2"]) await size.press(key);
  await player.press("Deal me in");
  await player.sees(/Oh Hell[^]*are trump/);
  expect(await player.facesIn(".spread")).toHaveLength(1);
  await player.press("0");
  expect(await player.seat("You").innerText()).toContain("Bid 0");
  await player.playTheHand();
  expect(await player.page.locator(".between tbody").count()).toBe(7);
  await player.press("Review the hand");
  await player.button("Next move").waitFor();
  await player.page.getByRole("slider").press("End");
  await player.sees(/You\s+Bid 0\s+\d trick/);
});

test("Go Fish asks by seat and rank, and tells its own events with names, in English", async () => {
  const seats = [{}, { name: "Ada" }, { name: "Bea" }];
  const settings = { stored: true, seats, options: { players: 3 } };
  const table = await connect(server.address).createGame("go-fish", settings);
  const hands = ["KC KD KH 5C 9C", "KS 5D 7C", "9D 7D"].map((hand) => hand.split(" "));
  await table.deal(0, { hands, stock: ["2C", "2D", "3C"] });
  const player = await seatedAt(table, visit, { ...PHONE, kept: { language: "tr" } });
  await player.sees("Ask a seat for a rank");
  await player.press("Ada 3 kart");
  await player.press("K");
  await player.sees("Ada hands over the king of spades");
  expect(await player.seat("Siz").innerText()).toMatch(/1 book\s+K/);

  // A card of the hand names its rank.
  await player.choose("5C");
  await player.press("Bea 2 kart");
  await player.sees("Bea has no 5s");
  expect(await player.cards()).toEqual(["2C", "5C", "9C"]);
  await table.move(1, "ask 0 5");
  await player.sees("Your seat hands over the 5 of clubs");
  expect(await player.cards()).toEqual(["2C", "9C"]);
});
