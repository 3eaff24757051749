"""Random whole hands through the library, beside the release and OpenSpiel's C++."""

import random
import time
from collections.abc import Callable
from functools import partial
from types import ModuleType
from typing import Any

import pyspiel
from open_spiel.python.observation import make_observation

import cardwright
from benchmarks.engines import compiled_engine, released_engine
from benchmarks.figures import Comparison, compare

HANDS = 200
ROUNDS = 50
Play = Callable[[random.Random], None]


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


def our_viewed_hand(engine: ModuleType, history: bool, chance: random.Random) -> None:
    """A bot's loop, which takes a view before each move."""
    game = engine.new_game("hearts")
    game.deal()
    while seats := game.to_act:
        view = game.view(seats[0], history=history)
        if view.pass_count:
            game.apply(view.seat, engine.moves.Pass(tuple(chance.sample(view.hand, 3))))
        else:
            game.apply(view.seat, chance.choice(view.legal_moves))


def their_observed_hand(game: pyspiel.Game, observation: Any, chance: random.Random) -> None:
    choice = chance.choice
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(choice(state.chance_outcomes())[0])
        else:
            player = state.current_player()
            observation.set_from(state, player)
            state.apply_action(choice(state.legal_actions(player)))


def cpu_per_hand(play: Play, chance: random.Random) -> float:
    started = time.process_time()
    for _ in range(HANDS):
        play(chance)
    return (time.process_time() - started) / HANDS


async def run() -> list[Comparison]:
    chance, comparisons = random.Random(1), []
    compiled, released = compiled_engine(), released_engine()

    def add(work: str, beside: str, most: float | None, ours: Play, theirs: Play) -> None:
        rounds = [(cpu_per_hand(ours, chance), cpu_per_hand(theirs, chance)) for _ in range(ROUNDS)]
        comparisons.append(compare(work, beside, most, rounds))

    for ruleset, name in (("hearts", "hearts"), ("spades-standard", "spades")):
        game, work = pyspiel.load_game(name), f"a random hand of {ruleset}"
        plain, before, fast = (
            partial(our_hand, one, ruleset) for one in (cardwright, released, compiled)
        )
        add(f"{work}, plain", "the release", 1.05, plain, before)
        add(f"{work}, compiled", "OpenSpiel's usual loop", 1, fast, partial(their_hand, game))
        add(
            f"{work}, compiled",
            "OpenSpiel's shortest loop",
            None,
            fast,
            partial(their_shortest_hand, game),
        )
    game = pyspiel.load_game("hearts")
    observed = partial(
        their_observed_hand,
        game,
        make_observation(game, pyspiel.IIGObservationType(perfect_recall=True)),
    )
    for history, most in ((False, 3.5), (True, 4.5)):
        work = f"a hand of hearts with views, compiled, history={history}"
        add(
            work,
            "OpenSpiel with observations",
            most,
            partial(our_viewed_hand, compiled, history),
            observed,
        )
    return comparisons
