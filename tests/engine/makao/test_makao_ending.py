"""Calling "Makao!", going out, and the end of the hand and of the game."""

import pytest

from tests.support.table import (
    counts,
    holding,
    legal,
    makao,
    of_kind,
    on_turn,
    play,
    refusal,
    table,
)

# Calling and catching


def seat_0_plays(move, **options):
    game = makao("6H 6C", "...", "...", **options)
    play(game, move)
    return game


def test_a_seat_that_calls_with_its_play_cannot_be_caught():
    game = seat_0_plays("6H makao")
    assert (table(game).seats[0].called, legal(game, 0), legal(game, 2)) == (True, "", "")
    assert refusal(game, "catch 0") == "NOTHING_TO_CATCH"


def test_a_seat_may_call_at_any_time_after_but_only_once():
    game = seat_0_plays("6H, draw")
    assert legal(game, 0) == "makao"
    game.apply(0, "makao")
    assert (on_turn(game), refusal(game, "catch 0")) == (2, "NOTHING_TO_CATCH")
    assert refusal(game, "makao", seat=0) == "NO_CALL_DUE"


def test_no_call_is_due_from_a_seat_with_two_cards():
    assert refusal(makao("...", "..."), "makao") == "NO_CALL_DUE"


def test_a_call_with_a_play_that_does_not_leave_one_card_is_ignored():
    game = makao("6H 8H 6C", "...", stock="QS")
    play(game, "6H makao, draw, 8H")
    assert "catch 0" in legal(game)


def test_a_set_that_leaves_one_card_may_carry_the_call():
    game = makao("2H 2S 6C", "...")
    play(game, "2H 2S makao")
    assert table(game).seats[0].called


def test_a_call_lapses_when_the_seat_holds_more_than_one_card():
    game = makao("6H 6C", "...", stock="QS 8H KS")
    play(game, "6H makao, draw, draw, draw, 8H")
    assert "catch 0" in legal(game)


def test_a_seat_dealt_one_card_owes_a_call():
    assert legal(makao("6C", "..."), 1) == "catch 0"


@pytest.mark.parametrize("catcher", [1, 2])
def test_any_other_seat_may_catch_in_turn_or_not(catcher):
    game = seat_0_plays("6H")
    assert "catch 0" in legal(game, catcher)
    (drew,) = of_kind("drew", game.apply(catcher, "catch 0"))
    assert (drew.seat, drew.cause, counts(game), on_turn(game)) == (0, "caught", [2, 2, 2], 1)


@pytest.mark.parametrize(
    ("options", "penalty"),
    [
        ({"variant": "romanian"}, 1),
        ({"variant": "plawno"}, 1),
        ({"variant": "london"}, 2),
        ({"makao_penalty": 10}, 10),
    ],
)
def test_the_penalty_is_one_card_or_two_in_london_or_as_the_table_says(options, penalty):
    assert counts(seat_0_plays("6H, catch 0", **options))[0] == 1 + penalty


def test_a_catch_leaves_an_attack_pending():
    game = makao("3H 6C", "...")
    play(game, "3H, catch 0")
    assert (on_turn(game), table(game).pending, table(game).amount) == (1, "attack", 3)


def test_a_caught_seat_counts_as_having_called_even_with_nothing_to_draw():
    game = makao("...", "6H", stock="")
    play(game, "catch 1")
    assert (counts(game), refusal(game, "catch 1")) == ([2, 1], "NOTHING_TO_CATCH")


@pytest.mark.parametrize(("catcher", "caught"), [(0, 0), (1, 2), (1, 3), (1, -3)])
def test_any_other_catch_is_refused(catcher, caught):
    assert refusal(seat_0_plays("6H"), f"catch {caught}", seat=catcher) == "NOTHING_TO_CATCH"


def test_a_seat_that_is_out_neither_catches_nor_is_caught():
    game = makao("6H", "8C", "...")
    play(game, "6H")
    assert legal(game, 0) == ""
    assert refusal(game, "catch 1", seat=0) == refusal(game, "catch 0") == "NOTHING_TO_CATCH"


@pytest.mark.parametrize("hand", ["5H 6C", "5H"])
def test_in_london_playing_a_five_counts_as_calling(hand):
    game = makao(hand, "...", variant="london")
    play(game, "5H")
    assert (counts(game)[0], refusal(game, "catch 0", seat=1)) == (1, "NOTHING_TO_CATCH")


def test_a_five_that_leaves_two_cards_does_not_call_for_the_next_play():
    game = makao("5H 6H 6C", "...", variant="london")
    play(game, "5H, 6H")
    assert "catch 0" in legal(game)


# Going out


