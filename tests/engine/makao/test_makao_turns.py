"""What fits, sets, drawing, and the stock."""

import pytest

import cardwright
from tests.support.table import (
    PACK,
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

every_variant = pytest.mark.parametrize("variant", ["", "romanian", "london", "plawno"])


@every_variant
def test_a_card_fits_by_rank_or_suit_and_becomes_the_face(variant):
    game = makao("9S 6H 8C", "...", variant=variant, face="9H")
    assert (legal(game), refusal(game, "8C")) == ("6H, 9S, draw", "CARD_DOES_NOT_FIT")
    play(game, "9S")
    assert (table(game).face, on_turn(game)) == ("9S", 1)


@pytest.mark.parametrize(
    ("variant", "wild"), [("", ""), ("romanian", "7S AS"), ("london", "QS AS"), ("plawno", "")]
)
def test_only_a_variants_wild_cards_fit_on_anything(variant, wild):
    game = makao("2S-8S TS-AS", "...", variant=variant, face="9H")
    assert text(move for move in map(str, game.legal_moves(0)) if move in PACK) == wild


@pytest.mark.parametrize(
    ("variant", "plain"),
    [
        ("", "5S-TS QH QS KC KD"),
        ("romanian", "5S 6S 8S-KS QH KH"),
        ("london", "4S 6S-JS KC KD KS"),
        ("plawno", "5S-TS QC QD QH QS KC KD"),
    ],
)
def test_a_plain_card_only_passes_the_turn(variant, plain):
    for card in makao(plain, "2C").view(0).hand:
        game = makao(f"{card} ...", "...", "...", variant=variant, face=f"2{card.suit}")
        assert "=" not in legal(game)
        play(game, card)
        assert (on_turn(game), table(game).pending, table(game).clockwise) == (1, "none", True)


@every_variant
def test_a_seat_may_draw_even_if_it_could_play_and_that_ends_its_turn(variant):
    game = makao("6H 6C", "...", variant=variant, stock="8H 8S")
    play(game, "draw")
    assert (holding(game, 0), on_turn(game)) == ("6C 6H 8H", 1)


def test_a_drawn_card_is_seen_only_by_the_seat_that_drew_it():
    _, drew = play(makao("...", "...", stock="QH"), "draw")
    assert [drew.for_seat(seat).cards for seat in (0, 1, None)] == [("QH",), (), ()]
    assert drew.for_seat(1).count == 1


def test_with_nothing_to_accept_or_keep_a_turn_cannot_just_end():
    assert refusal(makao("...", "..."), "end") == "NOTHING_TO_END"


@pytest.mark.parametrize("move", ["6H", "draw", "end"])
def test_a_seat_waits_for_its_turn(move):
    game = makao("...", "6H ...")
    assert (legal(game, 1), refusal(game, move, seat=1)) == ("", "NOT_YOUR_TURN")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("6C=6H 3H rank=2 target=1", "CARD_NOT_HELD"),
        ("6C=6H 2C rank=2 target=1", "BAD_STAND_IN"),
        ("6C 2C rank=2 target=1", "BAD_SET"),
        ("6C rank=2 target=1", "CARD_DOES_NOT_FIT"),
        ("6H rank=2 target=1", "BAD_DEMAND"),
        ("6H target=1", "BAD_TARGET"),
    ],
)
def test_a_plays_reasons_come_in_a_fixed_order(move, reason):
    assert refusal(makao("2C 6C 6H", "..."), move) == reason


# Sets


@pytest.mark.parametrize(
    ("variant", "ranks"),
    [("", "234K"), ("romanian", "234"), ("london", ""), ("plawno", "23456789TJQKA")],
)
def test_each_variant_allows_sets_of_its_own_ranks(variant, ranks):
    for rank in "23456789TJQKA":
        pair = f"{rank}C {rank}D"
        game = makao(f"{pair} {rank}S", "...", variant=variant, face=f"{rank}H")
        if rank in ranks:
            assert list(map(text, game.view(0).sets)) == [f"{pair} {rank}S"]
            play(game, pair)
            assert holding(game, 0) == f"{rank}S"
        else:
            assert (game.view(0).sets, refusal(game, pair)) == ((), "BAD_SET")


def test_the_first_card_of_a_set_must_fit_and_the_last_becomes_the_face():
    game = makao("3H 3S 3D ...", "...")
    assert refusal(game, "3S 3H") == "CARD_DOES_NOT_FIT"
    play(game, "3H 3D 3S")
    assert (table(game).face, table(game).amount) == ("3S", 9)


def test_a_set_is_offered_only_to_the_seat_on_turn_and_only_if_a_card_of_it_fits():
    game = makao("2C 2D 3H 3S", "4H 4S")
    assert (game.view(0).sets, game.view(1).sets) == ((("3H", "3S"),), ())
    assert legal(game) == "3H, draw"


@pytest.mark.parametrize(
    ("variant", "cards"), [("", "2H 3H"), ("", "2H XB"), ("", "XB XR"), ("romanian", "XB XR")]
)
def test_mixed_ranks_and_jokers_make_no_set(variant, cards):
    assert refusal(makao("2H 3H XB XR", "...", variant=variant), cards) == "BAD_SET"


