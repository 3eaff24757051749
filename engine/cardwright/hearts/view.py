"""The Hearts part of a view."""

from typing import NamedTuple

from cardwright.cards import Cards
from cardwright.core.card_sets import CARDS_IN
from cardwright.core.tricks import Trick
from cardwright.hearts.hand import HeartsHand
from cardwright.hearts.legality import hearts_broken
from cardwright.hearts.options import HeartsOptions
from cardwright.hearts.passing import PassDirection
from cardwright.hearts.scoring import card_points, moon_shooter, penalty_points, scoring_cards


class HeartsSeat(NamedTuple):
    tricks: int
    points: int  # of the penalty cards taken in this hand
    taken: Cards  # the cards taken that score
    card_points: int = 0  # of those, so with a jack of diamonds that counts


class HeartsView(NamedTuple):
    options: HeartsOptions
    pass_direction: PassDirection
    passed: Cards  # by the viewer
    received: Cards  # by the viewer
    trick: Trick | None
    last_trick: Trick | None
    hearts_broken: bool
    seats: tuple[HeartsSeat, ...]
    moon_shooter: int | None


def hearts_view(hand: HeartsHand, viewer: int | None) -> HeartsView:
    scoring = scoring_cards(hand.options)
    trick, last_trick = hand.shown_tricks()
    seats = [
        HeartsSeat(
            tricks, penalty_points(cards), CARDS_IN[cards & scoring], card_points(cards & scoring)
        )
        for tricks, cards in zip(hand.tricks_taken(), hand.taken, strict=True)
    ]
    return HeartsView(
        options=hand.options,
        pass_direction=hand.direction,
        passed=() if viewer is None else CARDS_IN[hand.passed[viewer]],
        received=() if viewer is None else CARDS_IN[hand.received(viewer)],
        trick=trick,
        last_trick=last_trick,
        hearts_broken=hearts_broken(hand.played, hand.options),
        seats=tuple(seats),
        moon_shooter=moon_shooter(hand.taken),
    )
