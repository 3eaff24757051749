"""The Hearts bot."""

from typing import Any

from cardwright.bots import Bot
from cardwright.bots.chance import Chance
from cardwright.bots.general import at_random
from cardwright.bots.lookahead import Lookahead
from cardwright.bots.reasons import FORCED, Suggestion, suggestion
from cardwright.bots.sampling import replayed_to
from cardwright.bots.search import search
from cardwright.bots.trick_deals import Deals, card_counts
from cardwright.cards import Cards
from cardwright.core.card_sets import CARDS_IN
from cardwright.hearts.bot.endings import may_end_game
from cardwright.hearts.bot.novice import as_novice
from cardwright.hearts.bot.pass_lookahead import PassLookahead, usual_plan, why_pass
from cardwright.hearts.bot.play_lookahead import PlayLookahead, moon_is_in_doubt, usual_card
from cardwright.hearts.bot.tactics import Tactics
from cardwright.hearts.view import HeartsView
from cardwright.views import View

# No rule of thumb can count out the last tricks of a game, so there `tactics` takes a glance ahead.
LAST_TRICKS = 4
GLANCE = 60  # playouts


def by_tactics(view: View[HeartsView], salt: str) -> Suggestion:
    if len(view.legal_moves) == 1:
        return suggestion(view.legal_moves[0], FORCED())
    model = Tactics(view)
    if view.pass_count:
        plan = usual_plan(model)
        return suggestion(plan.move, why_pass(model.held[model.seat], plan))
    if len(view.hand) <= LAST_TRICKS and may_end_game(model):
        return search(PlayLookahead(view, salt, model), GLANCE)._replace(playouts=0)
    in_doubt = moon_is_in_doubt(model)
    card, reason = (
        PlayLookahead(view, salt, model).card_for_moon() if in_doubt else usual_card(model)
    )
    return suggestion(model.play_of(card), model.explain(card, reason))


def by_search(view: View[HeartsView], salt: str, playouts: int | None) -> Suggestion:
    return search(look_ahead(view, salt), playouts)


def look_ahead(view: View[HeartsView], salt: str = "") -> Lookahead[Any, Any]:
    return (
        PassLookahead(view, salt) if view.pass_count else PlayLookahead(view, salt, Tactics(view))
    )


def sample_hands(view: View[HeartsView], chance: Chance) -> list[Cards]:
    model = Tactics(view)
    hands = Deals(model, model.known, card_counts(view), chance).hands()
    return [CARDS_IN[hand] for hand in hands]


BOT = Bot(
    at_random, as_novice, by_tactics, by_search, look_ahead, sample_hands, replayed_to(sample_hands)
)
