"""Whether a move was a mistake. Playouts go on only while one that matters is in doubt."""

from math import sqrt
from typing import Any, NamedTuple

from cardwright.bots import search
from cardwright.bots.lookahead import Lookahead, Plan
from cardwright.bots.search import CLEAR_LEAD, FEWEST_DEALS_TO_JUDGE, STEPS_PER_PLAYOUT
from cardwright.bots.trial import Trial
from cardwright.explanations import Explanation, Sentence
from cardwright.moves import Move

AS_GOOD = Sentence("AS_GOOD", "No other move was clearly better.")
BETTER_OUTCOME = Sentence(
    "BETTER_OUTCOME",
    "{aim} in {share}% of the likely deals after {move:move}, against {other}% after {made:move}.",
)
BETTER_MOVE = Sentence(
    "BETTER_MOVE",
    "Over many deals that fit what you had seen, {move:move} did better than {made:move}.",
)

BATCH = 20  # deals
MOST_DEALS = 600
# A rival move is given up once even this many standard errors would not make it matter.
DOUBT = 1.0
LEAST_STAKE = 0.5  # in a hundred of the chance to win the game
SURE_LEAD = 4.0  # standard errors, at which a test stops early
_PLACES = 2  # to which a loss is rounded


class Verdict(NamedTuple):
    best: Move
    loss: float
    why: Explanation
    playouts: int  # spent


def verdict_on(move: Move, lookahead: Lookahead[Any, Any] | None, playouts: int) -> Verdict:
    """With at most about `playouts`: half to find a better move, and the rest to test it."""
    if lookahead is None:
        return Verdict(move, 0.0, AS_GOOD(), 0)
    made, steps = lookahead.equivalent(move), playouts * STEPS_PER_PLAYOUT
    own = [plan for plan in lookahead.plans if plan.move == made] or [Plan(made)]
    rivals = [plan for plan in lookahead.plans if plan.move != made]
    finding = Trial(lookahead, [*own, *rivals])
    best = _challenger(finding, own, rivals, lookahead.scale, steps // 2)
    if best is None:
        why = lookahead.explain(own[0]) if made == move and own[0] in lookahead.plans else None
        return Verdict(move, 0.0, why or AS_GOOD(), finding.steps // STEPS_PER_PLAYOUT)
    # On fresh deals, since the luck that made a plan the best would also flatter it.
    test = Trial(lookahead, [best, *own])
    worse = _tested(test, best, own, lookahead.scale, steps - finding.steps)
    lead = test.lead(best, worse)
    spent = (finding.steps + test.steps) // STEPS_PER_PLAYOUT
    loss = round(lead.mean / lookahead.scale, _PLACES)
    if not (loss and lead.exceeds(CLEAR_LEAD)):
        return Verdict(move, 0.0, AS_GOOD(), spent)
    if contrast := test.contrast(best, worse):
        aim, share, other = contrast
        why = BETTER_OUTCOME(aim=aim, move=best.move, share=share, made=move, other=other)
    else:
        why = lookahead.explain(best) or BETTER_MOVE(move=best.move, made=move)
    return Verdict(best.move, loss, why, spent)


def _challenger(
    trial: Trial, own: list[Plan], rivals: list[Plan], scale: int, steps: int
) -> Plan | None:
    """The rival plan that is furthest ahead of the move made, if any is."""
    while rivals:
        trial.play([*own, *rivals], 1)
        trial.play([*own, *rivals], BATCH - 1, steps)
        made = max(own, key=trial.total)
        rivals = [plan for plan in rivals if _may_matter(trial, plan, made, scale, steps)]
        if rivals:
            rivals = search.survivors(trial, rivals, made)
            lead = trial.lead(rivals[0], made)
            if (len(rivals) == 1 and lead.exceeds(DOUBT)) or _is_spent(trial, made, steps):
                return rivals[0] if lead.mean > 0 else None
    return None


def _tested(trial: Trial, best: Plan, own: list[Plan], scale: int, steps: int) -> Plan:
    """Returns the better way to go on from the move made."""
    trial.play([best, *own], FEWEST_DEALS_TO_JUDGE)
    while True:
        made = max(own, key=trial.total)
        is_sure = trial.lead(best, made).exceeds(SURE_LEAD)
        if (
            is_sure
            or _is_spent(trial, made, steps)
            or not _may_matter(trial, best, made, scale, steps)
        ):
            return made
        trial.play([best, *own], BATCH, steps)


def _is_spent(trial: Trial, made: Plan, steps: int) -> bool:
    return trial.steps >= steps or len(trial.results[made]) >= MOST_DEALS


def _may_matter(trial: Trial, plan: Plan, made: Plan, scale: int, steps: int) -> bool:
    """Whether its lead may be large enough to count, and to be shown by a test of so many steps."""
    lead, played = trial.lead(plan, made), sum(map(len, trial.results.values()))
    affordable = min(max(steps * played // (2 * trial.steps), 1), MOST_DEALS)
    least_shown = CLEAR_LEAD * lead.error * sqrt(len(trial.results[made]) / affordable)
    hope = lead.mean + DOUBT * lead.error
    return lead.exceeds(CLEAR_LEAD) or hope > max(LEAST_STAKE * scale, least_shown)
