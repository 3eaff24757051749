"""Skips, reverses, playing again, chains, rounds of fours and stand-ins."""

import pytest

from tests.support.table import (
    counts,
    holding,
    legal,
    makao,
    of_kind,
    on_turn,
    play,
    refusal,
    table,
    text,
)


def owed(game):
    return [seat.turns_owed for seat in table(game).seats]


def seats_that_draw(game, turns):
    return [play(game, "draw")[0].seat for _ in range(turns)]


# Skips in makao


def test_a_four_asks_the_next_seat_for_a_four_or_an_end():
    game = makao("4H ...", "4S 6H XB")
    play(game, "4H")
    assert (table(game).pending, legal(game)) == ("skip", "4S, end")
    assert {refusal(game, move) for move in ("6H", "XB", "draw")} == {"MUST_ANSWER_OR_END"}


def test_a_seat_with_no_four_is_still_asked():
    game = makao("4H ...", "...")
    play(game, "4H")
    assert (on_turn(game), legal(game)) == (1, "end")


def test_accepting_one_four_misses_just_this_turn():
    game = makao("4H ...", "...", "...")
    (missed,) = of_kind("turn_missed", play(game, "4H, end"))
    assert (missed.seat, missed.turns_owed, counts(game)) == (1, 0, [2, 2, 2])
    assert seats_that_draw(game, 3) == [2, 0, 1]


def test_fours_add_up_and_the_seat_that_accepts_misses_as_many_turns():
    game = makao("4H ...", "4S 4C ...", "...")
    play(game, "4H, 4S 4C, end")
    assert owed(game) == [0, 0, 2]
    assert seats_that_draw(game, 7) == [0, 1, 0, 1, 0, 1, 2]


def seat_1_owes_two_turns(seat_0, seat_2="..."):
    """Seat 2 is on turn, on the 4 of spades. Seat 1 holds answers to everything."""
    game = makao(f"4H 4C 4S {seat_0} ...", "2D KH 4D", seat_2, decks=2)
    play(game, "4H 4C 4S, end")
    return game


def test_a_seat_that_owes_turns_takes_an_attack_at_once_and_uses_one_up():
    game = seat_1_owes_two_turns("2S")
    play(game, "draw, 2S")
    assert (counts(game)[1], owed(game)) == (5, [0, 1, 0])
    assert (on_turn(game), table(game).pending) == (2, "none")


def test_a_seat_that_owes_turns_adds_a_skip_to_them_and_uses_one_up():
    game = seat_1_owes_two_turns("4S 4D")
    play(game, "draw, 4S 4D")
    assert (owed(game), on_turn(game), table(game).pending) == ([0, 3, 0], 2, "none")


def test_a_backward_attack_uses_up_no_owed_turn():
    game = seat_1_owes_two_turns("", seat_2="KS ...")
    play(game, "KS")
    assert (counts(game)[1], owed(game), on_turn(game)) == (8, [0, 2, 0], 0)


def test_between_two_seats_owed_turns_come_one_after_another():
    game = makao("4H 4C 4S ...", "...")
    play(game, "4H 4C 4S, end")
    assert seats_that_draw(game, 4) == [0, 0, 0, 1]


# The joker in makao


def test_a_joker_is_wild_and_reverses_the_play():
    game = makao("XB ...", "...", "...", "...")
    play(game, "XB")
    assert seats_that_draw(game, 4) == [3, 2, 1, 0]


def test_a_second_joker_turns_the_play_back():
    game = makao("XB ...", "...", "XR ...")
    play(game, "XB, XR")
    assert seats_that_draw(game, 2) == [0, 1]


def test_with_two_seats_left_a_joker_still_passes_the_turn():
    game = makao("6H", "XR ...", "...")
    play(game, "6H, XR")
    assert on_turn(game) == 2


def test_a_joker_leaves_the_face_as_it_was():
    game = makao("XB ...", "6H 9S 8S", face="9H")
    play(game, "XB")
    assert (table(game).face, table(game).top_discard) == ("9H", "XB")
    assert legal(game) == "6H, 9S, draw"


def test_a_joker_leaves_the_demand_as_it_was():
    game = makao("AH 6H 6S", "XB ...")
    play(game, "AH suit=S, XB")
    assert legal(game) == "6S, draw"


