import pytest

from tests.support.table import (
    cards,
    counts,
    dealt,
    holding,
    legal,
    of_kind,
    on_turn,
    play,
    refusal,
    table,
    text,
)


def spades(ruleset="spades", **options):
    return dealt(ruleset, blind_nil="never", **options)


def face_down(game):
    return [number for number, seat in enumerate(table(game).seats) if seat.face_down]


@pytest.mark.parametrize(("hands_played", "order"), [(0, [0, 1, 2, 3]), (2, [2, 3, 0, 1])])
def test_each_seat_bids_once_clockwise_from_the_dealers_left(hands_played, order):
    game = spades(hands_played=hands_played)
    assert game.phase == "bidding"
    assert [event.seat for event in play(game, "bid 1, bid 2, nil, bid 4")] == order
    assert game.phase == "playing"
    assert refusal(game, "bid 3") == "WRONG_PHASE"


def test_a_bid_waits_for_its_turn_and_a_card_for_the_bids():
    game = spades()
    assert refusal(game, "bid 3", seat=1) == "NOT_YOUR_TURN"
    assert refusal(game, "2C") == "WRONG_PHASE"


def test_a_bid_is_nil_or_one_to_thirteen():
    game = spades()
    assert legal(game) == ", ".join(["nil", *(f"bid {tricks}" for tricks in range(1, 14))])
    assert refusal(game, "bid 14") == refusal(game, "bid -1") == "BAD_BID"


def test_a_bid_of_no_tricks_is_nil():
    game = spades()
    play(game, "bid 0")
    assert str(table(game).seats[0].bid) == "nil"


def test_partners_bids_total_at_most_thirteen():
    game = spades()
    play(game, "bid 11, bid 13")
    assert (legal(game), refusal(game, "bid 3")) == ("nil, bid 1, bid 2", "BAD_BID")
    play(game, "bid 2")
    assert legal(game) == "nil"


def test_without_partners_every_seat_may_bid_thirteen():
    game = spades("spades-cutthroat")
    play(game, "bid 13, bid 13, bid 13, bid 13")
    assert game.phase == "playing"


@pytest.mark.parametrize("ruleset", ["spades", "spades-cutthroat", "spades-auction"])
def test_where_blind_nil_is_always_open_every_seat_is_dealt_face_down(ruleset):
    assert face_down(dealt(ruleset)) == [0, 1, 2, 3]


def test_a_face_down_hand_is_in_no_view_or_event():
    game = dealt("spades")
    view = game.view(3)
    assert (view.hand, counts(game)) == ((), [13] * 4)
    assert view.history[0].hands == ((), (), (), ())
    assert "AS" not in str(view.to_dict())


def test_a_face_down_seat_may_only_look_or_bid_blind_nil():
    game = dealt("spades")
    assert (legal(game, 0), legal(game, 1)) == ("blind nil, look", "look")
    assert {refusal(game, bid) for bid in ("bid 3", "nil", "bid 14")} == {"LOOK_FIRST"}


def test_a_seat_may_look_out_of_turn_and_only_it_sees_the_cards():
    game = dealt("spades")
    (picked_up,) = of_kind("received", game.apply(2, "look"))
    assert holding(game, 2) == text(picked_up.for_seat(2).cards) == text(cards("2H-AH"))
    assert picked_up.for_seat(0).cards == ()
    assert on_turn(game) == 0


def test_looking_gives_up_blind_nil():
    game = dealt("spades")
    play(game, "look")
    assert "blind nil" not in legal(game)
    assert refusal(game, "blind nil") == "BAD_BID"


def test_a_seat_sees_its_cards_once_it_has_bid_blind_nil():
    game = dealt("spades")
    play(game, "blind nil")
    assert (holding(game, 0), on_turn(game)) == (text(cards("2C-AC")), 1)
    assert refusal(game, "look", seat=0) == "ALREADY_LOOKED"


def test_a_seat_that_sees_its_cards_cannot_look():
    game = dealt("spades")
    play(game, "look")
    assert refusal(game, "look") == refusal(spades(), "look") == "ALREADY_LOOKED"


def test_a_look_after_the_bidding_is_out_of_phase():
    game = spades()
    play(game, "nil, nil, nil, nil")
    assert refusal(game, "look") == "WRONG_PHASE"


def test_blind_nil_may_be_closed_to_all():
    game = spades()
    assert (face_down(game), refusal(game, "blind nil")) == ([], "BAD_BID")


@pytest.mark.parametrize(
    ("scores", "seats"),
    [([0, 0, 0, 0], []), ([99, 0, 99, 0], []), ([100, 0, 100, 0], [1, 3]), ([-100, 0] * 2, [0, 2])],
)
def test_in_standard_spades_blind_nil_opens_a_hundred_behind(scores, seats):
    assert face_down(dealt("spades-standard", scores=scores)) == seats


def test_without_partners_behind_is_measured_from_the_leading_seat():
    game = dealt("spades-cutthroat", blind_nil="when_behind", scores=[51, 150, 50, -60])
    assert face_down(game) == [2, 3]


def test_in_an_auction_the_highest_bidder_names_trump():
    game = spades("spades-auction")
    play(game, "bid 2, bid 3, bid 5, bid 4")
    assert (game.phase, on_turn(game), table(game).trump) == ("naming_trump", 2, "")
    assert legal(game) == "trump C, trump D, trump H, trump S"
    assert refusal(game, "trump D", seat=1) == "NOT_YOUR_TURN"
    assert refusal(game, "2H") == "WRONG_PHASE"
    play(game, "trump H")
    assert (game.phase, table(game).trump) == ("playing", "H")


def test_of_equal_bids_the_earlier_wins_the_auction():
    game = spades("spades-auction", hands_played=2)
    play(game, "bid 1, bid 5, bid 5, bid 5")
    assert on_turn(game) == 3


def test_if_all_bid_nil_spades_are_trump():
    game = dealt("spades-auction")
    play(game, "blind nil, look, nil, look, nil, blind nil")
    assert (game.phase, table(game).trump) == ("playing", "S")


def test_without_an_auction_nobody_names_trump():
    game = spades()
    play(game, "bid 2, bid 3, bid 5, bid 4")
    assert (table(game).trump, refusal(game, "trump H")) == ("S", "WRONG_PHASE")
