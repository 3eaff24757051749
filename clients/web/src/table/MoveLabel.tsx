import type { Demand, Move, PlayMove, View } from "cardwright-client";
import { Fragment } from "preact";
import { Chip } from "../cards/Card";
import { isJoker, rankLabel } from "../cards/deck";
import { Suit } from "../cards/Suit";
import { bidName, seatName, words } from "../i18n";

/** Any move, in the player's language. */
export function MoveLabel({ view, move }: { view: View; move: Move }) {
  const t = words();
  if (move.play) return <PlayLabel view={view} play={move.play} />;
  if (move.passCards) return <Chips cards={move.passCards.cards} />;
  if (move.trump) {
    return (
      <>
        {t.trump} <Suit suit={move.trump.suit} />
      </>
    );
  }
  if (move.bid) return <>{bidName(move.bid)}</>;
  if (move.catch) return <>{t.catch(seatName(view, move.catch.seat ?? 0))}</>;
  const plain = (["look", "draw", "makao", "end"] as const).find((kind) => move[kind]);
  return <>{plain ? t[plain] : move.text}</>;
}

export function PlayLabel({ view, play }: { view: View; play: PlayMove }) {
  return (
    <>
      <Chips cards={play.cards} standIns={play.standIns} />
      {play.demand && (
        <>
          {" → "}
          <DemandLabel demand={play.demand} />
        </>
      )}
      {play.target !== undefined && ` → ${seatName(view, play.target)}`}
      {play.call && ` ${words().makao}`}
    </>
  );
}

export function Chips({ cards, standIns = [] }: { cards: string[]; standIns?: string[] }) {
  const unnamed = [...standIns];
  return (
    <span class="chips">
      {cards.map((card, index) => {
        const standIn = isJoker(card) && unnamed.shift();
        return (
          <Fragment key={index}>
            <Chip card={card} />
            {standIn && (
              <>
                =<Chip card={standIn} />
              </>
            )}
          </Fragment>
        );
      })}
    </span>
  );
}

export function DemandLabel({ demand: { rank, suit } }: { demand: Demand }) {
  if (suit) return <Suit suit={suit} />;
  return <b>{rank ? rankLabel(rank) : words().anyCard}</b>;
}
