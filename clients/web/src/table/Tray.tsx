import type { GetHintResponse, Move } from "cardwright-client";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Chip } from "../cards/Card";
import { Suit } from "../cards/Suit";
import { bidName, explainHint, words } from "../i18n";
import type { Session } from "../play/session";
import { describeCard } from "../rules/RuleList";
import { Problem } from "../ui/fields";
import { moveFocus, useFocusOnShow } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { LastOutcome } from "./BetweenHands";
import { Composer } from "./Composer";
import { MoveLabel } from "./MoveLabel";
import { inPlay } from "./seating";

/** What rises above the hand: a refusal, a hint, or a choice to be made. */
export function Tray({ session }: { session: Session }) {
  const { view } = session;
  const hint = session.hint.value;
  const choices = view.legalMoves.filter((move) => move.bid ?? move.trump);
  const composing =
    session.picks.value.length > 0 && !view.passCount && !session.call.waiting.value;
  return (
    <div class="tray">
      {inPlay(view) && <LastOutcome session={session} />}
      {inPlay(view) && <Refusal session={session} />}
      {hint && !session.call.waiting.value && <Hint session={session} hint={hint} />}
      {choices.length > 0 && <Choices key={view.turn} session={session} moves={choices} />}
      {composing && <Composer session={session} />}
    </div>
  );
}

function Refusal({ session: { line, touched, rules } }: { session: Session }) {
  const powers = line.error.value ? describeCard(rules.value, touched.value) : "";
  return (
    <>
      {powers && (
        <p class="paper powers">
          <span>
            <Chip card={touched.value} /> {powers}
          </span>
        </p>
      )}
      <Problem error={line.error.value} />
    </>
  );
}

function Choices({ session, moves }: { session: Session; moves: Move[] }) {
  const t = words();
  // The panel takes the focus, not its first button, so that a stray Enter does not bid nil.
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => panel.current?.focus({ preventScroll: true }), []);
  const label = moves[0]?.bid ? t.chooseBid : t.chooseTrump;
  return (
    <div
      ref={panel}
      tabIndex={-1}
      class="paper choices"
      role="group"
      aria-label={label}
      onKeyDown={moveFocus}
    >
      {moves.map((move) => (
        <button key={move.text} onClick={() => session.move(move)}>
          {move.bid && (move.bid.tricks || bidName(move.bid))}
          {move.trump && <Suit suit={move.trump.suit} />}
        </button>
      ))}
    </div>
  );
}

function Hint({ session, hint }: { session: Session; hint: GetHintResponse }) {
  const t = words();
  const { move } = hint;
  return (
    <aside ref={useFocusOnShow()} class="paper hint" aria-label={t.hint}>
      <p id="advice">
        <strong>{move && <MoveLabel view={session.view} move={move} />}</strong>{" "}
        {explainHint(hint, session.view)}
      </p>
      <button class="primary" aria-describedby="advice" onClick={() => move && session.move(move)}>
        {t.followHint}
      </button>
      <button class="tool" aria-label={t.close} onClick={() => (session.hint.value = undefined)}>
        <Icon name="close" />
      </button>
    </aside>
  );
}
