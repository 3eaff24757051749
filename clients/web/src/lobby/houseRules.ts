// Each ruleset's options as last chosen.
import type { GameOptions, Option, Ruleset } from "cardwright-client";
import { choiceName, describeRuleset, optionName, words } from "../i18n";
import { kept } from "../storage";

/** Undefined leaves the choice to the server. */
export type OptionValue = boolean | number | string | undefined;

const chosen = kept<Partial<Record<string, Record<string, OptionValue>>>>("houseRules", {});

/** The name under which browsers have it stored. */
const keyOf = (option: Option) => option.field.replace(/.*\./, "");

export const defaultOf = ({ flag, number, choice }: Option) => (flag ?? number ?? choice)?.default;
export const valueOf = ({ id }: Ruleset, option: Option) => chosen.value[id]?.[keyOf(option)];
export const isPlayers = ({ name }: Option) => name === "players";

/** As `createGame` takes them. Only those that the server still offers. */
export function houseRulesOf(ruleset: Ruleset): GameOptions {
  const given = ruleset.options.filter((option) => valueOf(ruleset, option) !== undefined);
  return {
    options: Object.fromEntries(given.map((option) => [option.name, valueOf(ruleset, option)])),
  };
}

export function changedOptions(ruleset: Ruleset): Option[] {
  return ruleset.options.filter(
    (option) => ![undefined, defaultOf(option)].includes(valueOf(ruleset, option)),
  );
}

export function setOptions({ id }: Ruleset, options: Option[], value: OptionValue): void {
  const changes = Object.fromEntries(options.map((option) => [keyOf(option), value]));
  chosen.value = { ...chosen.value, [id]: { ...chosen.value[id], ...changes } };
}

/** A ruleset's own description may not be true under house rules, so they take its place. */
export function descriptionOf(ruleset: Ruleset): string {
  const changes = changedOptions(ruleset)
    .filter((option) => !isPlayers(option))
    .map((option) => {
      const value = choiceName(ruleset, option, valueOf(ruleset, option) ?? "");
      return `${optionName(ruleset, option)}: ${value}`;
    });
  if (changes.length === 0) return describeRuleset(ruleset.id).description;
  return `${words().houseRules}. ${changes.join(". ")}.`;
}
