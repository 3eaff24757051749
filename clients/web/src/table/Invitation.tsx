import { describeRuleset, duration, words } from "../i18n";
import { findTable } from "../keptTables";
import { takeSeat } from "../play/seats";
import type { Session } from "../play/session";
import { playerName } from "../storage";
import { Problem, TextField } from "../ui/fields";
import { TopBar } from "../ui/TopBar";
import { SeatList } from "./Players";
import { hasOpenSeat } from "./seating";
import { hasFreeSeat } from "./seatOffers";

export function Invitation({ session, onWatch }: { session: Session; onWatch: () => void }) {
  const t = words();
  const { view, line, table } = session;
  // A join whose answer was lost may be what filled the table.
  const mayJoin = hasFreeSeat(view) || findTable(table.gameId)?.saved.joinKey !== undefined;
  const left = view.seats.findIndex((seat) => seat.left);
  const submit = (event: Event) => {
    event.preventDefault();
    void takeSeat(session, hasOpenSeat(view) || left < 0 ? undefined : left);
  };
  return (
    <>
      <TopBar />
      <main class="alone">
        <form class="paper" onSubmit={submit}>
          <h1>{describeRuleset(view.ruleset).name}</h1>
          <p>
            {mayJoin ? t.invited : t.tableFull}{" "}
            {view.turnSeconds > 0 && t.clockRuns(duration(view.turnSeconds))}
          </p>
          {mayJoin && <TextField label={t.yourName} text={playerName} />}
          <Problem error={line.error.value} />
          {mayJoin && (
            <button class="primary" disabled={line.sending.value}>
              {t.takeSeat}
            </button>
          )}
          <button type="button" onClick={onWatch}>
            {t.watch}
          </button>
          <SeatList session={session} />
        </form>
      </main>
    </>
  );
}
