"""A hand of Spades as the bot follows it, and what a seat can read from it."""

from collections.abc import Sequence
from typing import Final, Self

from cardwright.bots.trick_model import ImaginedDeal, TrickModel
from cardwright.core.card_sets import CardSet
from cardwright.moves import NIL, Bid
from cardwright.spades.bidding import partner_of
from cardwright.spades.bot.judgement import sure_tricks
from cardwright.spades.bot.outlook import Outlook
from cardwright.spades.bot.stakes import Stakes, Tally
from cardwright.spades.leading import leads
from cardwright.spades.options import PLAYERS
from cardwright.spades.view import SpadesView
from cardwright.views import View

NOBODY: Final = -1
STEPS_TO_THINK: Final = 2  # for each card, besides laying it
STEPS_TO_WEIGH: Final = 25  # one way that the hand may end


class SpadesModel(TrickModel):
    def __init__(self, view: View[SpadesView]) -> None:
        shown, options = view.table, view.table.options
        super().__init__(view, options.pack, options.pack.suits.get(shown.trump, 0))
        self.options = options
        self.must_break_trump = options.must_break_trump
        self.extra_tricks_cost = options.scoring == "standard"
        self.suits = list(self.order.suits)
        self.partners = [partner_of(s) if options.partnerships else NOBODY for s in range(PLAYERS)]
        self.stakes = Stakes(Outlook(view), [seat.bid or NIL for seat in shown.seats])
        self.tally: Tally = 0
        self.needs = [0] * PLAYERS  # the tricks that each contract is still short of
        self.nils: list[int] = []  # the seats whose nil still stands
        if shown.trick:
            self.catch_up(view)
            # A view without its history still counts the tricks.
            self.open_play(self.stakes, [seat.tricks for seat in shown.seats])

    def open_play(self, stakes: Stakes, tricks: Sequence[int] = ()) -> None:
        self.stakes, self.tally, self.needs = stakes, 0, stakes.contracts.copy()
        bids: Sequence[Bid] = stakes.bids
        self.nils = [seat for seat, bid in enumerate(bids) if not bid.tricks]
        for seat, count in enumerate(tricks):
            for _ in range(count):
                self._count_trick(seat)

    def restart(self, origin: Self, deal: ImaginedDeal) -> None:
        super().restart(origin, deal)
        self.stakes, self.tally = origin.stakes, origin.tally
        self.needs, self.nils = origin.needs.copy(), origin.nils

    def leads(self, hand: CardSet) -> CardSet:
        return leads(hand, self.trumps & ~self.unplayed, self.trumps, self.must_break_trump)

    def note_trick(self) -> None:
        self._count_trick(self.winner)

    def _count_trick(self, winner: int) -> None:
        self.tally += self.stakes.one_trick[winner]
        self.needs[self.stakes.contract_of[winner]] -= 1
        if self.nils and winner in self.nils:
            self.nils = [seat for seat in self.nils if seat != winner]

    def finish(self, card: CardSet = 0) -> tuple[int, int]:
        left, weighed = self.unplayed.bit_count(), self.stakes.outcomes_weighed()
        result, steps = super().finish(card)
        weighed = self.stakes.outcomes_weighed() - weighed
        return result, steps + STEPS_TO_THINK * left + STEPS_TO_WEIGH * weighed

    def result(self) -> int:
        return self.stakes.worth(self.seat, self.tally)

    # What the seat on turn can tell

    def need_of(self, seat: int) -> int:
        return self.needs[self.stakes.contract_of[seat]]

    def wants_trick(self) -> bool:
        seat = self.turn
        if not self.extra_tricks_cost and self.stakes.bids[seat].tricks:
            return True
        hand, need = self.held[seat], self.need_of(seat)
        left = hand.bit_count()
        if (hand & self.trumps).bit_count() < need <= left:
            return True
        sure = sure_tricks(hand & self.trumps, (self.outstanding() | self.trick) & self.trumps)
        if sure < need <= left:
            return True
        return self.stakes.wants_trick(seat, self.tally, self.needs, sure, left)

    def can_rely_on(self, other: int) -> bool:
        """On a partner to take a trick, unless its tricks do not help, as on a broken nil."""
        if other != self.partners[self.turn]:
            return False
        return self.need_of(self.turn) <= 0 or self.need_of(other) > 0

    def threats(self) -> CardSet:
        """The cards of the suit led that an opponent still to play may hold."""
        threats = 0
        for step in range(1, self.to_come + 1):
            other = (self.turn + step) % PLAYERS
            if other != self.partners[self.turn]:
                threats |= self.led & ~self.lacks[other]
        return threats & self.outstanding()
