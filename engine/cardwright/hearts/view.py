"""The Hearts part of a view."""

from functools import lru_cache
from typing import NamedTuple

from cardwright.board import Board, Trick, board_of
from cardwright.cards import Cards
from cardwright.core.card_sets import CARDS_IN, CardSet
from cardwright.hearts.board import parts
from cardwright.hearts.hand import HeartsHand
from cardwright.hearts.legality import hearts_broken
from cardwright.hearts.options import HeartsOptions
from cardwright.hearts.passing import PassDirection
from cardwright.hearts.scoring import card_points, moon_shooter, penalty_points, scoring_cards
from cardwright.views import View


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

    def board_in(self, view: "View[HeartsView]") -> Board:
        return board_of(parts(view), received=self.received)


def hearts_view(hand: HeartsHand, viewer: int | None) -> HeartsView:
    options = hand.options
    trick, last_trick = hand.shown_tricks()
    passed, received = (0, 0) if viewer is None else (hand.passed[viewer], hand.received(viewer))
    broken = hearts_broken(hand.played, options)
    seats, shooter = _taken(tuple(hand.taken), scoring_cards(options))
    return HeartsView(
        options,
        hand.direction,
        _listed(passed),
        _listed(received),
        trick,
        last_trick,
        broken,
        seats,
        shooter,
    )


@lru_cache(maxsize=1024)  # a pass is shown for the whole hand
def _listed(cards: CardSet) -> Cards:
    return CARDS_IN[cards]


@lru_cache(maxsize=1024)  # every viewer sees the same, and it changes only once a trick
def _taken(
    taken: tuple[CardSet, ...], scoring: CardSet
) -> tuple[tuple[HeartsSeat, ...], int | None]:
    seats = tuple([_seat(cards.bit_count() // len(taken), cards & scoring) for cards in taken])
    return seats, moon_shooter(list(taken))


@lru_cache(maxsize=1024)
def _seat(tricks: int, scored: CardSet) -> HeartsSeat:
    return HeartsSeat(tricks, penalty_points(scored), CARDS_IN[scored], card_points(scored))
