"""The rules of thumb for all that comes before the play, quick enough for playouts."""

from collections.abc import Sequence
from typing import Final

from cardwright.core.card_sets import CardSet
from cardwright.moves import NIL, Bid
from cardwright.spades.bidding import bidder_at, partner_of
from cardwright.spades.bot.judgement import TRICK, Judge, judge_of
from cardwright.spades.options import SpadesOptions

LIKELY_TO_WIN_AUCTION: Final = 5
TRUST_IN_AUCTION: Final = 80  # in 100, of a nil's hope under the best trump for it
# Hopes of nil, as in `judgement`.
WORTH_A_NIL: Final = 20
SECOND_NIL: Final = -125  # to each of the two, for there is nobody to cover
NO_PARTNER: Final = -200
PARTNERS_TRICK: Final = 12  # for each that it bid over the usual
USUAL_BID: Final = 3
AFTER_EXCHANGE: Final = 130  # for two low cards back, and two high ones with the partner
_SHADE: Final = {"tricks": 30, "standard": -15}  # of a trick: a missed bid costs little by `tricks`


class Bidding:
    """How a hand looks to a bidder under some options."""

    def __init__(self, options: SpadesOptions) -> None:
        self.options = options
        self._spades = options.pack.suits["S"]
        self._shade = _SHADE[options.scoring]
        suits = list(options.pack.suits.values()) if options.auction else [self._spades]
        self._judges: dict[CardSet, Judge] = {suit: judge_of(options.pack, suit) for suit in suits}

    def judge(self, trumps: CardSet) -> Judge:
        return self._judges[trumps]

    def best_trumps(self, hand: CardSet) -> CardSet:
        best, most = 0, -1
        for suit, judge in self._judges.items():
            if (tricks := judge.tricks(hand)) > most:
                best, most = suit, tricks
        return best

    def tricks(self, hand: CardSet, bids: Sequence[Bid | None]) -> int:
        own = self.best_trumps(hand)
        tricks = self._judges[own].tricks(hand)
        if len(self._judges) == 1:
            return tricks
        highest = max([bid.tricks for bid in bids if bid], default=0)
        if tricks // TRICK >= max(highest + 1, LIKELY_TO_WIN_AUCTION):
            return tricks
        others = [judge.tricks(hand) for suit, judge in self._judges.items() if suit != own]
        return sum(others) // len(others)

    def nil_hope(self, hand: CardSet, exchanging: bool) -> int:
        """With a usual partner."""
        hopes = [
            judge.nil_hope(hand ^ judge.riskiest(hand)) + AFTER_EXCHANGE
            if exchanging
            else judge.nil_hope(hand)
            for judge in self._judges.values()
        ]
        # An auction's winner names its long suit, which tends to be the one safest for a nil.
        return max(hopes) * TRUST_IN_AUCTION // 100 if self.options.auction else hopes[0]

    def own_nil_hope(self, hand: CardSet, seat: int, bids: Sequence[Bid | None]) -> int:
        """With what is known of the partner."""
        partners = bids[partner_of(seat)]
        if uncovered := without_cover(partners, self.options):
            return self.nil_hope(hand, False) + uncovered
        cover = PARTNERS_TRICK * (partners.tricks - USUAL_BID) if partners else 0
        return self.nil_hope(hand, self.options.nil_exchange == "any") + cover

    def usual_bid(self, hand: CardSet, seat: int, bids: Sequence[Bid | None]) -> Bid:
        """What the hand is worth, whatever the score."""
        spades = (hand & self._spades).bit_count()
        choices = bidder_at(seat, bids, spades, self.options).open_bids
        if not choices[0].tricks and self.own_nil_hope(hand, seat, bids) >= WORTH_A_NIL:
            return NIL
        return nearest_number(choices, self.tricks(hand, bids) + self._shade)


def without_cover(partners_bid: Bid | None, options: SpadesOptions) -> int:
    """What a nil's hope loses if nobody can cover it, and otherwise 0."""
    if not options.partnerships:
        return NO_PARTNER
    return SECOND_NIL if partners_bid and not partners_bid.tricks else 0


def nearest_number(choices: Sequence[Bid], tricks: int) -> Bid:
    """Of the open bids, to some hundredths of a trick. Nil only if no number is open."""
    for bid in choices:
        if bid.tricks and bid.tricks * TRICK + TRICK // 2 > tricks:
            return bid
    return choices[-1]
