"""The bot of a packaged game. It knows only the rules, and searches by playing on at random."""

from collections.abc import Callable, Iterator
from typing import Any

from cardwright.bots import LEVELS, Bot
from cardwright.bots.chance import Chance
from cardwright.bots.lookahead import Outcome, Plan
from cardwright.bots.prospects import CERTAIN, chance_of_lowest
from cardwright.bots.reasons import AS_A_NOVICE, BY_CHANCE, FORCED, Suggestion, suggestion
from cardwright.bots.sampling import Sample, no_sample, replayed
from cardwright.bots.search import search
from cardwright.cards import Cards, in_order
from cardwright.core.rules import Rules
from cardwright.errors import BadInput
from cardwright.explanations import Explanation, ScoreLine, Sentence
from cardwright.moves import Move, Pass, Play
from cardwright.views import View

OWN_LINE = Sentence("YOUR_SCORE_SAYS", 'Your score says "{line}"')
RIVALS_LINE = Sentence("RIVALS_SCORE_SAYS", 'A rival\'s score says "{line}"')
SCORE_AT_LEAST = Sentence("YOU_SCORE_AT_LEAST", "You score {points} or more")
SCORE_AT_MOST = Sentence("YOU_SCORE_AT_MOST", "You score {points} or less")
BEST_OF_HAND = Sentence("YOU_DO_BEST", "Nobody does better than you in this hand")

GLANCE = 300  # the playouts of `tactics`
GLIMPSE = 60  # and of `novice`
MOST_PLANS = 24
MOST_MOVES_AHEAD = 400  # then the hand is scored as it stands
STEPS_TO_MOVE = 10
STEPS_TO_RECALL = 12  # an event of the history
STEPS_TO_DEAL = 150

World = tuple[Any, float]  # a hand, and the luck of its playouts
Ending = tuple[Plan, Any]  # and the hand that it led to


def general_bot(rules_of: Callable[[View[Any]], Rules[Any]], can_search: bool) -> Bot:
    def sample(rules: Rules[Any], view: View[Any], chance: Chance) -> Sample:
        if not can_search:
            raise no_sample(f"{view.ruleset} has no hook for search, so its bots play by chance.")
        if not view.history:
            raise no_sample("This needs a view with its history.")
        return replayed(rules, view, chance, rules.new_hand().deduce)

    def sample_hands(view: View[Any], chance: Chance) -> list[Cards]:
        return list(map(sample(rules_of(view), view, chance).hand.cards, range(len(view.seats))))

    def lookahead(view: View[Any], salt: str = "") -> GeneralLookahead:
        return GeneralLookahead(rules_of(view), view, Chance(view, salt), sample)

    def by_search(view: View[Any], salt: str, playouts: int | None) -> Suggestion:
        try:
            return search(lookahead(view, salt), playouts)
        except BadInput as error:
            if error.reason != "NO_SAMPLE":
                raise
            return at_random(view, salt)  # a table must not stall for want of a bot's move

    def by_tactics(view: View[Any], salt: str) -> Suggestion:
        return by_search(view, salt, GLANCE)

    def as_novice(view: View[Any], salt: str) -> Suggestion:
        if not can_search:
            return at_random(view, salt)
        return suggestion(by_search(view, salt, GLIMPSE).move, AS_A_NOVICE())

    levels = LEVELS if can_search else LEVELS[:1]
    searching = levels[1:]
    return Bot(
        at_random,
        as_novice,
        by_tactics,
        by_search,
        lookahead,
        sample_hands,
        sample,
        history_levels=searching,
        levels=levels,
        search_levels=searching,
    )


def at_random(view: View[Any], salt: str) -> Suggestion:
    move = _any_move(view.legal_moves, view.hand, view.pass_count, Chance(view, salt))
    return suggestion(move, BY_CHANCE())


def _any_move(moves: tuple[Move, ...], held: Cards, pass_count: int, chance: Chance) -> Move:
    if pass_count:
        return Pass(in_order(chance.shuffled(held)[:pass_count]))
    return chance.pick(moves)


