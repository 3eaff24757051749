import type { Table, View } from "cardwright-client";
import { useCallback, useState } from "preact/hooks";
import { client } from "../api";
import { describeRuleset, words } from "../i18n";
import { tableLink } from "../place";
import { Session } from "../play/session";
import { findTable, keepTable, playerName } from "../storage";
import { Problem, TextField } from "../ui/fields";
import { useLoaded, useSubmit } from "../ui/hooks";
import { TopBar } from "../ui/TopBar";
import { Notice } from "./Notice";
import { TableScreen } from "./TableScreen";

/** Opens the table that the address names. Somebody who is invited is first offered a seat. */
export function Arrival({ gameId, inviteKey }: { gameId: string; inviteKey: string | null }) {
  const open = useCallback(() => openTable(gameId, inviteKey), [gameId, inviteKey]);
  const { value: opened, error } = useLoaded(open);
  const [joined, setJoined] = useState<Session>();

  const session = joined ?? opened?.session;
  if (session) return <TableScreen session={session} />;
  if (opened) return <Invitation {...opened} onEnter={setJoined} />;
  if (error) return <Notice error={error} />;
  return opened === null ? <Notice text={words().noKeys} /> : <TopBar />;
}

async function openTable(gameId: string, inviteKey: string | null) {
  const kept = findTable(gameId);
  const saved = kept?.saved ?? (inviteKey && { gameId, inviteKey });
  if (!saved) return null;
  const table = client.peek().restore(saved);
  const view = await table.view(kept?.seat);
  return { table, view, session: kept?.seat === undefined ? undefined : enter(table, view) };
}

function enter(table: Table, view: View): Session {
  history.replaceState(null, "", tableLink(table.gameId));
  const session = new Session(table, view);
  const fresh = view.phase === "PHASE_WAITING" && view.handsPlayed === 0;
  // Against bots alone there is nobody to wait for.
  if (fresh && !table.save().inviteKey) void session.deal();
  return session;
}

interface InvitationProps {
  table: Table;
  view: View;
  onEnter: (session: Session) => void;
}

function Invitation({ table, view, onEnter }: InvitationProps) {
  const t = words();
  const hasRoom = view.seats.some(({ open }) => open);
  const { busy, error, submit } = useSubmit(async () => {
    const joining = table.join(playerName.value.trim());
    // Kept before the answer comes, so that after a reload the same join gets the same seat.
    keepTable(table, view.ruleset, undefined);
    onEnter(enter(table, (await joining).view));
  });
  const mayJoin = hasRoom || table.save().joinKey !== undefined;
  return (
    <>
      <TopBar />
      <main class="alone">
        <form class="paper" onSubmit={submit}>
          <h1>{describeRuleset(view.ruleset).name}</h1>
          <p>{mayJoin ? t.invited : t.tableFull}</p>
          {mayJoin && <TextField label={t.yourName} text={playerName} />}
          <Problem error={error} />
          {mayJoin && (
            <button class="primary" disabled={busy}>
              {t.takeSeat}
            </button>
          )}
          <button type="button" onClick={() => onEnter(enter(table, view))}>
            {t.watch}
          </button>
        </form>
      </main>
    </>
  );
}
