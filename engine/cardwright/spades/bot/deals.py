"""Imagined deals of Spades: all keep to what the rules imply, and most to what the bids suggest."""

from typing import Final

from cardwright.bots.chance import Chance
from cardwright.bots.trick_deals import Deals, card_counts
from cardwright.bots.trick_model import ImaginedDeal, bottom, top
from cardwright.bots.unseen import Gap
from cardwright.core.card_sets import CardSet
from cardwright.events import TrickTaken
from cardwright.moves import Bid
from cardwright.phases import PASSING
from cardwright.spades.bidding import (
    auction_winner,
    bidder_at,
    bidding_order,
    exchanging_nils,
    partner_of,
    tells_spades,
)
from cardwright.spades.bot.bidding import WORTH_A_NIL, without_cover
from cardwright.spades.bot.judgement import TRICK, Judge, judge_of
from cardwright.spades.bot.model import SpadesModel
from cardwright.spades.leading import lowest_club
from cardwright.spades.options import ALL_TRICKS, EXCHANGE_SIZE, PLAYERS
from cardwright.spades.view import SpadesView
from cardwright.views import View

# Nobody is known to play well: the share of deals that ignore the bids, and of careless seats.
DISTRUST: Final = 0.1
CARELESSNESS: Final = 0.05
LEEWAY: Final = 80  # between a bid and the hand behind it, in `judgement`'s hundredths
STEPS_TO_SWAP: Final = 12
MOST_REDEALS: Final = 200
_NO_LIMIT: Final = 100 * TRICK


class Claim:
    """What a seat's bid says of its thirteen cards: a range of tricks, or of hope for a nil."""

    def __init__(self, judge: Judge, played: CardSet, is_nil: bool, least: int, most: int) -> None:
        self._judge, self._played, self.is_nil = judge, played, is_nil
        self._least, self._most = least, most

    def misfit(self, held: CardSet) -> int:
        hand = held | self._played
        worth = self._judge.nil_hope(hand) if self.is_nil else self._judge.tricks(hand)
        return max(self._least - worth, max(worth - self._most, 0))


class SpadesDeals:
    def __init__(self, model: SpadesModel, view: View[SpadesView], chance: Chance) -> None:
        self._chance, self._lacks = chance, model.lacks
        self._known = known = _known_cards(model, view)
        counts = card_counts(view)
        quotas = [_quotas(model, view, seat, known[seat]) for seat in range(PLAYERS)]
        self._deals = Deals(model, known, counts, chance, quotas)
        # Where spades are counted, one may be swapped only for another.
        self._counted = model.trumps if any(quotas) else 0
        self._side_spades = _side_spades(model, view)
        self._hidden = [counts[seat] - known[seat].bit_count() for seat in range(PLAYERS)]
        self._seats = [seat for seat in range(PLAYERS) if self._hidden[seat]]
        self._claims = _claims(model, view)
        self._suit_of = model.order.suit_of

    def imagine(self) -> tuple[ImaginedDeal, int]:
        hands, deals = self._deals.hands(), 1
        while deals <= MOST_REDEALS and not self._sides_have_their_spades(hands):
            hands, deals = self._deals.hands(), deals + 1
        swaps = 0 if self._chance.fraction() < DISTRUST else self._fit_to_bids(hands)
        steps = self._deals.steps * deals + STEPS_TO_SWAP * swaps
        return self._deals.with_players(hands, CARELESSNESS), steps

    def _sides_have_their_spades(self, hands: list[CardSet]) -> bool:
        for seat, fewest in self._side_spades:
            if ((hands[seat] | hands[partner_of(seat)]) & self._counted).bit_count() < fewest:
                return False
        return True

    def _fit_to_bids(self, hands: list[CardSet]) -> int:
        """Try swapping hidden cards until each hand suits its bid. Returns the swaps tried."""
        if len(self._seats) < 2:
            return 0
        misfits = [self._misfit(seat, hands[seat]) for seat in range(PLAYERS)]
        most = sum(self._hidden)  # late in a hand there is little left to mend
        for tried in range(most):
            one = self._seats[0]
            for seat in self._seats:
                if misfits[seat] > misfits[one]:
                    one = seat
            if not misfits[one]:
                return tried + 1
            other = self._seats[self._below(len(self._seats) - 1)]
            if other == one:
                other = self._seats[-1]
            given, taken = self._any_card(one, hands[one]), self._any_card(other, hands[other])
            claim = self._claims[one]
            if claim and claim.is_nil:  # few hands suit a nil, so help chance along
                given = top((hands[one] ^ self._known[one]) & self._suit_of[given])
            if given & self._lacks[other] or taken & self._lacks[one]:
                continue
            if bool(given & self._counted) != bool(taken & self._counted):
                continue
            ones, others = hands[one] ^ given ^ taken, hands[other] ^ given ^ taken
            ones_misfit = self._misfit(one, ones)
            if ones_misfit < misfits[one]:
                others_misfit = self._misfit(other, others)
                if ones_misfit + others_misfit < misfits[one] + misfits[other]:
                    hands[one], misfits[one] = ones, ones_misfit
                    hands[other], misfits[other] = others, others_misfit
        return most

    def _misfit(self, seat: int, hand: CardSet) -> int:
        claim = self._claims[seat]
        return claim.misfit(hand) if claim else 0

    def _below(self, count: int) -> int:
        return int(self._chance.fraction() * count)

    def _any_card(self, seat: int, hand: CardSet) -> CardSet:
        hidden = hand ^ self._known[seat]
        for _ in range(self._below(self._hidden[seat])):
            hidden &= hidden - 1  # without its lowest
        return bottom(hidden)


