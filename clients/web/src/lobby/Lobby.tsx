import "./lobby.css";
import type { Ruleset } from "cardwright-client";
import { words } from "../i18n";
import { loadRulesets } from "../rulesets";
import { kept } from "../storage";
import { Loading } from "../ui/fields";
import { useLoaded } from "../ui/hooks";
import { TopBar } from "../ui/TopBar";
import { KeptTables, useKeptTables } from "./KeptTables";
import { NewGame } from "./NewGame";
import { RulesetPicker } from "./RulesetPicker";

const lastChosen = kept("ruleset", "");

export function Lobby() {
  const t = words();
  const listed = useLoaded(loadRulesets);
  const { current, others } = useKeptTables();
  return (
    <>
      <TopBar />
      <main class="lobby">
        <header>
          <h1>{t.welcome}</h1>
          <p>{t.tagline}</p>
        </header>
        <KeptTables title={t.yourTables} tables={current} />
        {listed.value ? <Offer rulesets={listed.value} /> : <Loading {...listed} />}
        <KeptTables title={t.otherTables} tables={others} />
      </main>
    </>
  );
}

function Offer({ rulesets }: { rulesets: Ruleset[] }) {
  const chosen = rulesets.find(({ id }) => id === lastChosen.value) ?? rulesets[0];
  if (!chosen) return null;
  return (
    <div class="offer">
      <RulesetPicker
        rulesets={rulesets}
        chosen={chosen}
        onChoose={(id) => (lastChosen.value = id)}
      />
      <NewGame key={chosen.id} ruleset={chosen} />
    </div>
  );
}
