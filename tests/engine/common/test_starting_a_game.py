"""Rulesets, options, resuming, and given deals."""

import subprocess
import sys

import pytest

import cardwright
from cardwright import RULESETS
from tests.support.table import (
    A_SUIT_EACH,
    PACK,
    bad_option,
    cards,
    dealt,
    error_of,
    holding,
    play_out,
    table,
    text,
)

SUITS = [cards(hand) for hand in A_SUIT_EACH]


def test_importing_the_library_loads_only_the_standard_library():
    script = (
        "import sys; before = set(sys.modules); import cardwright;"
        "print(*{name.partition('.')[0] for name in set(sys.modules) - before})"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert set(loaded) - sys.stdlib_module_names == {"cardwright"}


def test_there_are_ten_rulesets():
    assert text(RULESETS) == (
        "hearts spades spades-cutthroat spades-auction spades-standard "
        "makao makao-romanian makao-london makao-plawno makao-polish"
    )


@pytest.mark.parametrize("ruleset", ["bridge", "Hearts", "", None, ["hearts"]])
def test_an_unknown_ruleset_is_a_bad_option(ruleset):
    assert bad_option(ruleset) == "ruleset"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("target", 50),
        ("target_score", "50"),
        ("target_score", 50.0),
        ("target_score", True),
        ("passing", 0),
        ("passing", "false"),
        ("moon", ["add"]),
        ("max_hands", 0),
        ("max_hands", 501),
        ("seed", 1.5),
        ("seed", b"7"),
    ],
)
def test_an_unknown_option_or_a_value_of_the_wrong_kind_is_refused_by_name(name, value):
    assert bad_option("hearts", **{name: value}) == name


def test_a_bad_option_says_what_is_allowed():
    error = error_of(cardwright.new_game, "hearts", moon="double")
    assert error.details == {"field": "moon", "value": "double", "allowed": "add, subtract or auto"}


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_option_takes_its_own_default_its_bounds_and_none(ruleset):
    usual = cardwright.new_game(ruleset).view()
    for option in RULESETS[ruleset].options:
        for value in (option.default, None):
            assert cardwright.new_game(ruleset, **{option.name: value}).view() == usual
        for value in option.bounds or option.choices:
            try:
                game = cardwright.new_game(ruleset, **{option.name: value})
            except cardwright.BadInput as clash:
                assert clash.details["other"] in table(cardwright.new_game(ruleset)).options._fields
            else:
                assert getattr(table(game).options, option.name) == value


# Resuming


def test_a_resumed_game_keeps_its_totals_and_lists_only_hands_scored_here():
    game = dealt("hearts", scores=[10, 20, 30, 18], hands_played=3)
    play_out(game)
    assert (game.score().hands, game.score().totals) == (((0, 26, 26, 26),), (10, 46, 56, 44))
    assert game.view().hands_played == 4


def test_a_resumed_game_keeps_its_bags():
    assert cardwright.new_game("spades-standard", bags=[9, 0, 9, 0]).score().bags == (9, 0, 9, 0)


def test_a_game_may_resume_at_a_shared_lead_past_the_target():
    assert cardwright.new_game("spades", scores=[510] * 4).phase == "waiting"


@pytest.mark.parametrize(
    ("ruleset", "resume", "field"),
    [
        ("hearts", dict(scores=[100, 0, 0, 0]), "scores"),
        ("hearts", dict(scores=[50, 0, 0, 0], target_score=50), "scores"),
        ("hearts", dict(scores=[0, 0, 0]), "scores"),
        ("hearts", dict(scores=[0, 0, 0, "1"]), "scores"),
        ("hearts", dict(scores=[0, 0, 0, -(10**20)]), "scores"),
        ("hearts", dict(scores="0000"), "scores"),
        ("hearts", dict(bags=[0, 0, 0, 0]), "bags"),
        ("hearts", dict(hands_played=-1), "hands_played"),
        ("hearts", dict(hands_played=500), "hands_played"),
        ("hearts", dict(hands_played=3, max_hands=3), "hands_played"),
        ("spades", dict(scores=[500, 0, 500, 0]), "scores"),
        ("spades", dict(scores=[-50, 0, -50, 0], losing_score=-50), "scores"),
        ("spades", dict(scores=[10, 0, 20, 0]), "scores"),
        ("spades", dict(bags=[1, 0, 1, 0]), "bags"),
        ("spades-standard", dict(bags=[1, 0, 2, 0]), "bags"),
        ("spades-standard", dict(bags=[10, 0, 10, 0]), "bags"),
        ("spades-standard", dict(bags=[-1, 0, -1, 0]), "bags"),
        ("makao", dict(scores=[0, 0, 0, 0]), "scores"),
        ("makao-london", dict(scores=[500, 0, 0, 0]), "scores"),
    ],
)
def test_a_game_cannot_resume_from_where_it_could_never_be(ruleset, resume, field):
    assert bad_option(ruleset, **resume) == field


# Given deals


def test_a_given_deal_takes_any_spelling_and_order_and_is_shown_sorted():
    game = cardwright.new_game("hearts")
    game.deal([[card[::-1].lower() for card in reversed(suit)] for suit in SUITS])
    assert holding(game, 2) == text(SUITS[2])


@pytest.mark.parametrize("ruleset", ["hearts", "spades"])
@pytest.mark.parametrize(
    ("hands", "stock"),
    [
        pytest.param(SUITS[:3], None, id="three hands"),
        pytest.param([], None, id="no hands"),
        pytest.param([suit[1:] for suit in SUITS], None, id="short hands"),
        pytest.param([PACK[:12], PACK[12:26], *SUITS[2:]], None, id="unequal hands"),
        pytest.param([SUITS[0], *SUITS[:3]], None, id="cards twice"),
        pytest.param([["XB", *SUITS[0][1:]], *SUITS[1:]], None, id="a joker"),
        pytest.param([suit[1:] for suit in SUITS], cards("2C 2D 2H 2S"), id="a stock"),
        pytest.param([1, 2, 3, 4], None, id="no lists"),
    ],
)
def test_a_trick_game_is_given_the_whole_pack_in_equal_hands(ruleset, hands, stock):
    game = cardwright.new_game(ruleset)
    before = game.dump()
    error = error_of(game.deal, hands, stock)
    assert (type(error), error.reason, game.dump()) == (cardwright.BadInput, "BAD_DEAL", before)


def test_a_card_left_out_of_the_pack_cannot_be_dealt():
    game = cardwright.new_game("hearts", players=3)
    error = error_of(game.deal, [PACK[1:18], PACK[18:35], PACK[35:]])
    assert (error.reason, error.details) == ("BAD_DEAL", {"card": "2D"})


def test_an_unreadable_card_in_a_deal_is_a_bad_card():
    assert error_of(cardwright.new_game("hearts").deal, [["ZZ"], *SUITS[1:]]).reason == "BAD_CARD"
