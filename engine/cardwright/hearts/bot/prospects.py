"""A seat's chance of winning a game of Hearts, from the totals."""

from math import isqrt
from typing import Final

from cardwright.hearts.options import HeartsOptions
from cardwright.hearts.scoring import MOON_POINTS, ends_game

CERTAIN: Final = 10_000
PACE: Final = 9  # the points that the highest total usually gains in a hand
SPREAD: Final = 19  # how far luck can still move the totals, for each point to come


def win_chance(totals: list[int], seat: int, hands_left: int, options: HeartsOptions) -> int:
    """After a hand, with at most `hands_left` to come."""
    hands = 0 if ends_game(totals, options) else 1 + (options.target_score - max(totals)) // PACE
    return chance_of_lowest(totals, seat, MOON_POINTS * min(hands, hands_left))


def chance_of_lowest(totals: list[int], seat: int, points_to_come: int) -> int:
    """The chance that the seat's total is the lowest once more points have fallen."""
    lowest, reach = min(totals), isqrt(SPREAD * points_to_come)
    all_odds = 0
    for total in totals:
        all_odds += _odds(total - lowest, reach)
    return CERTAIN * _odds(totals[seat] - lowest, reach) // all_odds


def _odds(behind: int, reach: int) -> int:
    """Against the leader's. They fall off much as an exponential does, in whole numbers."""
    if not behind:
        return CERTAIN
    closeness = CERTAIN * reach * reach // ((reach + behind) * (reach + behind))
    return closeness * closeness // CERTAIN
