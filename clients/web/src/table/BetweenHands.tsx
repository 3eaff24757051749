import type { View } from "cardwright-client";
import { lookOf } from "../games";
import { listOf, seatName, sideName, signed, words } from "../i18n";
import type { Session } from "../play/session";
import { Problem } from "../ui/fields";
import { useFocusOnShow } from "../ui/hooks";
import { Players } from "./Players";
import { Clock } from "./Prompt";
import { sides } from "./seating";

/** The panel over the table while no hand is in play: who has come, or how the last one ended. */
export function BetweenHands({ session }: { session: Session }) {
  const t = words();
  const { view } = session;
  const panel = useFocusOnShow();
  const over = view.phase === "PHASE_OVER";
  const gathering = !over && view.handsPlayed === 0;
  const deadline = session.deadline.value;
  if (gathering && !session.table.save().inviteKey && session.busy.value) return null;
  const title = gathering ? t.gathering : over ? verdict(view) : t.handOver(view.handsPlayed);
  return (
    <div class="between">
      <section ref={panel} class="paper" aria-label={title}>
        <h2>{title}</h2>
        {gathering ? <Players session={session} /> : <Standings view={view} />}
        {!gathering && <Problem error={session.error.value} />}
        <footer>
          {deadline !== undefined && <Clock key={deadline} deadline={deadline} />}
          {over && (
            <a class="button" href="#">
              {t.toLobby}
            </a>
          )}
          {view.seat !== undefined && (
            <button
              class="primary"
              disabled={view.seats.some(({ open }) => open)}
              onClick={() => void (over ? session.rematch() : session.deal())}
            >
              {over ? t.rematch : gathering ? t.deal : t.nextHand}
            </button>
          )}
        </footer>
      </section>
    </div>
  );
}

function verdict(view: View): string {
  const t = words();
  if (view.draw) return t.drawn;
  if (view.winners.some((seat) => seat === view.seat)) return t.youWin;
  return t.winners(listOf(view.winners.map((seat) => seatName(view, seat))), view.winners.length);
}

function Standings({ view }: { view: View }) {
  const t = words();
  const { scored, remark } = lookOf(view);
  const over = view.phase === "PHASE_OVER";
  const rows = sides(view)
    .flatMap((seats) => {
      const first = view.seats[seats[0]];
      return first ? [{ ...first, seats }] : [];
    })
    .sort((a, b) => a.place - b.place);
  return (
    <>
      {remark && <p>{remark}</p>}
      <table class="sheet">
        <thead>
          <tr>
            {over && <th>{t.place}</th>}
            <th class="who">{t.player}</th>
            {scored && <th>{t.thisHand}</th>}
            {scored && <th>{t.total}</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ seats, place, lastPoints, total }) => (
            <tr key={seats[0]} data-own={seats.some((seat) => seat === view.seat)}>
              {over && <td>{place}</td>}
              <th class="who" scope="row">
                {sideName(view, seats)}
              </th>
              {scored && <td>{signed(lastPoints)}</td>}
              {scored && <td class="sum">{total}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
