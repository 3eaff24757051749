import pickle

import pytest

import cardwright
from cardwright import RULESETS, BadInput, IllegalMove
from tests.support.table import dealt, error_of, makao, play, play_out, refusal, refused


def hearts(**options):
    return dealt("hearts", passing=False, **options)


@pytest.mark.parametrize(
    ("seat", "move", "kind", "reason"),
    [
        (4, "fold", BadInput, "BAD_SEAT"),
        (1, "fold", BadInput, "BAD_MOVE"),
        (1, "pass ZZ", BadInput, "BAD_CARD"),
        (1, "pass QS KS AS", IllegalMove, "WRONG_PHASE"),
        (1, "QS", IllegalMove, "NOT_YOUR_TURN"),
        (0, "QS", IllegalMove, "CARD_NOT_HELD"),
        (0, "AC", IllegalMove, "MUST_LEAD_LOWEST_CLUB"),
    ],
)
def test_reasons_are_checked_in_a_fixed_order(seat, move, kind, reason):
    error = refused(hearts(), move, seat)
    assert (type(error), error.reason) == (kind, reason)


@pytest.mark.parametrize("seat", [-1, 4, "0", 0.0, True, 10**100])
def test_every_call_that_takes_a_seat_refuses_one_that_is_not_at_the_table(seat):
    game = hearts()
    errors = [error_of(call, seat) for call in (game.view, game.legal_moves, game.turn)]
    assert {error.reason for error in (*errors, refused(game, "2C", seat))} == {"BAD_SEAT"}


@pytest.mark.parametrize(
    "move",
    ["2C 3C", "2C rank=7", "2C target=1", "2C=3C", "2C makao", "makao", "catch 1", "draw", "end"],
)
@pytest.mark.parametrize("seat", [0, 1])
def test_makao_moves_have_no_place_in_a_trick_game(move, seat):
    spades = dealt("spades-standard")
    play(spades, "nil, nil, nil, nil")
    assert refusal(hearts(), move, seat) == refusal(spades, move, seat) == "WRONG_PHASE"


@pytest.mark.parametrize("move", ["bid 3", "blind nil", "look", "trump H", "pass 6C 8C TC"])
def test_bids_and_passes_have_no_place_in_makao(move):
    assert refusal(makao("...", "..."), move, seat=1) == "WRONG_PHASE"


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("move", ["2C", "pass 2C 3C 4C", "nil", "look", "draw", "makao"])
def test_no_move_is_open_before_the_deal(ruleset, move):
    game = cardwright.new_game(ruleset)
    assert (game.phase, game.to_act, game.legal_moves(0)) == ("waiting", (), ())
    assert refusal(game, move, seat=0) == "WRONG_PHASE"


def test_a_move_after_the_end_is_told_that_the_game_is_over():
    game = hearts(max_hands=1)
    play_out(game)
    for ended in (game, cardwright.load_game(game.dump())):
        error = refused(ended, "2C", seat=0)
        assert (error.reason, error.details["phase"]) == ("WRONG_PHASE", "over")
        assert "the game is over" in str(error)


def test_a_card_not_held_gets_the_same_answer_wherever_it_is():
    answers = [
        refused(game, "QS")
        for game in (makao("6C", "QS"), makao("6C", "KS"), makao("6C", "KS", stock=""))
    ]
    assert {(str(error), *error.details.items()) for error in answers} == {
        ("You do not hold QS.", ("card", "QS"))
    }


def test_details_hold_the_values_in_the_message_as_text():
    assert refused(hearts(), "2C", seat=7).details == {"seat": "7", "last": "3"}
    assert refused(hearts(), "2D", seat=1).details == {"seats": "0"}
    assert refused(dealt("spades-standard"), "bid 14").details == {"most": "13"}
    assert refused(makao("6C", "6D"), "6C").details == {"card": "6C", "face": "9H"}
    game = makao("3H ...", "6H ...")
    play(game, "3H")
    assert refused(game, "6H").details == {"count": "3"}


def test_an_error_crosses_between_processes_whole():
    error = refused(hearts(), "QS")
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), vars(copy), str(copy)) == (IllegalMove, vars(error), str(error))
