import { useEffect } from "preact/hooks";
import { refusedWith } from "../api";
import { describeRuleset, language, words } from "../i18n";
import {
  amendTable,
  forgetTable,
  keptTables,
  progressOf,
  withFriends,
  type KeptTable,
} from "../keptTables";
import { tableLink } from "../place";
import { look } from "../play/opening";
import { Icon } from "../ui/Icon";

const MOST_ON_TOP = 3;

/** The browser's tables, kept fresh. The last few in which it has a game to play are `current`. */
export function useKeptTables(): Record<"current" | "others", KeptTable[]> {
  useEffect(() => {
    const refresh = () => void (document.hidden || refreshStatuses());
    refresh();
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, []);
  const all = keptTables.value;
  const current = all
    .filter(({ seat, status }) => seat !== undefined && status !== "over" && status !== "gone")
    .slice(0, MOST_ON_TOP);
  return { current, others: all.filter((kept) => !current.includes(kept)) };
}

export function KeptTables({ title, tables }: { title: string; tables: KeptTable[] }) {
  if (tables.length === 0) return null;
  return (
    <section class="kept">
      <h2>{title}</h2>
      <ul>
        {tables.map((kept) => (
          <Entry key={kept.saved.gameId} kept={kept} />
        ))}
      </ul>
    </section>
  );
}

function Entry({ kept }: { kept: KeptTable }) {
  const t = words();
  const { saved, ruleset, seat, playedAt, unseated } = kept;
  const status = unseated && kept.status !== "gone" ? "unseated" : (kept.status ?? "playing");
  // A table from a host app has no host key here.
  const alone = kept.alone ?? Boolean(saved.state ?? saved.hostKey);
  const others = withFriends(kept) ? t.withFriends : alone ? t.withBots : t.withPeople;
  const company = seat === undefined ? !unseated && t.watched : others;
  const date = new Date(playedAt).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <li data-status={status}>
      <a href={tableLink(saved.gameId)}>
        <strong>{describeRuleset(ruleset).name}</strong>
        <span class="small">
          <span class="status">{t.statuses[status]}</span>
          {company && ` · ${company}`}
        </span>
        <span class="small">{date}</span>
      </a>
      <button
        class="tool"
        aria-label={t.forget}
        onClick={() => {
          if (status === "gone" || confirm(t.confirmForget)) forgetTable(saved.gameId);
        }}
      >
        <Icon name="close" />
      </button>
    </li>
  );
}

/** A stored game goes on while this browser is away. One at a time, to spare the server. */
async function refreshStatuses(): Promise<void> {
  for (const { saved, seat, status } of keptTables.peek()) {
    if (saved.state || status === "gone") continue;
    try {
      const opened = await look({ saved, seat });
      if (opened) amendTable(saved.gameId, progressOf(opened[1]));
    } catch (error) {
      // Any other failure is explained when the table is opened.
      if (refusedWith(error, "UNKNOWN_GAME")) amendTable(saved.gameId, { status: "gone" });
    }
  }
}
