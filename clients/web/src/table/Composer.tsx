import type { PlayMove } from "cardwright-client";
import { useEffect } from "preact/hooks";
import { Chip } from "../cards/Card";
import { arrange, suitOf, SUITS } from "../cards/deck";
import { say, seatName, words } from "../i18n";
import { finishedPlays, mayGrow, standInChoices } from "../play/picks";
import type { Session } from "../play/session";
import { powersOf } from "../rules/RuleList";
import { moveFocus, useFocusOnShow } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Chips, DemandLabel } from "./MoveLabel";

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
  const last = picks.value.at(-1);
  // Its first power is its chief one. All of them would make the panel hide the piles.
  const [power] = powersOf(session.rules.value, last?.standIn ?? last?.card ?? "");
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
      {power && <p class="powers">{say(power)}</p>}
      {standIns.length > 0 ? (
        <StandIns session={session} cards={standIns} />
      ) : (
        <Endings
          key={picks.value[0]?.id}
          session={session}
          plays={finishedPlays(view, picks.value)}
        />
      )}
    </div>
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
        {target !== undefined && <bdi>{seatName(session.view, target)}</bdi>}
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
