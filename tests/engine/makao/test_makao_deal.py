from collections import Counter

import pytest

import cardwright
from tests.support.table import (
    PACK,
    bad_option,
    counts,
    error_of,
    holding,
    legal,
    makao,
    on_turn,
    play,
    table,
    text,
)

VARIANTS = ["makao", "makao-romanian", "makao-london", "makao-plawno"]
WITH_JOKERS = [*PACK, "XB", "XR"]


def shuffled(ruleset, **options):
    (deal,) = cardwright.new_game(ruleset, seed=1, **options).deal()
    return deal


def pack_of(ruleset, **options):
    deal = shuffled(ruleset, **options)
    return Counter(card for pile in (*deal.hands, deal.stock) for card in pile)


@pytest.mark.parametrize("ruleset", VARIANTS)
def test_four_seats_are_dealt_five_cards_each(ruleset):
    assert shuffled(ruleset).counts == (5, 5, 5, 5)


def test_only_london_deals_seven_and_only_to_two_players():
    assert [shuffled(ruleset, players=2).counts[0] for ruleset in VARIANTS] == [5, 5, 7, 5]
    assert shuffled("makao-london", players=3).counts == (5, 5, 5)


@pytest.mark.parametrize("ruleset", VARIANTS)
def test_up_to_five_players_use_one_pack_and_more_use_two(ruleset):
    pack = PACK if ruleset == "makao-london" else WITH_JOKERS
    assert pack_of(ruleset, players=5) == Counter(pack)
    assert pack_of(ruleset, players=6) == Counter(pack * 2)


def test_the_table_may_choose_its_packs():
    assert pack_of("makao", players=2, decks=2) == Counter(WITH_JOKERS * 2)
    assert pack_of("makao", players=10, decks=1, jokers=False) == Counter(PACK)


def test_romanian_sevens_may_be_taken_out_of_the_pack():
    missing = Counter(WITH_JOKERS) - pack_of("makao-romanian", sevens="removed")
    assert text(missing) == "7C 7D 7H 7S"


def test_there_must_be_cards_enough_to_deal_and_turn_one_up():
    assert bad_option("makao-romanian", players=10, decks=1, sevens="removed") == "decks"


@pytest.mark.parametrize("variant", ["", "romanian", "london", "plawno"])
@pytest.mark.parametrize("face", ["2H", "4H", "5H", "JH", "KH", "AH"])
def test_the_card_turned_up_has_no_effect(variant, face):
    game = makao("9H 9C", "...", variant=variant, face=face)
    assert (on_turn(game), legal(game), table(game).pending) == (0, "9H, draw", "none")


def test_a_joker_turned_up_goes_under_the_stock():
    game = makao("6C", "6D", face="XR", stock="XB 9H 8S")
    assert (table(game).face, table(game).stock_count) == ("9H", 3)
    play(game, "draw, draw, draw")
    assert (holding(game, 0), holding(game, 1)) == ("6C 8S XB", "6D XR")


@pytest.mark.parametrize(("hands_played", "order"), [(0, [0, 1, 2, 0]), (2, [2, 0, 1, 2])])
def test_the_seat_left_of_the_dealer_starts_and_play_goes_clockwise(hands_played, order):
    game = makao("...", "...", "...", hands_played=hands_played)
    assert [play(game, "draw")[0].seat for _ in order] == order


def test_a_given_deal_may_be_uneven_and_leave_cards_out():
    game = makao("6C", "6D 7D 8D", stock="")
    assert (counts(game), table(game).stock_count) == ([1, 3], 0)


def test_two_packs_hold_a_card_twice():
    assert holding(makao("6C 6C", "6D", decks=2), 0) == "6C 6C"


@pytest.mark.parametrize(
    ("hands", "stock", "options"),
    [
        pytest.param([["6C"], []], ["9H"], {}, id="an empty hand"),
        pytest.param([["6C"]], ["9H"], {}, id="a hand missing"),
        pytest.param(None, ["9H"], {}, id="a stock alone"),
        pytest.param([["6C"], ["6D"]], None, {}, id="no stock"),
        pytest.param([["6C"], ["6D"]], ["XB", "XR"], {}, id="only jokers to turn up"),
        pytest.param([["6C"], ["6D"]], ["6C"], {}, id="twice in one pack"),
        pytest.param([["6C"], ["6C"]], ["6C"], {"decks": 2}, id="three times in two"),
        pytest.param([["XB"], ["6D"]], ["9H"], {"jokers": False}, id="not in the pack"),
    ],
)
def test_a_deal_that_could_not_be_played_is_refused(hands, stock, options):
    game = cardwright.new_game("makao", players=2, **options)
    assert error_of(game.deal, hands, stock).reason == "BAD_DEAL"
    assert game.phase == "waiting"


def test_hands_are_closed_unless_the_table_opens_them():
    assert [seat.cards for seat in makao("6C", "6D").view(0).seats] == [(), ()]


@pytest.mark.parametrize("viewer", [None, 1])
def test_open_hands_show_every_hand_but_never_the_stock(viewer):
    game = makao("6C", "6D", stock="8S QD", open_hands=True)
    _, drew = play(game, "draw")
    view = game.view(viewer)
    assert [text(seat.cards) for seat in view.seats] == ["6C 8S", "6D"]
    assert drew.for_seat(viewer).cards == ("8S",)
    assert "QD" not in str(view.to_dict())


@pytest.mark.parametrize(
    ("ruleset", "name", "value"),
    [
        ("makao", "players", 1),
        ("makao", "players", 11),
        ("makao", "decks", 0),
        ("makao", "decks", 3),
        ("makao", "makao_penalty", 0),
        ("makao", "makao_penalty", 11),
        ("makao", "sevens", "cancel"),
        ("makao", "target_score", 500),
        ("makao-romanian", "jack_draws_until", True),
        ("makao-romanian", "sevens", "wild"),
        ("makao-london", "jokers", False),
        ("makao-london", "jack_draws_until", False),
        ("makao-london", "target_score", 10_001),
        ("makao-plawno", "sevens", "plain"),
    ],
)
def test_an_option_out_of_range_or_of_another_variant_is_refused(ruleset, name, value):
    assert bad_option(ruleset, **{name: value}) == name
