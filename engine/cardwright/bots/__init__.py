"""What the bots of every game share. Each game's own bot is in that game's folder."""

from collections.abc import Callable
from typing import Any, NamedTuple

from cardwright.bots.reasons import Suggestion
from cardwright.errors import BadInput, either, excerpt
from cardwright.views import View

__all__ = ["LEVELS", "Bot", "Suggestion", "check_level"]


class Bot(NamedTuple):
    """A game's player at each level. It is asked only for a seat that has a move to make."""

    random: Callable[[View[Any]], Suggestion]
    tactics: Callable[[View[Any]], Suggestion]
    search: Callable[[View[Any]], Suggestion]


LEVELS: tuple[str, ...] = Bot._fields


def check_level(level: object) -> None:
    """Raise `BAD_LEVEL` unless this is one of `LEVELS`."""
    if level not in LEVELS:
        shown, allowed = excerpt(level), either(LEVELS)
        message = f'There is no bot level "{shown}". Choose {allowed}.'
        raise BadInput("BAD_LEVEL", message, level=shown, allowed=allowed)
