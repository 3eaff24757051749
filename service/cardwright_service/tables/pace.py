"""How long `search` bots seem to think.

A search is as long as its bot has cards to choose from, and a forced move needs none. So each
move is made to last as long as a full search, by waiting out the rest.
"""

import math
from collections import defaultdict, deque
from collections.abc import Iterable

from cardwright import RULESETS
from cardwright.bots.general import GLANCE, GLIMPSE
from cardwright.bots.search import PLAYOUTS_PER_MOVE

_UNMEASURED_SECONDS = 1  # for a move, until this worker has timed its own searches
_MOST_SECONDS = 6  # for a call, which must be answered before its caller gives up
_LEAST_TIMED_PLAYOUTS = 500
_TIMINGS = 20
_MARGIN = 1.5


def searches(ruleset: str, level: str) -> bool:
    return level in RULESETS[ruleset].bot.search_levels


def always_searches(ruleset: str) -> bool:
    """A packaged game has no cheap bot but `random`: its `novice` and `tactics` search too."""
    return searches(ruleset, "tactics")


def playouts_of(ruleset: str, level: str) -> int:
    """The most that one move takes."""
    if not searches(ruleset, level):
        return 0
    return {"search": PLAYOUTS_PER_MOVE, "tactics": GLANCE}.get(level, GLIMPSE)


def thinking_seconds(ruleset: str, levels: Iterable[str]) -> float:
    """How long bots of these levels may hold up a call, and with it the saving of its move."""
    return _MOST_SECONDS * max(playouts_of(ruleset, level) for level in levels) / PLAYOUTS_PER_MOVE


class Pace:
    def __init__(self) -> None:
        # For each ruleset, the seconds that a full search has lately taken.
        self._timings: dict[str, deque[float]] = defaultdict(lambda: deque(maxlen=_TIMINGS))

    def seconds(self, ruleset: str, playouts: int) -> float:
        """How long so many playouts must seem to take."""
        return min(self._move_seconds(ruleset) * playouts / PLAYOUTS_PER_MOVE, _MOST_SECONDS)

    def note(self, ruleset: str, playouts: int, seconds: float) -> None:
        if playouts >= _LEAST_TIMED_PLAYOUTS:
            self._timings[ruleset].append(seconds * PLAYOUTS_PER_MOVE / playouts)

    def _move_seconds(self, ruleset: str) -> float:
        """It ignores one stall, and changes in coarse steps, so that it tells of no one search."""
        timings = sorted(self._timings[ruleset])
        if len(timings) < 3:
            return _UNMEASURED_SECONDS
        return math.sqrt(2) ** math.ceil(math.log(timings[-2] * _MARGIN, math.sqrt(2)))
