// Where the player is: the lobby, or a table. It lives in the URL's fragment, which a browser
// never sends, so an invite key reaches no server's log.
import { signal } from "@preact/signals";

function read() {
  const fields = new URLSearchParams(location.hash.slice(1));
  return { gameId: fields.get("game"), inviteKey: fields.get("invite") };
}

export const place = signal(read());
addEventListener("hashchange", () => (place.value = read()));

export function tableLink(game: string, invite?: string): string {
  const fields = new URLSearchParams({ game, ...(invite && { invite }) });
  return new URL(`#${fields.toString()}`, location.href).href;
}
