"""Each rule of thumb of Makao, as a moment at the table."""

import pytest

import cardwright
from cardwright import LEVELS
from tests.engine.bots.moments import hint
from tests.support.table import makao, play

FIVE_CARDS = "5C 5D 5S 7C 7D"
every_level = pytest.mark.parametrize("level", LEVELS)


@every_level
def test_the_play_that_leaves_one_card_calls(level):
    assert hint(makao("7H 8C", "..."), level)[0] == "7H makao"


@every_level
def test_a_call_that_is_due_comes_first_and_a_silent_seat_is_caught(level):
    game = makao("7H 8C", "...")
    play(game, "7H")
    assert hint(game, level, seat=0) == ("makao", "CALL_MAKAO")
    assert hint(game, level, seat=1) == ("catch 0", "CATCH_SILENT")


def test_random_plays_a_card_when_it_can():
    assert hint(makao("7H ...", FIVE_CARDS), "random") == ("7H", "RANDOM")


def test_a_seat_with_nothing_that_fits_draws():
    assert hint(makao("...", FIVE_CARDS)) == ("draw", "NOTHING_FITS")


@pytest.mark.parametrize(
    ("hand", "expected"), [("2S ...", ("2S", "PASS_IT_ON")), ("3S ...", ("draw", "NO_ANSWER"))]
)
def test_an_attack_is_answered_if_it_can_be(hand, expected):
    game = makao("2H ...", hand)
    play(game, "2H")
    assert hint(game) == expected


def test_a_wild_answer_is_saved_while_a_plain_card_fits():
    assert hint(makao("7S 8H ...", "5C 5D 5S", variant="romanian")) == ("8H", "SAVE_ANSWERS")


def test_the_card_played_leaves_the_longest_suit_on_top():
    assert hint(makao("6H 9C 8C TC", FIVE_CARDS)) == ("9C", "KEEP_SUIT")


def test_a_set_ends_in_the_suit_that_is_left():
    assert hint(makao("8H 8C 8S 6C TC", FIVE_CARDS, variant="plawno")) == ("8H 8S 8C", "SHED_SET")


def test_a_joker_joins_the_set_that_goes_out():
    assert hint(makao("8H 8C XB", FIVE_CARDS, variant="plawno")) == ("8H 8C XB=8H", "GO_OUT")


def test_a_jack_demands_the_rank_that_the_hand_holds():
    assert hint(makao("JH 8C 8S 6D", FIVE_CARDS)) == ("JH rank=8", "DEMAND_RANK")


def test_an_ace_demands_the_longest_suit():
    assert hint(makao("AH 8S TS 6D", FIVE_CARDS)) == ("AH suit=S", "DEMAND_SUIT")


def test_a_seat_that_is_nearly_out_is_attacked():
    assert hint(makao("2H 8H 6D", FIVE_CARDS))[0] == "8H"
    assert hint(makao("2H 8H 6D", "5C 5D")) == ("2H", "ATTACK_NEXT")


def test_a_four_goes_before_the_card_that_can_follow_it():
    assert hint(makao("4H 8H 6D", FIVE_CARDS)) == ("4H", "GAIN_TURN")


def test_the_queen_of_clubs_aims_a_war_at_the_shortest_hand():
    game = makao("2H 9C ...", "QC ...", FIVE_CARDS, "7H 7S", variant="plawno")
    play(game, "2H")
    assert hint(game) == ("QC target=3", "PASS_IT_ON")


def test_the_costlier_card_is_shed_when_a_scored_hand_is_nearly_over():
    assert hint(makao("TH 6H 8D", "5C 5D", variant="london")) == ("TH", "SHED_POINTS")


def test_power_cards_are_held_back_from_a_thin_stock():
    assert hint(makao("JH 4H 8H 6D", FIVE_CARDS, stock="6C 8C")) == ("8H", "THIN_STOCK")


def test_tactics_bots_finish_a_hand_before_the_move_limit():
    for seed in range(4):
        game = cardwright.new_game("makao", seed=seed)
        game.deal()
        while game.to_act:
            seat = game.to_act[0]
            game.apply(seat, cardwright.suggest(game.view(seat, history=False)).move)
        assert sum(seat.card_count > 0 for seat in game.view().seats) == 1