def _known_cards(model: SpadesModel, view: View[SpadesView]) -> list[CardSet]:
    """The viewer's own, those that it passed, and the club that gave a seat the first lead."""
    known, shown = model.held.copy(), view.table
    if shown.last_trick and not view.history:
        return known  # the others may have been played long ago
    passed = model.pack.set_of(shown.passed) & model.unplayed
    known[partner_of(model.seat)] |= passed & ~known[model.seat]
    if shown.trick and shown.options.first_lead == "two_of_clubs":
        leaders = [event.leader for event in view.history if type(event) is TrickTaken]
        first = leaders[0] if leaders else shown.trick.leader
        known[first] |= lowest_club(model.pack) & model.unplayed
    return known


def _quotas(model: SpadesModel, view: View[SpadesView], seat: int, known: CardSet) -> list[Gap]:
    """In Whiz and Mirror, the fewest spades and other cards among a seat's hidden ones."""
    shown, options = view.table, view.table.options
    bid = shown.seats[seat].bid
    if not bid or seat == view.seat or not tells_spades(bid, options):
        return []
    dealt, unsure = known | model.played[seat], 0  # those known to have been dealt to it
    if view.seat is not None and seat == partner_of(view.seat):
        passed, received = model.pack.set_of(shown.passed), model.pack.set_of(shown.received)
        dealt = dealt & ~passed | received if not bid.tricks else (dealt | received) & ~passed
    elif _has_passed(view, seat):
        unsure = EXCHANGE_SIZE
    return [
        Gap(max(count - (dealt & kind).bit_count() - unsure, 0), kind)
        for count, kind in ((bid.tricks, model.trumps), (ALL_TRICKS - bid.tricks, ~model.trumps))
    ]


def _side_spades(model: SpadesModel, view: View[SpadesView]) -> list[tuple[int, int]]:
    """Each seat that has passed since it told its spades, and the fewest that its side holds."""
    fewest = []
    for seat, shown in enumerate(view.table.seats):
        bid = shown.bid
        if bid and view.history and tells_spades(bid, model.options) and _has_passed(view, seat):
            played = (model.played[seat] | model.played[partner_of(seat)]) & model.trumps
            fewest.append((seat, bid.tricks - played.bit_count()))
    return fewest


def _bids_made(view: View[SpadesView]) -> list[Bid]:
    return [seat.bid for seat in view.table.seats if seat.bid]


def _side_exchanges(view: View[SpadesView], seat: int) -> bool:
    bids = _bids_made(view)
    nils = exchanging_nils(bids, view.table.options) if len(bids) == PLAYERS else ()
    return seat in nils or partner_of(seat) in nils


def _has_passed(view: View[SpadesView], seat: int) -> bool:
    if not _side_exchanges(view, seat):
        return False
    is_nil, due = not _bids_made(view)[seat].tricks, view.to_act if view.phase is PASSING else ()
    return seat not in due and (is_nil or partner_of(seat) not in due)


def _claims(model: SpadesModel, view: View[SpadesView]) -> list[Claim | None]:
    claims: list[Claim | None] = [None] * PLAYERS
    if not model.trumps:
        return claims
    options, first_bidder = view.table.options, (view.dealer + 1) % PLAYERS
    judge: Judge = judge_of(model.pack, model.trumps)
    # In an auction, only the winner bid with these trumps in mind.
    winner = auction_winner(_bids_made(view), first_bidder, options)
    earlier: list[Bid | None] = [None] * PLAYERS
    for seat in bidding_order(first_bidder):
        bid = view.table.seats[seat].bid
        if bid and seat != view.seat and winner in (None, seat) and not _side_exchanges(view, seat):
            claims[seat] = _claim(model, judge, seat, bid, earlier)
        earlier[seat] = bid
    return claims


def _claim(
    model: SpadesModel, judge: Judge, seat: int, bid: Bid, earlier: list[Bid | None]
) -> Claim | None:
    """A bid says nothing where its seat had no choice, such as of bidding lower."""
    options, played = model.options, model.played[seat]
    choices = bidder_at(seat, earlier, 1, options).open_bids
    numbers = [choice.tricks for choice in choices if choice.tricks]
    if bid.blind or tells_spades(bid, options) or not numbers:
        return None
    if not bid.tricks:
        least = WORTH_A_NIL - without_cover(earlier[partner_of(seat)], options)
        return Claim(judge, played, True, least, _NO_LIMIT)
    least = bid.tricks * TRICK - LEEWAY if bid.tricks > numbers[0] else 0
    most = bid.tricks * TRICK + LEEWAY if bid.tricks < numbers[-1] else _NO_LIMIT
    return Claim(judge, played, False, least, most)
