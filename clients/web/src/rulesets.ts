import { signal } from "@preact/signals";
import type { Ruleset } from "cardwright-client";
import { client } from "./api";

/** What the server offers. It is empty until `loadRulesets` has been answered. */
export const rulesets = signal<Ruleset[]>([]);

export async function loadRulesets(): Promise<Ruleset[]> {
  if (rulesets.peek().length === 0) rulesets.value = (await client.peek().listRulesets()).rulesets;
  return rulesets.peek();
}

export const findRuleset = (id: string) => rulesets.value.find((ruleset) => ruleset.id === id);

/** Whether its bots can do more than play at random, and so have advice to give. */
export const hasAdvice = (id: string) => findRuleset(id)?.levels.includes("search") !== false;
