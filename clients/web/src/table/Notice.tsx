import { explain, words } from "../i18n";
import { TopBar } from "../ui/TopBar";

/** The page for a table that cannot be shown. */
export function Notice({ text, error }: { text?: string; error?: unknown }) {
  return (
    <>
      <TopBar />
      <main class="paper alone">
        <p role="alert">{text ?? explain(error)}</p>
        <a class="button primary" href="#">
          {words().toLobby}
        </a>
      </main>
    </>
  );
}
