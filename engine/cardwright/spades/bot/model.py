"""The rules of thumb for playing a card in Spades."""

from collections.abc import Sequence

from cardwright.bots.trick_model import (
    ABOVE,
    BELOW,
    EACH_SUIT,
    SUIT_OF,
    Choice,
    TrickModel,
    bottom,
    top,
)
from cardwright.core.card_sets import SUIT_SETS, CardSet, unless_only
from cardwright.core.packs import USUAL_PACK
from cardwright.moves import Bid
from cardwright.spades.bot import reasons as why
from cardwright.spades.options import PLAYERS
from cardwright.spades.scoring import Result, score_side
from cardwright.spades.view import SpadesView
from cardwright.views import View

NOBODY = -1
BAG_COST = 8  # a little under its share: the game may end first
SETTING_RANGE = 2  # opponents with at most this many tricks to spare may yet be set
LONG_TRUMPS = 3  # with fewer, a top trump is kept for trumping
# Of parting with a card that its suit's best needs, by the higher cards out.
_GUARD_COST = (9, 6, 2)


class SpadesModel(TrickModel):
    def __init__(self, view: View[SpadesView]) -> None:
        table = view.table
        super().__init__(view, USUAL_PACK, SUIT_SETS.get(table.trump, 0))
        self.options = table.options
        self.sides = table.options.sides
        self.side_count = len(set(self.sides))
        self.partners = (2, 3, 0, 1) if table.options.partnerships else (NOBODY,) * PLAYERS
        self.bags = [seat.bags for seat in view.seats]
        self.bags_count = table.options.scoring == "standard"
        self.tricks = [0] * PLAYERS
        self.bids: list[Bid] = []
        self.needs = [0] * self.side_count  # the tricks that each side is still short of
        self.nils: tuple[int, ...] = ()  # the seats whose nil still stands
        if table.trick:
            self.close_bidding([seat.bid for seat in table.seats if seat.bid])
            self.catch_up(view)

    def close_bidding(self, bids: Sequence[Bid]) -> None:
        self.bids = list(bids)
        self.nils = tuple([seat for seat, bid in enumerate(bids) if not bid.tricks])
        for side, bid in zip(self.sides, bids, strict=True):
            self.needs[side] += bid.tricks

    def leads(self, hand: CardSet) -> CardSet:
        if self.options.must_break_trump and self.unplayed & self.trumps == self.trumps:
            return unless_only(hand, self.trumps)
        return hand

    def note_trick(self) -> None:
        winner = self.winner
        self.tricks[winner] += 1
        if winner in self.nils:
            self.nils = tuple([seat for seat in self.nils if seat != winner])
        if self.bids[winner].tricks or self.options.nil_tricks_help_partner:
            self.needs[self.sides[winner]] -= 1

    def result(self) -> int:
        results, count = tuple(map(Result, range(PLAYERS), self.bids, self.tricks)), self.side_count
        worths = []
        for side in range(count):
            lines, bags = score_side(side, results[side::count], self.bags[side], self.options)
            worths.append(sum(line.points for line in lines) - BAG_COST * bags)
        return count * worths[self.sides[self.seat]] - sum(worths)

    def lead(self, cards: CardSet) -> Choice:
        seat = self.turn
        out = self.unplayed ^ self.held[seat]
        if self.nils:
            if seat in self.nils:
                return self._surest_loser(cards, out), why.KEEP_NIL
            if self.partners[seat] in self.nils:
                return self._covering_lead(cards, out), why.COVER_NIL
            if self.needs[self.sides[seat]] < self.held[seat].bit_count() // 2:
                followed = cards & ~self.lacks[self.nils[0]]
                return self._surest_loser(followed or cards, out), why.BREAK_NIL
        if not self._wants_tricks():
            return self._surest_loser(cards, out), why.AVOID_BAGS
        return self._winning_lead(cards, out)

    def follow(self, cards: CardSet) -> Choice:
        winners = cards & self.beaters
        losers = cards ^ winners
        duck = top(losers) or (bottom(cards) if self.to_come else top(cards))
        if self.nils:
            if self.turn in self.nils:
                return duck, why.KEEP_NIL
            if winners and self._partner_needs_cover():
                partner_played = self.winner == self.partners[self.turn]
                return bottom(winners) if partner_played else top(winners), why.COVER_NIL
            if self._opponents_nil_at_risk():
                return duck, why.BREAK_NIL
        if not self._wants_tricks():
            return duck, why.AVOID_BAGS
        if not winners:
            return bottom(cards), why.SAVE_HIGH
        rivals = self.outstanding() & self.led if self.to_come else 0
        if self._partner_has_it(rivals):
            return bottom(cards), why.TRUST_PARTNER
        if sure := winners & ABOVE[top(rivals)] if rivals else winners:
            return bottom(sure), why.WIN_CHEAPLY
        if self.to_come == 1 and self.winner != self.partners[self.turn]:
            return top(winners), why.PLAY_HIGH
        return bottom(cards), why.SAVE_HIGH

    def discard(self, cards: CardSet) -> Choice:
        winners = cards & self.beaters
        out = self.outstanding()
        if self.nils:
            if self.turn in self.nils:
                return self._likeliest_winner(cards ^ winners or cards, out), why.KEEP_NIL
            if winners and self._partner_needs_cover():
                return bottom(winners), why.COVER_NIL
            if self._opponents_nil_at_risk():
                return self._least_use(cards ^ winners or cards, out), why.BREAK_NIL
        if not self._wants_tricks():
            return self._likeliest_winner(cards ^ winners or cards, out), why.AVOID_BAGS
        if self._partner_has_it(out & self.led if self.to_come else 0):
            return self._least_use(cards, out), why.TRUST_PARTNER
        if winners:
            return bottom(winners), why.TRUMP_IN
        return self._least_use(cards, out), why.SAVE_HIGH

    # Reading the trick

    def _wants_tricks(self) -> bool:
        """For its own side's bid, or to set another's."""
        needs = self.needs
        if needs[self.sides[self.turn]] > 0 or not self.bags_count:
            return True
        left = self.held[self.turn].bit_count()
        return any(need > 0 and 0 <= left - need <= SETTING_RANGE for need in needs)

    def _partner_has_it(self, rivals: CardSet) -> bool:
        return self.winner == self.partners[self.turn] and not rivals & self.beaters

    def _partner_needs_cover(self) -> bool:
        partner = self.partners[self.turn]
        if partner not in self.nils:
            return False
        if self.winner == partner:
            return True
        # A card that little can beat already covers the partner.
        may_hold = self.outstanding() & self.led & ~self.lacks[partner]
        beating = (may_hold & self.beaters).bit_count()
        return self.is_to_come(partner) and 3 * beating > may_hold.bit_count()

    def _opponents_nil_at_risk(self) -> bool:
        return self.winner in self.nils and self.winner != self.partners[self.turn]

    # Picking among suits

    def _winning_lead(self, cards: CardSet, out: CardSet) -> Choice:
        seat, trumps, lacks = self.turn, self.trumps, self.lacks
        partner = self.partners[seat]
        trumped = partner_trumps = 0
        if out & trumps:
            for other in range(PLAYERS):
                if other != seat and not lacks[other] & trumps:
                    if other == partner:
                        partner_trumps = lacks[other]
                    else:
                        trumped |= lacks[other]
        safe = cards & ~trumps & ~trumped
        for suit in EACH_SUIT:
            if (own := safe & suit) > out & suit and (out & suit or not out & trumps):
                return top(own), why.CASH_WINNER
        if safe & partner_trumps:
            return self._least_use(safe & partner_trumps, out), why.LEAD_FOR_TRUMP
        own = cards & trumps
        if own > out & trumps and (own.bit_count() >= LONG_TRUMPS or own == cards):
            return top(own), why.CASH_WINNER
        return self._least_use(safe or cards, out), why.LEAD_SHORT

    def _covering_lead(self, cards: CardSet, out: CardSet) -> CardSet:
        if void := cards & self.lacks[self.partners[self.turn]] & ~self.trumps:
            return self._likeliest_winner(void, out)
        tops = [top(cards & suit) for suit in EACH_SUIT if cards & suit]
        return min([((out & ABOVE[card]).bit_count(), card) for card in tops])[1]

    def _least_use(self, cards: CardSet, out: CardSet) -> CardSet:
        """The lowest card of a short side suit, unless it wins or guards a card that may."""
        cards = unless_only(cards, self.trumps)
        costs = []
        for suit in EACH_SUIT:
            if own := cards & suit:
                length, higher = own.bit_count(), (out & ABOVE[top(own)]).bit_count()
                needed = length == higher + 1 and higher < len(_GUARD_COST)
                costs.append((length + (_GUARD_COST[higher] if needed else 0), bottom(own)))
        return min(costs)[1]

    def _surest_loser(self, cards: CardSet, out: CardSet) -> CardSet:
        lows = [bottom(cards & suit) for suit in EACH_SUIT if cards & suit]
        odds = [
            (
                not out & ABOVE[card],
                (out & BELOW[card]).bit_count(),
                (cards & SUIT_OF[card]).bit_count(),
                card,
            )
            for card in lows
        ]
        return min(odds)[-1]

    def _likeliest_winner(self, cards: CardSet, out: CardSet) -> CardSet:
        if not cards & ~self.trumps and cards & self.beaters and self.to_come:
            return bottom(cards)  # it may yet be overtrumped
        if cards & self.trumps:
            return top(cards & self.trumps)
        odds = []
        for suit in EACH_SUIT:
            if own := cards & suit:
                exposed = (out & BELOW[top(own)]).bit_count() + (
                    out & BELOW[bottom(own)]
                ).bit_count()
                odds.append((exposed - own.bit_count(), top(own)))
        return max(odds)[1]
