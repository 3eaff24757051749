import { connect } from "cardwright-client";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { serverForTests } from "../../testing/server";
import { LANGUAGES } from "../src/i18n/languages";
import { browserForTests } from "./browser";

const server = serverForTests();
const visit = browserForTests(server);

const missing = (codes: string[], texts: object) => codes.filter((code) => !(code in texts));

test.each(Object.entries(LANGUAGES))("%s names all that the server offers", async (_, words) => {
  const { rulesets, botLevels } = await connect(server.address).listRulesets();
  const options = rulesets.flatMap((ruleset) => ruleset.options);
  expect([
    ...missing(
      rulesets.map(({ id }) => id),
      words.rulesets,
    ),
    ...missing(
      options.map(({ name }) => name),
      words.options,
    ),
    ...missing(
      options.flatMap(({ choice }) => choice?.choices ?? []),
      words.choices,
    ),
    ...missing(botLevels, words.botLevels),
    ...missing(Object.keys(LANGUAGES.en.reasons), words.reasons),
  ]).toEqual([]);
});

test.each(["tr", "lt"] as const)("%s has every hint that the bots' manual lists", (code) => {
  const manual = readFileSync(join(import.meta.dirname, "../../../docs/bots.md"), "utf8");
  const listed = manual.match(/(?<=^\| `)[A-Z_]+(?=` \|)/gm) ?? [];
  expect(new Set(Object.keys(LANGUAGES[code].hints))).toEqual(new Set(listed));
});

test("a Turkish browser plays in Turkish, and can change to Lithuanian", async () => {
  const player = await visit({ locale: "tr-TR" });
  const { page } = player;
  await page.goto("/");
  await player.sees("Maça Kızı");
  await player.press("Oyuna başla");
  await player.press("İpucu");
  const shown = () => page.locator("#advice").evaluate((advice) => advice.lastChild?.textContent);
  expect(Object.values(LANGUAGES.tr.hints)).toContain(await shown());

  await player.press("Ayarlar");
  await page.getByLabel("Dil").selectOption("Lietuvių");
  await page.keyboard.press("Escape");
  expect(Object.values(LANGUAGES.lt.hints)).toContain(await shown());
  await page.reload();
  await player.sees("Pasirinkite 3 kortas perduoti");
  expect(await page.locator("html").getAttribute("lang")).toBe("lt");
});