# Playing again in Romanian Makao


@pytest.mark.parametrize("fours", ["4H", "4H 4S 4C"])
def test_a_romanian_four_or_a_set_of_them_gives_one_more_turn(fours):
    game = makao(f"{fours} ...", "...", "...", variant="romanian")
    play(game, fours)
    assert seats_that_draw(game, 2) == [0, 1]


def test_a_four_on_the_extra_turn_gives_another():
    game = makao("4H 4S 6S ...", "...", variant="romanian")
    assert [event.seat for event in play(game, "4H, 4S, 6S")] == [0, 0, 0]
    assert on_turn(game) == 1


def test_a_seat_that_goes_out_on_a_romanian_four_has_no_more_turns():
    game = makao("4H", "...", "...", variant="romanian")
    play(game, "4H")
    assert on_turn(game) == 1


# Chains in London


def chain(hand, **options):
    game = makao(f"5H {hand}", "...", variant="london", **options)
    play(game, "5H")
    return game


def test_after_a_five_the_same_seat_plays_that_suit_or_another_five():
    game = chain("5S 6H 6C")
    assert (on_turn(game), table(game).pending, legal(game)) == (0, "chain", "6H, 5S, draw")
    play(game, "6H")
    assert (on_turn(game), table(game).pending) == (1, "none")


def test_wild_cards_are_no_exception_in_a_chain():
    game = chain("QS AS QH")
    assert refusal(game, "QS") == refusal(game, "AS") == "CARD_DOES_NOT_FIT"
    assert legal(game) == "QH, draw"


def test_another_five_carries_the_chain_into_its_suit():
    game = chain("5S 6H 6S")
    play(game, "5S")
    assert (on_turn(game), legal(game)) == (0, "6S, draw")


def test_a_chain_is_left_by_drawing_one_card_and_not_by_end():
    game = chain("6H 6C")
    assert refusal(game, "end") == "NOTHING_TO_END"
    play(game, "draw")
    assert (counts(game), on_turn(game), table(game).pending) == ([3, 2], 1, "none")


def test_the_card_that_ends_a_chain_keeps_its_power():
    game = chain("2H ...")
    play(game, "2H, draw")
    assert counts(game) == [2, 4]


@pytest.mark.parametrize(("card", "moves"), [("6H", "6H, end"), ("QS", "end")])
def test_a_card_drawn_in_a_chain_must_fit_the_chain(card, moves):
    game = chain("...", stock=card, play_drawn_card=True)
    play(game, "draw")
    assert legal(game) == moves


@pytest.mark.parametrize("play_drawn_card", [False, True])
def test_a_seat_cannot_go_out_on_a_five_but_draws_and_its_turn_ends(play_drawn_card):
    game = chain("", stock="6H", play_drawn_card=play_drawn_card)
    assert (holding(game, 0), on_turn(game), table(game).pending) == ("6H", 1, "none")


# Rounds of fours in Pławno


def plawno(*hands, **options):
    return makao(*hands, variant="plawno", **options)


def test_in_a_round_of_fours_each_seat_adds_a_four_or_ends_without_drawing():
    game = plawno("4H ...", "4S 6H", "...")
    play(game, "4H")
    assert (table(game).pending, legal(game)) == ("fours", "4S, end")
    assert refusal(game, "6H") == refusal(game, "draw") == "MUST_ANSWER_OR_END"
    play(game, "end, end")
    assert counts(game) == [2, 2, 2]
    assert seats_that_draw(game, 2) == [0, 1]


def test_the_seat_that_played_the_last_four_takes_a_turn_for_each():
    game = plawno("4H ...", "4S 4C ...", "...")
    play(game, "4H, 4S 4C, end, end")
    assert (table(game).pending, table(game).extra_turns) == ("none", 2)
    assert seats_that_draw(game, 4) == [1, 1, 1, 2]


def test_a_seat_that_ended_may_add_a_four_when_the_round_comes_back():
    game = plawno("4H ...", "4S ...", "4C ...")
    play(game, "4H, end, 4C, end, 4S, end, end")
    assert seats_that_draw(game, 4) == [1, 1, 1, 2]


