"""Each rule of thumb of Makao, as a moment at the table."""

import pytest

import cardwright
from cardwright import LEVELS
from cardwright.advice.arena import Match, estimate
from cardwright.advice.suggesting import reads_history
from tests.engine.bots.moments import hint
from tests.support.table import counts, legal, makao, play, table

FIVE_CARDS = "5C 5D 5S 7C 7D"
every_level = pytest.mark.parametrize("level", LEVELS)
thinking_levels = pytest.mark.parametrize("level", ["tactics", "search"])


@every_level
def test_the_play_that_leaves_one_card_calls(level):
    assert hint(makao("7H 8C", "..."), level)[0] == "7H makao"


@pytest.mark.parametrize("level", [level for level in LEVELS if level != "novice"])
def test_a_call_that_is_due_comes_first_and_a_silent_seat_is_caught(level):
    game = makao("7H 8C", "...")
    play(game, "7H")
    assert hint(game, level, seat=0) == ("makao", "CALL_MAKAO")
    assert hint(game, level, seat=1) == ("catch 0", "CATCH_SILENT")


def test_random_plays_a_card_when_it_can():
    assert hint(makao("7H ...", FIVE_CARDS), "random") == ("7H", "RANDOM")


def test_a_seat_with_nothing_that_fits_draws():
    assert hint(makao("...", FIVE_CARDS)) == ("draw", "NOTHING_FITS")


@pytest.mark.parametrize(
    ("hand", "expected"), [("2S ...", ("2S", "PASS_IT_ON")), ("3S ...", ("draw", "NO_ANSWER"))]
)
def test_an_attack_is_answered_if_it_can_be(hand, expected):
    game = makao("2H ...", hand)
    play(game, "2H")
    assert hint(game) == expected


def test_a_wild_answer_is_saved_while_a_plain_card_fits():
    assert hint(makao("7S 8H ...", "5C 5D 5S", variant="romanian")) == ("8H", "SAVE_ANSWERS")


def test_the_card_played_leaves_the_longest_suit_on_top():
    assert hint(makao("6H 9C 8C TC", FIVE_CARDS)) == ("9C", "KEEP_SUIT")


def test_a_set_ends_in_the_suit_that_is_left():
    assert hint(makao("8H 8C 8S 6C TC", FIVE_CARDS, variant="plawno")) == ("8H 8S 8C", "SHED_SET")


def test_a_joker_joins_the_set_that_goes_out():
    assert hint(makao("8H 8C XB", FIVE_CARDS, variant="plawno")) == ("8H 8C XB=8H", "GO_OUT")


def test_a_jack_demands_the_rank_that_the_hand_holds():
    assert hint(makao("JH 8C 8S 6D", FIVE_CARDS)) == ("JH rank=8", "DEMAND_RANK")


def test_an_ace_demands_the_longest_suit():
    assert hint(makao("AH 8S TS 6D", FIVE_CARDS)) == ("AH suit=S", "DEMAND_SUIT")


def test_a_seat_that_is_nearly_out_is_attacked():
    assert hint(makao("2H 8H 6D", FIVE_CARDS))[0] == "8H"
    assert hint(makao("2H 8H 6D", "5C 5D")) == ("2H", "ATTACK_NEXT")


def test_a_four_goes_before_the_card_that_can_follow_it():
    assert hint(makao("4H 8H 6D", FIVE_CARDS)) == ("4H", "GAIN_TURN")


def test_the_queen_of_clubs_aims_a_war_at_the_shortest_hand():
    game = makao("2H 9C ...", "QC ...", FIVE_CARDS, "7H 7S", variant="plawno")
    play(game, "2H")
    assert hint(game) == ("QC target=3", "PASS_IT_ON")


def test_the_costlier_card_is_shed_when_a_scored_hand_is_nearly_over():
    assert hint(makao("TH 6H 8D", "5C 5D", variant="london")) == ("TH", "SHED_POINTS")


def test_power_cards_are_held_back_from_a_thin_stock():
    assert hint(makao("JH 4H 8H 6D", FIVE_CARDS, stock="6C 8C")) == ("8H", "THIN_STOCK")


@pytest.mark.parametrize(
    "option",
    [
        dict(sets="any"),
        dict(sets="none"),
        dict(free_queens=True),
        dict(attack_answers="rank_or_suit"),
        dict(rank_demand="round"),
    ],
    ids=str,
)
def test_tactics_beats_random_under_each_house_rule(option):
    def bot(level):
        return lambda view: cardwright.suggest(view, level).move

    options = dict(players=2, jack_draws_until=False, **option)  # which keeps the hands short
    match = Match("makao", options, bot("tactics"), bot("random"))
    for _ in range(60):
        match.play_deal("house rules")
    wins = estimate([outcome.wins for outcome in match.outcomes])
    assert wins.mean - wins.margin > 0.5


