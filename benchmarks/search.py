"""The CPU of a `search` move: plain beside the release, and compiled beside plain."""

import time
from collections.abc import Iterator
from types import ModuleType
from typing import Any

import cardwright
from benchmarks.engines import compiled_engine, released_engine
from benchmarks.figures import Comparison, compare

GAMES: dict[str, dict[str, Any]] = {"hearts": {}, "spades-standard": {}, "makao": {"players": 2}}
HANDS = 3  # each of which is a round
EVERY = 3  # moves, so that each seat of a trick game has its turn
MOST_MOVES = 60


def cpu_per_move(engines: list[ModuleType], ruleset: str, seed: int) -> list[float]:
    """For each engine, over the same positions: those of a hand that `tactics` plays."""
    games = [engine.new_game(ruleset, seed=seed, **GAMES[ruleset]) for engine in engines]
    seconds, moves = [0.0] * len(engines), 0
    for seat in _some_turns(games):
        moves += 1
        for place, engine in enumerate(engines):
            view = games[place].view(seat)
            started = time.process_time()
            engine.suggest(view, "search")
            seconds[place] += time.process_time() - started
    return [total / moves for total in seconds]


def _some_turns(games: list[Any]) -> Iterator[int]:
    for game in games:
        game.deal()
    for number in range(MOST_MOVES):
        if not games[0].to_act:
            return
        seat = games[0].to_act[0]
        if number % EVERY == 0:
            yield seat
        move = str(cardwright.suggest(games[0].view(seat)).move)
        for game in games:
            game.apply(seat, move)


async def run() -> list[Comparison]:
    engines, comparisons = [cardwright, released_engine(), compiled_engine()], []
    for ruleset in GAMES:
        rounds = [cpu_per_move(engines, ruleset, seed) for seed in range(HANDS)]
        work = f"a search move in {ruleset}"
        comparisons += [
            compare(f"{work}, plain", "the release", 1.2, [(p, r) for p, r, _ in rounds]),
            compare(f"{work}, compiled", "plain", 1 / 2.5, [(c, p) for p, _, c in rounds]),
        ]
    return comparisons
