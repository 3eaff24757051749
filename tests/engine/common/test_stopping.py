"""A game that is ended early, as when its players resign."""

import json

import pytest

import cardwright
from cardwright import RULESETS, Phase
from tests.support.table import error_of, next_move


def in_play(ruleset, hands_finished=0):
    game = cardwright.new_game(ruleset, seed=3)
    for _ in range(hands_finished):
        game.deal()
        while game.to_act:
            game.apply(*next_move(game))
    game.deal()
    game.apply(*next_move(game))
    return game


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_stopped_game_is_over_and_shows_nothing_of_the_hand_in_play(ruleset):
    game = in_play(ruleset)
    [over] = game.stop()
    assert (over.places, over.winners, over.draw) == ((), (), False)
    view = cardwright.load_game(game.dump()).view(0)
    assert (view.phase, view.to_act, view.hand, view.history) == (Phase.OVER, (), (), ())
    assert error_of(game.record).reason == "NO_RECORD"
    assert error_of(game.stop).reason == error_of(game.deal).reason == "WRONG_PHASE"
    assert game.rematch().deal()


def test_the_winning_side_is_first_and_the_others_second():
    game = in_play("spades-standard")
    assert error_of(game.stop, 2).reason == "BAD_OPTION"
    [over] = game.stop(winning_side=1)
    assert (over.places, over.winners) == ((2, 1, 2, 1), (1, 3))
    assert game.score().winners == game.view().winners == (1, 3)


def test_the_last_finished_hand_keeps_its_record():
    game = in_play("hearts", hands_finished=1)
    record = game.record()
    game.stop(winning_side=0)
    assert game.record() == record
    assert game.view().score_lines == ()
    assert cardwright.check_record(json.dumps(record))
