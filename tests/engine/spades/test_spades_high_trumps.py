from itertools import pairwise

import pytest

import cardwright
from tests.support.table import (
    PACK,
    cards,
    dealt,
    error_of,
    holding,
    legal,
    of_kind,
    on_turn,
    play,
    play_out,
    refusal,
    refused,
    table,
    text,
)

LEFT_OUT = {"jokers": "2C 2D", "jokers_deuce": "2C 2D", "jokers_deuces": "2C 2H"}


def pack_with(high_trumps):
    return [card for card in (*PACK, "XB", "XR") if card not in LEFT_OUT[high_trumps]]


def on_lead(*hands, high_trumps="jokers_deuces", ruleset="spades-standard", **options):
    """All have bid. Each seat holds the cards named for it, and the rest go round in order."""
    held = [cards(hand) for hand in (*hands, "", "", "", "")[:4]]
    for card in pack_with(high_trumps):
        if not any(card in hand for hand in held):
            min(held, key=len).append(card)
    game = dealt(ruleset, *map(text, held), high_trumps=high_trumps, blind_nil="never", **options)
    play(game, "bid 3, bid 3, bid 3, bid 3")
    return game


def taker(game, trick):
    (taken,) = of_kind("trick_taken", play(game, trick))
    return taken.seat


@pytest.mark.parametrize("high_trumps", LEFT_OUT)
def test_the_jokers_take_the_place_of_two_deuces(high_trumps):
    (deal,) = cardwright.new_game("spades", high_trumps=high_trumps).deal()
    assert sorted(card for hand in deal.hands for card in hand) == sorted(pack_with(high_trumps))
    assert deal.counts == (13, 13, 13, 13)


def test_a_given_deal_must_be_of_that_pack():
    error = error_of(dealt, "spades", high_trumps="jokers")
    assert (error.reason, error.details["card"]) == ("BAD_DEAL", "2C")


@pytest.mark.parametrize(
    ("high_trumps", "from_the_top"),
    [
        ("jokers", "XR XB AS 3S 2S"),
        ("jokers_deuce", "XR XB 2S AS 3S"),
        ("jokers_deuces", "XR XB 2D 2S AS 3S"),
    ],
)
def test_each_trump_beats_the_next(high_trumps, from_the_top):
    trumps = from_the_top.split()
    for higher, lower in pairwise(trumps):
        for first, second, winner in (higher, lower, 0), (lower, higher, 1):
            hands = first, second, "3C-AC 3D", "3H-AH 4D"
            game = on_lead(*hands, high_trumps=high_trumps, must_break_trump=False)
            assert taker(game, f"{first}, {second}, 3C, 3H") == winner


def test_a_trump_two_of_diamonds_is_no_diamond():
    game = on_lead("AD", "2D 3C-AC", "3D", "4D")
    play(game, "AD")
    assert legal(game) == ", ".join(cards("3C-AC 2D"))
    assert taker(game, "2D, 3D, 4D") == 1


def test_a_seat_with_a_diamond_may_not_follow_with_the_trump_two():
    game = on_lead("AD", "2D 3D 3C-KC")
    play(game, "AD")
    assert legal(game) == "3D"
    assert refusal(game, "2D") == "MUST_FOLLOW_SUIT"


@pytest.mark.parametrize(("led", "held"), [("3S", "XR"), ("XB", "3S"), ("2D", "XB"), ("XR", "2D")])
def test_high_trumps_lead_spades_and_follow_them(led, held):
    game = on_lead(led, f"{held} 3D 3C-KC", must_break_trump=False)
    play(game, led)
    assert legal(game) == held
    error = refused(game, "3D")
    assert (error.reason, error.details["suit"]) == ("MUST_FOLLOW_SUIT", "S")


def test_a_high_trump_is_not_led_before_trump_is_broken_and_breaks_it():
    game = on_lead("XR 2D 3C-KC", "XB AS 3H-KH", "AC", "3D-AD AH")
    assert refusal(game, "XR") == refusal(game, "2D") == "TRUMP_NOT_BROKEN"
    play(game, "3C, XB, AC, 3D")
    assert table(game).trump_broken
    assert "AS" in legal(game)


def test_the_holder_of_the_three_of_clubs_leads_first():
    assert on_turn(on_lead("", "", "3C", ruleset="spades")) == 2


def test_a_card_that_was_left_out_is_not_held_and_a_joker_stands_for_nothing():
    game = on_lead("XR")
    assert refusal(game, "2C") == "CARD_NOT_HELD"
    assert refusal(game, "XR=AC") == "WRONG_PHASE"


def test_a_view_shows_trumps_together_and_says_which_of_its_cards_they_are():
    game = on_lead("XB 2D 2S AS 3S 3D AD 3H-8H", "XR 3C-AC", "4D", "5D")
    assert holding(game, 0) == "3D AD 3H 4H 5H 6H 7H 8H 3S AS 2S 2D XB"
    assert (table(game, 0).trump, text(table(game, 0).trumps)) == ("S", "XB 2D 2S AS 3S")
    assert table(game).trumps == ()
    play(game, "AD, XR")
    assert table(game).trumps == ("XR",)


@pytest.mark.parametrize("high_trumps", LEFT_OUT)
def test_a_shuffled_hand_with_high_trumps_is_saved_and_checked(high_trumps):
    game = cardwright.new_game("spades-standard", seed=3, high_trumps=high_trumps)
    game.deal()
    game = cardwright.load_game(game.dump())
    play_out(game)
    (checked,) = cardwright.check_record(game.record())
    assert (checked.verified_deals, checked.score) == (1, game.score())
