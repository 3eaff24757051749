import type { Table, View } from "cardwright-client";
import { useCallback, useEffect, useState } from "preact/hooks";
import { words } from "../i18n";
import { findTable, isCurrent } from "../keptTables";
import type { Link } from "../place";
import { clashes, openTable } from "../play/opening";
import { Session } from "../play/session";
import { Loading, Problem } from "../ui/fields";
import { useLoaded } from "../ui/hooks";
import { Invitation } from "./Invitation";
import { lossOfSeat, Notice } from "./Notice";
import { beforeFirstDeal, isAlone } from "./seating";
import { TableScreen } from "./TableScreen";

/** A browser has one seat at a table, so a link to another asks first, and shows neither hand. */
export function Arrival({ gameId, link }: { gameId: string; link: Link }) {
  const t = words();
  const [asking, setAsking] = useState(() => clashes(link));
  if (!asking) return <Opening gameId={gameId} link={link} />;
  return (
    <Notice gameId={gameId}>
      <p role="alert">{t.otherSeat}</p>
      <button class="primary" onClick={() => setAsking(false)}>
        {t.takeLinkedSeat}
      </button>
    </Notice>
  );
}

/** Opens the table that the address names, and again whenever the browser's keys to it change. */
function Opening({ gameId, link }: { gameId: string; link: Link }) {
  const [opening, setOpening] = useState(link);
  const open = useCallback(async () => {
    const opened = await openTable(gameId, opening);
    return opened && enter(...opened);
  }, [gameId, opening]);
  const loaded = useLoaded(open);
  const session = loaded.value;

  const outdated = session && isOutdated(session);
  useEffect(() => {
    if (outdated) setOpening({});
  }, [outdated, session]);

  if (session) return <Visit key={session.view.seat} session={session} />;
  return (
    <Notice gameId={gameId}>
      {session === null ? (
        <p role="alert">{lossOfSeat(gameId) ?? words().noKeys}</p>
      ) : (
        <Loading {...loaded} />
      )}
    </Notice>
  );
}

function isOutdated({ table, view, line }: Session): boolean {
  // A call of the player's own that unseats them says best what has happened.
  return !isCurrent(table, view.seat) || (line.unseated.value && !line.sending.value);
}

function enter(table: Table, view: View): Session {
  const session = new Session(table, view);
  // Against bots alone there is nobody to wait for.
  const ready = isAlone(view) && !view.directed && !table.save().inviteKey;
  if (beforeFirstDeal(view) && ready) void session.deal();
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
      <Notice gameId={table.gameId}>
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
