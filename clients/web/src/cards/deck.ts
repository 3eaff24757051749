// How cards are written and laid out. What they do in a game is the server's business.

export const SUITS = ["C", "D", "S", "H"]; // the colours alternate
const RANKS = "23456789TJQKA";

export const rankOf = (card: string) => card.charAt(0);
export const suitOf = (card: string) => card.charAt(1);
export const isJoker = (card: string) => rankOf(card) === "X";
export const colourOf = (suit: string) => ("DHR".includes(suit) ? "red" : "black");
export const rankLabel = (rank: string) => (rank === "T" ? "10" : rank);

function position(card: string, trumps: readonly string[]): number {
  // High trumps go on from the ace of spades.
  if (trumps.includes(card)) return position("AS", []) + trumps.length - trumps.indexOf(card);
  const row = isJoker(card) ? SUITS.length : SUITS.indexOf(suitOf(card));
  return row * 20 + RANKS.indexOf(rankOf(card));
}

export interface Held {
  /** With two packs, a hand can hold a card twice. */
  id: string;
  card: string;
}

/** Cards in the order in which they are shown. `trumps` are the high trumps, top first. */
export function arrange(cards: readonly string[], trumps: readonly string[] = []): Held[] {
  const sorted = cards.toSorted(
    (a, b) => position(a, trumps) - position(b, trumps) || a.localeCompare(b),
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
export function inShort(cards: readonly string[]) {
  const all = RANKS.split("");
  const suits = SUITS.filter((suit) => all.every((rank) => cards.includes(rank + suit)));
  const ranks = all.filter((rank) => SUITS.every((suit) => cards.includes(rank + suit)));
  const others = cards.filter(
    (card) => !suits.includes(suitOf(card)) && !ranks.includes(rankOf(card)),
  );
  return { suits, ranks, others };
}
