import type { Table, View } from "cardwright-client";
import { useCallback, useEffect, useState } from "preact/hooks";
import { words } from "../i18n";
import { findTable, isCurrent } from "../keptTables";
import type { Link } from "../place";
import { openTable } from "../play/seats";
import { Session } from "../play/session";
import { Loading, Problem } from "../ui/fields";
import { useLoaded } from "../ui/hooks";
import { Invitation } from "./Invitation";
import { Notice } from "./Notice";
import { beforeFirstDeal } from "./seating";
import { TableScreen } from "./TableScreen";

/** Opens the table that the address names, and again whenever the browser's keys to it change. */
export function Arrival({ gameId, link }: { gameId: string; link: Link }) {
  const [opening, setOpening] = useState(link);
  const open = useCallback(async () => {
    const opened = await openTable(gameId, opening);
    return opened && enter(...opened);
  }, [gameId, opening]);
  const loaded = useLoaded(open);
  const session = loaded.value;

  const outdated = session && !isCurrent(session.table, session.view.seat);
  useEffect(() => {
    if (outdated) setOpening({});
  }, [outdated, session]);

  if (session) return <Visit key={session.view.seat} session={session} />;
  return (
    <Notice>
      {session === null ? <p role="alert">{words().noKeys}</p> : <Loading {...loaded} />}
    </Notice>
  );
}

function enter(table: Table, view: View): Session {
  const session = new Session(table, view);
  // Against bots alone there is nobody to wait for.
  const alone =
    view.seat !== undefined && view.seats.every(({ bot }, seat) => bot || seat === view.seat);
  if (beforeFirstDeal(view) && alone && !table.save().inviteKey) void session.deal();
  return session;
}

/** Somebody who is invited is first offered a seat. */
function Visit({ session }: { session: Session }) {
  const { line, view, table } = session;
  useEffect(() => {
    const leaving = new AbortController();
    session.follow(leaving.signal);
    return () => leaving.abort();
  }, [session]);
  const [invited, setInvited] = useState(
    view.seat === undefined && !findTable(table.gameId)?.unseated,
  );

  if (line.lost.value) {
    return (
      <Notice>
        <Problem error={line.lost.value} />
      </Notice>
    );
  }
  return (
    <>
      {invited ? (
        <Invitation session={session} onWatch={() => setInvited(false)} />
      ) : (
        <TableScreen session={session} />
      )}
      <p class="offline" role="status">
        {line.down.value && words().reconnecting}
      </p>
    </>
  );
}
