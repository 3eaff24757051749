from tests.support.table import cards, dealt, legal, on_turn, play, refusal, table

# Seat 0 holds the 2 of clubs and some spades; seats 2 and 3 have no club.
HANDS = ("2C-QC 2S 3S", "KC AC 2D-JD 4S", "QD-AD 2H-9H 5S 6S", "TH-AH 7S-AS")


def after_the_bids(ruleset, *hands, **options):
    game = dealt(ruleset, *hands, blind_nil="never", **options)
    play(game, "bid 4, bid 3, bid 2, bid 1")
    return game


def test_the_holder_of_the_two_of_clubs_leads_any_card():
    game = after_the_bids("spades", *HANDS[1:], HANDS[0])
    assert (on_turn(game), legal(game)) == (3, ", ".join(cards(HANDS[0])))


def test_the_holder_of_the_two_of_clubs_may_not_lead_an_unbroken_trump():
    game = after_the_bids("spades", *HANDS, must_break_trump=True)
    assert refusal(game, "2S") == "TRUMP_NOT_BROKEN"


def test_in_standard_spades_the_seat_left_of_the_dealer_leads():
    assert on_turn(after_the_bids("spades-standard", hands_played=2)) == 2


def test_the_first_lead_is_an_option_in_both_games():
    assert on_turn(after_the_bids("spades", hands_played=2, first_lead="left_of_dealer")) == 2
    game = after_the_bids("spades-standard", hands_played=2, first_lead="two_of_clubs")
    assert on_turn(game) == 0


def test_a_seat_that_can_follow_suit_may_not_trump():
    game = after_the_bids("spades", *HANDS)
    play(game, "2C")
    assert (legal(game), refusal(game, "4S")) == ("KC, AC", "MUST_FOLLOW_SUIT")


def test_a_seat_that_cannot_follow_plays_any_card_trump_or_not():
    game = after_the_bids("spades-standard", *HANDS)
    play(game, "2C, KC")
    assert legal(game) == ", ".join(cards(HANDS[2]))


def test_with_no_trump_in_it_the_highest_of_the_suit_led_takes_the_trick():
    game = after_the_bids("spades", *HANDS)
    play(game, "2C, KC, AD, AH")
    assert (on_turn(game), table(game).seats[1].tricks) == (1, 1)


def test_a_low_trump_beats_the_ace_led():
    game = after_the_bids("spades", *HANDS)
    play(game, "2C, AC, 5S, AH")
    assert on_turn(game) == 2


def test_the_highest_trump_takes_the_trick():
    game = after_the_bids("spades", *HANDS)
    play(game, "2C, AC, 6S, 7S")
    assert on_turn(game) == 3


def test_a_named_trump_beats_spades():
    game = after_the_bids("spades-auction", *HANDS)
    play(game, "trump H, 2C, AC, 2H, AS")
    assert on_turn(game) == 2


def test_in_standard_spades_trump_is_not_led_until_one_has_been_played():
    game = after_the_bids("spades-standard", *HANDS)
    assert (table(game).trump_broken, refusal(game, "2S")) == (False, "TRUMP_NOT_BROKEN")
    play(game, "2C, AC, 5S, AH")
    assert table(game).trump_broken
    assert "6S" in legal(game)


def test_a_seat_with_only_trump_may_lead_it_unbroken():
    game = after_the_bids("spades-standard", hands_played=3)
    assert legal(game) == ", ".join(cards("2S-AS"))


def test_it_is_the_named_trump_that_must_be_broken():
    game = after_the_bids("spades-auction", *HANDS, must_break_trump=True)
    play(game, "trump C")
    assert (legal(game), refusal(game, "2C")) == ("2S, 3S", "TRUMP_NOT_BROKEN")
