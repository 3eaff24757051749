import type { ComponentChildren } from "preact";
import { words } from "../i18n";
import { findTable } from "../keptTables";
import { TopBar } from "../ui/TopBar";

/** The page for a table that cannot be shown, or not yet. */
export function Notice({ gameId, children }: { gameId: string; children: ComponentChildren }) {
  return (
    <>
      <TopBar />
      <main class="paper alone notice">
        {children}
        <WayBack gameId={gameId} orLobby />
      </main>
    </>
  );
}

/** A link to the site that the player came from. */
export function WayBack({ gameId, orLobby }: { gameId: string; orLobby?: boolean }) {
  const t = words();
  const back = findTable(gameId)?.back;
  if (!back && !orLobby) return null;
  return (
    <a class="button way-back" href={back ?? "#"}>
      {back ? t.backTo(new URL(back).host) : t.toLobby}
    </a>
  );
}

/** What became of the seat that this browser had, if it has lost one. */
export function lossOfSeat(gameId: string): string | undefined {
  const { unseated } = findTable(gameId) ?? {};
  return unseated ? words().unseated[unseated === true ? "somehow" : unseated] : undefined;
}
