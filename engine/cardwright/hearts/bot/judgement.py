"""How good or bad a holding in one suit is. `out` is what the other seats hold of that suit."""

from functools import lru_cache

from cardwright.bots.trick_model import ABOVE, BELOW, EACH_SUIT, bottom, top
from cardwright.core.card_sets import CARDS_IN, HEARTS, SPADES, CardSet, named, unless_only
from cardwright.hearts.scoring import QUEEN_OF_SPADES

OVER_QUEEN = named("KS AS")
TOP_SPADES = QUEEN_OF_SPADES | OVER_QUEEN
LOW_SPADES = SPADES & ~TOP_SPADES

_remembered = lru_cache(maxsize=8192)

# The chance in 100 that a lead wins, by how many of the cards out are lower and (up to 3) higher.
_LEAD_WINS = (
    (100, 0, 0, 0),
    (100, 10, 3, 1),
    (100, 25, 10, 5),
    (100, 42, 22, 14),
    (100, 56, 38, 27),
    (100, 68, 52, 42),
    (100, 78, 66, 56),
    (100, 85, 76, 70),
)
FULL_SUIT = 8  # with this many cards out, every seat probably follows
# What winning a lead costs.
USUAL_COST, SHORT_SUIT_COST, HEART_COST, QUEEN_COST = 2, 4, 5, 14
LENGTH_RISK = 6  # for each card: of two safe leads, the shorter suit brings a void nearer
GUARD_RISK = 250  # of using up a spade that guards a top one

# The danger in holding a card: for each lower card out, less for each lower card held.
EXPOSURE, COVER, HEART_DANGER = 10, 22, 12
GUARD_DANGER = -100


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
        cost = USUAL_COST if lower + higher >= FULL_SUIT else SHORT_SUIT_COST
    risk = wins * cost + LENGTH_RISK * cards.bit_count()
    if cards & TOP_SPADES and (cards | out) & QUEEN_OF_SPADES:
        risk += GUARD_RISK
    return (risk if out else 2 * risk), card


@_remembered
def worst_card(cards: CardSet, out: CardSet) -> tuple[int, CardSet]:
    """The danger in keeping this suit's highest card, and that card."""
    card = top(cards)
    if not out & BELOW[card]:
        return GUARD_DANGER, card
    lowest_out = (out & BELOW[bottom(cards)]).bit_count()
    danger = EXPOSURE * ((out & BELOW[card]).bit_count() + lowest_out)
    danger -= EXPOSURE * (out & ABOVE[card]).bit_count() // 2
    danger -= COVER * (cards.bit_count() - 1) // 2
    if card & HEARTS:
        danger += HEART_DANGER
    elif card & LOW_SPADES and out & QUEEN_OF_SPADES:
        danger += GUARD_DANGER // 2
    return danger, card


@_remembered
def _losers(cards: CardSet, out: CardSet) -> int:
    """The tricks lost in leading a suit from the top, if the longest rival has half the rest."""
    contested = CARDS_IN[cards][::-1][: (out.bit_count() + 1) // 2]
    lost = 0
    for card in contested:
        if higher := out & ABOVE[card.bit]:
            out ^= bottom(higher)
            lost += 1
    return lost


def moon_losers(hand: CardSet, out: CardSet) -> int:
    """The tricks that a hand would lose on its way to the moon. One in hearts counts double."""
    lost = _losers(hand & HEARTS, out & HEARTS)
    for suit in EACH_SUIT:
        lost += _losers(hand & suit, out & suit)
    return lost
