import type { Move } from "cardwright-client";
import { makaoLabels } from "../games/makao";
import { words } from "../i18n";
import type { Session } from "../play/session";
import { Icon } from "../ui/Icon";
import { MoveLabel } from "./MoveLabel";
import { inPlay } from "./seating";

/** A button for each move that is no card, bid or trump, and one for a hint. */
export function Actions({ session }: { session: Session }) {
  const t = words();
  const { view } = session;
  if (view.seat === undefined || !inPlay(view)) return <div class="actions" />;
  if (view.seats[view.seat]?.bot) return <TakeBack session={session} seat={view.seat} />;
  const hasMove = view.passCount > 0 || view.legalMoves.length > 0;
  const labels = view.makao && makaoLabels(view.makao);
  const label = (move: Move) =>
    (move.draw && labels?.draw) ??
    (move.end && labels?.end) ?? <MoveLabel view={view} move={move} />;
  return (
    <div class="actions">
      {view.passCount > 0 && <PassButton session={session} />}
      {view.legalMoves
        .filter((move) => move.look ?? move.draw ?? move.end ?? move.catch)
        .map((move) => (
          <button
            key={move.text}
            class={move.catch ? "alarm" : "primary"}
            onClick={() => session.move(move)}
          >
            <span>{label(move)}</span>
          </button>
        ))}
      {view.makao && view.hand.length > 0 && <CallButton session={session} />}
      <button aria-label={t.hint} disabled={!hasMove} onClick={() => void session.askForHint()}>
        <Icon name="hint" />
        <span>{t.hint}</span>
      </button>
    </div>
  );
}

function PassButton({ session }: { session: Session }) {
  const { passCount, hearts } = session.view;
  const cards = session.picks.value.map(({ card }) => card);
  return (
    <button
      class="primary"
      disabled={cards.length !== passCount}
      onClick={() => session.move({ passCards: { cards } })}
    >
      {hearts && words().passDirections[hearts.passDirection]}
    </button>
  );
}

/** Calls at once when the view lists the call. Otherwise it adds the call to the next play. */
function CallButton({ session }: { session: Session }) {
  const t = words();
  const { calling } = session;
  const due = session.view.legalMoves.find((move) => move.makao);
  return due ? (
    <button class="alarm" onClick={() => session.move(due)}>
      {t.makao}
    </button>
  ) : (
    <button
      class="call"
      title={t.callWithPlay}
      aria-pressed={calling.value}
      onClick={() => (calling.value = !calling.value)}
    >
      {t.makao}
    </button>
  );
}

function TakeBack({ session, seat }: { session: Session; seat: number }) {
  return (
    <div class="actions">
      <button class="primary" onClick={() => void session.setSeat(seat, "")}>
        {words().takeBack}
      </button>
    </div>
  );
}
