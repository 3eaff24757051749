import { lookOf } from "../games";
import { choiceName, optionName, words } from "../i18n";
import type { Session } from "../play/session";
import { RuleList } from "./RuleList";

export function RulesInForce({ session: { view, rules } }: { session: Session }) {
  const t = words();
  const options = { ...lookOf(view).options, maxHands: view.maxHands };
  return (
    <>
      <RuleList rules={rules.value} />
      <h3>{t.houseRules}</h3>
      <dl class="options">
        {Object.entries(options).map(([field, value]) => {
          const name = field.replace(/[A-Z]|\d+/g, (word) => `_${word.toLowerCase()}`);
          return (
            <div key={field}>
              <dt>{optionName(name)}</dt>
              <dd>{choiceName(name, value)}</dd>
            </div>
          );
        })}
      </dl>
      {(view.seeded || view.givenDeal) && <p class="small">{t.notShuffled}</p>}
    </>
  );
}
