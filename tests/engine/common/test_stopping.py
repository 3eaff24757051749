"""A game that is ended early, as when its players resign."""

import pytest

import cardwright
from cardwright import RULESETS, Phase
from tests.support.table import error_of, next_move, play_out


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
    assert error_of(game.stop).reason == error_of(game.deal).reason == "WRONG_PHASE"
    assert game.rematch().deal()


def test_the_winning_side_is_first_and_the_others_second():
    game = in_play("spades-standard")
    assert error_of(game.stop, 2).reason == "BAD_OPTION"
    [over] = game.stop(winning_side=1)
    assert (over.places, over.winners) == ((2, 1, 2, 1), (1, 3))
    assert game.score().winners == game.view().winners == (1, 3)


def test_a_game_stopped_between_hands_keeps_the_last_hand_s_record():
    game = in_play("hearts", hands_finished=1)
    play_out(game)
    record = game.record()
    game.stop(winning_side=0)
    assert game.record() == record
    assert game.view().score_lines == ()


def test_a_game_stopped_before_its_first_deal_has_no_record():
    game = cardwright.new_game("hearts")
    game.stop()
    assert error_of(game.record).reason == "NO_RECORD"


@pytest.mark.parametrize(
    ("ruleset", "finished"), [("hearts", 0), ("spades-standard", 2), ("makao", 0)]
)
def test_a_hand_that_is_thrown_in_has_a_record_that_stops_short(ruleset, finished):
    game = in_play(ruleset, finished)
    before = game.view()
    game.stop(winning_side=0)
    record = game.record()
    assert cardwright.load_game(game.dump()).record() == game.copy().record() == record
    [hand] = record["hands"]
    assert len(hand["moves"]) == 1
    assert hand["commitment"] == before.commitment
    assert "totals" not in hand
    assert "over" not in record
    [checked] = cardwright.check_record(record)
    assert (checked.over, checked.verified_deals) == (False, 1)
    assert checked.hands == (cardwright.CheckedHand(score_lines=()),)
    [step] = cardwright.replay(record)
    step.game.apply(step.seat, step.move)
    assert [seat[:5] for seat in step.game.view().seats] == [seat[:5] for seat in before.seats]
    assert step.game.view().hands_played == finished
    assert cardwright.review(record, (step.seat + 1) % game.players) == []
