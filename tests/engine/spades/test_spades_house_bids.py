"""Whiz, Mirror, Suicide, the board and the nil exchange."""

import pytest

import cardwright
from tests.support.table import (
    counts,
    dealt,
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

# Three spades, none, four and six.
HANDS = "2C-JC 2S-4S", "2D-AD", "2H-TH 5S-8S", "QC-AC JH-AH 9S-AS"


def spades(bids="", ruleset="spades-standard", **options):
    game = dealt(ruleset, *HANDS, **options)
    if bids:
        play(game, bids)
    return game


def numbers(least, most):
    return ", ".join(f"bid {tricks}" for tricks in range(least, most + 1))


def test_in_whiz_a_seat_bids_its_spades_or_nil():
    game = spades(bidding="whiz")
    assert legal(game) == "nil, bid 3"
    error = refused(game, "bid 4")
    assert (error.reason, error.details["bids"]) == ("BAD_BID", "0 3")
    play(game, "nil")
    assert legal(game) == "nil"


def test_in_mirror_a_seat_bids_its_spades_which_for_none_is_nil():
    game = spades(bidding="mirror")
    assert (legal(game), refusal(game, "nil")) == ("bid 3", "BAD_BID")
    play(game, "bid 3")
    assert (legal(game), refusal(game, "bid 1")) == ("nil", "BAD_BID")


@pytest.mark.parametrize("bidding", ["whiz", "mirror"])
def test_nobody_who_bids_by_their_spades_is_dealt_face_down(bidding):
    game = spades(bidding=bidding, blind_nil="always")
    assert not any(seat.face_down for seat in table(game).seats)
    assert refusal(game, "blind nil") == "BAD_BID"


def test_in_suicide_the_second_partner_does_what_the_first_did_not():
    game = spades("nil, bid 5", bidding="suicide")
    assert (legal(game), refusal(game, "nil")) == (numbers(1, 13), "BAD_BID")
    play(game, "bid 4")
    assert (legal(game), refusal(game, "bid 1")) == ("nil", "BAD_BID")


def test_in_suicide_a_blind_nil_is_the_sides_nil():
    game = spades("blind nil, look, bid 5", bidding="suicide", blind_nil="always")
    assert legal(game) == "look"
    assert (refusal(game, "blind nil"), refusal(game, "bid 4")) == ("BAD_BID", "LOOK_FIRST")
    play(game, "look, bid 4")
    assert legal(game) == "blind nil, look"


def test_in_suicide_the_board_binds_whichever_partner_bids_the_number():
    game = spades(bidding="suicide", min_contract=4)
    assert (legal(game), refusal(game, "bid 3")) == (f"nil, {numbers(4, 13)}", "BAD_BID")
    play(game, "nil, bid 4")
    assert legal(game) == numbers(4, 13)


@pytest.mark.parametrize(
    ("first", "open_to_second"),
    [("bid 1", numbers(3, 12)), ("nil", numbers(4, 13)), ("bid 4", f"nil, {numbers(1, 9)}")],
)
def test_the_second_partner_must_bring_the_side_up_to_the_board(first, open_to_second):
    assert legal(spades(f"{first}, bid 3", min_contract=4)) == open_to_second


def test_a_bid_below_the_board_is_told_what_would_do():
    error = refused(spades("bid 1, bid 3", min_contract=4), "bid 2")
    assert error.reason == "BAD_BID"
    assert error.message == "Bid 3 to 12 tricks: a side's bids total at least 4."


def test_a_face_down_seat_that_must_make_up_the_board_can_only_look():
    game = spades("look, bid 1, blind nil", min_contract=4, blind_nil="always")
    assert legal(game) == "look"
    assert (refusal(game, "blind nil"), refusal(game, "nil")) == ("BAD_BID", "LOOK_FIRST")


# The nil exchange


def exchanging(bids="nil, bid 3, bid 4, bid 5", **options):
    return spades(bids, nil_exchange="any", **options)


def test_a_nil_bidder_passes_two_cards_and_its_partner_passes_two_back():
    game = exchanging()
    assert (game.phase, game.to_act, legal(game)) == ("passing", (0,), "")
    assert [game.view(seat).pass_count for seat in range(4)] == [2, 0, 0, 0]
    play(game, "pass JC 4S")
    assert (game.to_act, counts(game)) == ((2,), [11, 13, 15, 13])
    assert text(table(game, 2).received) == text(table(game, 0).passed) == "JC 4S"
    play(game, "pass 2H 3H")
    assert holding(game, 0) == "2C 3C 4C 5C 6C 7C 8C 9C TC 2H 3H 2S 3S"
    assert text(table(game, 0).received) == "2H 3H"
    assert (game.phase, game.to_act) == ("playing", (0,))


def test_the_partner_may_pass_the_same_cards_back():
    game = exchanging()
    before = holding(game, 0)
    play(game, "pass JC 4S, pass JC 4S")
    assert (game.phase, holding(game, 0)) == ("playing", before)


def test_the_sides_exchange_independently():
    game = exchanging("nil, nil, bid 4, bid 5")
    assert game.to_act == (0, 1)
    game.apply(1, "pass KD AD")
    assert game.to_act == (0, 3)
    game.apply(3, "pass QC JH")
    assert (game.phase, game.to_act) == ("passing", (0,))
    play(game, "pass JC 4S, pass 2H 3H")
    assert game.phase == "playing"


@pytest.mark.parametrize("bids", ["nil, bid 3, nil, bid 5", "bid 1, bid 3, bid 4, bid 5"])
def test_a_side_with_two_nils_or_none_makes_no_exchange(bids):
    assert exchanging(bids).phase == "playing"


def test_under_blind_only_a_blind_nil_exchanges():
    bids = "look, nil, blind nil, look, bid 4, look, bid 5"
    assert spades(bids, nil_exchange="blind", blind_nil="always").to_act == (1,)
    game = spades("nil, bid 3, bid 4, bid 5", nil_exchange="blind", blind_nil="never")
    assert game.phase == "playing"


def test_the_exchange_follows_the_naming_of_trump():
    game = exchanging(auction=True)
    play(game, "trump H")
    assert (game.phase, game.to_act, table(game).trump) == ("passing", (0,), "H")


def test_the_first_lead_is_settled_after_the_exchange():
    game = exchanging(first_lead="two_of_clubs")
    play(game, "pass 2C 4S, pass 2H 3H")
    assert on_turn(game) == 2


def test_a_pass_is_two_different_held_cards_from_the_seat_that_is_due():
    game = exchanging()
    assert refusal(game, "pass 2H 3H", seat=2) == "NOT_YOUR_TURN"
    assert refusal(game, "pass AS") == "CARD_NOT_HELD"
    for cards in ("2C", "2C 2C", "2C 3C 4C"):
        assert refusal(game, f"pass {cards}") == "BAD_PASS"
    assert refusal(game, "2C") == refusal(game, "look") == refusal(game, "nil") == "WRONG_PHASE"


@pytest.mark.parametrize("viewer", [None, 1, 3])
def test_only_the_two_partners_see_the_cards(viewer):
    game = exchanging()
    events = play(game, "pass JC 4S, pass 2H 3H")
    told = str([event.for_seat(viewer).to_dict() for event in events])
    told += str(game.view(viewer).to_dict())
    assert not any(card in told for card in ("JC", "4S", "2H", "3H"))
    to_partner = of_kind("received", events)[0]
    assert (to_partner.for_seat(2).cards, to_partner.for_seat(viewer).count) == (("JC", "4S"), 2)


def test_a_game_saved_in_mid_exchange_goes_on_and_its_record_holds():
    game = exchanging()
    play(game, "pass JC 4S")
    loaded = cardwright.load_game(game.dump())
    assert loaded.view(2) == game.view(2)
    play_out(loaded)
    assert cardwright.check_record(loaded.record())[0].score == loaded.score()
