// Events in a few words: as a bubble beside a seat, and as a log for screen readers.
import type { Event, View } from "cardwright-client";
import type { ComponentChildren } from "preact";
import { boardOf, hasTricks } from "../board/parts";
import { Chip } from "../cards/Card";
import { say, seatName, words } from "../i18n";
import { seatOf } from "../play/advance";
import type { Session } from "../play/session";
import { MoveLabel } from "./MoveLabel";

const LINES_KEPT = 30;
const MOST_IN_A_BUBBLE = 2;
const MOST_NEWS = 3;

function saying(
  view: View,
  { moved, drew, turnMissed, wentOut, trickTaken }: Event,
): ComponentChildren {
  const t = words();
  if (trickTaken) return t.tookTrick;
  if (turnMissed) return t.missedTurn;
  if (wentOut) return t.wentOut(wentOut.place);
  if (drew) {
    return (
      <>
        {drew.cause === "DRAW_CAUSE_CAUGHT" && `${t.caught} `}
        {drew.count || drew.played
          ? t.drew(drew.count + (drew.played ? 1 : 0))
          : t.nothingToDraw}{" "}
        {drew.played && <Chip card={drew.played} />}
      </>
    );
  }
  if (!moved?.move) return null;
  const timedOut = moved.timedOut && t.timedOut;
  // The event that follows a draw says it better.
  if (moved.move.draw) return timedOut;
  return (
    <>
      {timedOut} {moved.move.passCards ? t.passed : <MoveLabel view={view} move={moved.move} />}
    </>
  );
}

/** A seat's last move and what has befallen it since, where the table does not show it anyway. */
export function Bubble({ session, seat }: { session: Session; seat: number }) {
  const { view } = session;
  const history = session.replay.history.value;
  const lastMoveOf = (mover?: number) =>
    history.findLastIndex(({ moved }) => moved && moved.seat === mover);
  const own = seat === view.seat;
  // Another seat's doings are old news once the viewer has moved, or has picked up cards.
  const seen = own
    ? 0
    : Math.max(
        lastMoveOf(view.seat),
        history.findLastIndex(({ received }) => received),
      );
  // A draw and what is done with the card are one turn, and keeping it goes without saying.
  const last = lastMoveOf(seat);
  const before = history.findLastIndex(({ moved }, index) => moved && index < last);
  const { seat: drawer, move } = history[before]?.moved ?? {};
  const drewFirst = drawer === seat && move?.draw !== undefined;
  const from = Math.max(drewFirst ? before : last, seen, 0);
  const news = joinRepeats(history.slice(from).filter((event) => seatOf(event) === seat))
    .filter((event) => isNews(view, event, own) && !(drewFirst && event.moved?.move?.end))
    .map((event) => saying(view, event))
    .filter(Boolean);
  return news.length > 0 ? (
    <p key={from} class="bubble" aria-hidden="true">
      {news.slice(-MOST_IN_A_BUBBLE).map((text, index) => (
        <span key={index}>{text}</span>
      ))}
    </p>
  ) : null;
}

function isNews(view: View, { moved, wentOut, trickTaken }: Event, own: boolean): boolean {
  if (!moved) return !wentOut && !trickTaken;
  const { play, bid, look, action } = moved.move ?? {};
  // The trick and the seat's facts show these.
  const shown = hasTricks(view) && (play ?? bid ?? look ?? action?.verb === "bid");
  return moved.timedOut || (!own && !shown);
}

/** A packaged game's own events since the viewer's last move. They are too long for a bubble. */
export function News({ session: { view, replay } }: { session: Session }) {
  const history = [...replay.history.value.entries()];
  const from = history.findLastIndex(([, { moved }]) => moved && moved.seat === view.seat);
  const lying = boardOf(view).piles.flatMap(({ seat, cards }) => (seat === undefined ? cards : []));
  const news = history.slice(from + 1).flatMap(([index, { happened }]) => {
    const inSight = happened?.cards.some((card) => lying.includes(card));
    return happened && !inSight ? [{ index, happened }] : [];
  });
  return (
    <ol class="news" aria-hidden="true">
      {news.slice(-MOST_NEWS).map(({ index, happened }) => (
        <li key={index}>{say(happened, view)}</li>
      ))}
    </ol>
  );
}

/** A draw that empties the stock comes as two events, and turns are missed one by one. */
function joinRepeats(events: Event[]): Event[] {
  return events.reduce<Event[]>((joined, event) => {
    const last = joined.at(-1);
    if (event.turnMissed && last?.turnMissed) return joined;
    if (!event.drew || last?.drew?.cause !== event.drew.cause) return [...joined, event];
    return joined.with(-1, { drew: { ...event.drew, count: last.drew.count + event.drew.count } });
  }, []);
}

export function Narration({ session }: { session: Session }) {
  const { view } = session;
  const lines = [...session.replay.history.value.entries()].slice(-LINES_KEPT);
  return (
    <div class="unseen" role="log">
      {lines.map(([index, event]) => {
        if (event.happened) return <p key={index}>{say(event.happened, view)}</p>;
        const seat = seatOf(event);
        const text = saying(view, event);
        return seat === undefined || !text ? null : (
          <p key={index}>
            {seatName(view, seat)}: {text}
          </p>
        );
      })}
    </div>
  );
}
