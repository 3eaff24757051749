import pytest

import cardwright
from tests.support.table import (
    bad_option,
    counts,
    error_of,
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

HOUSE_RULES = dict(sets="any", free_queens=True, attack_answers="rank_or_suit", rank_demand="round")


def test_polish_is_makao_with_other_defaults():
    others = dict(jokers=False, jack_draws_until=False, play_drawn_card=True, makao_penalty=5)
    polish = cardwright.new_game("makao-polish", seed=1)
    by_hand = cardwright.new_game("makao", seed=1, **HOUSE_RULES, **others)
    assert table(polish).options == table(by_hand).options
    assert polish.deal() == by_hand.deal()
    assert polish.describe() == by_hand.describe()


@pytest.mark.parametrize("ruleset", ["makao-romanian", "makao-london", "makao-plawno"])
@pytest.mark.parametrize("option", HOUSE_RULES)
def test_the_other_variants_have_no_house_rules(ruleset, option):
    assert bad_option(ruleset, **{option: HOUSE_RULES[option]}) == option


def test_too_few_packs_for_the_players_names_both_options():
    error = error_of(cardwright.new_game, "makao-romanian", players=10, decks=1, sevens="removed")
    assert error.details == {"field": "decks", "other": "players"}


# Sets


def test_nines_go_down_together_only_with_sets_of_any_rank():
    assert refusal(makao("9C 9D ...", "..."), "9C 9D") == "BAD_SET"
    game = makao("9C 9D ...", "...", sets="any")
    assert game.view(0).sets == (("9C", "9D"),)
    play(game, "9C 9D")
    assert (table(game).face, counts(game)) == ("9D", [2, 2])


def test_jokers_are_never_a_set():
    game = makao("XB XR ...", "...", sets="any")
    assert (game.view(0).sets, refusal(game, "XB XR")) == ((), "BAD_SET")


def test_with_no_sets_even_twos_go_one_at_a_time():
    game = makao("2H 2S ...", "...", sets="none")
    assert (game.view(0).sets, refusal(game, "2H 2S")) == ((), "BAD_SET")


def test_a_set_of_aces_demands_any_suit_but_the_last_ones():
    game = makao("AH AS ...", "...", sets="any")
    endings = {card: text(demands) for card, demands in table(game, 0).set_endings}
    assert endings == {"AH": "suit=C suit=D suit=S any", "AS": "suit=C suit=D suit=H any"}
    assert table(game, 1).set_endings == table(game).set_endings == ()
    assert refusal(game, "AH AS suit=S") == "BAD_DEMAND"
    play(game, "AH AS suit=H")
    assert str(table(game).demand) == "suit=H"


def test_two_queens_of_hearts_answer_a_king_together():
    game = makao("KH ...", "QH QH QS ...", sets="any", decks=2)
    play(game, "KH")
    assert refusal(game, "QH QS") == "MUST_ANSWER_OR_DRAW"
    play(game, "QH QH")
    assert table(game).amount == 15


# Free queens


def test_a_free_queen_fits_any_face_and_any_card_fits_on_her():
    assert refusal(makao("QS ...", "5D ..."), "QS") == "CARD_DOES_NOT_FIT"
    game = makao("QS ...", "5D ...", free_queens=True)
    play(game, "QS,5D")
    assert table(game).face == "5D"


def test_any_card_fits_a_queen_that_was_turned_up():
    assert legal(makao("5D 7S", "...", face="QC", free_queens=True)) == "5D, 7S, draw"


def test_any_card_fits_a_queen_that_answered_a_king_once_the_attack_is_taken():
    game = makao("KH 5C 7C", "QH 5D 7S", free_queens=True)
    play(game, "KH,QH")
    assert legal(game) == "draw"
    play(game, "draw")
    assert legal(game) == "5D, 7S, draw"


@pytest.mark.parametrize(
    ("move", "open_to_her"),
    [("AH suit=D", "draw"), ("JH rank=7", "draw"), ("2H", "draw"), ("4H", "end")],
)
def test_a_queen_is_not_free_under_a_demand_an_attack_or_a_skip(move, open_to_her):
    game = makao(f"{move[:2]} ...", "QS QC", free_queens=True)
    play(game, move)
    assert legal(game) == open_to_her


# Answers by rank or suit


def test_a_three_answers_a_two_of_its_suit():
    game = makao("2H ...", "3H 3S KH KS", attack_answers="rank_or_suit")
    play(game, "2H")
    assert legal(game) == "3H, KH, draw"
    play(game, "3H")
    assert (table(game).amount, table(game).attack_rank) == (5, "3")


def test_the_queen_of_hearts_answers_only_while_the_attack_counts_as_a_kings():
    hands = "KH QH ...", "2H 2S ..."
    game = makao(*hands, attack_answers="rank_or_suit")
    play(game, "KH,2H")
    assert refusal(game, "QH") == "MUST_ANSWER_OR_DRAW"
    game = makao(*hands[::-1], attack_answers="rank_or_suit")
    play(game, "2H,KH,draw")
    assert counts(game) == [10, 3]
    game = makao("2H QH ...", "KH ...", attack_answers="rank_or_suit")
    play(game, "2H,KH,QH")
    assert table(game).amount == 12


def test_the_king_of_spades_as_an_answer_keeps_the_direction_and_the_opener():
    game = makao("2S ...", "KS ...", "...", face="9S", attack_answers="rank_or_suit")
    play(game, "2S,KS")
    assert (on_turn(game), table(game).opener, table(game).amount) == (2, 0, 7)


def test_a_two_sends_a_backward_attack_on_backwards():
    game = makao("KS ...", "...", "...", "2S ...", face="9S", attack_answers="rank_or_suit")
    play(game, "KS,2S")
    assert on_turn(game) == 2
    play(game, "draw")
    assert (on_turn(game), counts(game)[2]) == (1, 9)


def test_each_card_of_an_answering_set_is_judged_after_those_before_it():
    game = makao("2H ...", "3H 3S KH KD", attack_answers="rank_or_suit")
    play(game, "2H")
    assert game.view(1).sets == (("3H", "3S"),)
    assert refusal(game, "3S 3H") == refusal(game, "KH KD") == "MUST_ANSWER_OR_DRAW"
    play(game, "3H 3S")
    assert table(game).amount == 8


# A demand that goes round


def demand_after(game, moves):
    play(game, moves)
    return str(table(game).demand or ""), table(game).demand_turns


def going_round(*hands, **options):
    return makao(*hands, **{"rank_demand": "round", "jack_draws_until": False, **options})


def test_a_demand_goes_round_and_binds_the_jacks_player_last():
    game = going_round("JH 7S 5C ...", "7C ...", "...")
    assert demand_after(game, "JH rank=7") == ("rank=7", 3)
    assert demand_after(game, "7C,draw") == ("rank=7", 1)
    assert legal(game) == "7S, draw"
    assert demand_after(game, "7S") == ("", 0)


def test_a_jack_that_goes_out_binds_only_the_others():
    game = going_round("JH", "...", "...")
    assert demand_after(game, "JH rank=7,draw") == ("rank=7", 1)
    assert demand_after(game, "draw") == ("", 0)


def test_a_missed_turn_counts_in_the_round():
    game = going_round("4H 4S ...", "...", "JS ...")
    play(game, "4H 4S,end")
    assert demand_after(game, "JS rank=7,draw") == ("rank=7", 1)
    assert on_turn(game) == 2


def test_a_draw_and_the_move_after_it_are_one_turn_and_a_catch_is_none():
    game = going_round("JH 5C", "...", "...", stock="5D 7S 5S 5H", play_drawn_card=True)
    play(game, "JH rank=7")
    game.apply(2, "catch 0")
    assert demand_after(game, "draw") == ("rank=7", 3)
    assert demand_after(game, "7S,draw") == ("rank=7", 2)
    assert demand_after(game, "end") == ("rank=7", 1)


def test_a_card_drawn_until_leaves_the_demand_standing():
    game = going_round("JH ...", "...", "...", stock="5D 7S 5S", jack_draws_until=True)
    (drew,) = of_kind("drew", play(game, "JH rank=7,draw"))
    assert (drew.played, str(table(game).demand)) == ("7S", "rank=7")


@pytest.mark.parametrize(("jack", "then"), [("JS", ("", 0)), ("JS rank=8", ("rank=8", 3))])
def test_another_jack_ends_the_round_and_may_start_its_own(jack, then):
    game = going_round("JH ...", "JS ...", "...")
    assert demand_after(game, f"JH rank=7,{jack}") == then


def test_a_jacks_any_falls_to_the_first_card_played():
    game = going_round("JH ...", "5C ...", "...")
    assert demand_after(game, "JH any") == ("any", 0)
    assert demand_after(game, "5C") == ("", 0)


def test_a_round_is_saved_and_its_hand_checks():
    game = going_round("JH 7S", "7C ...", "7D")
    play(game, "JH rank=7,7C")
    game = cardwright.load_game(game.dump())
    assert demand_after(game, "7D") == ("rank=7", 1)
    assert holding(game, 0) == "7S"
    play(game, "7S")
    assert cardwright.check_record(game.record())[0].score.places == (2, 3, 1)
