"""The chance of finishing with the lowest total, in whole numbers."""

from typing import Final

CERTAIN: Final = 10_000


def chance_of_lowest(totals: list[int], seat: int, reach: int) -> int:
    """A seat that is `reach` behind the leader has a sixteenth of the leader's chance."""
    lowest, all_odds = min(totals), 0
    for total in totals:
        all_odds += _odds(total - lowest, reach)
    return CERTAIN * _odds(totals[seat] - lowest, reach) // all_odds


def _odds(behind: int, reach: int) -> int:
    """Against the leader's. They fall off much as an exponential does."""
    if not behind:
        return CERTAIN
    closeness = CERTAIN * reach * reach // ((reach + behind) * (reach + behind))
    return closeness * closeness // CERTAIN
