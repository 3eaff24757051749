"""Moments that the Hearts bot must get right, by its rules of thumb and by search alike."""

import pytest

from tests.engine.bots.moments import hint, trick_game

pytestmark = pytest.mark.parametrize("level", ["tactics", "search"])


def playing(*hands, moves, **options):
    return trick_game("hearts", *hands, moves=moves, passing=False, **options)


def test_the_jack_ducks_a_trick_that_holds_the_queen(level):
    hands = (
        "3C 4C KC AC 2D-4D KD 4H KH AH KS AS",
        "5C-7C 5H-9H 4S-7S QS",
        "8C-TC 5D-TD QD TH JH 8S",
        "2C JC QC JD AD 2H 3H QH 2S 3S 9S-JS",
    )
    game = playing(*hands, moves="2C,AC,7C,TC, KD,QS,5D", jack_of_diamonds=True)
    assert hint(game, level) == ("JD", "DUCK_HIGH")


def test_a_seat_that_must_take_the_queen_takes_the_jack_with_her(level):
    hands = "3C-6C JD AD 2H-5H 2S-4S", "AC 2D", "7C-TC 6H-TH 9S-QS", "2C 3D"
    game = playing(*hands, moves="2C,3C,AC,7C, 2D,QS,3D", jack_of_diamonds=True)
    assert hint(game, level) == ("JD", "TAKE_JACK")


MOON_HANDS = (
    "5C-7C 9C TC 2D 4D AD 2H 7H 8H 7S 8S",
    "2C 8C JC AC 3D 9D JD 5H AH TS JS KS AS",
    "KC 5D 6D TD 3H 6H 9H KH 3S 5S 6S 9S QS",
    "3C 4C QC 7D 8D QD KD 4H TH JH QH 2S 4S",
)
# Seat 1 has taken the queen and a heart, and leads a low heart.
MOON_MOVES = (
    "2C,KC,QC,TC, TD,KD,AD,9D, 8S,JS,9S,4S, 3D,5D,7D,4D, 2S,7S,TS,6S, 8C,QS,4C,7C, JC,KH,3C,9C,"
    "5H,3H,4H"
)


def test_a_heart_is_won_from_a_seat_with_the_queen_and_every_other_point(level):
    assert hint(playing(*MOON_HANDS, moves=MOON_MOVES), level) == ("8H", "STOP_MOON")


def test_a_moon_that_would_win_the_game_for_this_seat_is_not_stopped(level):
    game = playing(*MOON_HANDS, moves=MOON_MOVES, scores=[10, 60, 80, 40])
    assert hint(game, level)[0] == "2H"


def void_in_clubs(*scores):
    """Seat 0 plays last to seat 1's trick, and holds the queen behind five low spades."""
    hands = "3C 2D-4D 2H-4H 2S-6S QS", "AC KC", "4C 5C", "2C 6C"
    return playing(*hands, moves="2C,3C,AC,4C, KC,5C,6C", scores=list(scores))


def test_the_queen_is_not_given_to_a_seat_whose_going_out_would_crown_a_rival(level):
    assert hint(void_in_clubs(60, 90, 30, 70), level)[0] != "QS"


def test_the_queen_is_given_to_a_seat_whose_going_out_wins_the_game(level):
    assert hint(void_in_clubs(30, 90, 60, 70), level)[0] == "QS"


def last_to_a_trick_with_the_queen(*scores):
    """Seat 0 can duck, and leave her to seat 1, or take her."""
    hands = "3C 4C 2D KD 2H-5H 2S-6S", "AC 9D", "5C-9C 6H-TH TS-QS", "2C 3D"
    return playing(*hands, moves="2C,3C,AC,5C, 9D,QS,3D", scores=list(scores))


def test_the_queen_is_taken_when_ducking_would_lose_the_game(level):
    assert hint(last_to_a_trick_with_the_queen(50, 90, 30, 70), level) == ("KD", "KEEP_GAME_ALIVE")


def test_the_queen_is_ducked_while_nobody_is_near_the_target(level):
    assert hint(last_to_a_trick_with_the_queen(50, 60, 30, 70), level) == ("2D", "DUCK_HIGH")


def test_a_moon_that_would_end_the_game_in_a_rivals_favour_is_not_tried(level):
    def reason(**options):
        hands = "KC AC KD AD 8H-AH KS AS", "2C", "3C", "4C"
        return hint(
            playing(*hands, moves="2C,3C,4C,AC", scores=[70, 80, 20, 50], **options), level
        )[1]

    assert reason() != "SHOOT_MOON"
    assert reason(moon="auto") == "SHOOT_MOON"
