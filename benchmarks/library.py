"""Random whole hands through the library, beside the release and OpenSpiel's C++."""

import random
import time
from collections.abc import Callable
from functools import partial
from types import ModuleType
from typing import Any

import pyspiel

import cardwright
from benchmarks.engines import compiled_engine, released_engine
from benchmarks.figures import Comparison, compare

HANDS = 200
ROUNDS = 50


def our_hand(engine: ModuleType, ruleset: str, chance: random.Random) -> None:
    choice = chance.choice
    game = engine.new_game(ruleset)
    dealt: Any = game.deal()[0]
    while seats := game.to_act:
        seat = seats[0]
        if moves := game.legal_moves(seat):
            game.apply(seat, choice(moves))
        else:
            game.apply(seat, engine.moves.Pass(tuple(chance.sample(dealt.hands[seat], 3))))


def their_hand(game: pyspiel.Game, chance: random.Random) -> None:
    """The loop of OpenSpiel's own examples, in which a deal is 52 chance moves."""
    choice = chance.choice
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(choice(state.chance_outcomes())[0])
        else:
            state.apply_action(choice(state.legal_actions(state.current_player())))


def their_shortest_hand(game: pyspiel.Game, chance: random.Random) -> None:
    """Its chance moves are equally likely, so they can be taken as ordinary actions."""
    choice = chance.choice
    state = game.new_initial_state()
    while actions := state.legal_actions():
        state.current_player()  # as `to_act` is asked above
        state.apply_action(choice(actions))


def cpu_per_hand(play: Callable[[random.Random], None], chance: random.Random) -> float:
    started = time.process_time()
    for _ in range(HANDS):
        play(chance)
    return (time.process_time() - started) / HANDS


async def run() -> list[Comparison]:
    chance, comparisons = random.Random(1), []
    compiled, released = compiled_engine(), released_engine()
    for ruleset, name in (("hearts", "hearts"), ("spades-standard", "spades")):
        ours = {"plain": cardwright, "compiled": compiled}
        game = pyspiel.load_game(name)
        for build, beside, most, theirs in (
            ("plain", "the release", 1, partial(our_hand, released, ruleset)),
            ("compiled", "OpenSpiel's usual loop", 1, partial(their_hand, game)),
            (
                "compiled",
                "OpenSpiel's shortest loop",
                None,
                partial(their_shortest_hand, game),
            ),
        ):
            own = partial(our_hand, ours[build], ruleset)
            rounds = [
                (cpu_per_hand(own, chance), cpu_per_hand(theirs, chance)) for _ in range(ROUNDS)
            ]
            comparisons.append(
                compare(f"a random hand of {ruleset}, {build}", beside, most, rounds)
            )
    return comparisons
