"""Plans played out on the same imagined deals, and how they compare.

Work is counted in steps, which each game weighs so that one takes about a microsecond.
Results are whole numbers, so that every platform and Python version adds them up alike.
"""

from collections import Counter
from collections.abc import Iterable
from math import sqrt
from typing import Any, NamedTuple

from cardwright.bots.lookahead import Lookahead, Outcome, Plan
from cardwright.explanations import Explanation

MOST_DEALS_TO_CONTRAST = 200


class Lead(NamedTuple):
    """Of one plan's results over another's, on the deals that both met."""

    mean: float
    error: float  # the standard error of that

    def exceeds(self, standard_errors: float) -> bool:
        return self.mean > standard_errors * self.error


class Contrast(NamedTuple):
    """An outcome, and the share in a hundred of each plan's playouts that came to it."""

    outcome: Explanation
    share: int
    other_share: int


class Trial:
    """A plan that has missed a deal must sit out all later ones, so that results pair up."""

    def __init__(self, lookahead: Lookahead[Any, Any], plans: Iterable[Plan]) -> None:
        self._lookahead = lookahead
        self.results: dict[Plan, list[int]] = {plan: [] for plan in plans}
        self._endings: dict[Plan, list[Any]] = {plan: [] for plan in self.results}
        self.steps = 0

    def play(self, plans: Iterable[Plan], deals: int, most_steps: float = float("inf")) -> None:
        """On so many more deals. None is begun once the trial has spent `most_steps` in all."""
        lookahead = self._lookahead
        entries = [(plan, self.results[plan], self._endings[plan]) for plan in plans]
        for _ in range(deals):
            if self.steps >= most_steps:
                return
            world, steps = lookahead.imagine()
            for plan, results, endings in entries:
                result, cost, ending = lookahead.play_out(world, plan)
                results.append(result)
                endings.append(ending)
                steps += cost
            self.steps += steps

    def total(self, plan: Plan) -> int:
        return sum(self.results[plan])

    def lead(self, plan: Plan, other: Plan) -> Lead:
        pairs = zip(self.results[plan], self.results[other], strict=False)
        gains = [ours - theirs for ours, theirs in pairs]
        count, total = len(gains), sum(gains)
        spread = sum([gain * gain for gain in gains]) - total * total / count
        return Lead(total / count, sqrt(max(spread, 0)) / count)

    def contrast(self, plan: Plan, other: Plan) -> Contrast | None:
        """The outcome that does most to put a plan ahead. One that luck cannot explain is first."""
        outcomes = self._lookahead.outcomes
        pairs = list(zip(self._endings[plan], self._endings[other], strict=False))
        del pairs[MOST_DEALS_TO_CONTRAST:]
        ours: Counter[Outcome] = Counter()
        theirs: Counter[Outcome] = Counter()
        both: Counter[Outcome] = Counter()
        for our_ending, their_ending in pairs:
            own, others = list(outcomes(our_ending)), list(outcomes(their_ending))
            ours.update(own)
            theirs.update(others)
            both.update([outcome for outcome in own if outcome in others])

        def weight(outcome: Outcome) -> tuple[bool, int]:
            gap = ours[outcome] - theirs[outcome]
            apart = ours[outcome] + theirs[outcome] - 2 * both[outcome]
            return gap * gap > 2 * apart, gap * outcome.worth

        def share(count: int) -> int:
            return round(100 * count / len(pairs))

        telling = [o for o in ours + theirs if (share(ours[o]) - share(theirs[o])) * o.worth > 0]
        if not telling:
            return None
        best = max(telling, key=weight)
        return Contrast(best.says(**dict(best.values)), share(ours[best]), share(theirs[best]))
