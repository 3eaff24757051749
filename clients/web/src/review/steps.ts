import type { Moved, PlayMove, ReviewedChoice, ReviewHandResponse, View } from "cardwright-client";
import { advance } from "../play/advance";

/** A move of the hand, and the table as it stood just before, with every card face up. */
export interface Step {
  number: number;
  view: View;
  /** The trick so far, or the last play with its demand. */
  laid: PlayMove;
  moved: Moved;
  choice: ReviewedChoice | undefined;
}

export function stepsOf(table: View, { events, choices }: ReviewHandResponse): Step[] {
  const steps: Step[] = [];
  const faceUp = { ...table, seat: undefined };
  let view: View = faceUp;
  let lastPlay: PlayMove | undefined;
  for (const event of events) {
    const { moved } = event;
    const number = steps.length + 1;
    const choice = choices.find((judged) => judged.number === number);
    if (moved) steps.push({ number, view, laid: laidIn(view, lastPlay), moved, choice });
    lastPlay = moved?.move?.play ?? lastPlay;
    view = advance(view, event, faceUp, []);
  }
  return steps;
}

function laidIn({ hearts, spades, makao }: View, lastPlay: PlayMove | undefined): PlayMove {
  if (lastPlay && lastPlay.cards.at(-1) === makao?.topDiscard) return { ...lastPlay, call: false };
  const cards = makao ? [makao.topDiscard] : ((hearts ?? spades)?.trick?.cards ?? []);
  return { cards, standIns: [], call: false };
}

const MOST_MISTAKES = 3;

export function costliest(choices: ReviewedChoice[]): ReviewedChoice[] {
  const mistakes = choices.filter(({ loss }) => loss > 0);
  return mistakes.sort((a, b) => b.loss - a.loss).slice(0, MOST_MISTAKES);
}
