"""Choosing a pass, by the rules of thumb or by looking ahead."""

from collections.abc import Iterator
from itertools import combinations

from cardwright.bots.chance import Chance
from cardwright.bots.lookahead import Outcome, Plan
from cardwright.bots.trick_deals import Deals
from cardwright.bots.trick_model import ImaginedDeal, each_card
from cardwright.bots.trick_search import CardLookahead
from cardwright.core.card_sets import CARDS_IN, CLUBS, DIAMONDS, HEARTS, CardSet, highest, set_of
from cardwright.core.tricks import holder_of
from cardwright.explanations import Explanation
from cardwright.hearts.bot import moon
from cardwright.hearts.bot import reasons as why
from cardwright.hearts.bot.judgement import moon_losers
from cardwright.hearts.bot.outcomes import outcomes_of
from cardwright.hearts.bot.passing import by_danger, moon_pass, usual_pass
from cardwright.hearts.bot.play_lookahead import CARELESSNESS, MOON, MOON_HOPE
from cardwright.hearts.bot.tactics import Tactics
from cardwright.hearts.legality import LOWEST_CLUB
from cardwright.hearts.passing import PASS_SIZE, receiver_from
from cardwright.hearts.view import HeartsView
from cardwright.moves import Move, Pass
from cardwright.views import View

LOSERS_TO_SHOOT = 1  # at most, in the cards that are kept
PASS_SHORTLIST = 5
STEPS_TO_PASS = 15  # for each seat
_SIDE_SUITS = (CLUBS, DIAMONDS, HEARTS)


def usual_plan(model: Tactics) -> Plan:
    usual = usual_pass(model.held[model.seat], model.jack)
    return _moon_plan(model, LOSERS_TO_SHOOT) or _plan_to_pass(usual)


def why_pass(hand: CardSet, plan: Plan) -> Explanation:
    if plan.aim == MOON:
        return why.SHOOT_MOON(move=plan.move)
    cards = _cards_of(plan)
    for suit in _SIDE_SUITS:
        if hand & suit and not hand & suit & ~cards:
            if others := CARDS_IN[cards & ~suit]:
                return why.VOID_AND_PASS(suit=highest(suit).suit, cards=others)
            return why.VOID_SUIT(suit=highest(suit).suit)
    return why.PASS_DANGER(cards=CARDS_IN[cards])


class PassLookahead:
    scale = CardLookahead.scale

    def __init__(self, view: View[HeartsView], salt: str) -> None:
        model = self._model = Tactics(view)
        self._scratch, self._hand = Tactics(view), model.held[model.seat]
        direction, seats = view.table.pass_direction, range(model.players)
        self._receivers = [receiver_from(seat, direction, model.players) for seat in seats]
        self._chance = Chance(view, salt)
        # Whoever has passed already is imagined as it was before, so the order makes no odds.
        self._deals = Deals(model, model.known, [len(view.hand)] * model.players, self._chance)
        plans = [usual_plan(model), *map(_plan_to_pass, _passes_worth_trying(self._hand))]
        if moon_plan := _moon_plan(model, MOON_HOPE):
            plans.append(moon_plan)
        self.plans = list(dict.fromkeys(plans))

    def imagine(self) -> tuple[ImaginedDeal, int]:
        model, deals = self._model, self._deals
        world = deals.with_players(deals.hands(), CARELESSNESS)
        for seat, hand in enumerate(world.hands.copy()):
            if seat != model.seat:
                careless = world.careless[seat]
                cards = self._any_pass(hand) if careless else usual_pass(hand, model.jack)
                self._hand_over(world.hands, seat, cards)
        return world, deals.steps + STEPS_TO_PASS * model.players

    def _any_pass(self, hand: CardSet) -> CardSet:
        return sum(self._chance.shuffled(each_card(hand))[:PASS_SIZE])

    def _hand_over(self, hands: list[CardSet], passer: int, cards: CardSet) -> None:
        hands[passer] ^= cards
        hands[self._receivers[passer]] |= cards

    def play_out(self, world: ImaginedDeal, plan: Plan) -> tuple[int, int, list[CardSet]]:
        scratch, opening = self._scratch, LOWEST_CLUB[self._model.players]
        scratch.restart(self._model, world)
        self._hand_over(scratch.held, scratch.seat, _cards_of(plan))
        if plan.aim == MOON:
            scratch.shooter = scratch.seat
        scratch.turn = holder_of(opening, scratch.held)
        return *scratch.finish(opening), scratch.taken

    def outcomes(self, taken: list[CardSet]) -> Iterator[Outcome]:
        return outcomes_of(self._model, taken)

    def equivalent(self, move: Move) -> Move:
        return _plan_to_pass(_cards_of(Plan(move))).move

    def explain(self, plan: Plan) -> Explanation | None:
        is_usual = plan.move == self.plans[0].move
        return why_pass(self._hand, plan) if is_usual or plan.aim == MOON else None


def _plan_to_pass(cards: CardSet, aim: str = "") -> Plan:
    return Plan(Pass(CARDS_IN[cards]), aim)


def _cards_of(plan: Plan) -> CardSet:
    assert isinstance(plan.move, Pass)
    return set_of(plan.move.cards)


def _moon_plan(model: Tactics, most_losers: int) -> Plan | None:
    hand, pack = model.held[model.seat], model.pack.whole
    shed = moon_pass(hand, pack)
    kept = hand ^ shed
    hopeful = moon_losers(kept, pack ^ kept) <= most_losers and moon.pays(model)
    return _plan_to_pass(shed, MOON) if hopeful else None


def _passes_worth_trying(hand: CardSet) -> list[CardSet]:
    """Any three of the most dangerous cards, and each short suit made up with the worst."""
    ranked = by_danger(hand)
    passes = [sum(cards) for cards in combinations(ranked[:PASS_SHORTLIST], PASS_SIZE)]
    for suit in _SIDE_SUITS:
        room = PASS_SIZE - (hand & suit).bit_count()
        if 0 <= room < PASS_SIZE:
            passes.append(hand & suit | sum([card for card in ranked if not card & suit][:room]))
    return passes
