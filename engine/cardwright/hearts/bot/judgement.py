"""How good or bad a holding in one suit is. `out` is what the other seats hold of that suit."""

from functools import lru_cache
from typing import Final

from cardwright.bots.trick_model import ABOVE, BELOW, EACH_SUIT, SUIT_OF, bottom, top
from cardwright.core.card_sets import HEARTS, SPADES, CardSet, named
from cardwright.hearts.scoring import QUEEN_OF_SPADES

OVER_QUEEN: Final = named("KS AS")
TOP_SPADES: Final = QUEEN_OF_SPADES | OVER_QUEEN
LOW_SPADES: Final = SPADES & ~TOP_SPADES

_remembered = lru_cache(maxsize=8192)

FULL_SUIT: Final = 8  # with this many cards out, every seat probably follows, and a win is free
SURE: Final = 1000  # chances are in thousandths
NEEDLESS_WINS: Final = 350  # of a seat that holds the higher cards of a suit and could duck

# The risk in a lead, in hundredths of a point of winning chance. Fitted to search's playouts.
# If it wins the trick:
WINNING: Final = 210
WINNING_HEART: Final = 440
WINNING_QUEEN: Final = 780
DISCARDED_QUEEN: Final = 550  # for each seat that discards
DISCARDED_HEART: Final = 610  # the same, times the share of hearts among the cards out
# Whoever wins:
LEADING_QUEEN: Final = 175
LEADING_OVER_QUEEN: Final = 1000
FLUSHING_QUEEN: Final = -270
SPENDING_GUARD: Final = 660  # shared among the spades held
VOIDING_FOR_QUEEN: Final = -385  # shared among the suit's cards held
LENGTH_RISK: Final = 80  # for each card: the shorter suit brings a void nearer
SHEDDING_HIGH: Final = -50  # for each lower card out
BARING_HIGH: Final = 80  # times the share of the cards out that are below the highest one kept

# The danger in holding a card: for each lower card out, less for each lower card held.
EXPOSURE: Final = 10
COVER: Final = 11
HEART_DANGER: Final = 12
LAST_CARD_DANGER: Final = 45  # shedding it makes a void
NO_DANGER: Final = -100


@_remembered
def _lead_odds(lower: int, higher: int, followers: int) -> tuple[int, int]:
    """The chance that a lead wins, and how many of the seats that may follow turn out not to."""
    if not followers:
        return SURE, 0

    def lacks(cards: int) -> int:
        """The chance that one of those seats holds none of so many cards."""
        return int(SURE * (followers - 1) ** cards // followers**cards)

    void, wins = lacks(lower + higher), SURE if lower else 0
    for _ in range(followers):
        wins = wins * (SURE - lacks(lower) + void) // SURE
    needless = NEEDLESS_WINS * min(followers, 2) * higher // (lower + higher)
    return wins * (SURE - needless) // SURE, followers * void


def lead_risk(card: CardSet, hand: CardSet, out: CardSet, followers: int, rivals: int) -> int:
    """Here `hand` and `out` are of every suit. `followers` of the rivals may hold the card's."""
    suit = SUIT_OF[card]
    own, lower, in_suit = hand & suit, (out & BELOW[card]).bit_count(), (out & suit).bit_count()
    length = own.bit_count()
    wins, voids = _lead_odds(lower, in_suit - lower, followers)
    discard = DISCARDED_HEART * (out & HEARTS).bit_count() // out.bit_count()
    cost, risk = WINNING, LENGTH_RISK * length + SHEDDING_HIGH * lower
    if suit != SPADES:
        cost += WINNING_HEART if suit == HEARTS else 0
        discard += DISCARDED_QUEEN if out & QUEEN_OF_SPADES else 0
        risk += VOIDING_FOR_QUEEN // length if hand & QUEEN_OF_SPADES else 0
    elif card == QUEEN_OF_SPADES:
        cost, risk = cost + WINNING_QUEEN, risk + LEADING_QUEEN
    elif card & OVER_QUEEN:
        risk += LEADING_OVER_QUEEN if out & QUEEN_OF_SPADES else 0
    elif (hand | out) & QUEEN_OF_SPADES:
        risk += SPENDING_GUARD // length if hand & TOP_SPADES else FLUSHING_QUEEN
    if in_suit and card != top(own):
        risk += BARING_HIGH * (out & BELOW[top(own)]).bit_count() // in_suit
    cost += discard * (voids + SURE * (rivals - followers)) // SURE
    return risk + wins * cost // SURE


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
