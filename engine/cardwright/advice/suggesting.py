"""The way in to every bot."""

from typing import Any, cast

from cardwright.bots import Bot, check_level
from cardwright.bots.reasons import Suggestion
from cardwright.core.options import Option
from cardwright.core.shuffle import check_seed
from cardwright.errors import BadInput, IllegalMove, either, whole
from cardwright.registry import find_ruleset
from cardwright.views import View

_PLAYOUTS = Option("playouts", None, "", bounds=(1, 1_000_000))


def suggest(
    view: View[Any],
    level: str = "tactics",
    *,
    seed: int | str | None = None,
    playouts: int | None = None,
) -> Suggestion:
    """A move for the seat whose view this is. The same arguments give the same move.

    Another `seed` gives the bot other luck. `playouts` is about how much work `search` may do.
    """
    check_level(level)
    salt = "" if seed is None else salt_of(seed)
    if playouts is not None:
        playouts = cast(int, _PLAYOUTS.check(playouts))
    bot = bot_for(view)
    if level == "search":
        return bot.search(view, salt, playouts)
    return {"random": bot.random, "novice": bot.novice, "tactics": bot.tactics}[level](view, salt)


def salt_of(seed: object) -> str:
    check_seed(whole(seed))
    return f" {str(seed) if isinstance(seed, str) else whole(seed)!a}"


def bot_for(view: View[Any]) -> Bot:
    """The bot to ask, if this is the view of a seat that has a move to make."""
    if view.seat is None:
        raise BadInput("BAD_SEAT", "A move can be suggested only from a seat's own view.")
    if not view.to_act:
        message = "There is no move to suggest: no hand is in play."
        raise IllegalMove("WRONG_PHASE", message, move="hint", phase=view.phase)
    if not (view.legal_moves or view.pass_count):
        message = f"It is not your turn. The game is waiting for seat {either(view.to_act)}."
        raise IllegalMove("NOT_YOUR_TURN", message, seats=" ".join(map(str, view.to_act)))
    return find_ruleset(view.ruleset).bot


def reads_history(ruleset: str, level: str) -> bool:
    """If not, `view(seat, history=False)` gets the same suggestion, and is cheaper."""
    check_level(level)
    return level in find_ruleset(ruleset).bot.history_levels
