"""Looking ahead from a card. A plan is the card, and whether to go for the moon after it."""

from collections.abc import Iterator

from cardwright.bots.chance import Chance
from cardwright.bots.lookahead import Outcome, Plan
from cardwright.bots.search import CLEAR_LEAD
from cardwright.bots.trial import Trial
from cardwright.bots.trick_deals import Deals, card_counts
from cardwright.bots.trick_model import EACH_SUIT, Choice, ImaginedDeal, top
from cardwright.bots.trick_search import CardLookahead
from cardwright.core.card_sets import CardSet
from cardwright.explanations import Explanation
from cardwright.hearts.bot import moon
from cardwright.hearts.bot import reasons as why
from cardwright.hearts.bot.endings import may_end_game
from cardwright.hearts.bot.judgement import moon_losers
from cardwright.hearts.bot.model import NOBODY
from cardwright.hearts.bot.outcomes import outcomes_of
from cardwright.hearts.bot.tactics import Tactics
from cardwright.hearts.scoring import PENALTY_CARDS, QUEEN_OF_SPADES
from cardwright.hearts.view import HeartsView
from cardwright.moves import Move
from cardwright.views import View

MOON = "moon"
MOON_HOPE = 2  # losers at most: longer shots fail too often, and a failure is dear
BEGUN_MOON_HOPE = 4  # for a seat that has penalty cards already, and so less to lose
MOON_DEALS = 7  # on which `tactics` weighs a moon, and again if it is still in doubt
CARELESSNESS = 0.5  # the share of imagined deals in which a seat plays at random


def usual_card(model: Tactics) -> Choice:
    moon.weigh(model)
    return model.choose(model.playable)


def may_shoot(model: Tactics) -> bool:
    if not (model.moon_is_open() and (model.unplayed | model.trick) & PENALTY_CARDS):
        return False
    most = BEGUN_MOON_HOPE if model.taker == model.seat else MOON_HOPE
    return _losers(model) <= most and moon.pays(model)


def moon_is_in_doubt(model: Tactics) -> bool:
    return may_shoot(model) and _losers(model) > (model.taker == model.seat)


def _losers(model: Tactics) -> int:
    return moon_losers(model.held[model.seat], model.outstanding())


class PlayLookahead(CardLookahead[Tactics]):
    def __init__(self, view: View[HeartsView], salt: str, model: Tactics) -> None:
        super().__init__(
            model,
            Tactics(view._replace(history=())),
            usual_card(model),
            QUEEN_OF_SPADES | model.jack,
        )
        self._deals = Deals(model, model.known, card_counts(view), Chance(view, salt))
        if self.reason is why.STOP_MOON and not may_end_game(model):
            # Imagined seats seldom shoot, so playouts would talk the bot out of a cheap stop.
            stoppers = model.beaters if self.usual & model.led else PENALTY_CARDS
            self.plans = [plan for plan in self.plans if self.card_of(plan.move) & stoppers]
        if len(self.plans) > 1 and may_shoot(model):
            moons = [Plan(plan.move, MOON) for plan in self.plans if self._spares_moon(plan.move)]
            self.plans = moons + self.plans if self.reason is why.SHOOT_MOON else self.plans + moons

    def card_for_moon(self) -> Choice:
        """The best try for the moon, or the safe card: whichever does better on a few deals."""
        model = self.model
        safe, tries = model.choose_for(NOBODY), [model.choose_for(model.seat)[0]]
        if not model.trick:
            tries += [top(model.playable & suit) for suit in EACH_SUIT if model.playable & suit]
        choices = {Plan(self.equivalent(model.play_of(safe[0]))): safe}
        for card in tries:
            move = self.equivalent(model.play_of(card))
            if self._spares_moon(move):
                choices.setdefault(Plan(move, MOON), (card, why.SHOOT_MOON))
        if len({plan.move for plan in choices}) == 1:
            return self.usual, self.reason
        trial = Trial(self, choices)
        trial.play(choices, MOON_DEALS)
        best, second = sorted(choices, key=trial.total, reverse=True)[:2]
        if best.move != second.move and not trial.lead(best, second).exceeds(CLEAR_LEAD):
            trial.play((best, second), MOON_DEALS)
        return choices[max(best, second, key=trial.total)]

    def _spares_moon(self, move: Move) -> bool:
        """Whether the move gives no penalty card away for certain."""
        model, card = self.model, self.card_of(move)
        loses = model.trick and not card & model.beaters
        return not (loses and (model.trick | card) & PENALTY_CARDS)

    def imagine(self) -> tuple[ImaginedDeal, int]:
        return self._deals.with_players(self._deals.hands(), CARELESSNESS), self._deals.steps

    def play_out(self, world: ImaginedDeal, plan: Plan) -> tuple[int, int, list[CardSet]]:
        self.scratch.restart(self.model, world)
        if plan.aim == MOON:
            self.scratch.shooter = self.model.seat
        return *self.scratch.finish(self.card_of(plan.move)), self.scratch.taken

    def outcomes(self, taken: list[CardSet]) -> Iterator[Outcome]:
        return outcomes_of(self.model, taken)

    def explain(self, plan: Plan) -> Explanation | None:
        if plan.aim == MOON and self.card_of(plan.move) != self.usual:
            return why.SHOOT_MOON(move=plan.move)
        return super().explain(plan)
