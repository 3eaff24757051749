"""Sets of cards as integers: `hand & HEARTS` is the hearts in a hand.

Each card has a bit, and a higher card of a suit has a higher bit. The names here use the usual
suits and order. A `Pack` with others has its own bits, and its own way to and from cards.
"""

from collections.abc import Iterable, Sequence
from typing import Final, Generic, TypeVar

from cardwright.cards import ALL_CARDS, PACK, Card, parse_cards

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


def unless_only(cards: CardSet, barred: CardSet) -> CardSet:
    """The cards that are not barred, or all of them if there are no others."""
    return cards & ~barred or cards


def highest(cards: CardSet) -> Card:
    """The highest of some cards of one suit."""
    return ALL_CARDS[cards.bit_length() - 1]


SUIT_SETS = {card.suit: card.suit_bits for card in PACK}
CLUBS: Final = SUIT_SETS["C"]
DIAMONDS: Final = SUIT_SETS["D"]
HEARTS: Final = SUIT_SETS["H"]
SPADES: Final = SUIT_SETS["S"]


class ByCard(Generic[T]):
    """`by_card[cards]` is one item for each card of a set, from the lowest bit up.

    A set fits in seven bytes. The items for every value of each byte are listed in advance, so
    an answer is seven lookups joined, and not a loop over the cards.
    """

    def __init__(self, items: Sequence[T]) -> None:
        self._by_byte = tuple([_subsets(items[start : start + 8]) for start in range(0, 56, 8)])

    def __getitem__(self, cards: CardSet) -> tuple[T, ...]:
        a, b, c, d, e, f, g = self._by_byte
        at = cards.to_bytes(7, "little")
        return a[at[0]] + b[at[1]] + c[at[2]] + d[at[3]] + e[at[4]] + f[at[5]] + g[at[6]]


def _subsets(items: Sequence[T]) -> list[tuple[T, ...]]:
    """Every subset, at the index whose bits name its items."""
    subsets: list[tuple[T, ...]] = [()]
    for item in items:
        subsets += [(*subset, item) for subset in subsets]
    return subsets


CARDS_IN = ByCard(ALL_CARDS)
