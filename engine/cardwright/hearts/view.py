"""The Hearts part of a view."""

from functools import lru_cache
from typing import NamedTuple

from cardwright.cards import Cards
from cardwright.core.card_sets import CARDS_IN, CardSet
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
    trick, last_trick = hand.shown_tricks()
    return HeartsView(
        options=hand.options,
        pass_direction=hand.direction,
        passed=() if viewer is None else CARDS_IN[hand.passed[viewer]],
        received=() if viewer is None else CARDS_IN[hand.received(viewer)],
        trick=trick,
        last_trick=last_trick,
        hearts_broken=hearts_broken(hand.played, hand.options),
        seats=_seats(hand.tricks_taken(), tuple(hand.taken), scoring_cards(hand.options)),
        moon_shooter=moon_shooter(hand.taken),
    )


@lru_cache(maxsize=1024)  # every viewer sees the same, and it changes only once a trick
def _seats(
    tricks: tuple[int, ...], taken: tuple[CardSet, ...], scoring: CardSet
) -> tuple[HeartsSeat, ...]:
    seats = []
    for count, cards in zip(tricks, taken, strict=True):
        scored = cards & scoring
        seats.append(
            HeartsSeat(count, penalty_points(cards), CARDS_IN[scored], card_points(scored))
        )
    return tuple(seats)
