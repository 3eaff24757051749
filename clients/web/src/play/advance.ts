// A reply has the view after all of its events. To show them one at a time, this moves the cards
// that each event names. It decides nothing, and the server's view replaces its work at the end.
import type { Dealt, Event, Happened, TrickTaken, View } from "cardwright-client";
import { boardOf, hasTricks, isAlert, isAmong, isStated, pileOf } from "../board/parts";
import { without } from "../cards/deck";

export function advance(before: View, event: Event, outcome: View): View {
  const { dealt, moved, received, trickTaken, drew, restocked, happened } = event;
  const view = structuredClone(dealt ? outcome : before);
  const stock = pileOf(view, "PILE_KIND_STOCK") ?? { count: 0 };
  if (dealt) {
    deal(view, dealt, before);
    stock.count = dealt.stockCount;
  }
  if (moved) {
    const { play, passCards } = moved.move ?? {};
    take(view, moved.seat, (play ?? passCards)?.cards ?? [], moved.count);
    if (play) lay(view, moved.seat, play.cards);
  }
  if (received) {
    const { seat, fromSeat, cards, count } = received;
    // A face-down hand was counted when it was dealt, and a review has shown it since.
    if (fromSeat === undefined) take(view, seat, cards, count);
    give(view, seat, cards, count);
  }
  if (trickTaken) takeTrick(view, trickTaken, outcome);
  if (drew) {
    give(view, drew.seat, drew.cards, drew.count);
    stock.count -= drew.count + (drew.played ? 1 : 0);
    if (drew.played) lay(view, drew.seat, [drew.played]);
  }
  if (restocked) stock.count = restocked.count;
  if (happened) handOver(view, happened);
  return { ...view, legalMoves: [], passCount: 0 };
}

export function seatOf(event: Event): number | undefined {
  const { moved, drew, turnMissed, wentOut, trickTaken, happened } = event;
  return (moved ?? drew ?? turnMissed ?? wentOut ?? trickTaken ?? happened)?.seat;
}

/**
 * Only the outcome has facts. Each is shown once the events that could have led to it have been:
 * a seat's after that seat's last, and the table's after the last move.
 */
export function withFactsSoFar(view: View, rest: Event[], outcome: View): View {
  if (rest.some(({ dealt }) => dealt)) return view;
  // A card that joins a trick changes nothing else until the trick is taken.
  const telling = rest.filter(({ moved }) => !(moved?.move?.play && hasTricks(view)));
  const isDue = ({ seat }: { seat?: number | undefined }) =>
    !telling.some((event) => (seat === undefined ? event.moved : seatOf(event) === seat));
  const [now, last] = [boardOf(view), boardOf(outcome)];
  const held = now.facts.filter((fact) => isStated(fact) && !isDue(fact));
  const facts = [
    // What the table had to deal with may have been dealt with by now.
    ...held.filter(
      (fact) => fact.seat !== undefined || !isAlert(fact) || isAmong(fact, last.facts),
    ),
    ...last.facts.filter((fact) => !isStated(fact) || isDue(fact)),
  ];
  const spreads = last.piles.filter((pile) => pile.kind === "PILE_KIND_SPREAD" && isDue(pile));
  const others = now.piles.filter((pile) => pile.kind !== "PILE_KIND_SPREAD" || !isDue(pile));
  const rank = ({ code }: { code: string }) => last.piles.findIndex((pile) => pile.code === code);
  const piles = [...spreads, ...others].sort((a, b) => rank(a) - rank(b));
  return { ...view, board: { ...last, facts, piles } };
}

function deal(view: View, { hands, counts, face, dealer }: Dealt, before: View): void {
  view.dealer = dealer;
  view.handsPlayed = before.handsPlayed;
  view.hand = view.seat === undefined ? [] : (hands[view.seat]?.cards ?? []);
  view.seats = before.seats.map((seat, index) => ({
    ...seat,
    cardCount: counts[index] ?? 0,
    cards: index === view.seat ? [] : (hands[index]?.cards ?? []),
  }));
  const board = boardOf(view);
  board.facts = board.facts.filter((fact) => fact.seat === undefined && !isAlert(fact));
  board.piles = board.piles.filter(({ seat }) => seat === undefined);
  Object.assign(pileOf(view, "PILE_KIND_TRICK") ?? {}, { cards: [], playedBy: [] });
  const turnedUp = face ? [face] : [];
  const discards = pileOf(view, "PILE_KIND_DISCARDS");
  Object.assign(discards ?? {}, { cards: turnedUp, count: turnedUp.length });
}

function lay(view: View, seat: number, cards: string[]): void {
  const pile = pileOf(view, "PILE_KIND_TRICK") ?? pileOf(view, "PILE_KIND_DISCARDS");
  if (!pile) return;
  pile.cards.push(...cards);
  pile.playedBy.push(...cards.map(() => seat));
  pile.count += cards.length;
}

function takeTrick(view: View, { seat, cards }: TrickTaken, outcome: View): void {
  const trick = pileOf(view, "PILE_KIND_TRICK");
  if (!trick) return;
  const board = boardOf(view);
  const kind = "PILE_KIND_LAST_TRICK";
  const last = { ...(pileOf(outcome, kind) ?? trick), seat, cards, playedBy: trick.playedBy };
  board.piles = [...board.piles.filter((pile) => pile.kind !== kind), { ...last, kind }];
  Object.assign(trick, { cards: [], playedBy: [] });
}

function handOver(view: View, { fromSeat, toSeat, cards, count }: Happened): void {
  if (fromSeat !== undefined) take(view, fromSeat, cards, count);
  if (toSeat !== undefined) give(view, toSeat, cards, count);
}

function take(view: View, seat: number, cards: string[], count: number): void {
  const holder = view.seats[seat];
  if (!holder) return;
  holder.cardCount -= count;
  if (seat === view.seat) view.hand = without(view.hand, cards);
  else holder.cards = without(holder.cards, cards);
}

function give(view: View, seat: number, cards: string[], count: number): void {
  const holder = view.seats[seat];
  if (!holder) return;
  // Cards that were seen on their way into a hidden hand are hidden again.
  const shown = holder.cards.length === holder.cardCount && (holder.cardCount > 0 || isOpen(view));
  holder.cardCount += count;
  if (seat === view.seat) view.hand = [...view.hand, ...cards];
  else if (shown) holder.cards = [...holder.cards, ...cards];
}

const isOpen = ({ seats, seat }: View) =>
  seats.some(({ cards }, index) => index !== seat && cards.length > 0);
