// Events in a few words: as a bubble beside a seat, and as a log for screen readers.
import type { Event, View } from "cardwright-client";
import type { ComponentChildren } from "preact";
import { Chip } from "../cards/Card";
import { seatName, words } from "../i18n";
import type { Session } from "../play/session";
import { MoveLabel } from "./MoveLabel";

const LINES_KEPT = 30;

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
        {t.drew(drew.count)} {drew.played && <Chip card={drew.played} />}
      </>
    );
  }
  if (!moved?.move || moved.move.draw) return null;
  return (
    <>
      {moved.timedOut && `${t.timedOut} `}
      {moved.move.passCards ? t.passed : <MoveLabel view={view} move={moved.move} />}
    </>
  );
}

/** What a seat has done since the viewer last moved, where the table does not show it anyway. */
export function Bubble({ session, seat }: { session: Session; seat: number }) {
  const { view } = session;
  const history = session.replay.history.value;
  const since = history.findLastIndex(
    ({ moved, received }) => received ?? moved?.seat === view.seat,
  );
  const index = history.findLastIndex((event) => seatOf(event) === seat && !event.wentOut);
  const event = history[index];
  if (!event || index < since || event.trickTaken) return null;
  const { move, timedOut } = event.moved ?? {};
  if (!view.makao && !timedOut && (move?.play ?? move?.bid ?? move?.look)) return null;
  const text = saying(view, event);
  return text ? (
    <p key={index} class="bubble" aria-hidden="true">
      {text}
    </p>
  ) : null;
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
