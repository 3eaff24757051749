import type { ComponentChildren } from "preact";
import { words } from "../i18n";
import { TopBar } from "../ui/TopBar";

/** The page for a table that cannot be shown, or not yet. */
export function Notice({ children }: { children: ComponentChildren }) {
  return (
    <>
      <TopBar />
      <main class="paper alone notice">
        {children}
        <a class="button" href="#">
          {words().toLobby}
        </a>
      </main>
    </>
  );
}
