"""The Spades bot."""

from cardwright.bots import Bot, Suggestion
from cardwright.bots.chance import Chance
from cardwright.bots.reasons import Common
from cardwright.moves import BIDS, LOOK
from cardwright.spades.view import SpadesView
from cardwright.views import View

LOW_BIDS = BIDS[1:4]


def at_random(view: View[SpadesView]) -> Suggestion:
    moves = view.legal_moves
    modest = [move for move in moves if move == LOOK or move in LOW_BIDS]
    return Common.RANDOM.suggest(Chance(view).pick(modest or moves))


BOT = Bot(at_random, at_random, at_random)