@pytest.mark.parametrize("variant", ["", "romanian", "plawno"])
def test_seats_take_places_as_they_go_out_and_the_game_is_that_one_hand(variant):
    game = makao("8H 6C", "6H", "TC TD", variant=variant, stock="QS")
    went_out = of_kind("went_out", play(game, "8H, 6H, draw, 6C"))
    assert [(event.seat, event.place) for event in went_out] == [(1, 1), (0, 2)]
    score = game.score()
    assert (game.phase, score.totals) == ("over", (0, 0, 0))
    assert (score.places, score.winners, score.draw) == ((2, 1, 3), (1,), False)


def test_a_seat_that_is_out_is_passed_by():
    game = makao("6H", "...", "...")
    play(game, "6H, draw, draw")
    assert (on_turn(game), table(game).seats[0].out_place) == (1, 1)


def test_a_seat_that_goes_out_on_an_attack_still_attacks():
    game = makao("2H", "2S ...", "2C ...")
    play(game, "2H, 2S, 2C, draw")
    assert counts(game) == [0, 8, 2]


def test_a_seat_that_goes_out_on_the_king_of_spades_still_attacks_backwards():
    game = makao("KS", "...", "...", "...", face="9S")
    play(game, "KS, draw")
    assert (counts(game), on_turn(game)) == ([0, 2, 2, 7], 1)


def test_a_seat_that_goes_out_on_a_skip_still_skips():
    game = makao("4H", "...", "...")
    play(game, "4H")
    assert (on_turn(game), legal(game)) == (1, "end")


def test_a_seat_that_goes_out_on_a_demand_still_demands():
    game = makao("AH", "6H 6S", "...")
    play(game, "AH suit=S")
    assert legal(game) == "6S, draw"


def test_a_seat_that_goes_out_on_a_joker_still_reverses():
    game = makao("XB", "...", "...")
    play(game, "XB")
    assert on_turn(game) == 2


@pytest.mark.parametrize("card", ["2H", "4H"])
def test_the_hand_ends_at_once_when_one_seat_is_left_whatever_is_pending(card):
    game = makao(card, "2S 4S")
    play(game, card)
    assert (game.phase, counts(game), table(game).pending) == ("over", [0, 2], "none")


# London's score


@pytest.mark.parametrize(
    ("held", "points"),
    [
        ("4C-9C", 6 * 5),
        ("TC JC QC KC KD KS", 6 * 10),
        ("2C", 20),
        ("3C", 30),
        ("AC", 50),
        ("KH", 150),
    ],
)
def test_a_london_hand_ends_with_the_first_seat_out_and_cards_left_score(held, points):
    game = makao("6H", held, "8D", variant="london")
    play(game, "6H")
    assert (game.phase, game.score().hands) == ("waiting", ((0, points, 5),))


def test_in_london_the_next_seat_first_takes_a_pending_attack_and_cannot_answer():
    game = makao("2H 6C 8C", "2S", "2C", variant="london", stock="4C 5C AC KH QS")
    play(game, "2H, 2S")
    assert holding(game, 2) == "2C 4C 5C AC KH"
    assert game.score().hands == ((10, 0, 20 + 5 + 5 + 50 + 150),)


@pytest.mark.parametrize(("before", "places"), [(494, ()), (495, (2, 3, 1))])
def test_london_ends_at_five_hundred_and_places_go_by_lowest_total(before, places):
    game = makao("6H", "6C", "8C", variant="london", scores=[40, before, 0])
    play(game, "6H")
    assert game.score().places == places


def test_a_shared_lowest_total_in_london_is_a_draw():
    game = makao("6H", "AC", "8C", variant="london", scores=[5, 0, 0], target_score=50)
    play(game, "6H")
    assert (game.score().winners, game.score().draw) == ((0, 2), True)


# The limit on a hand


def draw_times(game, times):
    for _ in range(times):
        play(game, "draw")


def test_a_hand_ends_after_its_two_thousandth_turn_and_the_rest_rank_by_fewest_cards():
    game = makao("6H", "2C 3C 4C", "2D", "2S 3S 4S", stock="")
    play(game, "6H, draw")
    game.apply(2, "makao")
    draw_times(game, 1997)
    assert game.phase == "playing"
    draw_times(game, 1)
    assert (counts(game), game.score().places) == ([0, 4, 1, 3], (1, 4, 2, 3))


def test_at_the_limit_seats_with_as_few_cards_share_a_place():
    game = makao("...", "...", stock="")
    draw_times(game, 2000)
    assert (game.score().places, game.score().draw) == ((1, 1), True)


def test_at_the_limit_london_hands_are_scored_as_they_stand():
    game = makao("2H AC", "KH", variant="london", stock="")
    draw_times(game, 2000)
    assert game.score().hands == ((70, 150),)


def test_an_attack_pending_at_the_limit_is_not_taken():
    game = makao("6C 8C", "2H AC", variant="london", stock="")
    draw_times(game, 1999)
    play(game, "2H")
    assert game.score().hands == ((10, 50),)
