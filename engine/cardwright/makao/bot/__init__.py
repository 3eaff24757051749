"""The Makao bot. Every level calls "Makao!", and catches a seat that has not."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cardwright.bots import Bot, Suggestion
from cardwright.bots.chance import Chance
from cardwright.bots.reasons import RANDOM
from cardwright.makao.bot import reasons as why
from cardwright.makao.bot.search import search
from cardwright.makao.bot.table import BotTable
from cardwright.makao.bot.tactics import choose, reason_for
from cardwright.makao.powers import Variant
from cardwright.makao.view import MakaoView
from cardwright.moves import CALL, Catch, Play
from cardwright.views import View

Level = Callable[[View[MakaoView]], Suggestion]


def bot_for(variant: Variant) -> Bot:
    levels = _at_random, partial(_by_tactics, variant), partial(_by_search, variant)
    random, tactics, search = (partial(_with_calls, level) for level in levels)
    return Bot(random, tactics, search, history_levels=("search",))


def _with_calls(take_turn: Level, view: View[MakaoView]) -> Suggestion:
    if CALL in view.legal_moves:
        return why.CALL_MAKAO.suggest(CALL)
    for move in view.legal_moves:
        if isinstance(move, Catch):
            return why.CATCH_SILENT.suggest(move)
    suggestion = take_turn(view)
    move = suggestion.move
    if isinstance(move, Play) and len(view.hand) - len(move.cards) == 1:
        return suggestion._replace(move=replace(move, call=True))
    return suggestion


def _at_random(view: View[MakaoView]) -> Suggestion:
    """A card first, and then a way to play it, or a joker's many ways would crowd out the rest."""
    chance = Chance(view)
    plays = [move for move in view.legal_moves if isinstance(move, Play)]
    if not plays:
        return RANDOM.suggest(view.legal_moves[0])
    cards = chance.pick(list(dict.fromkeys(play.cards for play in plays)))
    return RANDOM.suggest(chance.pick([play for play in plays if play.cards == cards]))


def _by_tactics(variant: Variant, view: View[MakaoView]) -> Suggestion:
    table = BotTable(variant, view)
    move = choose(table)
    return reason_for(table, move).suggest(move)


def _by_search(variant: Variant, view: View[MakaoView]) -> Suggestion:
    return search(BotTable(variant, view), view)
