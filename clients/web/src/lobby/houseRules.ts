// Each ruleset's options as last chosen, by the names that `createGame` takes.
import type { Option, Ruleset } from "cardwright-client";
import { kept } from "../storage";

/** Undefined leaves the choice to the server. */
export type OptionValue = boolean | number | string | undefined;
export type HouseRules = Record<string, OptionValue>;

const chosen = kept<Partial<Record<string, HouseRules>>>("houseRules", {});

export const fieldOf = (option: Option) => option.field.replace(/.*\./, "");
export const defaultOf = ({ flag, number, choice }: Option) => (flag ?? number ?? choice)?.default;

/** Only those that the server still offers. */
export function houseRulesOf({ id, options }: Ruleset): HouseRules {
  const entries = options.flatMap((option) => {
    const value = chosen.value[id]?.[fieldOf(option)];
    return value === undefined ? [] : [[fieldOf(option), value]];
  });
  return Object.fromEntries(entries) as HouseRules;
}

export function changedOptions(ruleset: Ruleset): Option[] {
  const rules = houseRulesOf(ruleset);
  return ruleset.options.filter(
    (option) => ![undefined, defaultOf(option)].includes(rules[fieldOf(option)]),
  );
}

export function setOptions({ id }: Ruleset, options: Option[], value: OptionValue): void {
  const changes = Object.fromEntries(options.map((option) => [fieldOf(option), value]));
  chosen.value = { ...chosen.value, [id]: { ...chosen.value[id], ...changes } };
}
