// Moves that are a word and what follows it: a bid, a trump suit, or a packaged game's own.
import type { ActionMove, Move, View } from "cardwright-client";
import { rankOf } from "../cards/deck";

export interface Choice extends ActionMove {
  move: Move;
}

export function choicesOf({ legalMoves }: View): Choice[] {
  return legalMoves.flatMap((move) => {
    const { action, bid, trump, text } = move;
    if (bid) return [{ move, verb: "bid", args: [text], kinds: ["bid"] }];
    if (trump) return [{ move, verb: "trump", args: [trump.suit], kinds: ["suit"] }];
    return action?.args.length ? [{ ...action, move }] : [];
  });
}

/** The choices that name each of these cards, or its rank. */
export function naming(choices: Choice[], cards: string[]): Choice[] {
  const names = ({ args, kinds }: Choice, card: string) =>
    args.some((arg, at) =>
      kinds[at] === "rank" ? arg === rankOf(card) : arg.split(" ").includes(card),
    );
  return choices.filter((choice) => cards.every((card) => names(choice, card)));
}

/** The choices, grouped by the first of their words in which they differ. Word 0 is the verb. */
export function branches(choices: Choice[]): { at: number; groups: Choice[][] } {
  const wordAt = ({ verb, args }: Choice, at: number) => [verb, ...args][at];
  const last = Math.max(...choices.map(({ args }) => args.length));
  for (let at = 0; ; at++) {
    const words = [...new Set(choices.map((choice) => wordAt(choice, at)))];
    if (words.length > 1 || at >= last) {
      return { at, groups: words.map((word) => choices.filter((one) => wordAt(one, at) === word)) };
    }
  }
}
