// What outlives a reload, and is shared with the site's other tabs.
import { signal, type Signal } from "@preact/signals";

const PREFIX = "cardwright.";

export function read(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/** Undefined removes the entry. Says whether it worked. */
export function write(name: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    // With storage full or forbidden, the game still goes on until the page is closed.
    return false;
  }
}

export function storedNames(): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Calls `listener` with the name of each entry that another tab may have changed. */
export function onStored(listener: (name: string) => void): void {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
  // A page that the Back button revives has heard nothing in the meantime.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) storedNames().forEach(listener);
  });
}

/** A signal that keeps its value across reloads, and agrees with the site's other tabs. */
export function kept<T>(name: string, initial: T): Signal<T> {
  const stored = () => (read(name) ?? initial) as T;
  const value = signal(stored());
  value.subscribe((changed) => {
    if (JSON.stringify(changed) !== JSON.stringify(stored())) write(name, changed);
  });
  onStored((changed) => {
    if (changed === name) value.value = stored();
  });
  return value;
}

export const playerName = kept("name", "");
