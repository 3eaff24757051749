"""What a seat's moves are worth, and where the cards that it cannot see may lie."""

import statistics
from collections.abc import Sequence
from typing import Any, NamedTuple

from cardwright.bots import search
from cardwright.bots.chance import Chance
from cardwright.bots.lookahead import Lookahead, Plan
from cardwright.bots.suggesting import bot_for
from cardwright.cards import Cards, in_order
from cardwright.core.shuffle import check_seed
from cardwright.moves import Move
from cardwright.registry import find_ruleset
from cardwright.views import View

_MOST_DEALS = 600


class Evaluation(NamedTuple):
    move: Move
    value: float  # about the chance in a hundred of winning the game after this move
    error: float  # the standard error of that


def evaluate(view: View[Any]) -> list[Evaluation]:
    """The seat's candidate moves, best first. The same view gives the same values."""
    bot = bot_for(view)
    lookahead = bot.lookahead(view)
    if lookahead is None:
        return [Evaluation(bot.tactics(view).move, 0.0, 0.0)]
    # Twice the work of search, since a poor move gets as much of it as a good one.
    results = play_out_each(lookahead, lookahead.plans, 2 * search.PLAYOUTS_PER_MOVE)
    best: dict[Move, list[int]] = {}  # of each move's plans
    for plan in sorted(results, key=lambda plan: -sum(results[plan])):
        best.setdefault(plan.move, results[plan])
    for move in view.legal_moves:
        if same := best.get(lookahead.equivalent(move)):
            best.setdefault(move, same)
    evaluations = [_evaluation(move, found, lookahead.scale) for move, found in best.items()]
    return sorted(evaluations, key=lambda evaluation: -evaluation.value)


def _evaluation(move: Move, results: list[int], scale: int) -> Evaluation:
    error = statistics.stdev(results) / len(results) ** 0.5
    return Evaluation(move, statistics.fmean(results) / scale, error / scale)


def play_out_each(
    lookahead: Lookahead[Any], plans: Sequence[Plan], playouts: int
) -> dict[Plan, list[int]]:
    """Each plan's results on the same imagined deals: enough to judge by, and more if allowed."""
    results: dict[Plan, list[int]] = {plan: [] for plan in plans}
    steps = 0
    for deals in range(_MOST_DEALS):
        if deals >= search.FEWEST_DEALS_TO_JUDGE and steps >= playouts * search.STEPS_PER_PLAYOUT:
            break
        world, cost = lookahead.imagine()
        steps += cost
        for plan, found in results.items():
            result, cost = lookahead.play_out(world, plan)
            found.append(result)
            steps += cost
    return results


def sample_hands(view: View[Any], seed: int | str = 0) -> tuple[Cards, ...]:
    """Every seat's cards, in a deal that agrees with all that the viewer has seen."""
    check_seed(seed)
    if not any(seat.card_count for seat in view.seats):
        return ((),) * len(view.seats)
    hands = find_ruleset(view.ruleset).bot.sample_hands(view, Chance(view, f" {seed!a}"))
    return tuple(map(in_order, hands))
