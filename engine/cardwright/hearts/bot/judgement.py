"""How good or bad a holding in one suit is. `out` is what the other seats hold of that suit."""

from functools import lru_cache
from typing import Final

from cardwright.bots.trick_model import ABOVE, BELOW, EACH_SUIT, bottom, top
from cardwright.core.card_sets import HEARTS, SPADES, CardSet, named, unless_only
from cardwright.hearts.scoring import QUEEN_OF_SPADES

OVER_QUEEN: Final = named("KS AS")
TOP_SPADES: Final = QUEEN_OF_SPADES | OVER_QUEEN
LOW_SPADES: Final = SPADES & ~TOP_SPADES

_remembered = lru_cache(maxsize=8192)

# The chance in 100 that a lead wins, by how many of the cards out are lower and (up to 3) higher.
_LEAD_WINS: Final[list[list[int]]] = [
    [100, 0, 0, 0],
    [100, 10, 3, 1],
    [100, 25, 10, 5],
    [100, 42, 22, 14],
    [100, 56, 38, 27],
    [100, 68, 52, 42],
    [100, 78, 66, 56],
    [100, 85, 76, 70],
]
FULL_SUIT: Final = 8  # with this many cards out, every seat probably follows, and a win is free
# What winning a lead costs otherwise.
SHORT_SUIT_COST: Final = 3
HEART_COST: Final = 5
QUEEN_COST: Final = 14
LENGTH_RISK: Final = 30  # for each card: of two safe leads, the shorter suit brings a void nearer
GUARD_RISK: Final = 250  # of using up a spade that guards a top one

# The danger in holding a card: for each lower card out, less for each lower card held.
EXPOSURE: Final = 10
COVER: Final = 11
HEART_DANGER: Final = 12
LAST_CARD_DANGER: Final = 45  # shedding it makes a void
NO_DANGER: Final = -100


@_remembered
def safest_lead(cards: CardSet, out: CardSet) -> tuple[int, CardSet]:
    """The risk in leading this suit, and the card to lead."""
    card = bottom(unless_only(cards, QUEEN_OF_SPADES))
    lower, higher = (out & BELOW[card]).bit_count(), (out & ABOVE[card]).bit_count()
    by_higher = _LEAD_WINS[min(lower, len(_LEAD_WINS) - 1)]
    wins = by_higher[min(higher, len(by_higher) - 1)]
    if card == QUEEN_OF_SPADES or (card & OVER_QUEEN and out & QUEEN_OF_SPADES):
        cost = QUEEN_COST
    elif card & HEARTS:
        cost = HEART_COST
    else:
        cost = 0 if lower + higher >= FULL_SUIT else SHORT_SUIT_COST
    risk = wins * cost + LENGTH_RISK * cards.bit_count()
    if cards & TOP_SPADES and (cards | out) & QUEEN_OF_SPADES:
        risk += GUARD_RISK
    return (risk if out else 2 * risk), card


@_remembered
def worst_card(cards: CardSet, out: CardSet) -> tuple[int, CardSet]:
    """The danger in keeping this suit's highest card, and that card."""
    card = top(cards)
    if not out & BELOW[card]:
        return NO_DANGER, card
    lowest_out = (out & BELOW[bottom(cards)]).bit_count()
    danger = EXPOSURE * ((out & BELOW[card]).bit_count() + lowest_out)
    danger -= EXPOSURE * (out & ABOVE[card]).bit_count() // 2
    danger += LAST_CARD_DANGER if cards == card else -COVER * (cards.bit_count() - 1)
    if card & HEARTS:
        danger += HEART_DANGER
    elif card & LOW_SPADES and out & QUEEN_OF_SPADES:
        danger += NO_DANGER // 2
    return danger, card


@_remembered
def _losers(cards: CardSet, out: CardSet) -> int:
    """The tricks lost in leading a suit from the top, if the longest rival has half the rest."""
    lost = 0
    for _ in range(min(cards.bit_count(), (out.bit_count() + 1) // 2)):
        card = top(cards)
        cards ^= card
        if higher := out & ABOVE[card]:
            out ^= bottom(higher)
            lost += 1
    return lost


def moon_losers(hand: CardSet, out: CardSet) -> int:
    """The tricks that a hand would lose on its way to the moon. One in hearts counts double."""
    lost = _losers(hand & HEARTS, out & HEARTS)
    for suit in EACH_SUIT:
        lost += _losers(hand & suit, out & suit)
    return lost
