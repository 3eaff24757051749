"""Looking ahead in Makao. A hand can run long, so a playout stops early and counts the cards."""

from cardwright.bots.chance import Chance
from cardwright.bots.lookahead import Outcome, Plan
from cardwright.explanations import Explanation
from cardwright.makao.bot.choices import Choice, shortlist
from cardwright.makao.bot.memory import Deals
from cardwright.makao.bot.outcomes import outcomes_of
from cardwright.makao.bot.outlook import SCALE
from cardwright.makao.bot.playout import play_on
from cardwright.makao.bot.position import Position
from cardwright.makao.bot.reasons import reason_for
from cardwright.makao.bot.tactics import OUT_NEXT, Tactics, after
from cardwright.makao.powers import Effect, Variant
from cardwright.makao.view import MakaoView
from cardwright.moves import Move, Play
from cardwright.views import View

MOST_PLAYS = 14
HORIZON = 48  # moves played out: with fewer, spending a power looks better than it is
STEPS_TO_START = 12

Ending = tuple[Position, Plan, Position]  # a playout from first to last


class MakaoLookahead:
    scale = SCALE

    def __init__(self, variant: Variant, view: View[MakaoView], salt: str = "") -> None:
        self._tactics = tactics = Tactics(variant, view)
        self._view, self._chance = view, Chance(view, salt)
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

    def play_out(self, world: Position, plan: Plan) -> tuple[int, int, Ending]:
        position = self._after(world, plan.move)
        steps = play_on(position, self._tactics.seat, HORIZON)
        return (
            self._tactics.outlook.result(position),
            STEPS_TO_START + steps,
            (world, plan, position),
        )

    def outcomes(self, ending: Ending) -> list[Outcome]:
        world, plan, end = ending
        return outcomes_of(self._tactics.seat, world, self._after(world, plan.move), end)

    def equivalent(self, move: Move) -> Move:
        if self._forgets_call(move):
            return move
        return self._moves.get(self._essence(_choice(move)), move)

    def explain(self, plan: Plan) -> Explanation | None:
        return reason_for(self._tactics) if plan == self.plans[0] else None

    def _after(self, world: Position, move: Move) -> Position:
        position = after(world, _choice(move))
        if self._forgets_call(move):
            position.catch(self._tactics.seat)
        return position

    def _forgets_call(self, move: Move) -> bool:
        if not isinstance(move, Play) or move.call:
            return False
        position = self._tactics.position
        chains = position.powers.of[move.faces[-1]].effect is Effect.CHAIN
        return position.counts[self._tactics.seat] - len(move.cards) == 1 and not chains

    def _candidates(self) -> list[Choice | None]:
        """The usual choice, then the likeliest plays, then no play."""
        tactics = self._tactics
        distinct = {self._essence(tactics.best): tactics.best}
        for choice in tactics.ranked:
            distinct.setdefault(self._essence(choice), choice)
        plays = shortlist(tactics.position, list(filter(None, distinct.values())), MOST_PLAYS)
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
