// Taking and leaving seats. Each of these only changes the keys that the browser keeps: the screen
// then opens the table afresh, in this tab as in any other.
import type { SavedTable, Table, View } from "cardwright-client";
import { client, isOutage, refusedWith } from "../api";
import { amendTable, dropSeat, findTable, forgetTable, isCurrent, keepTable } from "../keptTables";
import { place, tableLink, type Link } from "../place";
import { playerName, read, write } from "../storage";
import type { Session } from "./session";

const SEAT_NUMBER = /^\d{1,2}$/;

/** The table that a link names, as this browser may see it; null if it has no key to it. */
export async function openTable(gameId: string, link: Link): Promise<[Table, View] | null> {
  if (link.key && SEAT_NUMBER.test(link.seat ?? "")) await bringSeatHere(gameId, link);
  const kept = findTable(gameId);
  const saved: SavedTable | undefined =
    kept?.saved ?? (link.invite ? { gameId, inviteKey: link.invite } : undefined);
  if (!saved) return null;
  // A stored game's version is the server's to say: its store may have gone back.
  const table = client.peek().restore(saved.state ? saved : { ...saved, version: undefined });
  try {
    const view = await table.view(kept?.seat);
    // Another tab may have taken a seat in the meantime.
    if (!findTable(gameId)) keepTable(table, view.ruleset, undefined);
    // It is now sealed with the newest secret. A tab that only follows another leaves that to it.
    if (link.game && saved.state && isCurrent(table, kept?.seat)) {
      amendTable(gameId, { saved: table.save() });
    }
    if (place.value.game === gameId) history.replaceState(null, "", tableLink(gameId));
    return [table, view];
  } catch (error) {
    if (refusedWith(error, "MISSING_KEY")) {
      // Its only key was that of a seat which has moved.
      forgetTable(gameId);
      return null;
    }
    if (kept?.seat === undefined || !refusedWith(error, "BAD_KEY")) throw error;
    dropSeat(kept.saved, kept.seat);
    return openTable(gameId, link);
  }
}

/** Take the seat given, or the first that is open. A player who has one moves over. */
export function takeSeat(
  { table: { gameId }, view, line }: Session,
  wanted?: number,
): Promise<void> {
  return line.attempt(async () => {
    const kept = findTable(gameId);
    if (!kept || kept.seat !== view.seat) return;
    const table = client.peek().restore(kept.saved);
    const joining = table.join(playerName.value.trim(), wanted);
    // Kept before the answer comes, so that a reload or another tab repeats this same join.
    amendTable(gameId, { saved: table.save() });
    try {
      keepTable(table, view.ruleset, (await joining).seat);
    } catch (error) {
      if (!isOutage(error)) amendTable(gameId, { saved: { ...kept.saved, joinKey: undefined } });
      throw error;
    }
    if (view.seat === undefined) {
      // The game before was not theirs.
      amendTable(gameId, { resultSeen: view.lastResult?.number });
    } else if (view.seat !== table.seat) {
      await table.leave(view.seat);
      keepTable(table, view.ruleset, table.seat);
    }
  });
}

/** Leave one's own seat, or as the host remove another's player. */
export function leaveSeat({ table, view, line }: Session, seat: number): Promise<void> {
  return line.attempt(async () => {
    const keys = table.save();
    await (seat === view.seat ? table.leave(seat) : table.remove(seat));
    dropSeat(keys, seat);
  });
}

/** Hand a seat to a bot of this level, or with "" take it from one. */
export function setSeat({ table, line }: Session, seat: number, bot: string): Promise<void> {
  return line.send(() => table.setSeat(seat, bot));
}

/** A link that moves a seat to the device that opens it. */
export function seatLink(table: Table, seat: number): string {
  const { gameId, inviteKey: invite, hostKey, seatKeys } = table.save();
  // At any other table the host key would show the hand for good, and nothing there needs it.
  const host = invite && hostKey;
  return tableLink(gameId, { seat: String(seat), key: seatKeys?.[seat], invite, host });
}

/** The link's key is traded for a new one, so that it opens the hand only once. */
async function bringSeatHere(gameId: string, link: Link): Promise<void> {
  const seat = Number(link.seat);
  const kept = findTable(gameId);
  // A browser has one seat at a table, and must not lose it to another.
  const held = kept?.seat;
  if (held !== undefined && (held !== seat || kept?.saved.seatKeys?.[seat] === link.key)) return;
  // Kept before the answer comes, so that a repeat gets the same seat though the old key is spent.
  const entry = `nextKey.${gameId}`;
  const seatKey =
    (read(entry) as string | null) ?? crypto.getRandomValues(new Uint32Array(8)).join("-");
  write(entry, seatKey);
  const seatKeys = Object.assign<string[], object>([], { [seat]: link.key });
  const table = client.peek().restore({
    gameId,
    seatKeys,
    inviteKey: link.invite,
    hostKey: link.host ?? kept?.saved.hostKey,
  });
  try {
    keepTable(table, (await table.resetSeat(seat, { seatKey })).view.ruleset, seat);
    write(entry, undefined);
  } catch (error) {
    // A link that this browser has used before still leads to its table.
    if (!kept || !refusedWith(error, "BAD_KEY")) throw error;
  }
}
