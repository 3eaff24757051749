"""The Spades part of a view."""

from typing import NamedTuple

from cardwright.board import Board, Trick, board_of
from cardwright.cards import Cards
from cardwright.moves import Bid
from cardwright.secrecy import may_see
from cardwright.spades.bidding import partner_of
from cardwright.spades.board import parts
from cardwright.spades.hand import SpadesHand
from cardwright.spades.options import SpadesOptions
from cardwright.views import View


class SpadesSeat(NamedTuple):
    bid: Bid | None
    tricks: int
    face_down: bool


class SpadesView(NamedTuple):
    options: SpadesOptions
    trump: str  # empty until an auction has settled it
    trump_broken: bool
    trick: Trick | None
    last_trick: Trick | None
    seats: tuple[SpadesSeat, ...]
    trumps: Cards = ()  # among this view's cards, from the top; `hand` sorts high ones as spades
    passed: Cards = ()  # by the viewer, in a nil exchange
    received: Cards = ()

    def board_in(self, view: "View[SpadesView]") -> Board:
        return board_of(parts(view), trumps=self.trumps, received=self.received)


def spades_view(hand: SpadesHand, viewer: int | None = None) -> SpadesView:
    cards_in = hand.pack.cards_in
    trick, last_trick = hand.shown_tricks()
    shown = hand.pack.set_of([*hand.trick, *(last_trick.cards if last_trick else ())])
    passed = received = 0
    if viewer is not None and may_see(viewer, viewer, hand.audience(viewer)):
        passed, received = hand.passed[viewer], hand.passed[partner_of(viewer)]
        shown |= hand.held[viewer] | passed | received
    return SpadesView(
        options=hand.options,
        trump=hand.pack.suit_letter(hand.trumps),
        trump_broken=bool(hand.played & hand.trumps),
        trick=trick,
        last_trick=last_trick,
        seats=tuple(map(SpadesSeat, hand.bids, hand.tricks_taken(), hand.face_down)),
        trumps=cards_in[shown & hand.trumps][::-1],
        passed=cards_in[passed],
        received=cards_in[received],
    )
