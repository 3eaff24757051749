"""Sets of cards from one pack, as integers: `hand & HEARTS` is the hearts in a hand."""

from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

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


class Listing(Generic[T]):
    """`listing[cards]` is one item for each card of a set, in pack order.

    It joins the answers for six runs of nine cards, whose tables are small enough to stay in
    the processor's cache.
    """

    def __init__(self, items: Sequence[T]) -> None:
        self._runs = tuple(_subsets(items[start : start + 9]) for start in range(0, 52, 9))

    def __getitem__(self, cards: CardSet) -> tuple[T, ...]:
        a, b, c, d, e, f = self._runs
        low, high = cards & _HALF, cards >> 27
        return (a[low & _RUN] + b[low >> 9 & _RUN] + c[low >> 18] if low else ()) + (
            d[high & _RUN] + e[high >> 9 & _RUN] + f[high >> 18] if high else ()
        )


def _subsets(items: Sequence[T]) -> list[tuple[T, ...]]:
    """Every subset, at the index whose bits name its items."""
    subsets: list[tuple[T, ...]] = [()]
    for item in items:
        subsets += [(*subset, item) for subset in subsets]
    return subsets


_RUN, _HALF = 2**9 - 1, 2**27 - 1
CARDS_IN = Listing(PACK)
