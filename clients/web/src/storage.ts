// What outlives a reload: preferences, and each table's keys and state.
import { signal, type Signal } from "@preact/signals";
import type { SavedTable, Table } from "cardwright-client";

function read(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(`cardwright.${name}`) ?? "null");
  } catch {
    return null;
  }
}

function write(name: string, value: unknown): void {
  try {
    localStorage.setItem(`cardwright.${name}`, JSON.stringify(value));
  } catch {
    // With storage full or forbidden, the game still goes on until the page is closed.
  }
}

/** A signal that keeps its value across reloads, and agrees with the site's other tabs. */
export function kept<T>(name: string, initial: T): Signal<T> {
  const stored = () => (read(name) ?? initial) as T;
  const value = signal(stored());
  value.subscribe((changed) => {
    if (JSON.stringify(changed) !== JSON.stringify(stored())) write(name, changed);
  });
  addEventListener("storage", ({ key }) => {
    if (key === `cardwright.${name}`) value.value = stored();
  });
  return value;
}

export const playerName = kept("name", "");

export interface KeptTable {
  saved: SavedTable;
  ruleset: string;
  /** Unset for a spectator. */
  seat?: number | undefined;
  playedAt: number;
}

const MOST_TABLES = 20;

/** The last played first. */
export const keptTables = kept<KeptTable[]>("tables", []);

export function findTable(gameId: string): KeptTable | undefined {
  return keptTables.peek().find(({ saved }) => saved.gameId === gameId);
}

export function keepTable(table: Table, ruleset: string, seat: number | undefined): void {
  // A tab that only watches must not wipe out the key to a seat that another tab took.
  if (seat === undefined && findTable(table.gameId)?.seat !== undefined) return;
  const entry = { saved: table.save(), ruleset, seat, playedAt: Date.now() };
  keptTables.value = [entry, ...allBut(table.gameId)].slice(0, MOST_TABLES);
}

export function forgetTable(gameId: string): void {
  keptTables.value = allBut(gameId);
}

function allBut(gameId: string): KeptTable[] {
  return keptTables.peek().filter(({ saved }) => saved.gameId !== gameId);
}
