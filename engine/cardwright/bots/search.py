"""Search: play each candidate out on the same imagined deals, dropping those that fall behind.

Work is counted in steps, which each game weighs so that one takes about a microsecond.
Results are whole numbers, so that every platform and Python version adds them up alike.
"""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from cardwright.bots.lookahead import Lookahead
from cardwright.bots.reasons import Suggestion, suggestion

Candidate = TypeVar("Candidate")
World = TypeVar("World")

STEPS_PER_PLAYOUT = 60
PLAYOUTS_PER_MOVE = 2500
ROUNDS = 5
MOST_DEALS_A_ROUND = 120  # near the end of a hand, more would only repeat themselves
# Leads, in standard errors: to drop a candidate early, and to overrule the rules of thumb.
CLEAR_LEAD = 2.5
SLIGHT_LEAD = 0.5
FEWEST_DEALS_TO_JUDGE = 30


class Verdict(NamedTuple, Generic[Candidate]):
    best: Candidate
    playouts: int


def search(lookahead: Lookahead[Any], playouts: int | None = None) -> Suggestion:
    best, spent = best_candidate(lookahead.plans, lookahead.imagine, lookahead.play_out, playouts)
    return suggestion(best.move, lookahead.explain(best), spent)


def best_candidate(
    candidates: Sequence[Candidate],
    imagine: Callable[[], tuple[World, int]],
    play_out: Callable[[World, Candidate], tuple[int, int]],
    playouts: int | None = None,
) -> Verdict[Candidate]:
    """The best candidate. The first is the one that the rules of thumb give, and wins ties.

    `imagine` gives a deal, and `play_out` a result (higher is better), each with its steps.
    """
    results: list[list[int]] = [[] for _ in candidates]
    running = list(range(len(candidates)))
    steps = 0
    for round_number in range(1, ROUNDS + 1):
        if len(running) == 1:
            break
        allowed = (playouts or PLAYOUTS_PER_MOVE) * STEPS_PER_PLAYOUT * round_number // ROUNDS
        for _ in range(MOST_DEALS_A_ROUND):
            if steps >= allowed:
                break
            world, cost = imagine()
            steps += cost
            for entry in running:
                result, cost = play_out(world, candidates[entry])
                results[entry].append(result)
                steps += cost
        running = _survivors(running, results)
    best = running[0]
    if best != 0 and 0 in running and not is_ahead(results[best], results[0], SLIGHT_LEAD):
        best = 0
    return Verdict(candidates[best], -(-steps // STEPS_PER_PLAYOUT))


def _survivors(running: list[int], results: list[list[int]]) -> list[int]:
    """The better half or so, best first, less any that are clearly beaten or make no odds."""
    leader, *others = sorted(running, key=lambda entry: (-sum(results[entry]), entry))
    best = results[leader]
    if len(best) >= FEWEST_DEALS_TO_JUDGE:
        others = [
            entry
            for entry in others
            if results[entry] != best and not is_ahead(best, results[entry], CLEAR_LEAD)
        ]
    kept = len(running) // 2
    return [leader, *(entry for place, entry in enumerate(others) if place < kept or entry == 0)]


def is_ahead(ours: list[int], theirs: list[int], standard_errors: float) -> bool:
    """Of two candidates' results on the same deals."""
    gains = [our - their for our, their in zip(ours, theirs, strict=True)]
    total = sum(gains)
    spread = sum([gain * gain for gain in gains]) - total * total / len(gains)
    return total > 0 and total * total > standard_errors * standard_errors * spread
