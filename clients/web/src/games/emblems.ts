import { SUITS } from "../cards/deck";

const EMBLEMS: Partial<Record<string, string[]>> = {
  hearts: ["AH", "KH", "QS"],
  spades: ["JS", "KS", "AS"],
  makao: ["2D", "JC", "XR"],
};
const RANKS = "789TJQKA";

/** Whether it is one of the games that the table has words for. */
export const isOurs = (game: string) => game in EMBLEMS;

/** Three cards that stand for a game. A packaged game's follow from its name. */
export function emblemOf(game: string): string[] {
  const sum = new TextEncoder().encode(game).reduce((total, byte) => total + byte, 0);
  const card = (at: number) => RANKS.charAt(at % RANKS.length) + (SUITS[at % SUITS.length] ?? "");
  return EMBLEMS[game] ?? [sum, sum + 1, sum + 2].map(card);
}