def test_tactics_bots_finish_a_hand_before_the_move_limit():
    for seed in range(4):
        game = cardwright.new_game("makao", seed=seed)
        game.deal()
        while game.to_act:
            seat = game.to_act[0]
            game.apply(seat, cardwright.suggest(game.view(seat, history=False)).move)
        assert sum(seat.card_count > 0 for seat in game.view().seats) == 1


# Moves that are easily overlooked


@thinking_levels
def test_an_ace_demands_nothing_when_its_own_suit_is_the_one_to_leave(level):
    game = makao("AH 9H", "5D 6S 7D", face="AS", stock="8S TS 6D 8D TD 7S 5S 9D")
    assert hint(game, level)[0] in ("AH makao", "AH any makao")


@thinking_levels
@pytest.mark.parametrize(
    ("variant", "hand", "expected"),
    [
        ("plawno", "XB 8C 8S", "XB=8H 8"),  # only the joker can lead the set
        ("plawno", "XB XR", "XB=KH XR=K"),
        ("polish", "9C 9D 9S", "9"),
        ("romanian", "4H 4S 4D 8S", "4H 4"),  # the set must end in spades
        ("london", "5H 5S 8S", "5H"),
    ],
)
def test_a_sure_way_out_is_taken(level, variant, hand, expected):
    game = makao(hand, "TD 6D", variant=variant)
    assert hint(game, level)[0].startswith(expected)
    while game.to_act == (0,):
        play(game, hint(game, level)[0])
    assert counts(game)[0] == 0


@thinking_levels
@pytest.mark.parametrize(
    ("variant", "hand", "rival", "right"),
    [
        ("plawno", "XB 8H 6C TC", "7H", "XB="),
        ("romanian", "XB 8H 6C TC", "6H", "XB"),
        ("", "AH 8H 5H 6H", "7H", "AH suit="),
        ("", "JH 8C 8S 6H", "8H", "JH rank="),
        ("polish", "9C 9D 6D 7D", "TD", "9"),
    ],
)
def test_a_last_card_that_is_in_view_is_kept_from_going_out(level, variant, hand, rival, right):
    game = makao(hand, rival, variant=variant, open_hands=True)
    game.apply(1, "makao")
    move, _ = hint(game, level)
    play(game, move)
    assert right in move
    assert legal(game) in ("draw", "end")


@pytest.mark.parametrize("variant", ["plawno", "romanian"])
def test_a_joker_attacks_a_hidden_last_card_though_another_card_fits(variant):
    game = makao("XB 8H 6C", "7D", variant=variant, face="9H")
    game.apply(1, "makao")
    play(game, hint(game)[0])
    assert table(game).pending == "attack"


@thinking_levels
def test_a_jack_demands_the_rank_of_the_last_card_though_that_card_fits(level):
    assert hint(makao("JH 8H", FIVE_CARDS), level)[0] == "JH rank=8 makao"


def test_a_joker_turns_play_away_from_a_last_card():
    game = makao("XB 8H 6C", "7D", FIVE_CARDS.replace("7D", "7S"))
    game.apply(1, "makao")
    assert hint(game)[0] == "XB"


def test_a_card_is_drawn_when_the_only_play_would_let_a_rival_out():
    game = makao("9C 6S 7S", "TC", open_hands=True)
    game.apply(1, "makao")
    assert hint(game) == ("draw", "BLOCK_RIVAL")


@thinking_levels
def test_a_london_seat_stays_in_when_going_out_would_lose_the_game(level):
    def advice(scores):
        game = makao("8H", "6C 7C", "AS KH 3S", variant="london", scores=scores, open_hands=True)
        game.apply(0, "makao")
        return hint(game, level)

    assert advice([100, 150, 400]) == ("8H", "GO_OUT")
    assert advice([150, 100, 400]) == ("draw", "STAY_IN")


# The house rules


def test_a_free_queen_is_kept_while_another_card_fits():
    assert hint(makao("QS 8H 6C", FIVE_CARDS, variant="polish")) == ("8H", "SAVE_ANSWERS")


def test_an_attack_is_answered_in_suit():
    game = makao("2H ...", "3H ...", variant="polish")
    play(game, "2H")
    assert hint(game) == ("3H", "PASS_IT_ON")


def test_a_demand_that_goes_round_is_for_a_rank_that_the_seat_holds_or_none():
    assert hint(makao("JH 8C KD", FIVE_CARDS, variant="polish"))[0] == "JH rank=8"
    assert hint(makao("JH KC KD", FIVE_CARDS, variant="polish"))[0] in ("JH", "JH any")


@pytest.mark.parametrize("level", ["random", "tactics"])
def test_a_level_that_is_said_not_to_read_the_history_moves_alike_without_it(level):
    assert (reads_history("makao", level), reads_history("makao", "search")) == (False, True)
    game = cardwright.new_game("makao", seed=1)
    game.deal()
    for _ in range(60):
        seat = game.to_act[0]
        found = cardwright.suggest(game.view(seat), level)
        assert found == cardwright.suggest(game.view(seat, history=False), level)
        game.apply(seat, found.move)
