// The keys to this browser's tables. A tab hears late of what another has stored, so it writes
// only what it has itself changed: each table's keys have an entry, and its progress another.
import { signal } from "@preact/signals";
import type { SavedTable, Table, View } from "cardwright-client";
import { onStored, read, storedNames, write } from "./storage";

export type Status = "playing" | "yourTurn" | "over" | "gone";

export interface KeptTable {
  saved: SavedTable;
  ruleset: string;
  /** Unset for a watcher. */
  seat?: number | undefined;
  /** The seat that this browser had was left, or its key was replaced. */
  unseated?: boolean;
  playedAt: number;
  status?: Status;
  /** The number of the last result that the player has seen. */
  resultSeen?: number;
}

const ENTRIES: Record<string, (keyof KeptTable)[]> = {
  table: ["saved", "ruleset", "seat", "unseated"],
  progress: ["playedAt", "status", "resultSeen"],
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
export function keepTable(table: Table, ruleset: string, seat: number | undefined): void {
  const { gameId } = table;
  const fresh = { saved: table.save(), ruleset, seat, unseated: false, playedAt: Date.now() };
  store(gameId, { ...findTable(gameId), ...fresh });
  makeRoom();
}

/** Keep what play has changed. It touches no key, and never takes a carried game back. */
export function keepProgress(table: Table, view: View): void {
  const kept = findTable(table.gameId);
  if (!kept || !isCurrent(table, view.seat)) return;
  const carriedOn = !table.stored && table.version > (kept.saved.version ?? 0);
  const saved = carriedOn ? table.save() : kept.saved;
  amendTable(table.gameId, { saved, status: statusOf(view), playedAt: Date.now() });
}

export function amendTable(gameId: string, changes: Partial<KeptTable>): void {
  const kept = findTable(gameId);
  if (kept) store(gameId, { ...kept, ...changes });
}

/** Forget a seat's key that no longer works, unless another has taken its place since. */
export function dropSeat({ gameId, seatKeys }: SavedTable, seat: number): void {
  const kept = findTable(gameId);
  if (kept?.seat !== seat || kept.saved.seatKeys?.[seat] !== seatKeys?.[seat]) return;
  const saved = { ...kept.saved, seat: undefined, seatKeys: [] };
  amendTable(gameId, { saved, seat: undefined, unseated: true });
}

export function forgetTable(gameId: string): void {
  store(gameId, undefined);
}

/** False once any tab has changed the seat or its key, or has carried the game further. */
export function isCurrent(table: Table, seat: number | undefined): boolean {
  const kept = findTable(table.gameId);
  if (!kept) return true;
  if (!table.stored) return (kept.saved.version ?? 0) <= table.version;
  const keyIn = ({ seatKeys }: SavedTable) => seat === undefined || seatKeys?.[seat];
  return kept.seat === seat && keyIn(kept.saved) === keyIn(table.save());
}

export function statusOf({ phase, toAct, seat }: View): Status {
  if (phase === "PHASE_OVER") return "over";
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
