import type {
  Move,
  Moved,
  PlayMove,
  ReviewedChoice,
  ReviewHandResponse,
  View,
} from "cardwright-client";
import { hasTricks, pileOf } from "../board/parts";
import { advance } from "../play/advance";

/** A move of the hand, and the table as it stood just before, with every card face up. */
export interface Step {
  number: number;
  view: View;
  /** The trick so far, or the last play with its demand. */
  laid: PlayMove;
  /** In a game of tricks, by seat: what it has bid or named, and how many it has taken. */
  seats: { declared: Move[]; tricks: number }[];
  moved: Moved;
  choice: ReviewedChoice | undefined;
}

export function stepsOf(table: View, { events, choices }: ReviewHandResponse): Step[] {
  const steps: Step[] = [];
  const faceUp = { ...table, seat: undefined };
  const seats: Step["seats"] = hasTricks(table)
    ? table.seats.map(() => ({ declared: [], tricks: 0 }))
    : [];
  let view: View = faceUp;
  let lastPlay: PlayMove | undefined;
  for (const event of events) {
    const { moved, trickTaken } = event;
    if (moved) {
      const number = steps.length + 1;
      const choice = choices.find((judged) => judged.number === number);
      const laid = laidIn(view, lastPlay);
      steps.push({ number, view, laid, seats: structuredClone(seats), moved, choice });
      const { move } = moved;
      if (move && (move.bid ?? move.trump ?? move.action)) seats[moved.seat]?.declared.push(move);
      lastPlay = move?.play ?? lastPlay;
    }
    const taker = trickTaken && seats[trickTaken.seat];
    if (taker) taker.tricks += 1;
    view = advance(view, event, faceUp);
  }
  return steps;
}

function laidIn(view: View, lastPlay: PlayMove | undefined): PlayMove {
  const top = pileOf(view, "PILE_KIND_DISCARDS")?.cards.slice(-1) ?? [];
  if (lastPlay && lastPlay.cards.at(-1) === top[0]) return { ...lastPlay, call: false };
  return { cards: pileOf(view, "PILE_KIND_TRICK")?.cards ?? top, standIns: [], call: false };
}

const MOST_MISTAKES = 3;

export function costliest(choices: ReviewedChoice[]): ReviewedChoice[] {
  const mistakes = choices.filter(({ loss }) => loss > 0);
  return mistakes.sort((a, b) => b.loss - a.loss).slice(0, MOST_MISTAKES);
}
