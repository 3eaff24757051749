"""Each rule of thumb of Hearts, as a moment at the table. Seat 0 is the one asked."""

import pytest

from cardwright import suggest
from cardwright.advice.arena import Match, estimate
from tests.engine.bots.moments import hint, trick_game


def passing(hand: str, **options):
    return trick_game("hearts", hand, **options)


def playing(*hands: str, moves: str, **options):
    game = trick_game("hearts", *hands, moves=moves, passing=False, **options)
    assert game.to_act == (0,)
    return game


def on_lead(hand: str, **options):
    """Seat 0 has taken the first trick with the ace of clubs."""
    return playing(f"AC {hand}", "2C", "3C", "4C", moves="2C,3C,4C,AC", **options)


def test_the_top_spades_and_a_high_heart_are_passed():
    game = passing("2C 5C 8C 3D 6D 9D 2H 5H AH 3S 4S QS AS")
    assert hint(game) == ("pass AH QS AS", "PASS_DANGER")


def test_a_queen_with_four_guards_is_kept():
    game = passing("2C 5C KC 3D 6D KD 2H AH 2S 3S 4S 5S QS")
    assert hint(game) == ("pass KC KD AH", "PASS_DANGER")


def test_a_short_suit_is_passed_away_whole():
    game = passing("2C 4C 5C 8C 6D 9D 2H 3H 5H AH 3S 4S 7S")
    assert hint(game) == ("pass 6D 9D AH", "VOID_AND_PASS")


def test_a_seat_without_the_top_spades_leads_spades_at_the_queen():
    assert hint(on_lead("5C 6C 7C 2D 5D 9D 2H 5H 9H 3S 4S 7S")) == ("7S", "FLUSH_QUEEN")


def test_the_first_round_of_a_suit_is_led_high_but_not_spades_from_the_king():
    assert hint(on_lead("5C 6C 7C 2D 5D KD 2H 5H 9H 3S 4S KS")) == ("KD", "WIN_EARLY")


def test_the_first_round_of_a_suit_is_won_high():
    game = playing("3C 9C KC", "4C AC", "5C", "2C", moves="2C")
    assert hint(game) == ("KC", "WIN_EARLY")


def test_a_later_round_is_ducked_with_the_highest_card_that_loses():
    hand = "3C 4C 9C KC 2D-4D 2H-4H 2S-4S"
    game = playing(hand, "2C", "5C", "AC TC", moves="2C,5C,AC,3C,TC")
    assert hint(game) == ("9C", "DUCK_HIGH")


def test_counting_finds_a_lead_that_cannot_win():
    assert hint(on_lead("5C 7D-QD 2H 5H 9H JH KS")) == ("5C", "TRACK_CARDS")


def test_the_ace_of_spades_is_safe_once_the_queen_was_passed_to_a_seat_that_has_played():
    hands = "3C-5C 2D-5D 2H 3H 4H QS 2S AS", "2C 6C 3S 4S 6D-8D", "AC 5S 9D-JD", "7C 6S QD-AD"
    moves = "pass QS 2H 3H,pass 6D 7D 8D,pass 9D TD JD,pass QD KD AD"
    game = trick_game("hearts", *hands, moves=f"{moves},2C,AC,7C,3C,5S,6S")
    assert hint(game) == ("2S", "DUCK_HIGH")  # the queen is still to play
    hands = "3C-5C 2D-5D 2H 3H 4H QS 2S AS", "2C 6C 3S 4S 6D-8D", "7C 5S 9D-JD", "AC 6S QD-AD"
    moves = "pass QS 2H 3H,pass 6D 7D 8D,pass 9D TD JD,pass QD KD AD"
    game = trick_game("hearts", *hands, moves=f"{moves},2C,7C,AC,3C,6S", hands_played=1)
    assert hint(game) == ("AS", "TRACK_CARDS")


def test_the_queen_is_dropped_under_the_king():
    game = playing("3C 2S JS QS", "2C", "4C", "AC KS", moves="2C,4C,AC,3C,KS")
    assert hint(game) == ("QS", "DROP_QUEEN")


def test_a_void_sheds_a_top_spade_when_the_queen_may_not_fall():
    game = playing("2D-6D 2H-6H 2S QS AS", "", "", "2C", moves="2C")
    assert hint(game) == ("AS", "DISCARD_DANGER")


@pytest.mark.parametrize("level", ["tactics", "search"])
def test_high_cards_and_a_long_suit_go_for_the_moon(level):
    move, reason = hint(on_lead("KC KD AD 8H-AH KS AS"), level)
    assert (move in ("KC", "KD", "AD", "KS", "AS"), reason) == (True, "SHOOT_MOON")


def test_a_moon_hand_passes_its_low_cards():
    assert hint(passing("2C AC 2D AD 9H-AH 2S KS AS")) == ("pass 2C 2D 2S", "SHOOT_MOON")


def test_a_heart_is_won_from_the_seat_that_has_taken_all_the_rest():
    hands = "3C-5C 2D-7D 2H-4H KH", "2C 8D-QD 5H 6H 2S-6S", "6C KD AD 7H 8H 7S-AS", "7C-AC 9H-QH AH"
    moves = "2C,6C,AC,3C, KC,4C,5H,QS, AH,2H,6H,7H, QH,3H,2S,8H, JH"
    assert hint(playing(*hands, moves=moves)) == ("KH", "STOP_MOON")


def test_the_jack_of_diamonds_is_cashed_when_it_counts_and_cannot_be_beaten():
    game = on_lead("5C 6C JD-AD 2H 5H 9H 3S 4S 7S", jack_of_diamonds=True)
    assert hint(game) == ("JD", "TAKE_JACK")


@pytest.mark.parametrize(
    "options",
    [{"moon": "auto"}, {"sun": True}, {"moon": "auto", "sun": True, "jack_of_diamonds": True}],
    ids=str,
)
def test_tactics_beats_random_under_each_house_rule(options):
    def bot(level):
        return lambda view: suggest(view, level).move

    match = Match("hearts", {"target_score": 50, **options}, bot("tactics"), bot("random"), True)
    for _ in range(4):
        match.play_deal("house rules")
    wins = estimate([outcome.wins for outcome in match.outcomes])
    assert wins.mean - wins.margin > 1 / 4
