import type { Fact, Pile, View } from "cardwright-client";
import { Chip } from "../cards/Card";
import { inShort, rankLabel, suitOf, SUITS } from "../cards/deck";
import { Suit } from "../cards/Suit";
import { say, words } from "../i18n";
import { isAlert } from "./parts";

const MOST_CHIPS = 3;

/** Facts as items of a list, each with the sign of the suit that it names. */
export function Facts({ view, facts }: { view: View; facts: Fact[] }) {
  return (
    <>
      {facts.map((fact) => (
        <li key={fact.text} class={isAlert(fact) ? "alert" : undefined}>
          {fact.values.suit && <Suit suit={fact.values.suit} />}
          {say(fact, view)}
        </li>
      ))}
    </>
  );
}

/** A seat's pile, small enough for its plate. A label with no figure in it is only a tooltip. */
export function SmallPile({ view, pile }: { view: View; pile: Pile }) {
  if (pile.count === 0) return null;
  const label = say(pile, view);
  const counted = Object.keys(pile.values).length > 0;
  const faceDown = pile.count > pile.cards.length;
  return (
    <li class="small-pile" title={label}>
      {counted ? label : faceDown && `${label}: ${words().cards(pile.count)}`}{" "}
      <InShort cards={pile.cards} />
    </li>
  );
}

/** Four of a rank are that rank, and many of a suit are counted. */
function InShort({ cards }: { cards: string[] }) {
  const { ranks, others } = inShort(cards, []);
  const suits = SUITS.map((suit) => ({
    suit,
    count: others.filter((card) => suitOf(card) === suit).length,
  })).filter(({ count }) => count > 1 && others.length > MOST_CHIPS);
  const single = others.filter((card) => !suits.some(({ suit }) => suit === suitOf(card)));
  return (
    <>
      {ranks.map((rank) => (
        <span key={rank} class="chip black">
          {rankLabel(rank)}
        </span>
      ))}
      {suits.map(({ suit, count }) => (
        <span key={suit} class="chip black">
          <Suit suit={suit} />×{count}
        </span>
      ))}
      {single.map((card, index) => (
        <Chip key={index} card={card} />
      ))}
    </>
  );
}
