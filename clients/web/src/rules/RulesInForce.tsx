import { choiceName, optionName, words } from "../i18n";
import type { OptionValue } from "../lobby/houseRules";
import type { Session } from "../play/session";
import { findRuleset } from "../rulesets";
import { RuleList } from "./RuleList";

export function RulesInForce({ session: { view, rules } }: { session: Session }) {
  const t = words();
  const ruleset = findRuleset(view.ruleset);
  const values = { ...view.options, max_hands: view.maxHands } as Record<string, OptionValue>;
  return (
    <>
      <RuleList rules={rules.value} />
      <h3>{t.houseRules}</h3>
      <dl class="options">
        {ruleset?.options.map((option) => (
          <div key={option.name}>
            <dt>{optionName(ruleset, option)}</dt>
            <dd>{choiceName(ruleset, option, values[option.name] ?? "none")}</dd>
          </div>
        ))}
      </dl>
      {(view.seeded || view.givenDeal) && <p class="small">{t.notShuffled}</p>}
    </>
  );
}
