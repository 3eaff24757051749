import "./games.css";
import type { Trick, View } from "cardwright-client";
import { Card } from "../cards/Card";
import { seatName, words } from "../i18n";
import type { Session } from "../play/session";
import { towards } from "../table/seating";

/** The trick in play, with the last one in a corner. */
export function Tricks({ session }: { session: Session }) {
  const t = words();
  const { view } = session;
  const { trick, lastTrick } = view.hearts ?? view.spades ?? {};
  const taken = session.replay.event.value?.trickTaken;
  const shown = taken ?? trick;
  return (
    <>
      <div
        class={taken ? "trick taken" : "trick"}
        role="group"
        aria-label={t.trick}
        style={taken && towards(view, taken.seat, "to")}
      >
        {shown && <Laid view={view} trick={shown} />}
      </div>
      {lastTrick?.winner !== undefined && (
        <figure class="last-trick" aria-label={t.lastTrick}>
          <figcaption>
            {t.lastTrick}
            <bdi>{seatName(view, lastTrick.winner)}</bdi>
          </figcaption>
          <div>
            <Laid view={view} trick={lastTrick} />
          </div>
        </figure>
      )}
    </>
  );
}

function Laid({ view, trick: { leader, cards, winner } }: { view: View; trick: Trick }) {
  return (
    <>
      {cards.map((card, index) => {
        const seat = (leader + index) % view.seats.length;
        return (
          <div
            key={card}
            class={seat === winner ? "laid won" : "laid"}
            style={towards(view, seat, "from")}
          >
            <Card card={card} />
          </div>
        );
      })}
    </>
  );
}
