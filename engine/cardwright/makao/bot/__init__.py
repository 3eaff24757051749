"""The Makao bot."""

from dataclasses import replace

from cardwright.bots import Bot, Suggestion
from cardwright.bots.chance import Chance
from cardwright.bots.reasons import Common
from cardwright.makao.view import MakaoView
from cardwright.moves import Call, Catch, Play
from cardwright.views import View


def at_random(view: View[MakaoView]) -> Suggestion:
    moves = view.legal_moves
    urgent = [move for move in moves if isinstance(move, Call | Catch)]
    plays = [move for move in moves if isinstance(move, Play)]
    move = Chance(view).pick(urgent or plays or moves)
    if isinstance(move, Play) and len(view.hand) == 2:
        move = replace(move, call=True)
    return Common.RANDOM.suggest(move)


BOT = Bot(at_random, at_random, at_random)
