import { connect } from "cardwright-client";
import { expect, test } from "vitest";
import { serverForTests } from "../../testing/server";

const server = serverForTests();

test("options go by name, beside those that are typed", async () => {
  const options = { players: 3, options: { target_score: 50 }, board: true };
  const table = await connect(server.address).createGame("hearts", options);
  expect((await table.view()).options).toMatchObject({ players: 3, target_score: 50 });
});

test("a client may ask for the board of a table that was created without one", async () => {
  const plain = await connect(server.address).createGame("spades", { stored: true });
  expect((await plain.view()).board).toBeUndefined();
  const table = connect(server.address, { board: true }).restore(plain.save());
  expect((await table.deal()).view.board?.piles[0]?.kind).toBe("PILE_KIND_TRICK");
  for await (const update of table.watch()) {
    expect(update.view?.board?.keepsScore).toBe(true);
    break;
  }
});

test("each typed option is known by its name in JSON", async () => {
  const client = connect(server.address);
  for (const ruleset of (await client.listRulesets()).rulesets) {
    const names = ruleset.options.map(({ field }) => [field.replace(/.*\./, ""), null] as const);
    await expect(client.createGame(ruleset.id, Object.fromEntries(names))).resolves.toBeDefined();
  }
  const twice = client.createGame("hearts", { targetScore: 50, options: { target_score: 60 } });
  await expect(twice).rejects.toMatchObject({ reason: "BAD_OPTION" });
});
