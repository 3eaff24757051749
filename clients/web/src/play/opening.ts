// From a link, or from the keys that the browser keeps, to a table and a view of it.
import type { SavedTable, Table, View } from "cardwright-client";
import { client, refusedWith } from "../api";
import {
  amendTable,
  dropSeat,
  findTable,
  isCurrent,
  keepTable,
  type KeptTable,
} from "../keptTables";
import { place, tableLink, type Link } from "../place";
import { read, write } from "../storage";

const SEAT_NUMBER = /^\d{1,2}$/;

/** The table that a link names, as this browser may see it; null if it has no key to it. */
export async function openTable(gameId: string, link: Link): Promise<[Table, View] | null> {
  const seat = seatIn(link);
  if (seat !== undefined) await bringSeatHere(gameId, seat, link);
  const kept = findTable(gameId);
  const inviteKey = kept?.saved.inviteKey ?? (kept?.seat === undefined ? link.invite : undefined);
  const opened = await look({ ...kept, saved: { gameId, ...kept?.saved, inviteKey } });
  if (!opened) return null;
  const [table, view] = opened;
  // Another tab may have taken a seat in the meantime.
  if (!findTable(gameId)) keepTable(table, view.ruleset, undefined);
  // A carried game is now sealed with the newest secret, and another may have gained an invite.
  // A tab that only follows another leaves that to it.
  const gained = !table.stored || inviteKey !== kept?.saved.inviteKey;
  if (link.game && gained && isCurrent(table, view.seat)) {
    amendTable(gameId, { saved: table.save() });
  }
  if (place.value.game === gameId) history.replaceState(null, "", tableLink(gameId));
  return opened;
}

/** Whether a link is to a seat, and this browser has another at that table. */
export function clashes(link: Link): boolean {
  const [seat, held] = [seatIn(link), findTable(link.game ?? "")?.seat];
  return seat !== undefined && held !== undefined && seat !== held;
}

/** See a kept table, and note what has become of its seat. Null if no key to it is left. */
export async function look({
  saved,
  seat,
}: Pick<KeptTable, "saved" | "seat">): Promise<[Table, View] | null> {
  const { gameId, state, hostKey, seatKeys = [], inviteKey, spectatorKey } = saved;
  if (![state, hostKey, ...seatKeys, inviteKey, spectatorKey].some(Boolean)) return null;
  // A stored game's version is the server's to say: its store may have gone back.
  const table = client.peek().restore(state ? saved : { ...saved, version: undefined });
  try {
    return [table, await table.view(seat)];
  } catch (error) {
    if (seat === undefined) throw error;
    if (refusedWith(error, "NOT_ALLOWED")) await findSeat(table, seat);
    else if (refusedWith(error, "BAD_KEY")) return lookUnseated(saved, seat);
    else throw error;
    const kept = findTable(gameId);
    if (!kept || kept.seat === seat) throw error;
    return look(kept);
  }
}

/** The player changed seats, and the answer was lost. With no seat named, a key sees its own. */
async function findSeat(table: Table, before: number): Promise<void> {
  const saved = table.save();
  const key = saved.seatKeys?.[before] ?? "";
  const alone = client.peek().restore({ gameId: table.gameId, seatKeys: [key] });
  const { seat = before } = await alone.view();
  if (!isCurrent(table, before)) return;
  amendTable(table.gameId, { saved: { ...saved, seat, seatKeys: keyAt(seat, key) }, seat });
}

async function lookUnseated(saved: SavedTable, seat: number): Promise<[Table, View] | null> {
  const { gameId } = saved;
  const rest = { ...saved, seat: undefined, seatKeys: [] };
  const opened = await look({ saved: rest });
  const held = opened?.[1].seats[seat]?.held;
  dropSeat(saved, seat, opened ? (held ? "replaced" : "removed") : true);
  // Another tab may have the seat's new key.
  const kept = findTable(gameId);
  return kept?.seat === undefined ? opened : look(kept);
}

/** The link's key is traded for a new one, so that it opens the hand only once. */
async function bringSeatHere(gameId: string, seat: number, link: Link): Promise<void> {
  const kept = findTable(gameId);
  // Whoever had another seat in this browser is someone else, and leaves the newcomer nothing.
  const own = clashes(link) ? undefined : kept;
  const back = siteIn(link) ?? own?.back;
  if (own?.saved.seatKeys?.[seat] === link.key) {
    amendTable(gameId, { back });
    return;
  }
  // Kept before the answer comes, so that a repeat gets the same seat though the old key is spent.
  const entry = `nextKey.${gameId}`;
  const pending = read(entry) as string | null;
  const seatKey = pending ?? crypto.getRandomValues(new Uint32Array(8)).join("-");
  write(entry, seatKey);
  const table = client.peek().restore({
    gameId,
    seatKeys: keyAt(seat, link.key),
    inviteKey: link.invite,
    hostKey: link.host ?? own?.saved.hostKey,
  });
  try {
    const { view } = await table.resetSeat(seat, { seatKey });
    keepTable(table, view.ruleset, seat, { back, joinedAfter: own?.joinedAfter });
    write(entry, undefined);
  } catch (error) {
    // The pending key is another seat's: this browser's last user never got their answer.
    if (pending && refusedWith(error, "BAD_FIELD")) {
      write(entry, undefined);
      return bringSeatHere(gameId, seat, link);
    }
    // A link that this browser has used before still leads to its table.
    if (!own || !refusedWith(error, "BAD_KEY")) throw error;
  }
}

function seatIn({ seat = "", key }: Link): number | undefined {
  return key && SEAT_NUMBER.test(seat) ? Number(seat) : undefined;
}

/** Any other scheme, such as `javascript:`, would let a link's author read this browser's keys. */
function siteIn({ back = "" }: Link): string | undefined {
  const url = URL.canParse(back) ? new URL(back) : undefined;
  return url && ["http:", "https:"].includes(url.protocol) ? url.href : undefined;
}

function keyAt(seat: number, key = ""): string[] {
  return [...Array<string>(seat).fill(""), key];
}
