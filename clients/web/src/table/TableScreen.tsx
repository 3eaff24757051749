import "./table.css";
import "./seats.css";
import "./dock.css";
import "./panels.css";
import { useEffect } from "preact/hooks";
import { preloadCourts } from "../cards/Card";
import { lookOf } from "../games";
import { describeRuleset, words } from "../i18n";
import type { Session } from "../play/session";
import { ReviewDialog } from "../review/Review";
import { RulesInForce } from "../rules/RulesInForce";
import { DialogButton } from "../ui/Dialog";
import { Problem } from "../ui/fields";
import { TopBar } from "../ui/TopBar";
import { Actions } from "./Actions";
import { BetweenHands } from "./BetweenHands";
import { Hand } from "./Hand";
import { OwnSeat, Players } from "./Players";
import { Prompt } from "./Prompt";
import { Narration } from "./Saying";
import { ScoreSheet } from "./ScoreSheet";
import { Seat } from "./Seat";
import { aroundTheTable, bottomSeat, inPlay } from "./seating";
import { Tray } from "./Tray";

export function TableScreen({ session }: { session: Session }) {
  useEffect(preloadCourts, []);

  const t = words();
  const { view } = session;
  const { Centre, facts, scored } = lookOf(view);
  const playing = inPlay(view) || session.replay.running.value;
  return (
    <>
      <TopBar>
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
          <Problem error={session.line.error.value} />
        </DialogButton>
      </TopBar>
      <main class="table" aria-busy={session.busy.value} data-crowded={view.seats.length > 5}>
        <div class="felt">
          <ul class="facts">
            {playing && facts.map((fact, index) => fact && <li key={index}>{fact}</li>)}
          </ul>
          {Object.entries(aroundTheTable(view)).map(([side, seats]) => (
            <div key={side} class={`side ${side}`}>
              {seats.map((seat) => (
                <Seat key={seat} session={session} seat={seat} />
              ))}
            </div>
          ))}
          <div class="centre">
            <Centre session={session} />
          </div>
        </div>
        <div class="dock">
          <Tray session={session} />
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
