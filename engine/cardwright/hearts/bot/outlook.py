"""A seat's chance of winning a game of Hearts, from the totals."""

from math import isqrt
from typing import Final

from cardwright.bots.prospects import chance_of_lowest
from cardwright.hearts.options import HeartsOptions
from cardwright.hearts.scoring import MOON_POINTS, ends_game

PACE: Final = 9  # the points that the highest total usually gains in a hand
SPREAD: Final = 19  # how far luck can still move the totals, for each point to come


def win_chance(totals: list[int], seat: int, hands_left: int, options: HeartsOptions) -> int:
    """After a hand, with at most `hands_left` to come."""
    hands = 0 if ends_game(totals, options) else 1 + (options.target_score - max(totals)) // PACE
    return chance_after(MOON_POINTS * min(hands, hands_left), totals, seat)


def chance_after(points_to_come: int, totals: list[int], seat: int) -> int:
    """The chance that the seat's total is the lowest once more points have fallen."""
    return chance_of_lowest(totals, seat, isqrt(SPREAD * points_to_come))
