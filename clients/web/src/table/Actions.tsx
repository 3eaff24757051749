import type { Move } from "cardwright-client";
import { labelOf } from "../board/parts";
import { isOut } from "../games/codes";
import { say, seatName, words } from "../i18n";
import { findTable } from "../keptTables";
import { CALL_MILLISECONDS } from "../play/call";
import { outwait, setSeat } from "../play/seats";
import type { Session } from "../play/session";
import { hasAdvice } from "../rulesets";
import { useNow } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { MoveLabel } from "./MoveLabel";
import { lossOfSeat } from "./Notice";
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
    if (view.directed) return <p class="watching">{t.botPlays}</p>;
    return (
      <button class="primary" onClick={() => void setSeat(session, seat, "")}>
        {t.takeBack}
      </button>
    );
  }
  if (isOut(view) && replay.running.value) {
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
  return (
    <p class="watching">
      {lossOfSeat(session.table.gameId)} {words().watching}
    </p>
  );
}

/** Only a carried game can go back, and it has no other person in it. */
export function UndoButton({ session }: { session: Session }) {
  const t = words();
  const { table, line, call } = session;
  if (table.stored) return null;
  const possible = findTable(table.gameId)?.undo && !line.sending.value && !call.waiting.value;
  return (
    <button
      class="minor"
      aria-label={t.undo}
      disabled={!possible}
      onClick={() => void session.undo()}
    >
      <Icon name="undo" />
      <span>{t.undo}</span>
    </button>
  );
}

/** A button for each seat that has kept the table waiting too long. */
function StandIns({ session }: { session: Session }) {
  const now = useNow();
  const { view } = session;
  return view.toAct
    .filter((seat) => outOfPatience(session, seat, now))
    .map((seat) => (
      <button key={seat} onClick={() => void outwait(session, seat, STAND_IN_LEVEL)}>
        <span class="clipped">{words().botFor(seatName(view, seat))}</span>
      </button>
    ));
}

/** A button for each move that is no card and needs no choice, and those that help. */
function Moves({ session }: { session: Session }) {
  const t = words();
  const { view } = session;
  const hasMove = view.passCount > 0 || view.legalMoves.length > 0;
  const label = (move: Move) => {
    const said = labelOf(view, move.text);
    if (said) return say(said, view);
    return move.end ? t.endTurn : <MoveLabel view={view} move={move} />;
  };
  return (
    <>
      {view.passCount > 0 && <PassButton session={session} />}
      {view.legalMoves.filter(hasButton).map((move) => (
        <button
          key={move.text}
          class={move.catch ? "alarm" : "primary"}
          disabled={session.call.waiting.value !== undefined}
          onClick={() => session.move(move)}
        >
          <span class={move.catch && "clipped"}>{label(move)}</span>
        </button>
      ))}
      {labelOf(view, "makao") && <CallButton session={session} />}
      {view.hints && hasAdvice(view.ruleset) && (
        <button
          class="minor"
          aria-label={t.hint}
          disabled={!hasMove}
          onClick={() => void session.askForHint()}
        >
          <Icon name="hint" />
          <span>{t.hint}</span>
        </button>
      )}
      <UndoButton session={session} />
    </>
  );
}

function hasButton({ look, draw, end, action, catch: caught }: Move): boolean {
  return Boolean(look ?? draw ?? end ?? caught) || action?.args.length === 0;
}

function PassButton({ session }: { session: Session }) {
  const { view } = session;
  const label = labelOf(view, "pass");
  const cards = session.picks.value.map(({ card }) => card);
  return (
    <button
      class="primary"
      disabled={cards.length !== view.passCount}
      onClick={() => session.move({ passCards: { cards } })}
    >
      {label ? say(label, view) : words().passCards}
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
