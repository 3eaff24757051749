import "./lobby.css";
import type { ListRulesetsResponse } from "cardwright-client";
import { client } from "../api";
import { words } from "../i18n";
import { kept } from "../storage";
import { Loading } from "../ui/fields";
import { useLoaded } from "../ui/hooks";
import { TopBar } from "../ui/TopBar";
import { KeptTables } from "./KeptTables";
import { NewGame } from "./NewGame";
import { RulesetPicker } from "./RulesetPicker";

const lastChosen = kept("ruleset", "");
const listRulesets = () => client.peek().listRulesets();

export function Lobby() {
  const t = words();
  const listed = useLoaded(listRulesets);
  return (
    <>
      <TopBar />
      <main class="lobby">
        <header>
          <h1>{t.welcome}</h1>
          <p>{t.tagline}</p>
        </header>
        {listed.value ? <Offer {...listed.value} /> : <Loading {...listed} />}
        <KeptTables />
      </main>
    </>
  );
}

function Offer({ rulesets, botLevels }: ListRulesetsResponse) {
  const chosen = rulesets.find(({ id }) => id === lastChosen.value) ?? rulesets[0];
  if (!chosen) return null;
  return (
    <div class="offer">
      <RulesetPicker
        rulesets={rulesets}
        chosen={chosen}
        onChoose={(id) => (lastChosen.value = id)}
      />
      <NewGame key={chosen.id} ruleset={chosen} botLevels={botLevels} />
    </div>
  );
}