def three_turns_with(hand):
    game = plawno(f"4H 4C 4S {hand}", "...", "...")
    play(game, "4H 4C 4S, end, end")
    return game


@pytest.mark.parametrize("card", ["6S", "JS", "AS"])
def test_a_play_that_demands_nothing_leaves_the_run_going(card):
    game = three_turns_with(f"{card} ...")
    play(game, card)
    assert seats_that_draw(game, 3) == [0, 0, 1]


@pytest.mark.parametrize("move", ["2S", "JS rank=7", "JS any", "AS suit=H"])
def test_a_war_or_a_demand_ends_the_run(move):
    game = three_turns_with("2S JS AS")
    play(game, move)
    assert seats_that_draw(game, 4) == [1, 2, 0, 1]


def test_a_new_round_of_fours_ends_the_run_and_counts_afresh():
    game = three_turns_with("4D ...")
    play(game, "4D, end, end")
    assert seats_that_draw(game, 2) == [0, 1]


def test_going_out_ends_the_run():
    game = three_turns_with("6S")
    play(game, "6S")
    assert seats_that_draw(game, 3) == [1, 2, 1]


def test_a_seat_that_goes_out_on_a_four_ends_the_round_at_once():
    game = plawno("4H ...", "4S", "6S 6H")
    play(game, "4H, 4S")
    assert (table(game).pending, legal(game)) == ("none", "6S, draw")
    assert seats_that_draw(game, 3) == [2, 0, 2]


# Stand-ins in Pławno


def test_a_plawno_joker_is_listed_as_each_card_that_would_fit():
    game = plawno("XB 6C", "...", face="9H")
    faces = dict.fromkeys(move.faces[0] for move in game.legal_moves(0)[:-1])
    assert text(faces) == "9C 9D 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH 9S"
    assert refusal(game, "XB=6S") == "CARD_DOES_NOT_FIT"


def test_the_face_is_the_card_that_the_joker_stands_for():
    game = plawno("XB ...", "6S 6H")
    play(game, "XB=9S")
    assert (table(game).face, table(game).top_discard, legal(game)) == ("9S", "XB", "6S, draw")


def test_a_stand_in_attacks_answers_and_aims_as_its_card():
    game = plawno("XB ...", "XR ...", "...", "...")
    play(game, "XB=KH, XR=QC target=3, draw")
    assert counts(game) == [2, 2, 2, 7]


def test_a_stand_in_makes_and_meets_a_demand():
    game = plawno("XB ...", "XR ...")
    play(game, "XB=JH rank=7")
    assert {move.faces[0].rank for move in game.legal_moves(1)[:-1]} == {"7", "J", "A"}
    assert refusal(game, "XR=8H") == "CARD_DOES_NOT_FIT"
    play(game, "XR=7C")
    assert table(game).demand is None


@pytest.mark.parametrize("cards", ["3H XB=3S XR=3S", "XB=3H XR=3C 3H"])
def test_stand_ins_count_in_a_set_even_as_a_card_already_in_it(cards):
    game = plawno("3H XB XR ...", "...")
    assert ("3C", "3D", "3H", "3S") in table(game, 0).joker_sets
    assert table(game, 1).joker_sets == ()
    play(game, cards)
    assert table(game).amount == 9


def test_a_stand_in_of_another_rank_spoils_a_set():
    assert refusal(plawno("3H XB", "..."), "3H XB=2H") == "BAD_SET"


@pytest.mark.parametrize(
    ("variant", "move"),
    [
        ("plawno", "XB"),
        ("plawno", "3H XB"),
        ("plawno", "XB=XR"),
        ("plawno", "3H=2H"),
        ("", "XB=2H"),
        ("romanian", "XB=2H"),
    ],
)
def test_a_plawno_joker_and_no_other_card_names_one_of_the_fifty_two(variant, move):
    assert refusal(makao("3H XB 6C", "...", variant=variant), move) == "BAD_STAND_IN"


def test_a_joker_that_is_drawn_again_is_a_joker_again():
    game = plawno("XB 6C 8C", "6H 6D 8D", stock="")
    play(game, "XB=8H, 6H, draw, draw")
    assert holding(game, 1) == "6D 8D XB"
