import type { Event } from "cardwright-client";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { boardOf, trumpFact } from "../board/parts";
import { Card, CardBack } from "../cards/Card";
import { arrange, without } from "../cards/deck";
import { Mark } from "../games/Mark";
import { cardName, words } from "../i18n";
import { mayPick } from "../play/picks";
import type { Session } from "../play/session";
import { describeCard, powersOf } from "../rules/RuleList";
import { moveFocus } from "../ui/hooks";

const NARROW_ROW = 13;

/** The viewer's cards. It is one stop for the Tab key, and the arrows move inside it. */
export function Hand({ session }: { session: Session }) {
  const t = words();
  const { view } = session;
  const picks = session.picks.value;
  const rules = session.rules.value;
  const board = boardOf(view);
  const laid = session.call.waiting.value?.cards ?? [];
  const held = arrange(without(view.hand, laid), board.trumps, trumpFact(view)?.values.suit);
  const playable = held.filter((card) => mayPick(view, picks, card));
  const [focused, setFocused] = useState<string>();
  const tabStop = held.find(({ id }) => id === focused) ?? playable[0] ?? held[0];

  const row = useRef<HTMLDivElement>(null);
  const ready = !session.busy.value && picks.length === 0;
  const onTurn = view.seat !== undefined && view.toAct.includes(view.seat);
  // A played card or a pressed button takes the focus away with it. The next turn brings it back.
  useLayoutEffect(() => {
    if (!ready || !onTurn || document.activeElement !== document.body) return;
    const card = row.current?.querySelector<HTMLElement>("[data-playable=true]");
    (card ?? document.querySelector<HTMLElement>(".actions button"))?.focus({
      preventScroll: true,
    });
  }, [ready, onTurn, view.turn]);

  if (view.seat === undefined) return null;
  const received = [...board.received, ...justTaken(session.replay.history.value, view.seat)];
  const advice = session.hint.value?.move;
  const advised = (advice?.play ?? advice?.passCards)?.cards ?? [];
  const faceDown = held.length === 0 ? (view.seats[view.seat]?.cardCount ?? 0) : 0;
  const count = held.length + faceDown;
  return (
    <div
      ref={row}
      class="hand"
      role="toolbar"
      aria-label={t.yourCards}
      data-choosing={
        onTurn &&
        laid.length === 0 &&
        !session.replay.running.value &&
        view.phase === "PHASE_PLAYING"
      }
      data-rows={Math.ceil(count / NARROW_ROW)}
      data-passing={view.passCount > 0}
      style={{
        "--narrow": evenRows(count, NARROW_ROW),
        "--medium": evenRows(count, 20),
        "--wide": evenRows(count, 34),
      }}
      onKeyDown={moveFocus}
    >
      {Array.from({ length: faceDown }, (_, index) => (
        <span key={index}>
          <CardBack />
        </span>
      ))}
      {held.map((one) => {
        const { id, card } = one;
        const picked = picks.some((pick) => pick.id === id);
        const notes = [playable.includes(one) && t.playable, received.includes(card) && t.received];
        return (
          <button
            key={id}
            aria-label={[cardName(card), ...notes].filter(Boolean).join(", ")}
            aria-pressed={picks.length > 0 || view.passCount > 0 ? picked : undefined}
            title={describeCard(rules, card) || undefined}
            tabIndex={one === tabStop ? 0 : -1}
            data-card={card}
            data-playable={playable.includes(one)}
            data-received={received.includes(card)}
            data-advised={advised.includes(card)}
            onFocus={() => setFocused(id)}
            onClick={() => session.choose(one)}
          >
            <Card card={card} />
            <Mark powers={powersOf(rules, card)} />
          </button>
        );
      })}
    </div>
  );
}

/** How many cards go in a row, so that the rows are as few and as even as they can be. */
function evenRows(count: number, most: number): number {
  return Math.ceil(count / Math.ceil(count / most)) || 1;
}

function justTaken(history: Event[], seat: number): string[] {
  const lastMove = history.findLastIndex(({ moved }) => moved?.seat === seat);
  return history.slice(lastMove + 1).flatMap(({ drew, happened }) => {
    if (drew?.seat === seat) return drew.cards;
    return happened?.toSeat === seat ? happened.cards : [];
  });
}
