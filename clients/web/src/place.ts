// Where the player is: the lobby, or a table. It lives in the URL's fragment, which a browser
// never sends, so a link's keys reach no server's log.
import { signal } from "@preact/signals";

/** What a link to a table may carry: an invitation, or a seat and the site that it came from. */
export type Link = Partial<Record<"game" | "invite" | "host" | "seat" | "key" | "back", string>>;

const read = (): Link => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

export const place = signal(read());
addEventListener("hashchange", () => (place.value = read()));

export function tableLink(game: string, keys: Link = {}): string {
  const fields = Object.entries({ game, ...keys }).filter(([, value]) => value);
  return new URL(`#${new URLSearchParams(fields).toString()}`, location.href).href;
}
