import type { GameOptions, Ruleset } from "cardwright-client";
import { useCallback } from "preact/hooks";
import { client } from "../api";
import { RuleList } from "../rules/RuleList";
import { Loading, Problem } from "../ui/fields";
import { useLoaded } from "../ui/hooks";
import { changedOptions, houseRulesOf } from "./houseRules";

/** The rules that a game would have. Other than the defaults, they take a game to ask about. */
export function HowToPlay({ ruleset }: { ruleset: Ruleset }) {
  const chosen = JSON.stringify(houseRulesOf(ruleset));
  const usual = changedOptions(ruleset).length === 0;
  const load = useCallback(async () => {
    if (usual) return ruleset.rules;
    // A carried game leaves nothing on the server.
    const trial = await client.peek().createGame(ruleset.id, JSON.parse(chosen) as GameOptions);
    return trial.rules();
  }, [ruleset, usual, chosen]);
  const loaded = useLoaded(load);
  if (loaded.error) return <Problem error={loaded.error} ruleset={ruleset} />;
  return loaded.value ? <RuleList rules={loaded.value} /> : <Loading {...loaded} />;
}
