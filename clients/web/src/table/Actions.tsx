import type { Move } from "cardwright-client";
import { lookOf } from "../games";
import { makaoLabels } from "../games/makao";
import { say, seatName, words } from "../i18n";
import { findTable } from "../keptTables";
import { CALL_MILLISECONDS } from "../play/call";
import { setSeat } from "../play/seats";
import type { Session } from "../play/session";
import { useNow } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { MoveLabel } from "./MoveLabel";
import { inPlay } from "./seating";
import { outOfPatience, STAND_IN_LEVEL } from "./seatOffers";

/** The buttons beside the hand. */
export function Actions({ session }: { session: Session }) {
  return <div class="actions">{inPlay(session.view) && <Buttons session={session} />}</div>;
}

function Buttons({ session }: { session: Session }) {
  const t = words();
  const { view, replay } = session;
  const { seat } = view;
  if (seat === undefined) return <Watching session={session} />;
  if (view.seats[seat]?.bot) {
    return (
      <button class="primary" onClick={() => void setSeat(session, seat, "")}>
        {t.takeBack}
      </button>
    );
  }
  if (lookOf(view).out && replay.running.value) {
    return <button onClick={() => replay.skip()}>{t.skip}</button>;
  }
  return (
    <>
      {view.patienceSeconds > 0 && <StandIns session={session} />}
      <Moves session={session} />
    </>
  );
}

export function Watching({ session }: { session: Session }) {
  const t = words();
  const unseated = findTable(session.table.gameId)?.unseated;
  return <p class="watching">{unseated ? t.unseated : t.watching}</p>;
}

/** A button for each seat that has kept the table waiting too long. */
function StandIns({ session }: { session: Session }) {
  const now = useNow();
  const { view } = session;
  return view.toAct
    .filter((seat) => outOfPatience(session, seat, now))
    .map((seat) => (
      <button key={seat} onClick={() => void setSeat(session, seat, STAND_IN_LEVEL)}>
        <span class="clipped">{words().botFor(seatName(view, seat))}</span>
      </button>
    ));
}

/** A button for each move that is no card, bid or trump, and one for a hint. */
function Moves({ session }: { session: Session }) {
  const t = words();
  const { view } = session;
  const hasMove = view.passCount > 0 || view.legalMoves.length > 0;
  const labels = view.makao && makaoLabels(view.makao);
  const label = (move: Move) =>
    (move.draw && labels?.draw) ??
    (move.end && labels?.end) ?? <MoveLabel view={view} move={move} />;
  return (
    <>
      {view.passCount > 0 && <PassButton session={session} />}
      {view.legalMoves
        .filter((move) => move.look ?? move.draw ?? move.end ?? move.catch)
        .map((move) => (
          <button
            key={move.text}
            class={move.catch ? "alarm" : "primary"}
            title={move.draw && view.makao?.onDraw && say(view.makao.onDraw)}
            disabled={session.call.waiting.value !== undefined}
            onClick={() => session.move(move)}
          >
            <span class={move.catch && "clipped"}>{label(move)}</span>
          </button>
        ))}
      {view.makao && view.hand.length > 0 && <CallButton session={session} />}
      {view.hints && (
        <button aria-label={t.hint} disabled={!hasMove} onClick={() => void session.askForHint()}>
          <Icon name="hint" />
          <span>{t.hint}</span>
        </button>
      )}
    </>
  );
}

function PassButton({ session }: { session: Session }) {
  const { view } = session;
  const cards = session.picks.value.map(({ card }) => card);
  return (
    <button
      class="primary"
      disabled={cards.length !== view.passCount}
      onClick={() => session.move({ passCards: { cards } })}
    >
      {lookOf(view).pass}
    </button>
  );
}

/** Calls with the play just laid, or with the next, or by itself when the view lists the call. */
function CallButton({ session }: { session: Session }) {
  const t = words();
  const { call, view, busy } = session;
  if (call.waiting.value) {
    return (
      <button
        key="urgent"
        ref={focus}
        class="call alarm urgent"
        style={{ "--time": `${CALL_MILLISECONDS}ms` }}
        disabled={session.line.sending.value}
        onClick={() => call.press()}
      >
        {t.makao}
      </button>
    );
  }
  const due = view.legalMoves.find((move) => move.makao);
  return due ? (
    <button class="call alarm" onClick={() => session.move(due)}>
      {t.makao}
    </button>
  ) : (
    <button
      class="call"
      aria-pressed={call.ready.value}
      // It must not light up when no play could carry the call.
      disabled={busy.value || !view.legalMoves.some(({ play }) => play)}
      onClick={() => call.press()}
    >
      {t.makao}
    </button>
  );
}

function focus(button: HTMLElement | null): void {
  button?.focus({ preventScroll: true });
}
