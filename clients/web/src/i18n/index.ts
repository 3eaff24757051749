import {
  CardwrightError,
  type BidMove,
  type GetHintResponse,
  type Option,
  type Ruleset,
  type View,
} from "cardwright-client";
import { isJoker, rankOf, suitOf } from "../cards/deck";
import { isOurs } from "../games/emblems";
import { findRuleset } from "../rulesets";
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

// A packaged game or a newer server has rulesets, options, reasons and sentences that are not
// known here. Their own English is shown then.

export function describeRuleset(id: string): { name: string; description: string } {
  return words().rulesets[id] ?? findRuleset(id) ?? { name: id, description: "" };
}

/** A packaged game's option may have the name of one of ours, and mean something else. */
function isKnown({ game }: Ruleset, { name }: Option): boolean {
  return isOurs(game) || name === "players" || name === "max_hands";
}

export function optionName(ruleset: Ruleset, option: Option): string {
  const known = isKnown(ruleset, option) ? words().options[option.name] : undefined;
  return known ?? option.description.replace(/\.$/, "");
}

export function choiceName(ruleset: Ruleset, option: Option, value: string | number | boolean) {
  const { choices } = words();
  const text = String(value);
  if (typeof value === "string" && !isKnown(ruleset, option)) return inWords(text);
  return choices[`${option.name}.${text}`] ?? choices[text] ?? text;
}

export function verbName(verb: string): string {
  return words().verbs[verb] ?? inWords(verb);
}

const inWords = (name: string) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");

/** With the `ruleset` of a game that was refused, its options go by their labels. */
export function explain(error: unknown, ruleset?: Ruleset): string {
  const t = words();
  if (!(error instanceof CardwrightError)) return t.unexpected;
  const { reason, details, message } = error;
  const [option, other] = [details.field, details.other].map((field) =>
    ruleset?.options.find(({ name }) => name === field?.replace(/.*\./, "")),
  );
  if (ruleset && option) {
    const name = optionName(ruleset, option);
    if (other) return t.optionsClash(name, optionName(ruleset, other));
    // A packaged game's own check has its reason only in its message.
    const own = !isOurs(ruleset.game) && reason === "BAD_OPTION" && !details.allowed;
    return own ? message : t.badOption(name);
  }
  const text = t.reasons[reason] ?? message;
  return typeof text === "string" ? text : text(details);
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
  const seats = Object.keys(values).flatMap((name) =>
    /(^|_)seat$/.test(name) ? values[name] : [],
  );
  // The English is in the third person, where "You" would not do.
  const rename = (phrase: string, capital: string, seat: string) => {
    if (!seats.includes(seat)) return phrase;
    const name = nameOf(Number(seat));
    return name === t.you ? `${capital === "S" ? "Y" : "y"}our seat` : name;
  };
  return (
    translate(code, { t, values, seatName: nameOf }) ?? text.replace(/\b([Ss])eat (\d+)/g, rename)
  );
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
  const { name, bot, open, left } = view.seats[seat] ?? {};
  // The bot that plays on does not go by the name of the player who left.
  if (left) return t.bot(seat + 1);
  const namesakes = view.seats.filter((other) => other.name === name && !other.left).length;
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
