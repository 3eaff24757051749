// Putting a pass or a play together, card by card, from what the view lists: `legalMoves` for the
// first card with its stand-ins, demands and targets, and `sets`, `jokerSets` and `setEndings`
// for the rest.
import type { PlayMove, View } from "cardwright-client";
import { boardOf } from "../board/parts";
import { arrange, isJoker, type Held } from "../cards/deck";
import { choicesOf, naming } from "./choices";

export interface Pick extends Held {
  standIn?: string;
}

/** The picks after a card of the hand is put back or added; undefined if it cannot join them. */
export function pick(view: View, picks: Pick[], held: Held): Pick[] | undefined {
  const others = picks.filter(({ id }) => id !== held.id);
  if (view.passCount) {
    return others.length < picks.length ? others : [...picks, held].slice(-view.passCount);
  }
  if (isForChoice(view, held.card)) {
    if (others.length < picks.length) return others;
    const cards = [...picks, held].map(({ card }) => card);
    return naming(choicesOf(view), cards).length > 0 ? [...picks, held] : [held];
  }
  if (others.length < picks.length) return picks[0]?.id === held.id ? [] : others;
  return picks.length === 0 || mayAdd(view, picks, held) ? [...picks, held] : undefined;
}

/** Whether a card can start a pass or a play, or join the one that is begun. */
export function mayPick(view: View, picks: Pick[], held: Held): boolean {
  if (view.passCount) return true;
  if (isForChoice(view, held.card)) return true;
  return picks.length ? mayAdd(view, picks, held) : listedPlays(view, held.card).length > 0;
}

/** Whether a card cannot be played, but a move of the game's own names it or its rank. */
export function isForChoice(view: View, card: string): boolean {
  return listedPlays(view, card).length === 0 && naming(choicesOf(view), [card]).length > 0;
}

/** The cards that the joker just picked may stand for, if it has yet to be named. */
export function standInChoices(view: View, picks: Pick[]): string[] {
  const last = picks.at(-1);
  if (!last || last.standIn || !isJoker(last.card)) return [];
  if (picks.length > 1) return jokerGroup(view, picks);
  return [...new Set(listedPlays(view, last.card).flatMap(({ standIns }) => standIns))];
}

/** The ways to play the picks as they are: one for each demand or target. */
export function finishedPlays(view: View, picks: Pick[]): PlayMove[] {
  const [first] = picks;
  if (!first) return [];
  const cards = picks.map(({ card }) => card);
  const standIns = picks.flatMap(({ standIn }) => standIn ?? []);
  const listed = listedPlays(view, first.card).filter((play) => play.standIns[0] === first.standIn);
  const plays = listed.map((play) => ({ ...play, cards, standIns }));
  const last = picks.length > 1 ? picks.at(-1) : undefined;
  if (!last) return plays;
  const ending = boardOf(view).setEndings.find(({ card }) => card === (last.standIn ?? last.card));
  const demands = [undefined, ...(ending?.demands ?? [])];
  return plays
    .filter(({ demand }) => !demand)
    .flatMap((play) => demands.map((demand) => ({ ...play, demand })));
}

export function mayGrow(view: View, picks: Pick[]): boolean {
  return arrange(view.hand).some((held) => mayAdd(view, picks, held));
}

/** Whether the picks are one card, with nothing left to decide about it. */
export function isSettled(view: View, picks: Pick[]): boolean {
  return (
    picks.length === 1 &&
    !picks.some(({ card }) => isForChoice(view, card)) &&
    standInChoices(view, picks).length === 0 &&
    finishedPlays(view, picks).length <= 1 &&
    !mayGrow(view, picks)
  );
}

function mayAdd(view: View, picks: Pick[], { id, card }: Held): boolean {
  const [first] = picks;
  const ready = finishedPlays(view, picks).length > 0 && standInChoices(view, picks).length === 0;
  if (!first || !ready || picks.some((picked) => picked.id === id)) return false;
  const withJokers = jokerGroup(view, picks);
  if (withJokers.length > 0) return isJoker(card) || withJokers.includes(card);
  return view.sets.some(({ cards }) => cards.includes(first.card) && cards.includes(card));
}

function jokerGroup(view: View, [first]: Pick[]): string[] {
  const face = first?.standIn ?? first?.card ?? "";
  return boardOf(view).jokerSets.find(({ cards }) => cards.includes(face))?.cards ?? [];
}

function listedPlays(view: View, card: string): PlayMove[] {
  return view.legalMoves.flatMap(({ play }) => (play?.cards[0] === card ? [play] : []));
}
