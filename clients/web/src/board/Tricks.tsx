import type { Pile, View } from "cardwright-client";
import { Card } from "../cards/Card";
import { say, seatName } from "../i18n";
import type { Session } from "../play/session";
import { towards } from "../table/seating";
import { pileOf } from "./parts";

/** The trick in play, which slides to the seat that takes it. */
export function Trick({ session: { view, replay } }: { session: Session }) {
  const trick = pileOf(view, "PILE_KIND_TRICK");
  if (!trick) return null;
  const taken = replay.event.value?.trickTaken;
  return (
    <div
      class={taken ? "trick taken" : "trick"}
      role="group"
      aria-label={say(trick)}
      style={taken && towards(view, taken.seat, "to")}
    >
      <Laid view={view} trick={(taken && pileOf(view, "PILE_KIND_LAST_TRICK")) ?? trick} />
    </div>
  );
}

export function LastTrick({ view }: { view: View }) {
  const trick = pileOf(view, "PILE_KIND_LAST_TRICK");
  if (trick?.seat === undefined) return null;
  return (
    <figure class="last-trick" aria-label={say(trick)}>
      <figcaption>
        {say(trick)}
        <bdi>{seatName(view, trick.seat)}</bdi>
      </figcaption>
      <div>
        <Laid view={view} trick={trick} />
      </div>
    </figure>
  );
}

function Laid({ view, trick: { cards, playedBy, seat: taker } }: { view: View; trick: Pile }) {
  return (
    <>
      {playedBy.map((seat, index) => (
        <div
          key={index}
          class={seat === taker ? "laid won" : "laid"}
          style={towards(view, seat, "from")}
        >
          <Card card={cards[index] ?? ""} />
        </div>
      ))}
    </>
  );
}
