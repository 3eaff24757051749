"""The Hearts bot."""

from typing import Any

from cardwright.bots import Bot, Suggestion
from cardwright.bots.chance import Chance
from cardwright.bots.lookahead import Lookahead
from cardwright.bots.reasons import BY_CHANCE, suggestion
from cardwright.bots.search import search
from cardwright.bots.trick_deals import Deals, card_counts
from cardwright.cards import Cards, in_order
from cardwright.core.card_sets import CARDS_IN
from cardwright.hearts.bot.endings import may_end_game
from cardwright.hearts.bot.pass_lookahead import PassLookahead, usual_plan, why_pass
from cardwright.hearts.bot.play_lookahead import PlayLookahead, usual_card
from cardwright.hearts.bot.tactics import Tactics
from cardwright.hearts.view import HeartsView
from cardwright.moves import Pass
from cardwright.views import View

# No rule of thumb can count out the last tricks of a game, so there `tactics` takes a glance ahead.
LAST_TRICKS = 4
GLANCE = 60  # playouts


def at_random(view: View[HeartsView]) -> Suggestion:
    chance = Chance(view)
    if view.pass_count:
        cards = in_order(chance.shuffled(view.hand)[: view.pass_count])
        return suggestion(Pass(cards), BY_CHANCE())
    return suggestion(chance.pick(view.legal_moves), BY_CHANCE())


def by_tactics(view: View[HeartsView]) -> Suggestion:
    model = Tactics(view)
    if view.pass_count:
        plan = usual_plan(model)
        return suggestion(plan.move, why_pass(model.held[model.seat], plan))
    if len(view.hand) <= LAST_TRICKS and len(view.legal_moves) > 1 and may_end_game(model):
        return search(PlayLookahead(view), GLANCE)._replace(playouts=0)
    card, reason = usual_card(model)
    return suggestion(model.play_of(card), model.explain(card, reason))


def by_search(view: View[HeartsView]) -> Suggestion:
    return search(look_ahead(view))


def look_ahead(view: View[HeartsView]) -> Lookahead[Any]:
    return PassLookahead(view) if view.pass_count else PlayLookahead(view)


def sample_hands(view: View[HeartsView], chance: Chance) -> list[Cards]:
    model = Tactics(view)
    hands = Deals(model, model.known, card_counts(view), chance).hands()
    return [CARDS_IN[hand] for hand in hands]


BOT = Bot(at_random, by_tactics, by_search, look_ahead, sample_hands)
