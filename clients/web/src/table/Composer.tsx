import type { PlayMove } from "cardwright-client";
import { useCallback, useEffect, useState } from "preact/hooks";
import { Facts } from "../board/Facts";
import { boardOf, factsAbout, isAlert, isAmong } from "../board/parts";
import { Chip } from "../cards/Card";
import { arrange, suitOf, SUITS } from "../cards/deck";
import { say, words } from "../i18n";
import { finishedPlays, mayGrow, standInChoices } from "../play/picks";
import type { Session } from "../play/session";
import { moveFocus, useFocusOnShow, useLoaded } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Chips, DemandLabel, SeatLabel } from "./MoveLabel";

/** Finishes a play that has more to it than one card: a set, a stand-in, a demand or a target. */
export function Composer({ session }: { session: Session }) {
  const t = words();
  const { view, picks } = session;
  useEffect(() => {
    const cancel = ({ key }: KeyboardEvent) => {
      if (key === "Escape") picks.value = [];
    };
    addEventListener("keydown", cancel);
    return () => removeEventListener("keydown", cancel);
  }, [picks]);

  const standIns = standInChoices(view, picks.value);
  const plays = standIns.length > 0 ? [] : finishedPlays(view, picks.value);
  // The buttons say what a demand or a target adds.
  const plain = plays.find(({ demand, target }) => !demand && target === undefined);
  const note = standIns.length > 0 ? t.chooseStandIn : mayGrow(view, picks.value) && t.addToSet;
  return (
    <div class="paper composer" role="group" aria-label={t.yourPlay}>
      <header>
        <Chips
          cards={picks.value.map(({ card }) => card)}
          standIns={picks.value.flatMap(({ standIn }) => standIn ?? [])}
        />
        <span class="small">{note}</span>
        <button class="tool" aria-label={t.cancel} onClick={() => (picks.value = [])}>
          <Icon name="close" />
        </button>
      </header>
      {plain && <Effects key={JSON.stringify(plain)} session={session} play={plain} />}
      {standIns.length > 0 ? (
        <StandIns session={session} cards={standIns} />
      ) : (
        <Endings key={picks.value[0]?.id} session={session} plays={plays} />
      )}
    </div>
  );
}

/** What the service says that a play would change on the board. */
function Effects({ session, play }: { session: Session; play: PlayMove }) {
  const { view } = session;
  const [asked] = useState(play);
  const after = useLoaded(useCallback(() => session.preview(asked), [session, asked])).value;
  if (!after) return null;
  const added = after.filter(
    (fact) => (fact.seat ?? view.seat) === view.seat && !isAmong(fact, boardOf(view).facts),
  );
  const ended = factsAbout(view).filter((fact) => isAlert(fact) && !isAmong(fact, after));
  return (
    <ul class="effects" aria-live="polite">
      <Facts view={view} facts={added} />
      {!added.some(isAlert) &&
        ended.map((fact) => <li key={fact.text}>{words().ends(say(fact, view))}</li>)}
    </ul>
  );
}

function StandIns({ session: { picks }, cards }: { session: Session; cards: string[] }) {
  const name = (standIn: string) => {
    const last = picks.value.length - 1;
    picks.value = picks.value.map((pick, index) => (index === last ? { ...pick, standIn } : pick));
  };
  const bySuit = SUITS.map((suit) => arrange(cards.filter((card) => suitOf(card) === suit)));
  return (
    <div ref={useFocusOnShow<HTMLDivElement>()} class="stand-ins" onKeyDown={moveFocus}>
      {bySuit.map((row, index) => (
        <div key={index}>
          {row.map(({ card }) => (
            <button key={card} onClick={() => name(card)}>
              <Chip card={card} />
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}

function Endings({ session, plays }: { session: Session; plays: PlayMove[] }) {
  const t = words();
  const aimed = plays.filter(({ target }) => target !== undefined);
  const demanding = plays.filter(({ demand }) => demand);
  const button = (play: PlayMove, index: number) => {
    const { demand, target } = play;
    const plain = !demand && target === undefined;
    return (
      <button
        key={index}
        class={plain ? "primary" : undefined}
        onClick={() => session.move({ play })}
      >
        {plain && (demanding.length > 0 ? t.demandNothing : t.play)}
        {demand && <DemandLabel demand={demand} />}
        {target !== undefined && <SeatLabel view={session.view} seat={target} />}
      </button>
    );
  };
  const group = (label: string, members: PlayMove[]) =>
    members.length > 0 && (
      <div class="choices" role="group" aria-label={label}>
        <span class="small">{label}</span>
        {members.map(button)}
      </div>
    );
  return (
    <div ref={useFocusOnShow<HTMLDivElement>()} class="endings" onKeyDown={moveFocus}>
      {group(t.chooseTarget, aimed)}
      {group(t.chooseDemand, demanding)}
      {plays.filter((play) => !aimed.includes(play) && !demanding.includes(play)).map(button)}
    </div>
  );
}
