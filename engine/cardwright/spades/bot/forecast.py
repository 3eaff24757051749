"""The bid that gives the best chance to win the game, from a rough forecast of the tricks."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from cardwright.moves import BLIND_NIL, NIL, Bid
from cardwright.spades.bidding import (
    bidder_at,
    bidding_order,
    exchanging_nils,
    partner_of,
)
from cardwright.spades.bot.bidding import nearest_number, without_cover
from cardwright.spades.bot.judgement import TRICK
from cardwright.spades.bot.outlook import Outlook, odds_of
from cardwright.spades.bot.stakes import Stakes, Tally
from cardwright.spades.options import ALL_TRICKS, PLAYERS
from cardwright.spades.view import SpadesView
from cardwright.views import View

EVEN_SHARE = ALL_TRICKS / PLAYERS
TRUST = 0.85  # in another seat's bid, as against an even share
NIL_HAND = 1.1  # the tricks in a hand that chooses nil
# The variance of a hand's tricks: one that is seen or has been bid on, and one that is unknown.
KNOWN, UNKNOWN = 0.8, 2.6
SPREAD = 0.65  # the variance of the tricks towards a contract, for each player that shares it
MOST_LUCK = 3  # tricks, either way
MISSED_NIL_TRICKS = 2
NO_HOPE = -400  # of a nil that is not worth a forecast
LATER_BIDS_SHADE = 0.3  # the tricks by which a seat is expected to bid under its strength
# The hope in another seat's nil: helped by an exchange, chosen for its cards, or neither.
EXCHANGED_NIL, CHOSEN_NIL, UNSEEN_NIL = 170, 80, -115


class Prospects(NamedTuple):
    """Of a hand, as in `judgement`."""

    tricks: int
    nil_hope: int


class UnseenHand(NamedTuple):
    share: float
    tricks: int
    nil_hope: int
    exchanged: int  # its hope of nil after an exchange


# What a face-down hand may turn out to be.
_UNSEEN_HANDS = (
    UnseenHand(0.1, tricks=100, nil_hope=50, exchanged=270),
    UnseenHand(0.3, tricks=215, nil_hope=-40, exchanged=240),
    UnseenHand(0.35, tricks=340, nil_hope=-160, exchanged=190),
    UnseenHand(0.25, tricks=525, nil_hope=-450, exchanged=70),
)


class Forecast:
    """For the seat whose turn it is to bid."""

    def __init__(self, view: View[SpadesView]) -> None:
        self._outlook, self._options = Outlook(view), view.table.options
        self._seat = view.to_act[0]
        self._bids = [seat.bid for seat in view.table.seats]

    def best_bid(self, choices: Sequence[Bid], hand: Prospects) -> tuple[Bid, float]:
        """And its worth. Bids far from the count are tried only if the game may hang on them."""
        counted = nearest_number(choices, hand.tricks)
        reach = MOST_LUCK + 1 if self._outlook.is_near_end() else 1
        near = [bid for bid in choices if bid.tricks and abs(bid.tricks - counted.tricks) <= reach]
        # In Suicide, a hopeless nil may still be better than leaving it to the partner.
        is_thinkable = hand.nil_hope > NO_HOPE or self._options.bidding == "suicide" or not near
        if NIL in choices and is_thinkable:
            near.append(NIL)
        near.sort(key=lambda bid: bid != counted)
        return max(((bid, self.worth(bid, hand)) for bid in near), key=lambda found: found[1])

    def favours_blind_nil(self) -> bool:
        options = self._options
        if not self._outlook.may_favour_blind_nil(self._seat):
            return False
        uncovered = without_cover(self._bids[partner_of(self._seat)], options)
        choices = bidder_at(self._seat, self._bids, 0, options).open_bids
        gain = 0.0
        for share, tricks, hope, exchanged in _UNSEEN_HANDS:
            if uncovered:
                hope = exchanged = hope + uncovered
            blind = Prospects(tricks, hope if options.nil_exchange == "never" else exchanged)
            seen = Prospects(tricks, exchanged if options.nil_exchange == "any" else hope)
            gain += share * (self.worth(BLIND_NIL, blind) - self.best_bid(choices, seen)[1])
        return gain > 0

    def worth(self, bid: Bid, hand: Prospects) -> float:
        strengths = self._strengths(hand.tricks / TRICK)
        bids = self._all_bids(bid, strengths)
        stakes = Stakes(self._outlook, bids)
        hopes = {
            seat: hand.nil_hope if seat == self._seat else self._hope_of(seat, bids)
            for seat in range(PLAYERS)
            if not bids[seat].tricks
        }
        worth = 0.0
        for taken in product((0, MISSED_NIL_TRICKS), repeat=len(hopes)):
            by_nils, chance = dict(zip(hopes, taken, strict=True)), 1.0
            for seat, tricks in by_nils.items():
                odds = odds_of(hopes[seat] / 100)
                chance *= (1 if tricks else odds) / (1 + odds)
            for share, tally in self._endings(stakes, strengths, by_nils):
                worth += chance * share * stakes.worth(self._seat, tally)
        return worth

    def _strengths(self, own: float) -> list[float]:
        """The tricks in each hand. They add up, so the least certain guess gives way most."""
        guesses = [self._guess(seat) for seat in range(PLAYERS)]
        guesses[self._seat] = own, KNOWN * min(own / 2, 1)  # a weak hand holds few surprises
        missing, variances = float(ALL_TRICKS), 0.0
        for tricks, variance in guesses:
            missing, variances = missing - tricks, variances + variance
        return [max(tricks + missing * variance / variances, 0) for tricks, variance in guesses]

    def _guess(self, seat: int) -> tuple[float, float]:
        bid = self._bids[seat]
        if bid is None or (not bid.tricks and not self._chose_nil(seat)):
            return EVEN_SHARE, UNKNOWN
        return TRUST * bid.tricks + (1 - TRUST) * EVEN_SHARE if bid.tricks else NIL_HAND, KNOWN

    def _chose_nil(self, seat: int) -> bool:
        """For its cards: not blind, not forced by its partner, and not trusting to an exchange."""
        partner = partner_of(seat)
        bid_second = (partner - self._seat) % PLAYERS < (seat - self._seat) % PLAYERS
        forced = self._options.bidding == "suicide" and bid_second and self._bids[partner]
        return self._bids[seat] == NIL and not forced and self._options.nil_exchange != "any"

    def _all_bids(self, own: Bid, strengths: list[float]) -> list[Bid]:
        """With a guess at those still to come."""
        bids = self._bids.copy()
        bids[self._seat] = own
        for seat in bidding_order(self._seat):
            if not bids[seat]:
                # A hand has about as many spades as tricks, for the games that bid by spades.
                bidder = bidder_at(seat, bids, max(round(strengths[seat]), 1), self._options)
                counted = int((strengths[seat] - LATER_BIDS_SHADE) * TRICK)
                bids[seat] = nearest_number(bidder.open_bids, counted)
        return [bid for bid in bids if bid]

    def _hope_of(self, seat: int, bids: list[Bid]) -> int:
        if seat in exchanging_nils(bids, self._options):
            return EXCHANGED_NIL
        hope = CHOSEN_NIL if self._chose_nil(seat) else UNSEEN_NIL
        if self._chose_nil(seat) and not self._options.partnerships:
            return hope  # its bidder allowed for having no partner
        return hope + without_cover(bids[partner_of(seat)], self._options)

    def _endings(
        self, stakes: Stakes, strengths: list[float], by_nils: dict[int, int]
    ) -> Iterator[tuple[float, Tally]]:
        """Each likely share of the tricks that the nils leave, with its chance.

        Only one contract's luck is varied, the seat's own if it has one. The others share the rest.
        """
        tally = sum(stakes.one_trick[seat] * tricks for seat, tricks in by_nils.items())
        left, partner = ALL_TRICKS - sum(by_nils.values()), partner_of(self._seat)
        own_first = dict.fromkeys((self._seat, partner, *range(PLAYERS)))
        seats = [seat for seat in own_first if seat not in by_nils]
        if not seats:
            yield 1.0, tally
            return
        expected = dict.fromkeys([stakes.one_trick[seat] for seat in seats], 0.0)
        for seat in seats:
            expected[stakes.one_trick[seat]] += self._expected(seat, strengths, by_nils)
        (ours, mean), *others = expected.items()
        if not others:
            yield 1.0, tally + left * ours
            return
        players = sum(stakes.one_trick[seat] == ours for seat in seats)
        for chance, tricks in _bell(mean, SPREAD * players, left):
            yield chance, tally + tricks * ours + _shared_out(left - tricks, others)

    def _expected(self, seat: int, strengths: list[float], by_nils: dict[int, int]) -> float:
        """Its own tricks, and a part of those that the nils duck: first of all its partner's."""
        tricks = strengths[seat]
        for nil, taken in by_nils.items():
            ducked = strengths[nil] - taken
            has_cover = self._options.partnerships and partner_of(nil) not in by_nils
            covered = min(ducked, NIL_HAND) if has_cover else 0
            tricks += (ducked - covered) / (PLAYERS - len(by_nils))
            tricks += covered if seat == partner_of(nil) else 0
        return tricks


def _bell(mean: float, variance: float, most: int) -> list[tuple[float, int]]:
    """The chance of each number of tricks."""
    middle = min(max(round(mean), 0), most)
    counts = range(max(middle - MOST_LUCK, 0), min(middle + MOST_LUCK, most) + 1)
    odds, total = [], 0.0
    for count in counts:
        odds.append(odds_of(-(count - mean) * (count - mean) / (2 * variance)))
        total += odds[-1]
    return [(each / total, count) for each, count in zip(odds, counts, strict=True)]


def _shared_out(tricks: int, expected: list[tuple[Tally, float]]) -> Tally:
    """Each trick goes to whoever is furthest below what it should take."""
    if len(expected) == 1:
        return tricks * expected[0][0]
    short, tally = dict(expected), 0
    for _ in range(tricks):
        taker = max(short, key=short.__getitem__)
        short[taker] -= 1
        tally += taker
    return tally
