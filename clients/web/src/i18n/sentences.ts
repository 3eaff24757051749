// The service explains itself in codes with values. A translation is a template for a code:
//
//   {name}                the value as it is
//   {name:cards}          cards, as "Q♠, 10♦"; likewise `ranks`, `suit`, `seat` and `move`
//   {name:code}           the sentence of the code that the value names
//   {name:one|few|other}  a number, with the form of a noun that the language wants after it
import { isJoker, rankLabel, rankOf, suitOf } from "../cards/deck";
import { counter, type ByCode, type Words } from "./words";

const CARD = /^[2-9TJQKAX][CDHSBR]\b/;

export const PLACEHOLDER = /\{(\w+)(?::([^}]+))?\}/g;

// The selector after a suit asks for text, where a phone would draw an emoji.
const SIGNS: ByCode = { C: "♣\uFE0E", D: "♦\uFE0E", H: "♥\uFE0E", S: "♠\uFE0E" };

export interface Speaker {
  t: Words;
  values: ByCode;
  seatName: (seat: number) => string;
}

/** Undefined if the language lacks the code, or the service sent no value that it needs. */
export function translate(code: string, speaker: Speaker): string | undefined {
  const template = speaker.t.sentences[code];
  const parts = [...(template ?? "").matchAll(PLACEHOLDER)].map(([, name = "", format]) => {
    const value = speaker.values[name];
    return value === undefined || !format ? value : spell(format, value, speaker);
  });
  if (parts.includes(undefined)) return undefined;
  return template?.replace(PLACEHOLDER, () => parts.shift() ?? "");
}

function spell(format: string, value: string, speaker: Speaker): string | undefined {
  const { t, seatName } = speaker;
  const items = value.split(" ");
  switch (format) {
    case "cards":
      return items.map((card) => shortName(t, card)).join(", ");
    case "ranks":
      return items
        .map((rank) => (isJoker(rank) ? t.joker.toLowerCase() : rankLabel(rank)))
        .join(", ");
    case "suit":
      return t.suits[value];
    case "seat":
      return seatName(Number(value));
    case "move":
      return spellMove(items, speaker);
    case "code":
      return translate(value, speaker);
    default: {
      const [one, few, other = ""] = format.split("|");
      return counter(t.locale)(Number(value), { one, few, other });
    }
  }
}

/** A move's text, such as "bid 3" or "XB=JS rank=7", as the table's buttons would put it. */
function spellMove(items: string[], { t, seatName }: Speaker): string | undefined {
  const [verb = "", object = ""] = items;
  if (verb === "bid") return t.bid(Number(object));
  if (verb === "trump") return `${t.trump} ${SIGNS[object] ?? ""}`;
  if (verb === "catch") return t.catch(seatName(Number(object)));
  const plain: ByCode = { blind: t.blindNil, nil: t.nil, look: t.look, draw: t.draw, end: t.end };
  // A packaged game's own move has only its English.
  if (!plain[verb] && verb !== "pass" && !CARD.test(verb))
    return verb === "makao" ? t.makao : undefined;
  const spellItem = (item: string) => {
    const [name = "", value = ""] = item.split("=");
    const additions: ByCode<() => string> = {
      rank: () => `→ ${rankLabel(value)}`,
      suit: () => `→ ${SIGNS[value] ?? ""}`,
      any: () => `→ ${t.anyCard}`,
      target: () => `→ ${seatName(Number(value))}`,
      makao: () => t.makao,
    };
    return (
      additions[name]?.() ??
      item
        .split("=")
        .map((card) => shortName(t, card))
        .join("=")
    );
  };
  return (
    plain[verb] ??
    items
      .slice(verb === "pass" ? 1 : 0)
      .map(spellItem)
      .join(" ")
  );
}

function shortName(t: Words, card: string): string {
  if (isJoker(card)) return suitOf(card) === "R" ? t.redJoker : t.blackJoker;
  return rankLabel(rankOf(card)) + (SIGNS[suitOf(card)] ?? "");
}
