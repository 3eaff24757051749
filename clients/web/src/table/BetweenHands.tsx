import { words } from "../i18n";
import { findTable } from "../keptTables";
import type { Session } from "../play/session";
import { ReviewButton } from "../review/Review";
import { Problem } from "../ui/fields";
import { useFocusOnShow } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Watching } from "./Actions";
import { outcomeOf, outcomeOfResult, type Outcome } from "./outcome";
import { Players } from "./Players";
import { Clock } from "./Prompt";
import { beforeFirstDeal, hasOpenSeat } from "./seating";
import { Standings } from "./Standings";

/** The panel over the table while no hand is in play: who has come, or how the last one ended. */
export function BetweenHands({ session }: { session: Session }) {
  const t = words();
  const { view, deadline } = session;
  const panel = useFocusOnShow();
  const over = view.phase === "PHASE_OVER";
  const gathering = beforeFirstDeal(view);
  if (gathering && !session.table.save().inviteKey && session.busy.value) return null;
  const outcome = gathering ? unseenOutcome(session) : outcomeOf(view);
  const title = outcome?.title ?? t.gathering;
  const short = !over && hasOpenSeat(view);
  return (
    <div class="between">
      <section ref={panel} class="paper" aria-label={title}>
        <h2>{title}</h2>
        {outcome && <Standings outcome={outcome} />}
        <ReviewButton session={session} />
        {(gathering || hasOpenSeat(view)) && <Players session={session} />}
        <Problem error={session.line.error.value} />
        {view.seat === undefined && <Watching session={session} />}
        <footer>
          {deadline !== undefined && <Clock deadline={deadline} />}
          {over && (
            <a class="button" href="#">
              {t.toLobby}
            </a>
          )}
          {view.seat !== undefined && (
            <button
              class="primary"
              disabled={short}
              onClick={() => void (over ? session.rematch() : session.deal())}
            >
              {over ? t.rematch : gathering ? t.deal : t.nextHand}
            </button>
          )}
        </footer>
      </section>
    </div>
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
  const seen = findTable(table.gameId)?.resultSeen ?? 0;
  const { lastResult } = view;
  if (lastResult && lastResult.number > seen && view.handsPlayed === 0) {
    const outcome = outcomeOfResult(view, lastResult);
    return { ...outcome, title: words().lastGame(outcome.title) };
  }
  // The screen may still be showing the last moves of that hand.
  return ended.value?.handsPlayed === view.handsPlayed ? outcomeOf(ended.value) : undefined;
}