class GeneralLookahead:
    scale = CERTAIN // 100

    def __init__(
        self,
        rules: Rules[Any],
        view: View[Any],
        chance: Chance,
        sample: Callable[[Rules[Any], View[Any], Chance], Sample],
    ) -> None:
        assert view.seat is not None
        self._rules, self._view, self._seat = rules, view, view.seat
        self._chance, self._sample = chance, sample
        self._totals = tuple([seat.total for seat in view.seats])
        self._reach = 0
        self._seen_points: list[int] = []  # in the first ending, as marks for the rest
        moves = list(view.legal_moves)
        if view.pass_count:
            moves += [_any_move((), view.hand, view.pass_count, chance) for _ in range(MOST_PLANS)]
        self.plans = [Plan(move) for move in chance.shuffled(dict.fromkeys(moves))[:MOST_PLANS]]

    def imagine(self) -> tuple[World, int]:
        hand, history, tries = self._sample(self._rules, self._view, self._chance)
        steps = tries * (STEPS_TO_DEAL + STEPS_TO_RECALL * len(history))
        return (hand, self._chance.fraction()), steps

    def play_out(self, world: World, plan: Plan) -> tuple[int, int, Ending]:
        rules, chance = self._rules, Chance(self._view, str(world[1]))
        hand = rules.copy_hand(world[0])
        hand.apply(self._seat, plan.move)
        moves = 1
        while hand.to_act and moves < MOST_MOVES_AHEAD:
            seat = hand.to_act[0]
            open_moves, count = tuple(hand.moves(seat)), hand.pass_count(seat)
            hand.carry_out(seat, _any_move(open_moves, hand.cards(seat), count, chance))
            moves += 1
        return self._prospects(hand), STEPS_TO_MOVE * (moves + 4), (plan, hand)

    def _prospects(self, hand: Any) -> int:
        """The seat's chance of the game, taken from how far it leads or trails."""
        rules = self._rules
        points = rules.score_hand(hand, self._totals, ()).points(rules.sides)
        totals = tuple(map(sum, zip(self._totals, points, strict=True)))
        by_side = dict(zip(rules.sides, rules.standings(hand, totals), strict=True))
        # No game says what a large lead is, so the first hand played out sets the measure.
        self._reach = self._reach or 4 * max(*map(abs, points), (max(totals) - min(totals)) // 2, 2)
        own = list(by_side).index(rules.sides[self._seat])
        return chance_of_lowest(list(by_side.values()), own, self._reach)

    def outcomes(self, ending: Ending) -> Iterator[Outcome]:
        (plan, hand), rules, seat = ending, self._rules, self._seat
        scoring = rules.score_hand(hand, self._totals, ())
        # Whether points are good to have is told by the standing that one more would bring.
        standing = rules.standings(hand, self._totals)[seat]
        raised = tuple([total + (n == seat) for n, total in enumerate(self._totals)])
        sign = standing - rules.standings(hand, raised)[seat]
        sign = (sign > 0) - (sign < 0)
        # Lines that repeat a bid would tell two bids apart, and say nothing of which is better.
        lines = [
            line for line in scoring.lines if type(plan.move) in (Play, Pass) or not line.values
        ]
        yield from dict.fromkeys(self._of_line(line, sign) for line in lines)
        points = scoring.points(rules.sides)
        self._seen_points = self._seen_points or sorted({*points})
        for mark in self._seen_points:
            if sign * points[seat] >= sign * mark:
                says = SCORE_AT_LEAST if sign > 0 else SCORE_AT_MOST
                yield Outcome(says, 2 * abs(sign), (("points", mark),))
        standings = rules.standings(hand, points)
        if standings[seat] == min(standings):
            yield Outcome(BEST_OF_HAND, 2)

    def _of_line(self, line: ScoreLine, sign: int) -> Outcome:
        said = (("line", Explanation(line.code, line.values, line.text.rstrip("."))),)
        if line.side == self._rules.sides[self._seat]:
            return Outcome(OWN_LINE, 2 * sign * line.points, said)
        return Outcome(RIVALS_LINE, -sign * line.points, said)

    def equivalent(self, move: Move) -> Move:
        return move

    def explain(self, plan: Plan) -> Explanation | None:
        return None if len(self.plans) > 1 else FORCED()
