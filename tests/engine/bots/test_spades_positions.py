"""Positions in which a bot must play for the game, or for a side with a nil."""

import pytest

from tests.engine.bots.moments import hint, trick_game

pytestmark = pytest.mark.parametrize("level", ["tactics", "search"])


def standard(*hands, moves, **options):
    return trick_game("spades-standard", *hands, moves=moves, **options)


def two_tricks_left(**options):
    """Both bids are made. Seat 0, with KS and 3S, is last to a trick that the TS is winning."""
    return standard(
        "8C QC AC 8D JD KD 8H 9H QH KH 3S 7S KS",
        "3C 4C 5C 9C JC KC 5D AD 3H 6H 2S 9S JS",
        "3D 4D 6D TD QD 5H 7H TH AH 4S 6S 8S QS",
        "2C 6C 7C TC 2D 7D 9D 2H 4H JH 5S TS AS",
        moves="bid 4,bid 2,bid 4,bid 1, AC,3C,5H,2C, 8C,KC,4S,6C, AH,2H,8H,3H, 7H,4H,QH,6H,"
        "QC,4C,TH,7C, KH,2S,6S,JH, 3D,2D,8D,AD, 5D,4D,7D,JD, KD,9S,6D,9D, 5C,8S,TC,9H,"
        "TD,5S,7S,JS, 9C,QD,TS",
        **options,
    )


def test_a_bag_is_taken_when_its_point_wins_the_game(level):
    game = two_tricks_left(scores=[421, 470, 421, 470], bags=[1, 0, 1, 0])
    assert hint(game, level)[0] == "KS"


def test_the_same_bag_is_taken_in_the_last_hand_allowed(level):
    game = two_tricks_left(scores=[21, 70, 21, 70], bags=[1, 0, 1, 0], max_hands=1)
    assert hint(game, level)[0] == "KS"


def test_the_same_bag_is_ducked_when_it_would_bring_the_penalty(level):
    game = two_tricks_left(scores=[440, 460, 440, 460], bags=[9, 0, 9, 0])
    assert hint(game, level)[0] == "3S"


def test_a_broken_nils_trick_is_trumped_because_it_does_not_count(level):
    game = standard(
        "6C 8C 9C QC KC AC 4D 8D TD 5H TH KH QS",
        "4C 5C 7C 9D QD AD 2H 6H 2S 6S 7S 9S KS",
        "3C 2D 5D 7D 3H 4H 8H AH 4S 5S 8S JS AS",
        "2C TC JC 3D 6D JD KD 7H 9H JH QH 3S TS",
        moves="nil,bid 4,bid 5,bid 1, 4D,9D,2D,3D, 2H,AH,7H,KH, 8H,JH,TH,6H, 2C,6C,5C,3C, AC,4C",
    )
    assert hint(game, level)[0] in ("4S", "5S", "8S")


def test_a_partners_trick_is_trusted_only_if_it_helps_the_contract(level):
    def choice(**options):
        hands = "KD AD 2C-8C 2H-5H", "2D 3D", "4D 2S 3S 6H-TH 9C-KC", "5D 6D"
        moves = "nil,bid 4,bid 2,bid 4, AD,2D,4D,5D, KD,3D"
        return hint(standard(*hands, moves=moves, **options), level)[0]

    assert choice() in ("2S", "3S")
    assert choice(nil_tricks_help_partner=True) not in ("2S", "3S")


def test_the_last_bidder_bids_enough_to_pass_a_side_that_is_going_out(level):
    def bid(scores):
        hand = "3C 9C AC 2D 8D KD 4H 7H 9H 2S 5S 8S AS"
        game = standard("", "", "", hand, moves="bid 3,bid 3,bid 3", scores=scores * 2)
        return int(hint(game, level)[0].removeprefix("bid "))

    assert bid([0, 0]) <= 3
    assert bid([455, 447]) == 4


def test_a_side_that_is_going_out_bids_no_more_than_it_needs(level):
    hand = "3C KC AC 2D 8D KD 4H 7H AH 2S 5S KS AS"
    game = standard(
        "", "", "", hand, moves="bid 2,bid 3,bid 3", scores=[300, 460] * 2, blind_nil="never"
    )
    assert hint(game, level)[0] in ("bid 1", "bid 2", "bid 3")


def test_a_hand_that_would_bid_nil_bids_a_number_after_its_partners_nil(level):
    hand = "2C 5C 9C JC 3D 6D TD 4H 7H QH 3S 6S 9S"
    assert hint(standard("", "", hand, moves="bid 4,bid 3"), level)[0] == "nil"
    assert hint(standard("", "", hand, moves="nil,bid 5"), level)[0] in ("bid 1", "bid 2")
