import pytest

import cardwright
from tests.support.table import (
    PACK,
    cards,
    dealt,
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

# Seat 1 has no club, and holds penalty cards and others.
A_VOID_IN_CLUBS = ("2C-JC 2D 2H 2S", "3D 3H-QH QS 3S", "QC KC 4D-AD", "AC KH AH 4S-JS KS AS")


def hearts(*hands, **options):
    return dealt("hearts", *hands, passing=False, **options)


def on_lead_with(holding, **options):
    """Seat 0 has won a first trick of clubs, and holds these twelve cards."""
    rest = [card for card in PACK if card not in cards(f"AC 2C-4C {holding}")]
    others = [text([club, *rest[seat::3]]) for seat, club in enumerate(cards("2C-4C"))]
    game = hearts(f"AC {holding}", *others, **options)
    play(game, "2C, 3C, 4C, AC")
    return game


def test_the_first_lead_must_be_the_two_of_clubs():
    game = hearts()
    assert legal(game) == "2C"
    assert refusal(game, "3C") == "MUST_LEAD_LOWEST_CLUB"


def test_play_goes_clockwise_and_wraps_round():
    game = hearts("2D-AD", "2H-AH", "2C-AC", "2S-AS")
    moved = of_kind("moved", play(game, "2C, 2S, 2D, 2H"))
    assert [event.seat for event in moved] == [2, 3, 0, 1]


def test_a_seat_follows_suit_if_it_can():
    game = hearts(*A_VOID_IN_CLUBS)
    play(game, "2C, 3D")
    assert legal(game) == "QC, KC"
    error = refused(game, "AD")
    assert (error.reason, error.details) == ("MUST_FOLLOW_SUIT", {"suit": "C", "cards": "QC KC"})


def test_a_seat_that_cannot_follow_plays_any_card():
    game = hearts(*A_VOID_IN_CLUBS)
    play(game, "2C, 3D, QC, AC, 4S, 2S, 3S")
    assert legal(game) == ", ".join(cards("KC 4D-AD"))


@pytest.mark.parametrize("card", ["3H", "QS"])
def test_no_penalty_card_falls_on_the_first_trick(card):
    game = hearts(*A_VOID_IN_CLUBS)
    play(game, "2C")
    assert legal(game) == "3D, 3S"
    assert refusal(game, card) == "NO_POINTS_ON_FIRST_TRICK"


def test_a_seat_with_nothing_but_penalty_cards_plays_any_on_the_first_trick():
    game = hearts("2C-AC", "3H-AH QS", "2D-AD", "2H 2S-JS KS AS")
    play(game, "2C")
    assert legal(game) == ", ".join(cards("3H-AH QS"))


def test_an_option_allows_penalty_cards_on_the_first_trick():
    game = hearts(*A_VOID_IN_CLUBS, points_on_first_trick=True)
    play(game, "2C, QS, QC, AC")
    assert table(game).seats[3].points == 13


def test_the_jack_of_diamonds_is_no_penalty_card_on_the_first_trick():
    game = hearts(jack_of_diamonds=True)
    play(game, "2C")
    assert "JD" in legal(game)


def test_a_heart_may_not_be_led_until_one_has_been_played():
    game = on_lead_with("5D 2H-QH")
    assert legal(game) == "5D"
    assert refusal(game, "2H") == "HEARTS_NOT_BROKEN"


def test_a_seat_with_only_hearts_may_lead_one_and_so_breaks_them():
    game = on_lead_with("2H-KH")
    assert not table(game).hearts_broken
    play(game, "2H")
    assert table(game).hearts_broken


def test_a_seat_with_only_hearts_and_the_queen_must_lead_the_queen():
    game = on_lead_with("QS 2H-QH")
    assert legal(game) == "QS"
    assert refusal(game, "4H") == "HEARTS_NOT_BROKEN"


def test_a_discarded_heart_breaks_hearts():
    game = hearts(*A_VOID_IN_CLUBS)
    play(game, "2C, 3S, QC, AC, AS, 2S, QS, 4D, KS, 2H, 3D, 5D")
    assert "AH" in legal(game)


def test_a_heart_forced_on_the_first_trick_breaks_hearts():
    game = hearts("2C-KC 2D", "AC 2H 3D-KD", "3H-AH QS", "AD 2S-JS KS AS")
    play(game, "2C, AC, 3H, 2S")
    assert "2H" in legal(game)


@pytest.mark.parametrize("breaks", [False, True])
def test_the_queen_of_spades_breaks_hearts_only_by_option(breaks):
    options = {"queen_breaks_hearts": True} if breaks else {}
    game = hearts(*A_VOID_IN_CLUBS, **options)
    play(game, "2C, 3S, QC, AC, AS, 2S, QS, 4D")
    assert table(game).hearts_broken == ("AH" in legal(game)) == breaks


def test_the_highest_card_of_the_suit_led_takes_the_trick_and_leads():
    game = hearts(*A_VOID_IN_CLUBS)
    (trick,) = of_kind("trick_taken", play(game, "2C, 3D, KC, AC"))
    assert (trick.seat, trick.leader, text(trick.cards)) == (3, 0, "2C 3D KC AC")
    assert (on_turn(game), table(game).last_trick.winner, table(game).trick.cards) == (3, 3, ())


def test_there_is_no_trump():
    game = hearts()
    play(game, "2C, AD, AH, AS")
    assert on_turn(game) == 0


@pytest.mark.parametrize(
    ("players", "each", "left_out", "lead"),
    [(3, 17, ["2D"], "2C"), (4, 13, [], "2C"), (5, 10, ["2C", "2D"], "3C")],
)
def test_the_pack_and_the_first_lead_suit_the_number_of_players(players, each, left_out, lead):
    game = cardwright.new_game("hearts", seed=1, players=players, passing=False)
    (deal,) = game.deal()
    assert deal.counts == (each,) * players
    assert [card for card in PACK if not any(card in hand for hand in deal.hands)] == left_out
    assert legal(game) == lead
    assert len(of_kind("trick_taken", play_out(game))) == each
    assert sum(game.score().totals) == 26


@pytest.mark.parametrize("players", [3, 5])
def test_three_or_five_pass_left_then_right_then_not_at_all(players):
    game = cardwright.new_game("hearts", seed=1, players=players, target_score=1000)
    passers = []
    for _ in range(4):
        game.deal()
        passers += [event.from_seat for event in of_kind("received", play_out(game))[:1]] or [None]
    assert passers == [players - 1, 1, None, players - 1]
