"""Kinds of blunder that `tactics` once made, each in a real position and under house rules."""

import pytest

import cardwright
from cardwright import suggest
from tests.engine.bots.moments import hint, trick_game
from tests.support.table import makao, play

both_levels = pytest.mark.parametrize("level", ["tactics", "search"])
BOTH_NILS = (
    "5H 6H TH JH AH AC KC 9C KD JD 9S JS KS",
    "2H 3H 7H 2C 4C 7C 2D 5D 6D 9D 2S 4S 6S",
    "9H 3C 5C 6C 8C TC 3D 4D 7D 8D 3S 5S 7S",
    "4H 8H QH KH JC QC TD QD AD 8S TS QS AS",
)


@both_levels
@pytest.mark.parametrize("options", [{}, {"nil_tricks_help_partner": True}, {"bag_limit": 0}])
def test_a_nils_partner_leaves_a_trick_to_a_rivals_nil(level, options):
    moves = "bid 5,nil,nil,bid 5, 5H,3H,9H"
    game = trick_game("spades-standard", *BOTH_NILS, moves=moves, **options)
    assert hint(game, level)[0] in ("4H", "8H")


def test_a_nils_partner_does_not_trump_a_trick_that_a_rivals_nil_is_winning():
    hands = "5H", "3H", "9H", "JC QC KC AC TD JD QD KD AD 8S TS QS AS"
    game = trick_game("spades-standard", *hands, moves="bid 3,nil,nil,bid 7, 5H,3H,9H")
    card, reason = hint(game)
    assert card[1] != "S" and reason == "BREAK_NIL"


def test_a_partners_nil_that_is_winning_is_still_covered():
    game = trick_game(
        "spades-standard", "2H", "9H", "3H", "4H KH", moves="bid 5,nil,nil,bid 5, 2H,9H,3H"
    )
    assert hint(game)[1] == "COVER_NIL"


@pytest.mark.parametrize(
    ("variant", "options"),
    [
        ("polish", {}),
        ("polish", {"open_hands": True}),
        ("polish", {"decks": 2}),
        ("", {"free_queens": True}),
    ],
)
@pytest.mark.parametrize("others", [(), ("KC 2D 3D",)])
def test_no_free_queen_is_laid_before_a_last_card(variant, options, others):
    game = makao("7C 6H", *others, "QS 8S TS 9D", variant=variant, face="5C", **options)
    play(game, "7C makao" + ", KC" * len(others))
    assert hint(game)[0] == "draw"


def test_a_free_queen_that_is_the_last_card_is_laid():
    game = makao("7C 6H", "QS", variant="polish", face="5C")
    play(game, "7C makao")
    game.apply(1, "makao")
    assert hint(game) == ("QS", "GO_OUT")


@both_levels
@pytest.mark.parametrize("options", [{}, {"jack_of_diamonds": True}, {"moon": "subtract"}])
def test_a_sure_winner_is_not_led_to_seats_that_may_discard_the_queen(level, options):
    game = trick_game(
        "hearts",
        "3C 8C 2H 3H 4H 5H TH JH QH AH 4S 6S TS",
        "7C 9C JC KC AC 5D 6D 9D 7H 8H 5S 8S QS",
        "2C 5C 6C TC QC TD 6H 9H 3S 7S 9S KS AS",
        "4C 2D 3D 4D 7D 8D JD QD KD AD KH 2S JS",
        moves="2C,4C,8C,AC, 5D,TD,8D,TS, 5C,KH,3C,KC, 6D,9H,4D,AH, 9D,6H,AD,QH, JS,6S,8S,AS,"
        "6C,2S,4S,JC, 7C,QC,KD,JH",
        passing=False,
        **options,
    )
    assert hint(game, level)[0] in ("3S", "7S", "9S")


def test_a_bid_at_the_start_of_a_game_is_never_put_down_to_the_score():
    reasons = set()
    for seed in range(60):
        game = cardwright.new_game("spades-standard", seed=seed, blind_nil="never")
        game.deal()
        reasons.add(suggest(game.view(game.to_act[0])).reason)
    assert "BID_FOR_GAME" not in reasons and "BID_SAFELY" in reasons
