import pytest

import cardwright
from tests.support.table import (
    counts,
    holding,
    legal,
    makao,
    of_kind,
    on_turn,
    play,
    play_out,
    refusal,
    table,
    text,
)

with_jacks = pytest.mark.parametrize("variant", ["", "plawno"])


def demands_open(card, variant):
    game = makao(f"{card} ...", "...", variant=variant)
    return text(move.demand for move in game.legal_moves(0)[:-1] if move.demand)


def playable(game):
    held = game.view(on_turn(game)).hand
    return text(move for move in legal(game).split(", ") if move in held)


@with_jacks
def test_a_jack_may_demand_a_rank_from_five_to_ten_or_any(variant):
    assert demands_open("JH", variant) == "rank=5 rank=6 rank=7 rank=8 rank=9 rank=T any"


@pytest.mark.parametrize(
    ("variant", "demands"),
    [
        ("", "suit=C suit=D suit=S any"),
        ("romanian", "suit=C suit=D suit=H suit=S"),
        ("london", "suit=C suit=D suit=H suit=S"),
        ("plawno", "suit=C suit=D suit=H suit=S any"),
    ],
)
def test_what_an_ace_may_demand_goes_by_variant(variant, demands):
    assert demands_open("AH", variant) == demands


@pytest.mark.parametrize(
    ("variant", "move"),
    [
        *(("", f"JH rank={rank}") for rank in "234JQKA"),
        ("", "JH suit=S"),
        ("", "AH rank=7"),
        ("", "AH suit=H"),
        ("", "QH suit=S"),
        ("", "QH any"),
        ("romanian", "JH rank=7"),
        ("romanian", "AH any"),
        ("london", "JH any"),
        ("london", "AH any"),
        ("london", "QH suit=S"),
        ("plawno", "JH rank=4"),
    ],
)
def test_a_demand_that_the_card_cannot_make_is_refused(variant, move):
    assert refusal(makao("JH QH AH", "...", variant=variant), move) == "BAD_DEMAND"


@pytest.mark.parametrize("card", ["JH", "AH"])
def test_a_demand_is_optional(card):
    game = makao(f"{card} ...", "6H 6S")
    play(game, card)
    assert (table(game).demand, legal(game)) == (None, "6H, draw")


def test_a_set_makes_one_demand():
    game = makao("JH JS ...", "...", variant="plawno")
    assert refusal(game, "JH JS rank=7 rank=8") == "BAD_MOVE"
    play(game, "JH JS rank=7")
    assert str(table(game).demand) == "rank=7"


@pytest.mark.parametrize(
    ("variant", "extra", "fitting"),
    [
        ("", "XB", "AC 6S XB"),
        ("romanian", "XB", "7C AC 6S XB"),
        ("london", "", "QC AC 6S"),
        ("plawno", "", "JC AC 6S"),
    ],
)
def test_a_suit_demand_takes_that_suit_an_ace_or_a_wild_card(variant, extra, fitting):
    game = makao("AH ...", f"7C JC QC AC 6H 6S {extra}", variant=variant)
    play(game, "AH suit=S")
    assert (playable(game), refusal(game, "6H")) == (fitting, "CARD_DOES_NOT_FIT")


@pytest.mark.parametrize("move", ["JH any", "AH any"])
def test_every_card_fits_a_demand_for_any(move):
    game = makao("JH AH 6C", "2C 8D KS")
    play(game, move)
    assert playable(game) == "2C 8D KS"


def test_a_rank_demand_takes_that_rank_or_a_jack_and_no_wild_card():
    game = makao("JH ...", "7C JS 6H AH XB")
    play(game, "JH rank=7")
    assert (playable(game), refusal(game, "XB")) == ("7C JS", "CARD_DOES_NOT_FIT")


def test_a_jack_on_a_jack_replaces_the_demand():
    game = makao("JH 7C 8C", "JS ...")
    play(game, "JH rank=7, JS rank=8")
    assert playable(game) == "8C"


