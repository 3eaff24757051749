"""Each rule of thumb of Spades, as a moment at the table. Seat 0 is the one asked."""

import pytest

from cardwright import LEVELS
from tests.engine.bots.moments import hint, trick_game

MIDDLING = "3C 9C AC 2D 8D KD 4H 7H 9H 2S 5S KS AS"
LOW = "2C 3C 5C 9C 2D 4D 7D 2H 3H 6H 8H 2S 4S"


def standard(*hands: str, moves: str = "", leader: int = 0, **options):
    game = trick_game("spades-standard", *hands, moves=moves, hands_played=leader, **options)
    assert game.to_act == (0,)
    return game


@pytest.mark.parametrize("level", LEVELS)
def test_a_face_down_hand_is_picked_up_in_turn_or_not(level):
    game = trick_game("spades")
    assert [hint(game, level, seat)[0] for seat in (0, 2)] == ["look", "look"]


def test_blind_nil_is_for_a_side_that_is_about_to_lose_without_it():
    assert hint(standard(scores=[100, 280, 100, 280])) == ("look", "SEE_CARDS")
    assert hint(standard(scores=[320, 480, 320, 480])) == ("blind nil", "BLIND_NIL")


def test_a_blind_nil_that_the_rules_favour_is_not_put_down_to_the_score():
    assert hint(trick_game("spades", nil_exchange="blind")) == ("blind nil", "BLIND_NIL_PAYS")


def test_the_bid_counts_aces_guarded_kings_and_long_trumps():
    assert hint(standard(MIDDLING)) == ("bid 4", "COUNT_TRICKS")


def test_the_bid_keeps_within_what_the_partner_has_left():
    assert hint(standard(MIDDLING, moves="bid 12,bid 1", leader=2))[0] == "bid 1"


@pytest.mark.parametrize("level", ["tactics", "search"])
def test_a_hand_of_low_cards_bids_nil(level):
    assert hint(standard(LOW), level) == ("nil", "BID_NIL")


def test_random_bids_low():
    bids = {hint(standard(MIDDLING, leader=4 * n), "random")[0] for n in range(20)}
    assert bids == {"bid 1", "bid 2", "bid 3"}


@pytest.mark.parametrize("level", ["tactics", "search"])
def test_the_auction_winner_names_its_long_suit(level):
    hand, moves = "2C AC 3D 4D 8H-AH 2S 3S", "bid 7,bid 1,bid 1,bid 1"
    game = trick_game("spades-auction", hand, moves=moves, blind_nil="never")
    assert hint(game, level) == ("trump H", "NAME_LONG_SUIT")


def test_a_nil_bidder_sheds_its_highest_loser():
    game = standard(LOW, "", "", "TC", moves="bid 3,nil,bid 3,bid 3,TC", leader=3)
    assert hint(game) == ("9C", "KEEP_NIL")


def test_a_partners_nil_is_covered():
    game = standard(MIDDLING, "", "6C", "2C", moves="nil,bid 3,bid 4,bid 3,6C,2C", leader=2)
    assert hint(game) == ("9C", "COVER_NIL")


def test_an_opponents_nil_is_left_to_win_the_trick():
    game = standard(MIDDLING, "", "2C", "6C", moves="bid 3,nil,bid 4,bid 3,2C,6C", leader=2)
    assert hint(game) == ("3C", "BREAK_NIL")


@pytest.mark.parametrize(
    ("scoring", "expected"), [("standard", ("8D", "AVOID_BAGS")), ("tricks", ("KD", "WIN_CHEAPLY"))]
)
def test_a_side_with_its_tricks_ducks_only_where_more_are_bags(scoring, expected):
    hands = MIDDLING, "2C 4C AH 3D", "5C KC 3H 4D", "6C 7C 2H 9D"
    moves = "bid 1,bid 1,bid 1,bid 1, AC,2C,5C,6C, 3C,4C,KC,7C, 3H,2H,4H,AH, 3D,4D,9D"
    assert hint(standard(*hands, moves=moves, scoring=scoring)) == expected


def test_a_side_ace_is_cashed_with_its_king_and_otherwise_waits_to_capture_one():
    bids = "bid 4,bid 3,bid 3,bid 3"
    assert hint(standard(MIDDLING.replace("9C", "KC"), moves=bids)) == ("AC", "CASH_WINNER")
    assert hint(standard(MIDDLING, moves=bids))[1] == "LEAD_SHORT"


@pytest.mark.parametrize(
    ("trick", "expected"), [("2H,3H,AH", ("2S", "TRUMP_IN")), ("2H,AH,3H", ("2D", "TRUST_PARTNER"))]
)
def test_a_void_trumps_an_opponent_but_not_the_partner(trick, expected):
    hand, moves = "2C-7C 2D-5D 2S 5S KS", f"bid 3,bid 3,bid 3,bid 3,{trick}"
    assert hint(standard(hand, *trick.split(","), moves=moves, leader=1)) == expected