def test_a_set_names_a_card_only_as_often_as_it_is_held():
    game = makao("2H 2H ...", "...", decks=2)
    assert refusal(game, "2H 2H 2H") == "CARD_NOT_HELD"
    assert legal(game) == "2H, draw"
    play(game, "2H 2H")
    assert table(game).amount == 4


# The stock


def test_after_a_given_deal_the_discards_are_turned_over_with_the_oldest_on_top():
    game = makao("6H TH 6C", "8H 8C 8D", face="9H", stock="")
    (restocked,) = of_kind("restocked", play(game, "6H, 8H, TH, draw"))
    assert (text(restocked.stock), table(game).face) == ("9H 6H 8H", "TH")
    assert holding(game, 1) == "8C 8D 9H"
    assert (restocked.for_seat(1).stock, restocked.for_seat(1).count) == ((), 3)


def test_the_stock_is_not_renewed_until_a_card_must_be_drawn_from_it():
    game = makao("6H ...", "...", stock="QS")
    assert of_kind("restocked", play(game, "6H, draw")) == []
    assert (table(game).stock_count, table(game).discard_count) == (0, 2)


def test_after_a_shuffled_deal_all_discards_but_the_top_one_are_shuffled():
    game = cardwright.new_game("makao-london", seed=1, players=2)
    discards, restocks = [game.deal()[0].face], []
    while not restocks:
        moves = game.legal_moves(on_turn(game))
        move = str(moves[0]) if counts(game)[on_turn(game)] > 2 else "draw"
        discards += [move] if move in PACK else []
        restocks = of_kind("restocked", play(game, move))
    assert sorted(restocks[0].stock) == sorted(discards[:-1])
    assert list(restocks[0].stock) not in (discards[:-1], discards[-2::-1])


def test_a_penalty_larger_than_the_stock_goes_on_into_the_discards():
    game = makao("6H 3H 6C 8C", "8H 6D 8D", stock="QS")
    play(game, "6H, 8H, 3H, draw")
    assert holding(game, 1) == "6D 8D 6H 9H QS"
    assert table(game).stock_count == 1


def test_a_penalty_larger_than_every_card_left_takes_what_there_is():
    game = makao("KH 6C 8C", "6D 8D", stock="QS")
    play(game, "KH, draw")
    assert (holding(game, 1), table(game).pending, on_turn(game)) == ("6D 8D 9H QS", "none", 0)


def test_with_no_card_to_be_had_a_seat_draws_nothing_and_its_turn_ends():
    game = makao("...", "...", stock="", play_drawn_card=True)
    play(game, "draw")
    assert (counts(game), on_turn(game)) == ([2, 2], 1)


# Playing the card drawn


def after_drawing(card, hand="6H 6C", **options):
    game = makao(hand, "...", stock=f"{card} QS", play_drawn_card=True, **options)
    play(game, "draw")
    return game


def test_by_option_a_seat_may_play_the_card_that_it_drew():
    game = after_drawing("8H")
    assert (on_turn(game), legal(game)) == (0, "8H, end")
    play(game, "8H")
    assert (on_turn(game), table(game).face) == (1, "8H")


def test_a_seat_may_keep_the_card_that_it_drew():
    game = after_drawing("8H")
    play(game, "end")
    assert (on_turn(game), holding(game, 0)) == (1, "6C 6H 8H")


@pytest.mark.parametrize("move", ["2S", "6H", "2H 2S", "draw"])
def test_after_drawing_no_other_card_set_or_draw_is_open(move):
    game = after_drawing("2H", hand="2S 6H")
    assert (game.view(0).sets, refusal(game, move)) == ((), "MUST_ANSWER_OR_END")


def test_a_seat_is_asked_even_if_the_card_does_not_fit_so_others_learn_nothing():
    game = after_drawing("8S")
    assert (legal(game), refusal(game, "8S")) == ("end", "MUST_ANSWER_OR_END")
    assert table(game, 0).drawn == "8S"
    assert game.view(1) == after_drawing("8H").view(1)


def test_a_drawn_card_keeps_its_power():
    game = after_drawing("2H")
    play(game, "2H")
    assert (table(game).pending, table(game).amount) == ("attack", 2)


def test_a_seat_that_takes_an_attack_is_not_asked_though_only_one_card_came():
    game = makao("2H ...", "...", stock="", play_drawn_card=True)
    play(game, "2H, draw")
    assert (counts(game), on_turn(game)) == ([2, 3], 0)


@pytest.mark.parametrize(("card", "moves"), [("7C", "7C, end"), ("8H", "end")])
def test_a_drawn_card_must_meet_the_demand_that_stood_before_the_draw(card, moves):
    game = makao("JH ...", "...", stock=card, play_drawn_card=True, jack_draws_until=False)
    play(game, "JH rank=7, draw")
    assert legal(game) == moves
    play(game, "end")
    assert table(game).demand is None


def test_a_draw_until_the_rank_comes_asks_nothing():
    game = makao("JH ...", "...", stock="QS 7C", play_drawn_card=True)
    play(game, "JH rank=7, draw")
    assert on_turn(game) == 0
