"""What a seat's moves are worth."""

import statistics
from typing import Any, NamedTuple

from cardwright.advice.suggesting import bot_for
from cardwright.bots import search
from cardwright.bots.trial import Trial
from cardwright.moves import Move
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
        return [Evaluation(bot.tactics(view, "").move, 0.0, 0.0)]
    trial, fewest = Trial(lookahead, lookahead.plans), search.FEWEST_DEALS_TO_JUDGE
    trial.play(lookahead.plans, fewest)
    # Twice the work of search, since a poor move gets as much of it as a good one.
    steps = 2 * search.PLAYOUTS_PER_MOVE * search.STEPS_PER_PLAYOUT
    trial.play(lookahead.plans, _MOST_DEALS - fewest, steps)
    results = trial.results
    best: dict[Move, list[int]] = {}  # of each move's plans
    for plan in sorted(results, key=trial.total, reverse=True):
        best.setdefault(plan.move, results[plan])
    for move in view.legal_moves:
        if same := best.get(lookahead.equivalent(move)):
            best.setdefault(move, same)
    evaluations = [_evaluation(move, found, lookahead.scale) for move, found in best.items()]
    return sorted(evaluations, key=lambda evaluation: -evaluation.value)


def _evaluation(move: Move, results: list[int], scale: int) -> Evaluation:
    error = statistics.stdev(results) / len(results) ** 0.5
    return Evaluation(move, statistics.fmean(results) / scale, error / scale)
