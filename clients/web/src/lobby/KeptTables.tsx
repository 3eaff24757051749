import { useEffect } from "preact/hooks";
import { client, refusedWith } from "../api";
import { describeRuleset, language, words } from "../i18n";
import {
  amendTable,
  forgetTable,
  keptTables,
  statusOf,
  withFriends,
  type KeptTable,
} from "../keptTables";
import { tableLink } from "../place";
import { Icon } from "../ui/Icon";

export function KeptTables() {
  useEffect(() => {
    const refresh = () => void (document.hidden || refreshStatuses());
    refresh();
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, []);
  if (keptTables.value.length === 0) return null;
  return (
    <section class="kept">
      <h2>{words().yourTables}</h2>
      <ul>
        {keptTables.value.map((kept) => (
          <Entry key={kept.saved.gameId} kept={kept} />
        ))}
      </ul>
    </section>
  );
}

function Entry({ kept }: { kept: KeptTable }) {
  const t = words();
  const { saved, ruleset, seat, playedAt, status = "playing" } = kept;
  const company = seat === undefined ? t.watched : withFriends(kept) ? t.withFriends : t.withBots;
  const date = new Date(playedAt).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <li data-status={status}>
      <a href={tableLink(saved.gameId)}>
        <strong>{describeRuleset(ruleset).name}</strong>
        <span class="small">
          <span class="status">{t.statuses[status]}</span> · {company}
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
      const view = await client.peek().restore(saved).view(seat);
      amendTable(saved.gameId, { status: statusOf(view) });
    } catch (error) {
      // Any other failure is explained when the table is opened.
      if (refusedWith(error, "UNKNOWN_GAME")) amendTable(saved.gameId, { status: "gone" });
    }
  }
}
