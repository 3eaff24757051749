import { connect, type GameOptions, type View } from "cardwright-client";
import { expect, test } from "vitest";
import { serverForTests } from "../../testing/server";
import { browserForTests } from "./browser";
import { makaoDeals, seatedAt } from "./tables";

const server = serverForTests();
const visit = browserForTests(server);
const dealt = makaoDeals(server, visit);
const bot = { bot: "tactics" };

/** A first hand against bots, in which seat 0 has made the moves that `choose` gives. */
async function played(ruleset: string, options: GameOptions, choose: (view: View) => string) {
  const seats = [{}, bot, bot, bot];
  const table = await connect(server.address).createGame(ruleset, { seats, seed: "1", ...options });
  let { view } = await table.deal(0);
  while (view.toAct.length > 0) ({ view } = await table.move(0, choose(view)));
  return table;
}

test("the lobby shows the rules as they are set, and names two that clash", async () => {
  const player = await visit();
  await player.setUp("spades-standard", {});
  await player.click(player.button("Rules"));
  await player.sees("Nil scores 100");
  await player.setUp("spades-standard", { "Points for nil": "50" });
  await player.click(player.button("Rules"));
  await player.sees("Nil scores 50");
  await player.start("spades-auction", { "High trumps": "Jokers" });
  await player.sees("“High trumps” does not go with “The highest bidder names trump”");
});

test("each Pławno queen has its own mark, and says what she does", async () => {
  const { player } = await dealt("makao-plawno", ["QC QD QS QH 9C", "5C 5D"]);
  const marks = player.page.locator(".hand .mark");
  await expect.poll(() => marks.count()).toBe(4);
  expect(new Set(await marks.evaluateAll((all) => all.map((mark) => mark.innerHTML))).size).toBe(4);
  expect(await player.card("QC").getAttribute("title")).toContain("the seat that you choose");
  await player.choose("QD");
  await player.sees(/Sends an attack past the next seat[^]*That card does not fit/);
  await player.press("Rules");
  await player.sees("Turns an attack back");
});

test("a result shows the lines of each score, with seats by name", async () => {
  const table = await played("spades-standard", {}, ({ legalMoves }) => legalMoves[0]?.text ?? "");
  const { scoreLines } = await table.view(0);
  const player = await seatedAt(table, visit);
  const shown = await player.page.locator(".line td:nth-child(2)").allInnerTexts();
  expect(shown.map(Number)).toEqual(scoreLines.map(({ points }) => points));
  await player.sees(/You: nil (made|missed)/);
  expect(await player.page.locator(".badges").allInnerTexts()).toEqual(
    Array(4).fill(expect.stringMatching(/\d trick/)),
  );
});

test("a seat's points arrive with its trick, and count the jack of diamonds", async () => {
  const suit = (letter: string, ranks = "23456789TJQKA") =>
    ranks.split("").map((rank) => rank + letter);
  const options = { seats: [{}, bot, bot, bot], passing: false, jackOfDiamonds: true };
  const table = await connect(server.address).createGame("hearts", options);
  const others = [
    [...suit("D", "J"), ...suit("H", "23456789TJQK")],
    [...suit("D", "23456789TQKA"), "AH"],
    suit("S"),
  ];
  await table.deal(0, { hands: [suit("C"), ...others] });
  const player = await seatedAt(table, visit, { kept: { pace: "fast" } });
  await player.press("Rules");
  await player.sees("jack of diamonds scores");
  await player.press("Close");
  const badges = await player.record(".dock .badges");
  await player.takeTurn();
  // The first trick takes no heart, so the seat that holds the jack has to throw it.
  expect(await badges()).toEqual(["0 tricks", "1 trick-10 pts J"]);
});

test("a review names the costliest choice, and steps through the hand face up", async () => {
  const highest = ({ legalMoves }: View) =>
    legalMoves
      .map(({ text }) => text)
      .sort((a, b) => strength(a) - strength(b))
      .at(-1) ?? "";
  const strength = (card: string) => "23456789TJQKA".indexOf(card.charAt(0));
  const table = await played("hearts", { passing: false }, highest);
  const [worst] = (await table.review(0)).choices.sort((a, b) => b.loss - a.loss);
  const player = await seatedAt(table, visit);
  const { page } = player;
  await player.press("Review the hand");
  await player.sees("Your costliest choices");
  expect(await page.locator(".mistakes li").first().innerText()).toContain(
    `Move ${worst?.number ?? 0}`,
  );
  expect(await page.locator(".verdict").innerText()).toContain(worst?.explanation);

  await page.getByRole("slider").press("Home");
  expect(new Set(await player.facesIn(".face-up")).size).toBe(52);
  await player.button("Next move").dblclick();
  expect(await player.facesIn(".face-up")).toHaveLength(50);
});

