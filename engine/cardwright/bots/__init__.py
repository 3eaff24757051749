"""What the bots of every game share. Each game's own bot is in that game's folder."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from cardwright.bots.chance import Chance
from cardwright.bots.lookahead import Lookahead
from cardwright.bots.reasons import Suggestion
from cardwright.bots.sampling import Sample
from cardwright.cards import Cards
from cardwright.core.rules import Rules
from cardwright.errors import BadInput, either, excerpt
from cardwright.views import View

LEVELS: tuple[str, ...] = ("random", "novice", "tactics", "search")


class Bot(NamedTuple):
    """A game's player at each level. It is asked only for a seat that has a move to make.

    The text after a view is a salt for its `Chance`.
    """

    random: Callable[[View[Any], str], Suggestion]
    novice: Callable[[View[Any], str], Suggestion]
    tactics: Callable[[View[Any], str], Suggestion]
    search: Callable[[View[Any], str, int | None], Suggestion]  # with about so many playouts
    # None for a move that is never in doubt, such as a catch.
    lookahead: Callable[[View[Any]], Lookahead[Any, Any] | None]
    # Every seat's cards, for any view of a hand in play: a spectator's, or a face-down seat's.
    sample_hands: Callable[[View[Any], Chance], Sequence[Cards]]
    sample: Callable[[Rules[Any], View[Any], Chance], Sample]  # and the whole of such a hand
    # The levels that read a view's history, which costs more to give the longer a hand runs.
    history_levels: tuple[str, ...] = ("tactics", "search")
    levels: tuple[str, ...] = LEVELS
    search_levels: tuple[str, ...] = ("search",)  # those that take many milliseconds a move


def check_level(level: object) -> None:
    """Raise `BAD_LEVEL` unless this is one of `LEVELS`."""
    if level not in LEVELS:
        shown, allowed = excerpt(level), either(LEVELS)
        message = f'There is no bot level "{shown}". Choose {allowed}.'
        raise BadInput("BAD_LEVEL", message, level=shown, allowed=allowed)
