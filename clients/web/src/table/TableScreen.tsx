import "./table.css";
import "./seats.css";
import "./dock.css";
import "./panels.css";
import { useEffect } from "preact/hooks";
import { Felt } from "../board/Felt";
import { boardOf } from "../board/parts";
import { preloadCourts } from "../cards/Card";
import { describeRuleset, words } from "../i18n";
import { findTable } from "../keptTables";
import type { Session } from "../play/session";
import { ReviewDialog } from "../review/Review";
import { RulesInForce } from "../rules/RulesInForce";
import { DialogButton } from "../ui/Dialog";
import { Problem } from "../ui/fields";
import { TopBar } from "../ui/TopBar";
import { Actions } from "./Actions";
import { BetweenHands } from "./BetweenHands";
import { Hand } from "./Hand";
import { WayBack } from "./Notice";
import { OwnSeat, Players } from "./Players";
import { Prompt } from "./Prompt";
import { Narration } from "./Saying";
import { ScoreSheet } from "./ScoreSheet";
import { Seat } from "./Seat";
import { bottomSeat, inPlay } from "./seating";
import { Tray } from "./Tray";

export function TableScreen({ session }: { session: Session }) {
  useEffect(preloadCourts, []);

  const t = words();
  const { view } = session;
  const scored = boardOf(view).keepsScore;
  const playing = inPlay(view) || session.replay.running.value;
  return (
    <>
      <TopBar back={findTable(session.table.gameId)?.back}>
        <h1>
          {describeRuleset(view.ruleset).name}
          {scored && inPlay(view) && (
            <span class="small">{t.handNumber(view.handsPlayed + 1)}</span>
          )}
        </h1>
        <DialogButton title={t.rules} icon="rules">
          <RulesInForce session={session} />
        </DialogButton>
        {scored && (
          <DialogButton title={t.scores} icon="scores">
            <ScoreSheet session={session} />
          </DialogButton>
        )}
        <DialogButton title={t.table} icon="players">
          <Players session={session} />
          <OwnSeat session={session} />
          <WayBack gameId={session.table.gameId} />
          <Problem error={session.line.error.value} />
        </DialogButton>
      </TopBar>
      <main class="table" aria-busy={session.busy.value} data-crowded={view.seats.length > 5}>
        <Felt session={session} playing={playing} />
        <Tray session={session} />
        <div class="dock">
          <Seat session={session} seat={bottomSeat(view)} />
          <Prompt session={session} />
          <Actions session={session} />
        </div>
        <Hand session={session} />
        {!playing && <BetweenHands key={view.phase} session={session} />}
      </main>
      <ReviewDialog session={session} />
      <Narration session={session} />
    </>
  );
}
