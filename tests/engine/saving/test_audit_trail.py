"""What a server adds to a record, and the score lines that checking one gives."""

import pytest

import cardwright
from tests.support.table import error_of, play_out

MOVES = 52


@pytest.fixture
def game():
    game = cardwright.new_game("hearts", seed=1, passing=False)
    game.deal()
    play_out(game)
    return game


def test_each_checked_hand_has_its_score_lines(game):
    [checked] = cardwright.check_record(game.record())
    assert [hand.score_lines for hand in checked.hands] == [game.view().score_lines]
    assert checked.hands[0].score_lines


def test_a_record_may_say_when_each_move_was_made_and_by_what(game):
    record = game.record() | {"number": 2}
    record["hands"][0]["times"] = [None] + [1_798_000_000_000] * (MOVES - 1)
    record["hands"][0]["by"] = [None, "person", "bot", "clock"] * (MOVES // 4)
    assert cardwright.check_record(record) == cardwright.check_record(game.record())


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *[("number", value) for value in (0, "1", True, 1.5)],
        *[("times", value) for value in (7, [], ["7"] * MOVES, [True] * MOVES, [-1] * MOVES)],
        *[("by", value) for value in ("bot", ["bot"], ["cat"] * MOVES, [["bot"]] * MOVES)],
    ],
)
def test_an_audit_trail_of_the_wrong_type_or_length_is_refused(game, field, value):
    record = game.record()
    (record if field == "number" else record["hands"][0])[field] = value
    error = error_of(cardwright.check_record, record)
    assert (error.reason, error.details["field"]) == ("BAD_RECORD", field)
