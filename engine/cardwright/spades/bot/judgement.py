"""What a hand of Spades is worth: its tricks, and its hope of nil.

Both are in hundredths: of a trick, and of a logit (0 is an even chance, 100 about 73%). The tables
were fitted by regression to hands that the rules of thumb played out against themselves.
"""

from functools import cache
from typing import Final

from cardwright.bots.trick_model import bottom, top
from cardwright.core.card_sets import CardSet
from cardwright.core.packs import Pack
from cardwright.moves import Bid
from cardwright.spades.options import ALL_TRICKS, EXCHANGE_SIZE

TRICK: Final = 100

# A row for each card from its suit's top down, by the cards held of that suit from one up.
_SIDE_HONOURS: Final = [
    [100, 100, 100, 100, 98, 94, 80],
    [17, 78, 81, 68, 59, 41, 25],
    [6, 14, 38, 29, 22, 13, 6],
    [3, 6, 13, 10, 7, 7, 5],
]
_TRUMP_HONOURS: Final = [
    [80, 100],
    [18, 61, 86, 94],
    [6, 23, 50, 65],
    [4, 9, 25, 38],
    [3, 8, 17, 22],
    [2, 3, 9, 14],
]
# By the trumps held, from none up: their length, and a side suit of no card, one and two.
_TRUMP_LENGTH: Final = [-18, -13, 2, 27, 77, 138, 205, 267, 330, 400, 490, 590, 690, 790]
_RUFFS: Final = [[0, 75, 105, 124, 125, 144], [0, 57, 82], [0, 33]]
# For each trump that the pack has over the usual thirteen.
_EXTRA_TRUMP: Final = -17
_EXTRA_TRUMP_HOPE: Final = 25

_CLEAN_NIL: Final = 200
# A side card's risk, by the lower cards out, and its weight in 100 from the suit's lowest card up.
_SIDE_RISK: Final = [0, 0, 0, 3, 10, 23, 40, 57, 81, 105, 159, 275, 520]
_WEIGHT_BY_PLACE: Final = [87, 97, 59, 30, 0]
_SIDE_LENGTH_RISK: Final = [6, -15, -23, 0]
# A trump's risk from the top down, and that of the trumps' length.
_TRUMP_RISK: Final = [585, 128, 80, 58, 36, 26, 14, 7, 5, 0]
_TRUMP_LENGTH_RISK: Final = [0, 0, -15, -17, 58, 219, 450]
_SURE_TRICK_RISK: Final = 900
_GIFT_OF_TRUMP: Final = 6  # a trump is as unwelcome to a nil as a side card this much higher


def _at(values: list[int], place: int) -> int:
    """The last value serves for all later places."""
    return values[place] if place < len(values) else values[-1]


def sure_tricks(trumps: CardSet, rivals: CardSet) -> int:
    """Those that some trumps must take, since each higher rival can beat only one of them."""
    sure, count = 0, trumps.bit_count()
    while count > sure:
        lowest = bottom(trumps)
        unbeaten = count - (rivals & -lowest).bit_count()  # less the rivals above it
        if unbeaten > sure:
            sure = unbeaten
        trumps, count = trumps ^ lowest, count - 1
    return sure


class Holding:
    """What some cards of one suit are worth."""

    def __init__(self, cards: CardSet, suit: CardSet, is_trump: bool) -> None:
        self.length = cards.bit_count()
        self.tricks = _TRUMP_LENGTH[self.length] if is_trump else 0
        self.risk = _at(_TRUMP_LENGTH_RISK if is_trump else _SIDE_LENGTH_RISK, self.length)
        honours, rest = _TRUMP_HONOURS if is_trump else _SIDE_HONOURS, cards
        for place in range(self.length):
            card = bottom(rest)
            rest ^= card
            lower = (suit & (card - 1)).bit_count()
            higher = suit.bit_count() - lower - 1
            if higher < len(honours):
                self.tricks += _at(honours[higher], self.length - 1)
            if is_trump:
                self.risk += _at(_TRUMP_RISK, higher)
            else:
                lower_out = ALL_TRICKS - 1 - higher - place  # as if no deuce were left out
                self.risk += _SIDE_RISK[lower_out] * _at(_WEIGHT_BY_PLACE, place) // 100
        if is_trump and sure_tricks(cards, suit ^ cards):
            self.risk += _SURE_TRICK_RISK


class Suit:
    """Remembers each holding, by its cards moved down to the lowest bits."""

    def __init__(self, cards: CardSet, is_trump: bool) -> None:
        self.cards, self._is_trump = cards, is_trump
        self._shift = bottom(cards).bit_length() - 1
        self._holdings: dict[int, Holding] = _holdings_of(cards.bit_count(), is_trump)

    def holding(self, hand: CardSet) -> Holding:
        own = hand & self.cards
        found = self._holdings.get(own >> self._shift)
        if found is None:
            found = self._holdings[own >> self._shift] = Holding(own, self.cards, self._is_trump)
        return found


@cache
def _holdings_of(size: int, is_trump: bool) -> dict[int, Holding]:
    """Suits of one size and kind share what is remembered."""
    return {}


class Judge:
    """Of whole hands from one pack, with one suit as trump."""

    def __init__(self, pack: Pack, trumps: CardSet) -> None:
        self._trumps = Suit(trumps, True)
        self._side_suits = [Suit(suit, False) for suit in pack.suits.values() if suit != trumps]
        self._suits = [self._trumps, *self._side_suits]
        self._extra_trumps = trumps.bit_count() - ALL_TRICKS

    def tricks(self, hand: CardSet) -> int:
        trumps = self._trumps.holding(hand)
        tricks = trumps.tricks + _EXTRA_TRUMP * self._extra_trumps
        for suit in self._side_suits:
            holding = suit.holding(hand)
            tricks += holding.tricks
            if holding.length < len(_RUFFS):
                tricks += _at(_RUFFS[holding.length], trumps.length)
        return max(0, min(tricks, ALL_TRICKS * TRICK))

    def nil_hope(self, hand: CardSet) -> int:
        """With a usual partner to cover."""
        hope = _CLEAN_NIL + _EXTRA_TRUMP_HOPE * self._extra_trumps
        for suit in self._suits:
            hope -= suit.holding(hand).risk
        return hope

    def usual_pass(self, hand: CardSet, bid: Bid) -> CardSet:
        return self._safest(hand) if bid.tricks else self.riskiest(hand)

    def riskiest(self, hand: CardSet) -> CardSet:
        """The cards for a nil bidder to pass: the top ones of one suit or two."""
        passed = 0
        for _ in range(EXCHANGE_SIZE):
            worst, most = 0, 0
            for suit in self._suits:
                if own := hand & suit.cards & ~passed:
                    # Two cards ahead, since the second may be as bad as the first.
                    once = own ^ top(own)
                    relief = 3 * suit.holding(own).risk - 2 * suit.holding(once).risk
                    relief -= suit.holding(once ^ top(once)).risk
                    if not worst or relief > most:
                        worst, most = top(own), relief
            passed |= worst
        return passed

    def _safest(self, hand: CardSet) -> CardSet:
        """The cards to pass back to a nil bidder."""
        passed = 0
        for _ in range(EXCHANGE_SIZE):
            best, least = 0, 0
            for suit in self._suits:
                if card := bottom(hand & suit.cards & ~passed):
                    height = (suit.cards & (card - 1)).bit_count()
                    if suit is self._trumps:
                        height += _GIFT_OF_TRUMP
                    if not best or height < least:
                        best, least = card, height
            passed |= best
        return passed


judge_of = cache(Judge)
