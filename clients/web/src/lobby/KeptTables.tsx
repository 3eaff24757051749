import { describeRuleset, language, words } from "../i18n";
import { tableLink } from "../place";
import { forgetTable, keptTables } from "../storage";
import { Icon } from "../ui/Icon";

export function KeptTables() {
  const t = words();
  if (keptTables.value.length === 0) return null;
  const dates = new Intl.DateTimeFormat(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <section class="kept">
      <h2>{t.yourTables}</h2>
      <ul>
        {keptTables.value.map(({ saved: { gameId }, ruleset, playedAt }) => (
          <li key={gameId}>
            <a href={tableLink(gameId)}>
              <strong>{describeRuleset(ruleset).name}</strong>
              <span class="small">{dates.format(playedAt)}</span>
            </a>
            <button
              class="tool"
              aria-label={t.forget}
              onClick={() => {
                if (confirm(t.confirmForget)) forgetTable(gameId);
              }}
            >
              <Icon name="close" />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
