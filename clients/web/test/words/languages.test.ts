import { connect } from "cardwright-client";
import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { PROGRAM, serverForTests } from "../../../testing/server";
import { LANGUAGES } from "../../src/i18n/languages";
import { PLACEHOLDER, translate } from "../../src/i18n/sentences";

const server = serverForTests();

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
      options.flatMap(({ name, choice }) =>
        (choice?.choices ?? []).filter((one) => !(`${name}.${one}` in words.choices)),
      ),
      words.choices,
    ),
    ...missing(botLevels, words.botLevels),
    ...missing(Object.keys(LANGUAGES.en.reasons), words.reasons),
  ]).toEqual([]);
});

/** The English template of each code that the engine has. */
function engineSentences(): Record<string, string> {
  const program =
    "import json, cardwright as c, cardwright.kit, cardwright.explanations as e; list(c.RULESETS); print(json.dumps(e.SENTENCES))";
  const python = join(dirname(PROGRAM), "python");
  return JSON.parse(execFileSync(python, ["-c", program], { encoding: "utf8" })) as Record<
    string,
    string
  >;
}

const english = engineSentences();
const valuesIn = (template = "") => [...template.matchAll(PLACEHOLDER)].map(([, name]) => name);

test.each(["tr", "lt"] as const)("%s has each of the engine's codes, and no other", (code) => {
  expect(Object.keys(LANGUAGES[code].sentences).sort()).toEqual(Object.keys(english).sort());
});

test.each(Object.entries(LANGUAGES))(
  "%s asks only for values that the engine sends",
  (_, words) => {
    const unsent = Object.entries(words.sentences).flatMap(([code, template]) =>
      valuesIn(template).flatMap((name) =>
        valuesIn(english[code]).includes(name) ? [] : [[code, name]],
      ),
    );
    expect(unsent).toEqual([]);
  },
);

test("English names each seat that the engine numbers", () => {
  const numbering = Object.entries(english).filter(([, text]) => text.includes("{seat}"));
  expect(
    missing(
      numbering.map(([code]) => code),
      LANGUAGES.en.sentences,
    ),
  ).toEqual([]);
});

test.each([
  [
    "MAKAO_CALL",
    { count: "5" },
    "Likus vienai kortai skelbkite „Makao!“, nes pagauti trauksite 5 kortas.",
  ],
  ["NIL_MISSED", { seat: "2", tricks: "1" }, "Seat 2: nulis neįvykdytas, 1 kirtis."],
  ["HEARTS_CARD_TAKEN", { card: "TD" }, "Paėmė 10♦\uFE0E."],
  [
    "BLOCK_RIVAL",
    { usual: "XB=JS rank=T makao" },
    "„juodas džokeris=J♠\uFE0E → 10 Makao!“ leistų varžovui baigti anksčiau už jus.",
  ],
  [
    "TRACK_CARDS",
    { finding: "SURE_LOSER", card: "2C" },
    "Kitam žaidėjui teks nukirsti 2♣\uFE0E – tai rodo jūsų matytos kortos.",
  ],
  ["BLOCK_RIVAL", { usual: "ask 2 K" }, undefined],
  ["HEARTS_CARD_TAKEN", {}, undefined],
  ["FROM_A_LATER_RELEASE", {}, undefined],
])("%s with %o is %s", (code, values, text) => {
  const seatName = (seat: number) => `Seat ${seat}`;
  expect(translate(code, { t: LANGUAGES.lt, values, seatName })).toBe(text);
});
