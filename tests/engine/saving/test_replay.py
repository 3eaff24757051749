"""Stepping through a record."""

import json

import pytest

import cardwright
from cardwright import replay
from tests.support.table import error_of, of_kind


def played(ruleset, hands=1):
    """The game, and each move with the view before it and the events after."""
    game, moves = cardwright.new_game(ruleset, seed=3), []
    for _ in range(hands):
        game.deal()
        while game.to_act:
            view = game.view(game.to_act[0])
            move = cardwright.suggest(view).move
            moves.append((view, move, game.apply(view.seat, move)))
    return game, moves


@pytest.mark.parametrize("ruleset", cardwright.RULESETS)
def test_each_step_has_the_game_as_it_stood_with_its_move_and_events(ruleset):
    game, moves = played(ruleset)
    steps = replay(json.dumps(game.record()))
    assert [step.number for step in steps] == list(range(1, len(moves) + 1))
    for step, (view, move, events) in zip(steps, moves, strict=True):
        assert (step.seat, step.move, step.events) == (view.seat, move, events)
        assert step.game.view(step.seat) == view._replace(seeded=False)


def test_a_steps_game_can_be_played_on_without_changing_the_others():
    game, _ = played("hearts")
    first, second, *_ = replay(game.record())
    before = second.game.dump()
    assert first.game.apply(first.seat, first.move) == first.events
    assert (first.game.dump(), second.game.dump()) == (before, before)


def test_steps_run_on_through_the_games_of_a_record():
    (hearts, hearts_moves), (spades, spades_moves) = played("hearts"), played("spades")
    steps = replay([hearts.record(), spades.record()])
    rulesets = ["hearts"] * len(hearts_moves) + ["spades"] * len(spades_moves)
    assert [step.game.ruleset for step in steps] == rulesets


def test_a_hand_shuffled_elsewhere_steps_through_its_own_restocks():
    record = {
        "ruleset": "makao",
        "options": {"players": 2},
        "hands": [
            {
                "deal": [["8H", "6C", "8S"], ["6H", "TD", "TS"]],
                "stock": ["9H"],
                "moves": [[0, "8H"], [1, "6H"], [0, "draw"]],
                "restocks": [["8H", "9H"]],
            }
        ],
    }
    *_, draw = replay(record)
    assert of_kind("drew", draw.events)[0].cards == ("8H",)
    assert cardwright.load_game(draw.game.dump()).apply(0, "draw") == draw.events

    *_, lay, _ = replay(record)
    assert of_kind("restocked", lay.game.apply(1, "draw"))[0].stock == ("9H",)


def test_a_record_that_does_not_hold_has_no_steps():
    record = played("hearts")[0].record()
    record["hands"][0]["totals"][0] += 1
    assert error_of(replay, record).reason == "WRONG_TOTAL"
