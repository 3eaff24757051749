import { words } from "../i18n";
import { findTable } from "../keptTables";
import type { Session } from "../play/session";
import { ReviewButton } from "../review/Review";
import { Problem } from "../ui/fields";
import { useFocusOnShow } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { UndoButton, Watching } from "./Actions";
import { WayBack } from "./Notice";
import { outcomeOf, outcomeOfResult, type Outcome } from "./outcome";
import { Players } from "./Players";
import { Clock } from "./Prompt";
import { beforeFirstDeal, hasOpenSeat, yetToAgree } from "./seating";
import { hasFreeSeat } from "./seatOffers";
import { Standings } from "./Standings";

/** The panel over the table while no hand is in play: who has come, or how the last one ended. */
export function BetweenHands({ session }: { session: Session }) {
  const t = words();
  const { view, deadline } = session;
  const panel = useFocusOnShow();
  const over = view.phase === "PHASE_OVER";
  const gathering = beforeFirstDeal(view);
  if (gathering && !session.table.save().inviteKey && session.busy.value) return null;
  const outcome = gathering
    ? unseenOutcome(session)
    : outcomeOf(view, findTable(session.table.gameId));
  const title = outcome?.title ?? t.gathering;
  const seating = gathering || hasOpenSeat(view) || (view.seat === undefined && hasFreeSeat(view));
  return (
    <div class="between">
      <section ref={panel} class="paper" aria-label={title}>
        <h2>{title}</h2>
        {outcome && <Standings outcome={outcome} />}
        <ReviewButton session={session} />
        {seating && <Players session={session} />}
        <Problem error={session.line.error.value} />
        {view.seat === undefined && <Watching session={session} />}
        {view.directed && !over && <p class="small">{t.directed}</p>}
        <footer>
          {deadline !== undefined && <Clock deadline={deadline} />}
          <UndoButton session={session} />
          <WayBack gameId={session.table.gameId} orLobby={over} />
          {view.seat !== undefined && !view.directed && <Onward session={session} />}
        </footer>
      </section>
    </div>
  );
}

/** The button that brings the next hand or game nearer. */
function Onward({ session }: { session: Session }) {
  const t = words();
  const { view } = session;
  const unagreed = yetToAgree(view);
  if (view.phase === "PHASE_OVER" || unagreed.some((seat) => seat === view.seat)) {
    return (
      <button key="rematch" class="primary" onClick={() => void session.rematch()}>
        {view.phase === "PHASE_OVER" ? t.rematch : t.agree}
      </button>
    );
  }
  const early = unagreed.length > 0;
  const usual = beforeFirstDeal(view) ? t.deal : t.nextHand;
  return (
    <button
      key="deal"
      class={early ? undefined : "primary"}
      disabled={hasOpenSeat(view)}
      onClick={() => void session.deal()}
    >
      {early ? (view.rated ? t.dealUncounted : t.dealEarly) : usual}
    </button>
  );
}

/** How the last hand or game ended, when another player or the clock has already dealt again. */
export function LastOutcome({ session }: { session: Session }) {
  const t = words();
  const outcome = unseenOutcome(session);
  if (!outcome) return null;
  return (
    <section class="paper last-outcome" aria-label={outcome.title}>
      <header>
        <h2>{outcome.title}</h2>
        <button class="tool" aria-label={t.close} onClick={() => session.moveOn()}>
          <Icon name="close" />
        </button>
      </header>
      <Standings outcome={outcome} />
      <ReviewButton session={session} />
    </section>
  );
}

function unseenOutcome({ view, ended, table }: Session): Outcome | undefined {
  const kept = findTable(table.gameId);
  const seen = kept?.resultSeen ?? 0;
  const { lastResult } = view;
  if (lastResult && lastResult.number > seen && view.handsPlayed === 0) {
    const outcome = outcomeOfResult(view, lastResult, kept);
    return { ...outcome, title: words().lastGame(outcome.title) };
  }
  // The screen may still be showing the last moves of that hand.
  return ended.value?.handsPlayed === view.handsPlayed ? outcomeOf(ended.value, kept) : undefined;
}
