"""Search: play each plan out on the same imagined deals, dropping those that fall behind."""

from typing import Any

from cardwright.bots.lookahead import Lookahead, Plan
from cardwright.bots.reasons import LOOK_AHEAD, SEARCHED, Suggestion, suggestion
from cardwright.bots.trial import Trial
from cardwright.explanations import Explanation

STEPS_PER_PLAYOUT = 60
PLAYOUTS_PER_MOVE = 2500
ROUNDS = 5
MOST_DEALS_A_ROUND = 120  # near the end of a hand, more would only repeat themselves
# Leads, in standard errors: to drop a plan early, and to overrule the rules of thumb.
CLEAR_LEAD = 2.5
SLIGHT_LEAD = 0.5
FEWEST_DEALS_TO_JUDGE = 30
GLANCES = 2
MOST_RIVALS_IN_A_GLANCE = 2
PLAIN_GAIN = 0.5  # in a hundred of the chance to win the game


def search(lookahead: Lookahead[Any, Any], playouts: int | None = None) -> Suggestion:
    """The first plan is the one that the rules of thumb give, and wins ties."""
    running = list(lookahead.plans)
    trial, usual = Trial(lookahead, running), running[0]
    steps = (playouts or PLAYOUTS_PER_MOVE) * STEPS_PER_PLAYOUT
    for number in range(1, ROUNDS + 1):
        if len(running) > 1:
            trial.play(running, MOST_DEALS_A_ROUND, steps * number // ROUNDS)
            running = survivors(trial, running, usual)
    best = running[0]
    if best != usual and usual in running and not trial.lead(best, usual).exceeds(SLIGHT_LEAD):
        best = usual
    why = lookahead.explain(best) or _why_best(trial, best)
    return suggestion(best.move, why, -(-trial.steps // STEPS_PER_PLAYOUT))


def glance(lookahead: Lookahead[Any, Any], deals: int) -> Suggestion | None:
    """A move that plainly beats the usual one, if any. Most glances end after so many deals."""
    usual, *rivals = lookahead.plans
    trial = Trial(lookahead, lookahead.plans)
    for _ in range(GLANCES):
        if rivals:
            trial.play([usual, *rivals], deals)
            ahead = [p for p in rivals if trial.lead(p, usual).mean > PLAIN_GAIN * lookahead.scale]
            rivals = sorted(ahead, key=trial.total, reverse=True)[:MOST_RIVALS_IN_A_GLANCE]
    if rivals and trial.lead(rivals[0], usual).exceeds(SLIGHT_LEAD):
        return suggestion(rivals[0].move, _why_best(trial, rivals[0]))
    return None


def survivors(trial: Trial, running: list[Plan], favoured: Plan) -> list[Plan]:
    """The better half or so, best first, less any that are clearly beaten or make no odds."""
    in_order = [plan for plan in trial.results if plan in running]
    leader, *others = sorted(in_order, key=trial.total, reverse=True)
    best = trial.results[leader]
    if len(best) >= FEWEST_DEALS_TO_JUDGE:
        others = [
            plan
            for plan in others
            if trial.results[plan] != best and not trial.lead(leader, plan).exceeds(CLEAR_LEAD)
        ]
    kept = len(running) // 2
    return [leader, *(p for place, p in enumerate(others) if place < kept or p == favoured)]


def _why_best(trial: Trial, best: Plan) -> Explanation:
    """Against the first other move, which is the usual one in a game that has rules of thumb."""
    usual = next((plan for plan in trial.results if plan.move != best.move), best)
    if contrast := trial.contrast(best, usual):
        aim, share, other = contrast
        return LOOK_AHEAD(aim=aim, move=best.move, share=share, usual=usual.move, other=other)
    return SEARCHED(move=best.move)
