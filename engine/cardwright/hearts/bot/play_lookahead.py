"""Looking ahead from a card. A plan is the card, and whether to go for the moon after it."""

from cardwright.bots.chance import Chance
from cardwright.bots.lookahead import Plan
from cardwright.bots.trick_deals import Deals, card_counts
from cardwright.bots.trick_model import Choice, ImaginedDeal
from cardwright.bots.trick_search import CardLookahead
from cardwright.explanations import Explanation
from cardwright.hearts.bot import moon
from cardwright.hearts.bot import reasons as why
from cardwright.hearts.bot.endings import may_end_game
from cardwright.hearts.bot.judgement import moon_losers
from cardwright.hearts.bot.tactics import Tactics
from cardwright.hearts.scoring import PENALTY_CARDS, QUEEN_OF_SPADES
from cardwright.hearts.view import HeartsView
from cardwright.moves import Move
from cardwright.views import View

MOON = "moon"
MOON_HOPE = 2  # losers at most: longer shots fail too often, and a failure is dear
CARELESSNESS = 0.5  # the share of imagined deals in which a seat plays at random


def usual_card(model: Tactics) -> Choice:
    moon.weigh(model)
    return model.choose(model.playable)


class PlayLookahead(CardLookahead[Tactics]):
    def __init__(self, view: View[HeartsView]) -> None:
        model = Tactics(view)
        super().__init__(model, Tactics(view), usual_card(model), QUEEN_OF_SPADES | model.jack)
        self._deals = Deals(model, model.known, card_counts(view), Chance(view))
        if self.reason is why.STOP_MOON and not may_end_game(model):
            # Imagined seats seldom shoot, so playouts would talk the bot out of a cheap stop.
            stoppers = model.beaters if self.usual & model.led else PENALTY_CARDS
            self.plans = [plan for plan in self.plans if self.card_of(plan.move) & stoppers]
        if len(self.plans) > 1 and self._may_shoot():
            moons = [Plan(plan.move, MOON) for plan in self.plans if self._spares_moon(plan.move)]
            self.plans = moons + self.plans if self.reason is why.SHOOT_MOON else self.plans + moons

    def _may_shoot(self) -> bool:
        model = self.model
        losers = moon_losers(model.held[model.seat], model.outstanding())
        to_take = (model.unplayed | model.trick) & PENALTY_CARDS
        return model.moon_is_open() and to_take > 0 and losers <= MOON_HOPE and moon.pays(model)

    def _spares_moon(self, move: Move) -> bool:
        """Whether the move gives no penalty card away for certain."""
        model, card = self.model, self.card_of(move)
        loses = model.trick and not card & model.beaters
        return not (loses and (model.trick | card) & PENALTY_CARDS)

    def imagine(self) -> tuple[ImaginedDeal, int]:
        return self._deals.with_players(self._deals.hands(), CARELESSNESS), self._deals.steps

    def play_out(self, world: ImaginedDeal, plan: Plan) -> tuple[int, int]:
        self.scratch.restart(self.model, world)
        if plan.aim == MOON:
            self.scratch.shooter = self.model.seat
        return self.scratch.finish(self.card_of(plan.move))

    def explain(self, plan: Plan) -> Explanation:
        if plan.aim == MOON and self.card_of(plan.move) != self.usual:
            return why.SHOOT_MOON(move=plan.move)
        return super().explain(plan)