test("a review of Spades shows the trump, the bids and the tricks, and names a pass", async () => {
  const choose = ({ legalMoves, passCount, hand }: View) =>
    passCount
      ? `pass ${hand.slice(0, passCount).join(" ")}`
      : (legalMoves.find(({ bid }) => !bid?.blind)?.text ?? "");
  const table = await played("spades-standard", { nilExchange: "any", blindNil: "always" }, choose);
  const moves = (await table.review(0)).events.flatMap(({ moved }) => moved ?? []);
  const player = await seatedAt(table, visit);
  const shown = async (index: number) => {
    await player.page.getByRole("slider").fill(String(index + 1));
    return player.page.locator("dialog").innerText();
  };
  await player.press("Review the hand");
  const pass = moves.findIndex(({ seat, move }) => seat === 0 && move?.passCards);
  expect(await shown(pass)).toMatch(/Spades are trump[^]*You: Pass[^]*You\s+Nil\s+0 tricks/);
  await shown(moves.findIndex(({ move }) => move?.play));
  expect(await player.facesIn(".face-up")).toHaveLength(52);
  await shown(moves.length - 1);
  const tricks = await player.page.locator(".position dt > :last-child").allInnerTexts();
  expect(tricks.reduce((sum, count) => sum + parseInt(count), 0)).toBe(12);
});

test("the lobby drops a mended error, another game's seed and a description that is no longer true", async () => {
  const player = await visit();
  const { page } = player;
  await player.start("spades-auction", { Seed: "1", "High trumps": "Jokers" });
  await player.sees("does not go with");
  expect(await page.locator("label:has(:checked[name=ruleset])").innerText()).toMatch(
    /^Auction Spades\s+House rules. High trumps: Jokers.$/,
  );
  await page.locator("form").getByLabel("High trumps").selectOption({ label: "None" });
  await page.locator(".problem").waitFor({ state: "detached" });

  await page.locator("form").getByLabel("Score that ends the game").first().fill("0");
  await player.click(player.button("Rules"));
  await player.sees("“Score that ends the game” cannot be set like that");
  await player.click(player.button("Close"));
  await page.locator('label:has([value="hearts"])').click();
  expect(await page.getByLabel("Seed").inputValue()).toBe("");
});

test("Spades has jokers and a trump 2 of diamonds, sorted with the spades", async () => {
  const options = { highTrumps: "jokers_deuces" };
  const table = await connect(server.address).createGame("spades-standard", options);
  const pack = ["C", "D", "H", "S"].flatMap((suit) =>
    "23456789TJQKA".split("").map((rank) => rank + suit),
  );
  const own = "3D 4D 5D 6D 3S 4S AS 2S 2D XB XR 3H 4H".split(" ");
  const rest = pack.filter((card) => ![...own, "2C", "2H"].includes(card));
  await table.deal(0, { hands: [own, rest.slice(0, 13), rest.slice(13, 26), rest.slice(26)] });
  const player = await seatedAt(table, visit);
  await expect.poll(() => player.cards()).toEqual(own);
  await expect.poll(() => player.cards(":has(.mark)")).toEqual(["2S", "2D", "XB", "XR"]);
});

test("a nil bidder swaps two cards with its partner, and the hand is played", async () => {
  const player = await visit();
  await player.start("spades-standard", {
    Seed: "1",
    "High trumps": "Jokers",
    "swaps two cards": "After any nil",
  });
  await player.press("Nil");
  await player.sees("Choose 2 cards to pass");
  for (const card of (await player.cards()).slice(0, 2)) await player.choose(card);
  await player.press("Pass to your partner");
  expect(await player.cards('[data-received="true"]')).toHaveLength(2);
  await player.playTheHand();
  await player.sees(/You: nil (made|missed)/);
});
