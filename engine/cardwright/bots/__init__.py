"""What the bots of every game share. Each game's own bot is in that game's folder."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from cardwright.bots.chance import Chance
from cardwright.bots.lookahead import Lookahead
from cardwright.bots.reasons import Suggestion
from cardwright.cards import Cards
from cardwright.errors import BadInput, either, excerpt
from cardwright.views import View

__all__ = ["LEVELS", "Bot", "Suggestion", "check_level"]


class Bot(NamedTuple):
    """A game's player at each level. It is asked only for a seat that has a move to make."""

    random: Callable[[View[Any]], Suggestion]
    tactics: Callable[[View[Any]], Suggestion]
    search: Callable[[View[Any]], Suggestion]
    # None for a move that is never in doubt, such as a catch.
    lookahead: Callable[[View[Any]], Lookahead[Any] | None]
    # Every seat's cards, for any view of a hand in play: a spectator's, or a face-down seat's.
    sample_hands: Callable[[View[Any], Chance], Sequence[Cards]]
    # The levels that read a view's history, which costs more to give the longer a hand runs.
    history_levels: tuple[str, ...] = ("tactics", "search")


LEVELS: tuple[str, ...] = ("random", "tactics", "search")


def check_level(level: object) -> None:
    """Raise `BAD_LEVEL` unless this is one of `LEVELS`."""
    if level not in LEVELS:
        shown, allowed = excerpt(level), either(LEVELS)
        message = f'There is no bot level "{shown}". Choose {allowed}.'
        raise BadInput("BAD_LEVEL", message, level=shown, allowed=allowed)
