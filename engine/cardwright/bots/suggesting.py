"""The way in to every bot."""

from typing import Any

from cardwright.bots import Bot, Suggestion, check_level
from cardwright.errors import BadInput, IllegalMove, either
from cardwright.registry import find_ruleset
from cardwright.views import View


def suggest(view: View[Any], level: str = "tactics") -> Suggestion:
    """A move for the seat whose view this is. The same view and level give the same move."""
    check_level(level)
    suggestion: Suggestion = getattr(bot_for(view), level)(view)
    return suggestion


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