@pytest.mark.parametrize(
    ("first", "then"), [("AH", "JC"), ("AH suit=S", "JC"), ("JH", "AC"), ("JH rank=7", "AC")]
)
def test_only_in_plawno_jacks_and_aces_fit_on_each_other_demand_or_not(first, then):
    plawno, classic = (makao("JH AH 6C", f"{then} 6D", variant=name) for name in ("plawno", ""))
    play(plawno, first)
    play(classic, first)
    assert (playable(plawno), playable(classic)) == (then, "")


@pytest.mark.parametrize("move", ["AH suit=S", "AH any", "JH any"])
def test_a_demand_for_a_suit_or_any_stands_until_a_card_is_played_on_it(move):
    game = makao("JH AH 6C", "6S ...", "...")
    play(game, f"{move}, draw, draw, draw")
    assert str(table(game).demand) == move[3:]
    play(game, "6S")
    assert table(game).demand is None


@pytest.mark.parametrize("turn", ["7C", "draw"])
def test_a_rank_demand_binds_one_seat_and_ends_with_its_turn(turn):
    game = makao("JH ...", "7C ...", "QC QH", stock="KD")
    play(game, f"JH rank=7, {turn}")
    assert (table(game).demand, playable(game)) == (None, "QC" if turn == "7C" else "QH")


def test_a_rank_demand_passes_over_a_seat_that_misses_its_turn():
    game = makao("4H 4S JS 6C", "...", "7C 6S 8S", stock="KD KC")
    play(game, "4H 4S, end, 6S, JS rank=7")
    assert (on_turn(game), playable(game)) == (2, "7C")


@with_jacks
def test_a_seat_draws_until_the_rank_comes_and_no_joker_or_jack_stops_it(variant):
    game = makao("JH ...", "6D 8D", "...", variant=variant, stock="QS XB JC 7S 7D")
    (drew,) = of_kind("drew", play(game, "JH rank=7, draw"))
    assert holding(game, 1) == "JC 6D 8D QS XB"
    assert (table(game).face, table(game).demand, on_turn(game)) == ("7S", None, 2)
    assert (drew.for_seat(0).cards, drew.for_seat(0).played) == ((), "7S")


def test_the_card_that_comes_never_joins_the_hand_so_a_call_stands():
    game = makao("6H JH 6C 8C", "8H 8D", stock="7S")
    play(game, "6H, 8H makao, JH rank=7, draw")
    assert (holding(game, 1), refusal(game, "catch 1")) == ("8D", "NOTHING_TO_CATCH")


def test_if_the_stock_holds_no_such_card_it_is_an_ordinary_draw():
    game = makao("JH ...", "6D 8D", face="7H", stock="QS KS")
    play(game, "JH rank=7, draw")
    assert (holding(game, 1), table(game).face, on_turn(game)) == ("6D 8D QS", "JH", 0)


@pytest.mark.parametrize(
    ("players", "option", "cards_drawn"), [(5, None, 2), (6, None, 1), (6, True, 2), (2, False, 1)]
)
def test_drawing_until_is_the_default_for_up_to_five_players(players, option, cards_drawn):
    others = ["2C", "2D", "2S", "3C", "3D"][: players - 1]
    game = makao("JH ...", *others, stock="QS KS 7S", jack_draws_until=option)
    play(game, "JH rank=7, draw")
    assert counts(game)[1] == 1 + cards_drawn


def test_a_demand_is_not_left_over_from_the_last_hand():
    game = makao("AH", "6C", variant="london")
    play(game, "AH suit=S")
    game.deal([["6C", "8C"], ["6H", "6S"]], ["9H"])
    assert (table(game).demand, legal(game)) == (None, "6H, draw")


def test_nothing_else_is_left_over_from_the_last_hand():
    game = makao("6H 2H", "8H 8C", variant="london", seed=1)
    play(game, "6H makao, 8H makao")
    play_out(game)
    fresh = cardwright.new_game("makao-london", seed=1, players=2, hands_played=1)
    assert game.deal() == fresh.deal()
    assert table(game) == table(fresh)
