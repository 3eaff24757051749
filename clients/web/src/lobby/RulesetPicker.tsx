import type { Ruleset } from "cardwright-client";
import { Card } from "../cards/Card";
import { emblemOf } from "../games/emblems";
import { describeRuleset, words } from "../i18n";
import { descriptionOf } from "./houseRules";

interface Props {
  rulesets: Ruleset[];
  chosen: Ruleset;
  onChoose: (id: string) => void;
}

/** One radio button for each ruleset, in a row for each game. */
export function RulesetPicker({ rulesets, chosen, onChoose }: Props) {
  const games = [...new Set(rulesets.map(({ game }) => game))];
  return (
    <div class="games" role="radiogroup" aria-label={words().game}>
      {games.map((game) => (
        <section key={game}>
          <div class="emblem" aria-hidden="true">
            {emblemOf(game).map((card) => (
              <Card key={card} card={card} />
            ))}
          </div>
          <div class="rulesets">
            {rulesets
              .filter((ruleset) => ruleset.game === game)
              .map((ruleset) => (
                <Choice key={ruleset.id} ruleset={ruleset} chosen={chosen} onChoose={onChoose} />
              ))}
          </div>
        </section>
      ))}
    </div>
  );
}

function Choice({ ruleset, chosen, onChoose }: Omit<Props, "rulesets"> & { ruleset: Ruleset }) {
  return (
    <label>
      <input
        class="unseen"
        type="radio"
        name="ruleset"
        value={ruleset.id}
        checked={ruleset === chosen}
        onChange={() => onChoose(ruleset.id)}
      />
      <strong>{describeRuleset(ruleset.id).name}</strong>
      <span class="small">{descriptionOf(ruleset)}</span>
    </label>
  );
}
