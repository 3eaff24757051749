"""The Hearts bot."""

from cardwright.bots import Bot, Suggestion
from cardwright.bots.chance import Chance
from cardwright.bots.reasons import Common
from cardwright.cards import in_order
from cardwright.hearts.view import HeartsView
from cardwright.moves import Pass
from cardwright.views import View


def at_random(view: View[HeartsView]) -> Suggestion:
    chance = Chance(view)
    if view.pass_count:
        return Common.RANDOM.suggest(Pass(in_order(chance.shuffled(view.hand)[: view.pass_count])))
    return Common.RANDOM.suggest(chance.pick(view.legal_moves))


BOT = Bot(at_random, at_random, at_random)
