// Events in a few words: as a bubble beside a seat, and as a log for screen readers.
import type { Event, View } from "cardwright-client";
import type { ComponentChildren } from "preact";
import { Chip } from "../cards/Card";
import { seatName, words } from "../i18n";
import type { Session } from "../play/session";
import { MoveLabel } from "./MoveLabel";

const LINES_KEPT = 30;
const MOST_IN_A_BUBBLE = 2;

function seatOf({ moved, drew, turnMissed, wentOut, trickTaken }: Event): number | undefined {
  return (moved ?? drew ?? turnMissed ?? wentOut ?? trickTaken)?.seat;
}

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
  const from = Math.max(lastMoveOf(seat), seen, 0);
  const news = joinRepeats(history.slice(from).filter((event) => seatOf(event) === seat))
    .filter((event) => isNews(view, event, own))
    .map((event) => saying(view, event))
    .filter(Boolean);
  return news.length > 0 ? (
    <p key={from} class="bubble" aria-hidden="true">
      {news.slice(-MOST_IN_A_BUBBLE).map((text, index) => (
        <span key={index}>{text} </span>
      ))}
    </p>
  ) : null;
}

function isNews(view: View, { moved, wentOut, trickTaken }: Event, own: boolean): boolean {
  if (!moved) return !wentOut && !trickTaken;
  const { play, bid, look } = moved.move ?? {};
  return moved.timedOut || (!own && (view.makao !== undefined || !(play ?? bid ?? look)));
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
