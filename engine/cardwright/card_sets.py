"""Sets of cards from one pack, as integers: `hand & HEARTS` is the hearts in a hand."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from cardwright.cards import PACK, SUITS, Card, parse_cards

CardSet = int
T = TypeVar("T")


def set_of(cards: Iterable[Card]) -> CardSet:
    found = 0
    for card in cards:
        found |= card.bit
    return found


def named(cards: str) -> CardSet:
    """The set of the cards named, as in `named("QS KS AS")`."""
    return set_of(parse_cards(cards.split()))


def highest(cards: CardSet) -> Card:
    """The highest of some cards of one suit."""
    return PACK[cards.bit_length() - 1]


def lowest(cards: CardSet) -> Card:
    """The lowest of some cards of one suit."""
    return highest(cards & -cards)


SUIT_SETS = {suit: set_of(card for card in PACK if card.suit == suit) for suit in SUITS}
CLUBS, DIAMONDS, HEARTS, SPADES = SUIT_SETS.values()


class Listing(dict[CardSet, tuple[T, ...]]):
    """`listing[cards]` is one item for each card of a set, in pack order.

    Only holdings of one suit are remembered, which bounds the memory.
    """

    def __init__(self, items: Sequence[T]) -> None:
        super().__init__({0: ()})
        self._items = items

    def __missing__(self, cards: CardSet) -> tuple[T, ...]:
        by_suit = cards & CLUBS, cards & DIAMONDS, cards & HEARTS, cards & SPADES
        if cards not in by_suit:
            clubs, diamonds, hearts, spades = by_suit
            return self[clubs] + self[diamonds] + self[hearts] + self[spades]
        top = highest(cards)
        listed = self[cards] = (*self[cards ^ top.bit], self._items[top.order])
        return listed


CARDS_IN = Listing(PACK)
