"""Random whole hands through the library, beside OpenSpiel's C++ driven the same way."""

import random
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import pyspiel

import cardwright
from benchmarks.figures import Comparison, compare
from cardwright.moves import Pass

HANDS = 200
ROUNDS = 50


def our_hand(ruleset: str, chance: random.Random) -> None:
    choice = chance.choice
    game = cardwright.new_game(ruleset)
    dealt: Any = game.deal()[0]
    while seats := game.to_act:
        seat = seats[0]
        if moves := game.legal_moves(seat):
            game.apply(seat, choice(moves))
        else:
            game.apply(seat, Pass(tuple(chance.sample(dealt.hands[seat], 3))))


def their_hand(game: pyspiel.Game, chance: random.Random) -> None:
    """The loop of OpenSpiel's own examples, in which a deal is 52 chance moves."""
    choice = chance.choice
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(choice(state.chance_outcomes())[0])
        else:
            state.apply_action(choice(state.legal_actions(state.current_player())))


def their_hand_in_fewest_calls(game: pyspiel.Game, chance: random.Random) -> None:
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
    for ruleset, name in (("hearts", "hearts"), ("spades-standard", "spades")):
        for beside, loop in (("usual", their_hand), ("shortest", their_hand_in_fewest_calls)):
            ours, theirs = partial(our_hand, ruleset), partial(loop, pyspiel.load_game(name))
            rounds = [
                (cpu_per_hand(ours, chance), cpu_per_hand(theirs, chance)) for _ in range(ROUNDS)
            ]
            work = f"a random hand of {ruleset}"
            comparisons.append(compare(work, f"OpenSpiel's {beside} loop", 1, rounds))
    return comparisons
