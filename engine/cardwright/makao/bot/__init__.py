"""The Makao bot. Every level calls "Makao!", and catches a seat that has not."""

from dataclasses import replace
from functools import partial

from cardwright.bots import Bot, Suggestion
from cardwright.bots.chance import Chance
from cardwright.bots.reasons import BY_CHANCE, suggestion
from cardwright.bots.search import search
from cardwright.cards import Cards
from cardwright.makao.bot.lookahead import MakaoLookahead
from cardwright.makao.bot.memory import Deals
from cardwright.makao.bot.reasons import CALL_MAKAO, CATCH_SILENT, reason_for
from cardwright.makao.bot.tactics import Tactics, position_of
from cardwright.makao.powers import Variant
from cardwright.makao.view import MakaoView
from cardwright.moves import Call, Catch, Play
from cardwright.views import View


def bot_for(variant: Variant) -> Bot:
    return Bot(
        random=lambda view: _call_or_catch(view) or _at_random(view),
        tactics=lambda view: _call_or_catch(view) or _by_tactics(variant, view),
        search=lambda view: _call_or_catch(view) or _by_search(variant, view),
        lookahead=lambda view: None if _call_or_catch(view) else MakaoLookahead(variant, view),
        sample_hands=partial(_sample_hands, variant),
        history_levels=("search",),
    )


def _call_or_catch(view: View[MakaoView]) -> Suggestion | None:
    due = [move for move in view.legal_moves if type(move) in (Call, Catch)]
    if not due:
        return None
    move = min(due, key=lambda move: isinstance(move, Catch))
    return suggestion(move, CATCH_SILENT(seat=move.seat) if type(move) is Catch else CALL_MAKAO())


def _at_random(view: View[MakaoView]) -> Suggestion:
    """A card first, and then a way to play it, or a joker's many ways would crowd out the rest."""
    plays = [move for move in view.legal_moves if isinstance(move, Play)]
    if not plays:
        return suggestion(view.legal_moves[0], BY_CHANCE())
    chance = Chance(view)
    cards = chance.pick(list(dict.fromkeys(play.cards for play in plays)))
    play = chance.pick([play for play in plays if play.cards == cards])
    return suggestion(replace(play, call=True) if len(view.hand) == 2 else play, BY_CHANCE())


def _by_tactics(variant: Variant, view: View[MakaoView]) -> Suggestion:
    tactics = Tactics(variant, view)
    return suggestion(tactics.move(tactics.best), reason_for(tactics))


def _by_search(variant: Variant, view: View[MakaoView]) -> Suggestion:
    lookahead = MakaoLookahead(variant, view)
    if lookahead.is_settled():
        return suggestion(lookahead.plans[0].move, lookahead.explain(lookahead.plans[0]))
    return search(lookahead)


def _sample_hands(variant: Variant, view: View[MakaoView], chance: Chance) -> list[Cards]:
    position = Deals(position_of(variant, view), view, guessing=False).deal(chance)
    return [tuple(position.cards(seat)) for seat in range(position.players)]
