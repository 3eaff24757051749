// Taking and leaving seats. Each of these only changes the keys that the browser keeps: the screen
// then opens the table afresh, in this tab as in any other.
import { client, isOutage } from "../api";
import { amendTable, dropSeat, findTable, keepTable } from "../keptTables";
import { tableLink } from "../place";
import { playerName } from "../storage";
import type { Session } from "./session";

/** Take the seat given, or the first that is open. */
export function takeSeat({ table: { gameId }, view, line }: Session, wanted?: number) {
  return line.attempt(async () => {
    const kept = findTable(gameId);
    if (!kept || kept.seat !== undefined) return;
    const table = client.peek().restore(kept.saved);
    const joining = table.join(playerName.value.trim(), wanted);
    // Kept before the answer comes, so that a reload or another tab repeats this same join.
    amendTable(gameId, { saved: table.save() });
    try {
      const joined = await joining;
      // The game before was not theirs.
      const { number } = joined.view.lastResult ?? {};
      keepTable(table, view.ruleset, joined.seat, { resultSeen: number, joinedAfter: number });
    } catch (error) {
      if (!isOutage(error)) amendTable(gameId, { saved: { ...kept.saved, joinKey: undefined } });
      throw error;
    }
  });
}

/** The key moves with its player, so if the answer is lost, opening the table finds the seat. */
export function changeSeats({ table, view, line }: Session, wanted: number): Promise<void> {
  return line.attempt(async () => {
    await table.changeSeats(wanted);
    keepTable(table, view.ruleset, wanted);
  });
}

/** Leave one's own seat, or as the host remove another's player. */
export function leaveSeat({ table, view, line }: Session, seat: number): Promise<void> {
  return line.attempt(async () => {
    const keys = table.save();
    await (seat === view.seat ? table.leave(seat) : table.remove(seat));
    dropSeat(keys, seat, "left");
  });
}

/** Hand a seat to a bot of this level, or with "" take it from one. */
export function setSeat({ table, line }: Session, seat: number, bot: string): Promise<void> {
  return line.send(() => table.setSeat(seat, bot));
}

/** Hand a bot a seat that has kept the table waiting. It is a player's right, and not a host's. */
export function outwait({ table, line }: Session, seat: number, bot: string): Promise<void> {
  const asPlayer = client.peek().restore({ ...table.save(), hostKey: undefined });
  return line.send(() => asPlayer.setSeat(seat, bot));
}

/** A link that moves a seat to the device that opens it. */
export function seatLink({ table }: Session, seat: number): string {
  const { gameId, inviteKey: invite, hostKey, seatKeys } = table.save();
  // At any other table the host key would show the hand for good, and nothing there needs it.
  const host = invite && hostKey;
  const back = findTable(gameId)?.back;
  return tableLink(gameId, { seat: String(seat), key: seatKeys?.[seat], invite, host, back });
}
