"""The Hearts bot."""

from cardwright.bots import Bot, Suggestion
from cardwright.bots.chance import Chance
from cardwright.bots.reasons import RANDOM
from cardwright.bots.trick_search import by_rule_of_thumb
from cardwright.cards import in_order
from cardwright.core.card_sets import CARDS_IN
from cardwright.hearts.bot.model import HeartsModel
from cardwright.hearts.bot.passing import choose_pass
from cardwright.hearts.bot.search import search_pass, search_play
from cardwright.hearts.view import HeartsView
from cardwright.moves import Pass
from cardwright.views import View


def at_random(view: View[HeartsView]) -> Suggestion:
    chance = Chance(view)
    if view.pass_count:
        return RANDOM.suggest(Pass(in_order(chance.shuffled(view.hand)[: view.pass_count])))
    return RANDOM.suggest(chance.pick(view.legal_moves))


def by_tactics(view: View[HeartsView]) -> Suggestion:
    model = HeartsModel(view)
    if not view.pass_count:
        return by_rule_of_thumb(model, view)
    cards, reason = choose_pass(model.held[model.seat], model.pack.whole, model.jack)
    return reason.suggest(Pass(CARDS_IN[cards]))


def by_search(view: View[HeartsView]) -> Suggestion:
    return search_pass(view) if view.pass_count else search_play(view)


BOT = Bot(at_random, by_tactics, by_search)
