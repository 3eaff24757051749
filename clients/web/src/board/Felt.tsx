import "./board.css";
import type { Session } from "../play/session";
import { News } from "../table/Saying";
import { Seat } from "../table/Seat";
import { aroundTheTable } from "../table/seating";
import { Facts } from "./Facts";
import { factsAbout, hasTricks, isAlert } from "./parts";
import { Piles } from "./Piles";
import { LastTrick, Trick } from "./Tricks";

/** The other seats and the board. A trick takes the middle, and sends other piles to a corner. */
export function Felt({ session, playing }: { session: Session; playing: boolean }) {
  const { view } = session;
  const facts = playing ? factsAbout(view) : [];
  const around = aroundTheTable(view);
  const side = (name: keyof typeof around) => (
    <div class={`side ${name}`}>
      {around[name].map((seat) => (
        <Seat key={seat} session={session} seat={seat} />
      ))}
    </div>
  );
  const tricks = hasTricks(view);
  return (
    <div class="felt">
      {side("left")}
      <div class="far">
        <ul class="facts">
          <Facts view={view} facts={facts.filter((fact) => !isAlert(fact))} />
        </ul>
        {side("top")}
        <div class="corner">
          {tricks && <Piles session={session} />}
          <LastTrick view={view} />
        </div>
      </div>
      {side("right")}
      <div class="centre">
        {tricks ? <Trick session={session} /> : <Piles session={session} />}
        <ul class="notices">
          <Facts view={view} facts={facts.filter(isAlert)} />
        </ul>
      </div>
      <News session={session} />
    </div>
  );
}
