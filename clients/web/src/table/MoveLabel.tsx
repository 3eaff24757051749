import type { ActionMove, Demand, Move, PlayMove, View } from "cardwright-client";
import { Fragment } from "preact";
import { Chip } from "../cards/Card";
import { isJoker, rankLabel } from "../cards/deck";
import { Suit } from "../cards/Suit";
import { bidName, seatName, verbName, words } from "../i18n";

/** Any move, in the player's language. */
export function MoveLabel({ view, move }: { view: View; move: Move }) {
  const t = words();
  if (move.play) return <PlayLabel view={view} play={move.play} />;
  if (move.action) return <ActionLabel view={view} action={move.action} />;
  if (move.passCards) {
    return (
      <>
        {t.passCards} <Chips cards={move.passCards.cards} />
      </>
    );
  }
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

/** A move of a packaged game's own, or as much of one as `action` has. */
export function ActionLabel({ view, action }: { view: View; action: ActionMove }) {
  return (
    <>
      {verbName(action.verb)}
      {action.args.map((arg, at) => (
        <Fragment key={at}>
          {" "}
          <ArgLabel view={view} arg={arg} kind={action.kinds[at]} />
        </Fragment>
      ))}
    </>
  );
}

export function ArgLabel({ view, arg, kind }: { view: View; arg: string; kind?: string }) {
  if (kind === "seat") return <bdi>{seatName(view, Number(arg))}</bdi>;
  if (kind === "suit") return <Suit suit={arg} />;
  if (kind === "rank") return <span class="chip black">{rankLabel(arg)}</span>;
  return kind?.startsWith("card") ? <Chips cards={arg.split(" ")} /> : <>{arg}</>;
}

/** A seat to choose, with the number of its cards, which the choice may hide. */
export function SeatLabel({ view, seat }: { view: View; seat: number }) {
  return (
    <span class="seat-label">
      <bdi>{seatName(view, seat)}</bdi>{" "}
      <span class="small">{words().cards(view.seats[seat]?.cardCount ?? 0)}</span>
    </span>
  );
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
