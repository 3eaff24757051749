// The keys to this browser's tables. A tab hears late of what another has stored, so it writes
// only what it has itself changed: each table's keys have an entry, and its progress another.
import { signal } from "@preact/signals";
import type { SavedTable, Table, View } from "cardwright-client";
import { onStored, read, storedNames, write } from "./storage";
import { beforeFirstDeal, isAlone } from "./table/seating";

export type Status = "gathering" | "playing" | "yourTurn" | "over" | "gone";

/** How a seat was lost. It is just `true` if that is not known. */
type Loss = "left" | "removed" | "replaced" | true;

/** `undone` counts the moves taken back, and so tells apart two states that have one version. */
type Saved = SavedTable & { undone?: number };

export interface KeptTable {
  saved: Saved;
  /** A carried game as it was before the player's last move. */
  undo?: Saved | undefined;
  ruleset: string;
  /** Unset for a watcher. */
  seat?: number | undefined;
  unseated?: Loss | false;
  /** The number of the last game that ended before this player sat down. */
  joinedAfter?: number | undefined;
  /** The site whose link brought the player here. */
  back?: string | undefined;
  playedAt: number;
  status?: Status;
  /** Bots have all the other seats. */
  alone?: boolean;
  /** The number of the last result that the player has seen. */
  resultSeen?: number | undefined;
}

const ENTRIES: Record<string, (keyof KeptTable)[]> = {
  table: ["saved", "ruleset", "seat", "unseated", "undo", "joinedAfter", "back"],
  progress: ["playedAt", "status", "alone", "resultSeen"],
};
const MOST_TABLES = 20;

/** Entries that a full storage has refused, to be tried again. */
const unwritten = new Set<string>();

/** The last played first. */
export const keptTables = signal<KeptTable[]>([]);

export function findTable(gameId: string): KeptTable | undefined {
  return keptTables.value.find(({ saved }) => saved.gameId === gameId);
}

/** Keep a table's keys, after they are given or changed. */
export function keepTable(
  table: Table,
  ruleset: string,
  seat: number | undefined,
  others: Partial<KeptTable> = {},
): void {
  const { gameId } = table;
  const fresh = { saved: table.save(), ruleset, seat, unseated: false, playedAt: Date.now() };
  store(gameId, { ...findTable(gameId), ...fresh, ...others });
  makeRoom();
}

/** Keep what play has changed. It touches no key, and never takes a carried game back. */
export function keepProgress(table: Table, view: View): void {
  const kept = findTable(table.gameId);
  if (!kept || !isCurrent(table, view.seat)) return;
  const carriedOn = !table.stored && table.version > (kept.saved.version ?? 0);
  const saved = carriedOn ? table.save() : kept.saved;
  amendTable(table.gameId, { saved, ...progressOf(view), playedAt: Date.now() });
}

/** Take a carried game back to an earlier state. */
export function keepUndone(earlier: Table): void {
  const undone = (findTable(earlier.gameId)?.saved.undone ?? 0) + 1;
  amendTable(earlier.gameId, { saved: { ...earlier.save(), undone }, undo: undefined });
}

export function amendTable(gameId: string, changes: Partial<KeptTable>): void {
  const kept = findTable(gameId);
  if (kept) store(gameId, { ...kept, ...changes });
}

/** Forget a seat's key that no longer works, unless another has taken its place since. */
export function dropSeat({ gameId, seatKeys }: SavedTable, seat: number, unseated: Loss): void {
  const kept = findTable(gameId);
  if (kept?.seat !== seat || kept.saved.seatKeys?.[seat] !== seatKeys?.[seat]) return;
  const saved = { ...kept.saved, seat: undefined, seatKeys: [] };
  amendTable(gameId, { saved, seat: undefined, unseated });
}

export function forgetTable(gameId: string): void {
  store(gameId, undefined);
}

/** False once any tab has changed the seat or its key, or has taken the game on or back. */
export function isCurrent(table: Table, seat: number | undefined): boolean {
  const kept = findTable(table.gameId);
  if (!kept) return true;
  if (!table.stored) {
    const { version = 0, undone } = kept.saved;
    return version <= table.version && undone === (table.save() as Saved).undone;
  }
  const keyIn = ({ seatKeys }: SavedTable) => seat === undefined || seatKeys?.[seat];
  return kept.seat === seat && keyIn(kept.saved) === keyIn(table.save());
}

export const progressOf = (view: View) => ({ status: statusOf(view), alone: isAlone(view) });

function statusOf(view: View): Status {
  const { phase, toAct, seat } = view;
  if (phase === "PHASE_OVER") return "over";
  if (beforeFirstDeal(view)) return "gathering";
  return toAct.some((waited) => waited === seat) ? "yourTurn" : "playing";
}

export const withFriends = ({ saved }: KeptTable) => Boolean(saved.inviteKey);

/** Finished games go first. A seat among friends never does: even a finished one has rematches. */
function makeRoom(): void {
  const ended = ({ status }: KeptTable) => status === "over" || status === "gone";
  const spare = keptTables.value.filter(
    (kept) => kept.status === "gone" || !withFriends(kept) || !holdsAKey(kept),
  );
  const leastWantedLast = spare.toSorted((a, b) => Number(ended(a)) - Number(ended(b)));
  for (const { saved } of leastWantedLast.slice(MOST_TABLES)) forgetTable(saved.gameId);
}

/** One that the invite link would not give back. */
function holdsAKey({ seat, saved }: KeptTable): boolean {
  return seat !== undefined || Boolean(saved.hostKey) || Boolean(saved.joinKey);
}

function store(gameId: string, kept: KeptTable | undefined): boolean {
  const before = findTable(gameId);
  list(gameId, kept);
  const written = Object.entries(ENTRIES).map(([entry, fields]) => {
    const [was, is] = [before, kept].map(
      (table) => table && Object.fromEntries(fields.map((field) => [field, table[field]])),
    );
    const name = `${entry}.${gameId}`;
    if (JSON.stringify(was) !== JSON.stringify(is)) unwritten.add(name);
    if (unwritten.has(name) && write(name, is)) unwritten.delete(name);
    return !unwritten.has(name);
  });
  return written.every(Boolean);
}

function list(gameId: string, kept: KeptTable | undefined): void {
  const others = keptTables.peek().filter(({ saved }) => saved.gameId !== gameId);
  keptTables.value = (kept ? [kept, ...others] : others).sort((a, b) => b.playedAt - a.playedAt);
}

function load(name: string): void {
  const [entry = "", gameId] = name.split(".");
  if (!(entry in ENTRIES && gameId)) return;
  const keys = read(`table.${gameId}`) as Omit<KeptTable, "playedAt"> | null;
  const progress = read(`progress.${gameId}`) as Partial<KeptTable> | null;
  list(gameId, keys ? { playedAt: 0, ...keys, ...progress } : undefined);
}

/** The first release kept all tables in one list. */
function migrate(): void {
  const listed = (read("tables") ?? []) as KeptTable[];
  const stored = listed.map((kept) => store(kept.saved.gameId, kept));
  if (stored.every(Boolean)) write("tables", undefined);
}

storedNames().forEach(load);
migrate();
onStored(load);
