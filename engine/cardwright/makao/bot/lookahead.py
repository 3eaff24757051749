"""Looking ahead in Makao. A hand can run long, so a playout stops early and counts the cards."""

from collections import Counter

from cardwright.bots.chance import Chance
from cardwright.bots.lookahead import Plan
from cardwright.explanations import Explanation
from cardwright.makao.bot.choices import Choice
from cardwright.makao.bot.memory import Deals
from cardwright.makao.bot.outlook import SCALE
from cardwright.makao.bot.playout import play_on
from cardwright.makao.bot.position import Position
from cardwright.makao.bot.reasons import reason_for, reason_to_differ
from cardwright.makao.bot.tactics import OUT_NEXT, Tactics, after
from cardwright.makao.powers import Variant
from cardwright.makao.view import MakaoView
from cardwright.moves import Move, Play
from cardwright.views import View

MOST_PLAYS = 14
HORIZON = 48  # moves played out: with fewer, spending a power looks better than it is
STEPS_TO_START = 12


class MakaoLookahead:
    scale = SCALE

    def __init__(self, variant: Variant, view: View[MakaoView]) -> None:
        self._tactics = tactics = Tactics(variant, view)
        self._view, self._chance = view, Chance(view)
        self._deals: Deals | None = None  # a forced move needs none
        self._moves = {self._essence(choice): tactics.move(choice) for choice in self._candidates()}
        self.plans = [Plan(move) for move in self._moves.values()]

    def is_settled(self) -> bool:
        """Whether the rules of thumb have found a sure way to win, which no search can better."""
        tactics = self._tactics
        scored = tactics.position.powers.variant.scored
        return tactics.fates.get(tactics.best) is OUT_NEXT and not scored

    def imagine(self) -> tuple[Position, int]:
        if self._deals is None:
            self._deals = Deals(self._tactics.position, self._view, guessing=True)
        return self._deals.deal(self._chance), self._deals.steps

    def play_out(self, world: Position, plan: Plan) -> tuple[int, int]:
        position = after(world, _choice(plan.move))
        steps = play_on(position, self._tactics.seat, HORIZON)
        return self._tactics.outlook.result(position), STEPS_TO_START + steps

    def equivalent(self, move: Move) -> Move:
        return self._moves.get(self._essence(_choice(move)), move)

    def explain(self, plan: Plan) -> Explanation:
        if plan == self.plans[0]:
            return reason_for(self._tactics)
        return reason_to_differ(plan.move, self.plans[0].move)

    def _candidates(self) -> list[Choice | None]:
        """The usual choice, then the best of each kind before a second of any, then no play."""
        tactics = self._tactics
        distinct = {self._essence(tactics.best): tactics.best}
        for choice in tactics.ranked:
            distinct.setdefault(self._essence(choice), choice)
        kinds: Counter[object] = Counter()
        place_in_kind = {}
        for play in filter(None, distinct.values()):
            kind = tuple(sorted(play.cards)), tactics.position.powers.of[play.faces[-1]]
            kinds[kind] += 1
            place_in_kind[play] = kinds[kind]
        plays = sorted(place_in_kind, key=place_in_kind.__getitem__)[:MOST_PLAYS]
        return list(dict.fromkeys([tactics.best, *plays, None]))

    def _essence(self, choice: Choice | None) -> object:
        """What tells plays apart. Of a set's order, only its last card and last attacker do."""
        if choice is None:
            return None
        cards, faces, demand, target = choice
        powers = self._tactics.position.powers.of
        backwards = [powers[face].backwards for face in faces if powers[face].attack][-1:]
        return (*sorted(cards), *sorted(faces), faces[-1], *backwards, demand, target)


def _choice(move: Move) -> Choice | None:
    if not isinstance(move, Play):
        return None
    return Choice(move.cards, move.faces, move.demand, move.target)
