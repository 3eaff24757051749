// How cards are written and laid out. What they do in a game is the server's business.

export const SUITS = ["C", "D", "S", "H"]; // the colours alternate
const RANKS = "23456789TJQKA";

export const rankOf = (card: string) => card.charAt(0);
export const suitOf = (card: string) => card.charAt(1);
export const isJoker = (card: string) => rankOf(card) === "X";
export const colourOf = (suit: string) => ("DHR".includes(suit) ? "red" : "black");
export const rankLabel = (rank: string) => (rank === "T" ? "10" : rank);

function position(card: string, trumps: readonly string[], suit: string): number {
  const top = trumps.indexOf(card);
  if (top >= 0) return position(`A${suit}`, [], suit) + trumps.length - top;
  const row = isJoker(card) ? SUITS.length : SUITS.indexOf(suitOf(card));
  return row * 100 + RANKS.indexOf(rankOf(card));
}

export interface Held {
  /** With two packs, a hand can hold a card twice. */
  id: string;
  card: string;
}

/** Cards in the order in which they are shown. `trumps`, top first, go at the end of `suit`. */
export function arrange(
  cards: readonly string[],
  trumps: readonly string[] = [],
  suit = "S",
): Held[] {
  const sorted = cards.toSorted(
    (a, b) => position(a, trumps, suit) - position(b, trumps, suit) || a.localeCompare(b),
  );
  return sorted.map((card, index) => ({ id: `${card}${index - sorted.indexOf(card)}`, card }));
}

/** The cards that are left when one copy of each in `gone` is taken out. */
export function without(cards: readonly string[], gone: readonly string[]): string[] {
  return gone.reduce(
    (left, card) => (left.includes(card) ? left.toSpliced(left.indexOf(card), 1) : left),
    [...cards],
  );
}

/** Cards in short: the suits and ranks that are there whole, and the other cards. */
export function inShort(cards: readonly string[], wholeSuits = SUITS) {
  const all = RANKS.split("");
  const suits = wholeSuits.filter((suit) => all.every((rank) => cards.includes(rank + suit)));
  const ranks = all.filter((rank) => SUITS.every((suit) => cards.includes(rank + suit)));
  const others = cards.filter(
    (card) => !suits.includes(suitOf(card)) && !ranks.includes(rankOf(card)),
  );
  return { suits, ranks, others };
}
