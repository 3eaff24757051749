import { CardwrightError, type BidMove, type GetHintResponse, type View } from "cardwright-client";
import { isJoker, rankOf, suitOf } from "../cards/deck";
import { kept } from "../storage";
import { LANGUAGES } from "./languages";
import { translate } from "./sentences";
import type { ByCode, Words } from "./words";

export { LANGUAGES };

const preferred = navigator.languages
  .map((tag) => tag.slice(0, 2))
  .find((code) => code in LANGUAGES);

export const language = kept("language", preferred ?? "en");

/** The chosen language's text. A component that calls this is drawn again when it changes. */
export function words(): Words {
  return (LANGUAGES as Record<string, Words>)[language.value] ?? LANGUAGES.en;
}

// A newer server may send a ruleset, option, reason or hint that is not known here.
// Its own English is shown then.

export function describeRuleset(id: string, fallback = { name: id, description: "" }) {
  return words().rulesets[id] ?? fallback;
}

export function optionName(name: string, fallback = name): string {
  return words().options[name] ?? fallback;
}

export function choiceName(option: string, value: string | number | boolean): string {
  const { choices } = words();
  return choices[`${option}.${String(value)}`] ?? choices[String(value)] ?? String(value);
}

export function explain(error: unknown): string {
  const t = words();
  if (!(error instanceof CardwrightError)) return t.unexpected;
  const text = t.reasons[error.reason] ?? error.message;
  return typeof text === "string" ? text : text(error.details);
}

interface Sentence {
  code: string;
  values: ByCode;
  text: string;
}

/** A rule, a score's line or anything else that the service says as a code with values. */
export function say({ code, values, text }: Sentence, view?: View): string {
  const t = words();
  const nameOf = (seat: number) => (view ? seatName(view, seat) : t.playerNumber(seat + 1));
  return translate(code, { t, values, seatName: nameOf }) ?? text;
}

export function explainHint(hint: Omit<GetHintResponse, "move">, view: View): string {
  return say({ code: hint.reason, values: hint.values, text: hint.explanation }, view);
}

export function cardName(card: string): string {
  const t = words();
  if (isJoker(card)) return suitOf(card) === "R" ? t.redJoker : t.blackJoker;
  return t.card(rankOf(card), suitOf(card));
}

export function bidName({ tricks, blind }: BidMove): string {
  const t = words();
  if (blind) return t.blindNil;
  return tricks ? t.bid(tricks) : t.nil;
}

export function seatName(view: View, seat: number): string {
  const t = words();
  const { name, bot, open } = view.seats[seat] ?? {};
  const namesakes = view.seats.filter((other) => other.name === name).length;
  // The number comes first, where a narrow plate cannot cut it off.
  if (name) return namesakes > 1 ? `${seat + 1}. ${name}` : name;
  if (seat === view.seat) return t.you;
  if (open) return t.openSeat;
  return bot ? t.bot(seat + 1) : t.playerNumber(seat + 1);
}

export function sideName(view: View, seats: number[]): string {
  return listOf(seats.map((seat) => seatName(view, seat)));
}

export function listOf(items: string[]): string {
  return new Intl.ListFormat(language.value).format(items);
}

export function signed(points: number): string {
  return points.toLocaleString(language.value, { signDisplay: "exceptZero" });
}

export function duration(seconds: number): string {
  const [size, unit] =
    seconds >= 3600 ? [3600, "hour"] : seconds >= 60 ? [60, "minute"] : [1, "second"];
  return (seconds / size).toLocaleString(language.value, {
    style: "unit",
    unit,
    unitDisplay: "long",
  });
}
