"""The Spades part of a view."""

from typing import NamedTuple

from cardwright.core.card_sets import highest
from cardwright.core.tricks import Trick
from cardwright.moves import Bid
from cardwright.spades.hand import SpadesHand
from cardwright.spades.options import SpadesOptions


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


def spades_view(hand: SpadesHand) -> SpadesView:
    trick, last_trick = hand.shown_tricks()
    return SpadesView(
        options=hand.options,
        trump=highest(hand.trumps).suit if hand.trumps else "",
        trump_broken=bool(hand.played & hand.trumps),
        trick=trick,
        last_trick=last_trick,
        seats=tuple(map(SpadesSeat, hand.bids, hand.tricks_taken(), hand.face_down)),
    )
