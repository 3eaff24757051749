import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { connect, type Client, type Line } from "cardwright-client";
import { local } from "cardwright-local";
import { chromium } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { findChromium } from "../../../testing/chromium";
import { serverForTests } from "../../../testing/server";
import { FILES } from "../../../local/dist/files.js";
import { Host } from "./host";

const server = serverForTests();
const inNode = connect(local(), { board: true });
let inBrowser: Client;

// The line runs in a real browser, and this test's client reaches it through the page.
beforeAll(async () => {
  const host = await new Host().start();
  const files = { ...FILES, "index.js": join(import.meta.dirname, "../../../local/dist/index.js") };
  const byPath = new Map(Object.entries(files).map(([name, at]) => [`/cardwright/${name}`, at]));
  host.read = async (path) => (path === "/index.html" ? "" : readFile(byPath.get(path) ?? ""));
  const browser = await chromium.launch({ executablePath: findChromium() });
  const page = await browser.newPage();
  await page.goto(host.address);
  const line = await page.evaluateHandle<Line>(
    'import("/cardwright/index.js").then(({ local }) => local())',
  );
  const send: Line["send"] = (...request) =>
    line.evaluate((line, request) => line.send(...request), request);
  inBrowser = connect({ send }, { board: true });
  return async () => {
    await browser.close();
    host.stop();
  };
});

const refusal = (error: unknown) => ({ ...(error as object), text: String(error) });

/** Every reply of a game of one hand, in which a person takes each hint. */
async function transcript(client: Client, ruleset: string, players: number): Promise<unknown[]> {
  const bots = Array.from({ length: players - 1 }, () => ({ bot: "tactics" }));
  const seats = [{ name: "Žygis 🂡" }, ...bots];
  const table = await client.createGame(ruleset, { seats, seed: "7", maxHands: 1 });
  let update = await table.deal(0);
  const replies: unknown[] = [update, await table.move(0, "♥").catch(refusal)];
  while (update.view.phase !== "PHASE_OVER") {
    const hint = update.view.phase === "PHASE_WAITING" ? undefined : await table.hint(0);
    update = await (hint ? table.move(0, hint.move.text) : table.deal(0));
    replies.push(hint, update);
  }
  const record = await table.record();
  return [...replies, await table.rules(), record, await client.checkRecord(record)];
}

test("every ruleset gets the server's replies, in a browser and in Node", async () => {
  const served = connect(server.address, { board: true });
  const listed = await served.listRulesets();
  expect(listed.rulesets.length).toBeGreaterThanOrEqual(10);
  for (const client of [inBrowser, inNode]) expect(await client.listRulesets()).toEqual(listed);
  for (const { id, players } of listed.rulesets) {
    const [expected, ...locals] = await Promise.all(
      [served, inBrowser, inNode].map((client) => transcript(client, id, players)),
    );
    expect(locals, id).toEqual([expected, expected]);
  }
});

test("a search bot makes the server's move", async () => {
  const seats = [{}, { bot: "search" }, {}, {}];
  const [served, ours] = await Promise.all(
    [connect(server.address, { board: true }), inBrowser].map(async (client) =>
      (await client.createGame("hearts", { seats, seed: "7" })).deal(1),
    ),
  );
  expect(ours?.view.toAct).toEqual([0, 2, 3]);
  expect(ours).toEqual(served);
});

test("what a line cannot do is refused with a reason", async () => {
  const seats = [{ name: "\ud83d" }, {}, {}, {}];
  await expect(inBrowser.createGame("hearts", { seats })).rejects.toMatchObject({
    reason: "BAD_JSON",
  });
  await expect(inBrowser.createGame("hearts", { stored: true })).rejects.toMatchObject({
    reason: "NO_STORE",
  });
  const table = await inBrowser.createGame("hearts");
  await expect(table.watch().next()).rejects.toMatchObject({ reason: "NO_STORE" });
  await expect(connect(server.address).restore(table.save()).view()).rejects.toMatchObject({
    reason: "BAD_STATE",
  });
});
