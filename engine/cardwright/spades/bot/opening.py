"""Playing out a hand from before its first lead: the bids, the auction and the exchange."""

from typing import Final

from cardwright.bots.trick_model import ImaginedDeal
from cardwright.core.card_sets import CardSet
from cardwright.moves import Bid, Move, NameTrump, Pass
from cardwright.phases import PASSING
from cardwright.spades.bidding import auction_winner, bidding_order, exchanging_nils, partner_of
from cardwright.spades.bot.bidding import Bidding
from cardwright.spades.bot.stakes import Stakes
from cardwright.spades.bot.tactics import SpadesTactics
from cardwright.spades.leading import first_leader
from cardwright.spades.options import PLAYERS
from cardwright.spades.view import SpadesView
from cardwright.views import View

STEPS_TO_OPEN: Final = 20
STEPS_TO_BID: Final = 10


class Opening:
    """Makes the viewer's move, and then every other by the rules of thumb."""

    def __init__(self, view: View[SpadesView]) -> None:
        self.model, self.scratch = SpadesTactics(view), SpadesTactics(view)
        self._options = view.table.options
        self._bidding = Bidding(self._options)
        self._bids = [seat.bid for seat in view.table.seats]
        self._order = bidding_order((view.dealer + 1) % PLAYERS)
        self._due_to_pass = view.to_act if view.phase is PASSING else ()
        self._stakes: dict[tuple[Bid, ...], Stakes] = {}

    def play_out(self, deal: ImaginedDeal, move: Move) -> tuple[int, int]:
        """Returns the result and the steps spent."""
        self.open_play(deal, move)
        result, steps = self.scratch.finish()
        return result, steps + STEPS_TO_OPEN + STEPS_TO_BID * self._bids.count(None)

    def open_play(self, deal: ImaginedDeal, move: Move) -> None:
        """Bring `scratch` to the first lead."""
        hand = self.scratch
        hand.restart(self.model, deal)
        bids = self._all_bids(hand.held, move)
        if not hand.trumps:
            hand.name_trumps(self._trumps(hand.held, bids, move))
        for seat in self._due_to_pass or exchanging_nils(bids, self._options):
            self._pass(seat, bids, move)
            if not bids[seat].tricks:
                self._pass(partner_of(seat), bids, move)
        stakes = self._stakes.get(bids)
        if stakes is None:
            stakes = self._stakes[bids] = Stakes(self.model.stakes.outlook, bids)
        hand.open_play(stakes)
        hand.turn = first_leader(hand.held, self._order[0], self._options)

    def _all_bids(self, held: list[CardSet], move: Move) -> tuple[Bid, ...]:
        bids = self._bids.copy()
        if isinstance(move, Bid):
            bids[self.model.seat] = move
        for seat in self._order:
            if bids[seat] is None:
                bids[seat] = self._bidding.usual_bid(held[seat], seat, bids)
        return tuple([bid for bid in bids if bid is not None])

    def _trumps(self, held: list[CardSet], bids: tuple[Bid, ...], move: Move) -> CardSet:
        suits = self.model.pack.suits
        if isinstance(move, NameTrump):
            return suits[move.suit]
        winner = auction_winner(bids, self._order[0], self._options)
        return suits["S"] if winner is None else self._bidding.best_trumps(held[winner])

    def _pass(self, seat: int, bids: tuple[Bid, ...], move: Move) -> None:
        hand = self.scratch
        if seat == hand.seat and isinstance(move, Pass):
            cards = hand.pack.set_of(move.cards)
        else:
            cards = self._bidding.judge(hand.trumps).usual_pass(hand.held[seat], bids[seat])
        hand.held[seat] ^= cards
        hand.held[partner_of(seat)] |= cards
