// A reply has the view after all of its events. To show them one at a time, this moves the cards
// that each event names. It decides nothing, and the server's view replaces its work at the end.
import type {
  Dealt,
  Drew,
  Event,
  MakaoSeat,
  Moved,
  Received,
  Rule,
  TrickTaken,
  View,
} from "cardwright-client";
import { without } from "../cards/deck";

export function advance(before: View, event: Event, outcome: View, rules: Rule[]): View {
  const view = structuredClone(event.dealt ? outcome : before);
  if (event.dealt) deal(view, event.dealt, before);
  if (event.moved) move(view, event.moved);
  if (event.received) receive(view, event.received);
  if (event.trickTaken) takeTrick(view, event.trickTaken, rules);
  if (event.drew) draw(view, event.drew);
  if (event.wentOut) amendSeat(view, event.wentOut.seat, { outPlace: event.wentOut.place });
  if (event.turnMissed)
    amendSeat(view, event.turnMissed.seat, { turnsOwed: event.turnMissed.turnsOwed });
  if (event.restocked && view.makao) view.makao.stockCount = event.restocked.count;
  return { ...view, legalMoves: [], passCount: 0 };
}

function deal(view: View, { hands, counts, face, stockCount, dealer }: Dealt, before: View): void {
  view.dealer = dealer;
  view.handsPlayed = before.handsPlayed;
  view.hand = view.seat === undefined ? [] : (hands[view.seat]?.cards ?? []);
  view.seats = before.seats.map((seat, index) => ({
    ...seat,
    cardCount: counts[index] ?? 0,
    cards: index === view.seat ? [] : (hands[index]?.cards ?? []),
  }));
  const { hearts, spades, makao } = view;
  const tricks = hearts ?? spades;
  if (tricks) Object.assign(tricks, { trick: undefined, lastTrick: undefined, received: [] });
  if (hearts) {
    hearts.seats = counts.map(() => ({ tricks: 0, points: 0, cardPoints: 0, taken: [] }));
    hearts.heartsBroken = false;
  }
  if (spades) spades.seats = spades.seats.map(({ faceDown }) => ({ tricks: 0, faceDown }));
  if (makao) {
    makao.seats = counts.map(() => ({ called: false, turnsOwed: 0, outPlace: 0 }));
    Object.assign(makao, { face, topDiscard: face, stockCount, discardCount: 1 });
    Object.assign(makao, { demand: undefined, pending: "PENDING_NONE", extraTurns: 0 });
  }
}

function move(view: View, { seat, move, count, situation }: Moved): void {
  const gone = move?.play?.cards ?? move?.passCards?.cards ?? [];
  changeHand(view, seat, -count, (cards) => without(cards, gone));
  if (move?.play) lay(view, seat, move.play.cards);
  const bidder = view.spades?.seats[seat];
  if (bidder && move?.bid) bidder.bid = move.bid;
  if (view.spades && move?.trump) view.spades.trump = move.trump.suit;
  if (view.makao && situation) {
    const { face, demand, clockwise, pending, amount, backwards, extraTurns, called } = situation;
    Object.assign(view.makao, { face, demand, clockwise, pending, amount, backwards, extraTurns });
    view.makao.seats.forEach((caller, index) => (caller.called = called.includes(index)));
  }
}

function lay(view: View, seat: number, cards: string[]): void {
  const tricks = view.hearts ?? view.spades;
  if (tricks) {
    if (!tricks.trick?.cards.length) tricks.trick = { leader: seat, cards: [] };
    tricks.trick.cards.push(...cards);
  }
  if (view.makao) {
    view.makao.topDiscard = cards.at(-1) ?? "";
    view.makao.discardCount += cards.length;
  }
}

function receive(view: View, { seat, fromSeat, cards, count }: Received): void {
  // A face-down hand was counted when it was dealt.
  if (fromSeat === undefined) changeHand(view, seat, 0, () => cards);
  else changeHand(view, seat, count, (held) => [...held, ...cards]);
  const tricks = view.hearts ?? view.spades;
  if (tricks && seat === view.seat && fromSeat !== undefined) tricks.received = cards;
}

function takeTrick(view: View, { seat, leader, cards }: TrickTaken, rules: Rule[]): void {
  const tricks = view.hearts ?? view.spades;
  const taker = tricks?.seats[seat];
  if (!tricks || !taker) return;
  tricks.trick = undefined;
  tricks.lastTrick = { leader, cards, winner: seat };
  taker.tricks += 1;
  const scorer = view.hearts?.seats[seat];
  for (const card of cards) {
    const worth = rules.find((rule) => rule.cards.includes(card))?.values.points;
    if (!scorer || !worth) continue;
    scorer.taken.push(card);
    scorer.cardPoints += Number(worth);
  }
}

function draw(view: View, { seat, cards, count, played }: Drew): void {
  changeHand(view, seat, count, (held) => [...held, ...cards]);
  if (view.makao) view.makao.stockCount -= count + (played ? 1 : 0);
  if (played) lay(view, seat, [played]);
}

function amendSeat({ makao }: View, seat: number, changes: Partial<MakaoSeat>): void {
  Object.assign(makao?.seats[seat] ?? {}, changes);
}

function changeHand(view: View, seat: number, by: number, change: (cards: string[]) => string[]) {
  const holder = view.seats[seat];
  if (!holder) return;
  holder.cardCount += by;
  if (seat === view.seat) view.hand = change(view.hand);
  else holder.cards = change(holder.cards);
}
