import pytest

from tests.support.table import (
    cards,
    counts,
    dealt,
    holding,
    legal,
    of_kind,
    on_turn,
    play,
    play_out,
    refusal,
    table,
    text,
)

LOW_PASSES = "pass 2C 3C 4C, pass 2D 3D 4D, pass 2H 3H 4H, pass 2S 3S 4S"


@pytest.mark.parametrize(
    ("hands_played", "direction", "receiver"),
    [(0, "left", 1), (1, "right", 3), (2, "across", 2), (4, "left", 1), (7 * 4 + 1, "right", 3)],
)
def test_the_pass_goes_left_then_right_then_across(hands_played, direction, receiver):
    game = dealt("hearts", hands_played=hands_played)
    assert table(game).pass_direction == direction
    play(game, LOW_PASSES)
    assert text(table(game, receiver).received) == "2C 3C 4C"


def test_the_fourth_hand_has_no_pass_and_the_two_of_clubs_still_leads():
    game = dealt("hearts", "2D-AD", "2H-AH", "2C-AC", "2S-AS", hands_played=3)
    assert (game.phase, table(game).pass_direction) == ("playing", "none")
    assert (on_turn(game), legal(game)) == (2, "2C")
    assert refusal(game, "pass 2C 3C 4C") == "WRONG_PHASE"


@pytest.mark.parametrize("hands_played", range(4))
def test_without_passing_no_hand_has_a_pass(hands_played):
    game = dealt("hearts", passing=False, hands_played=hands_played)
    assert (game.phase, game.view(0).pass_count) == ("playing", 0)


def test_a_pass_is_counted_in_the_view_and_not_listed():
    game = dealt("hearts")
    assert (game.phase, game.view(2).pass_count, game.legal_moves(2)) == ("passing", 3, ())


@pytest.mark.parametrize("chosen", ["", "2C 3C", "2C 3C 4C 5C", "2C 2C 3C", "2C 2C 3C 4C"])
def test_a_pass_is_three_different_cards(chosen):
    assert refusal(dealt("hearts"), f"pass {chosen}") == "BAD_PASS"


def test_a_card_that_is_not_held_is_refused_before_the_pass_is_counted():
    assert refusal(dealt("hearts"), "pass 2C QS") == "CARD_NOT_HELD"


def test_seats_pass_in_any_order_and_the_game_waits_for_the_rest():
    game = dealt("hearts")
    assert game.to_act == (0, 1, 2, 3)
    game.apply(3, "pass QS KS AS")
    game.apply(1, "pass 2D 3D 4D")
    assert game.to_act == (0, 2)


def test_a_seat_passes_only_once():
    game = dealt("hearts")
    play(game, "pass 2C 3C 4C")
    assert game.view(0).pass_count == 0
    assert refusal(game, "pass 5C 6C 7C", seat=0) == "NOT_YOUR_TURN"


def test_no_card_is_played_during_the_pass():
    assert refusal(dealt("hearts"), "2C") == "WRONG_PHASE"


def test_passed_cards_leave_the_hand_at_once():
    game = dealt("hearts")
    play(game, "pass 2C 3C 4C")
    assert holding(game, 0) == text(cards("5C-AC"))
    assert text(table(game, 0).passed) == "2C 3C 4C"
    assert counts(game) == [10, 13, 13, 13]


def test_nobody_sees_incoming_cards_until_all_have_passed():
    game = dealt("hearts")
    events = play(game, "pass 2C 3C 4C, pass 2D 3D 4D, pass 2H 3H 4H")
    known = [game.view(1).to_dict(), *(event.for_seat(1).to_dict() for event in events)]
    assert "2C" not in str(known)
    play(game, "pass 2S 3S 4S")
    assert holding(game, 1) == text(cards("2C-4C 5D-AD"))


def test_only_the_receiver_is_told_what_came():
    to_seat_1 = of_kind("received", play(dealt("hearts"), LOW_PASSES))[1]
    assert (to_seat_1.from_seat, text(to_seat_1.for_seat(1).cards)) == (0, "2C 3C 4C")
    assert (to_seat_1.for_seat(2).cards, to_seat_1.for_seat(2).count) == ((), 3)


def test_received_cards_stay_marked_for_the_rest_of_the_hand():
    game = dealt("hearts")
    play(game, LOW_PASSES)
    play_out(game)
    assert text(table(game, 0).received) == "2S 3S 4S"
    assert table(game).received == ()
    game.deal()
    assert table(game, 0).received == ()


def test_the_two_of_clubs_is_led_by_whoever_holds_it_after_the_pass():
    game = dealt("hearts")
    play(game, LOW_PASSES)
    assert (game.phase, on_turn(game), legal(game)) == ("playing", 1, "2C")
