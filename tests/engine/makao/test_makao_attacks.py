import pytest

from tests.support.table import cards, counts, legal, makao, on_turn, play, refusal, table

ANSWERS = "2C 3C 4H 7C QC QH KC KS AH"


def attack(game):
    """The seat that the attack is on, and its size."""
    assert table(game).pending == "attack"
    return on_turn(game), table(game).amount


def quiet_turn(game):
    """The seat on turn, with nothing pending."""
    assert (table(game).pending, table(game).amount) == ("none", 0)
    return on_turn(game)


@pytest.mark.parametrize(
    ("variant", "card", "size"),
    [
        *((name, f"{n}H", n) for name in ("", "romanian", "london", "plawno") for n in (2, 3)),
        ("", "KH", 5),
        ("london", "KH", 5),
        ("plawno", "KH", 5),
        ("plawno", "KS", 5),
        ("romanian", "XB", 5),
        ("romanian", "XR", 10),
    ],
)
def test_the_next_seat_takes_an_attack_which_ends_it_and_the_turn(variant, card, size):
    face = "9S" if card == "KS" else "9H"
    game = makao(f"{card} ...", "...", "...", variant=variant, face=face)
    play(game, card)
    assert attack(game) == (1, size)
    play(game, "draw")
    assert (counts(game), quiet_turn(game)) == ([2, 2 + size, 2], 2)


@pytest.mark.parametrize(
    ("variant", "opening", "answers"),
    [
        ("", "2H", "2C"),
        ("", "3H", "3C"),
        ("", "KH", "KS QH"),
        ("romanian", "2H", "2C 3C 7C"),
        ("romanian", "XR", "2C 3C 7C"),
        ("london", "2H", "2C"),
        ("london", "3H", "3C"),
        ("london", "KH", "KC KS"),
        ("plawno", "2H", "2C 3C QC QH KS"),
        ("plawno", "KH", "2C 3C QC QH KS"),
    ],
)
def test_each_variant_has_its_own_answers_which_need_not_fit(variant, opening, answers):
    game = makao(f"{opening} ...", ANSWERS, variant=variant)
    play(game, opening)
    assert {move.cards[0] for move in game.legal_moves(1)[:-1]} == set(cards(answers))
    for card in set(cards(ANSWERS)) - set(cards(answers)):
        assert refusal(game, card) == "MUST_ANSWER_OR_DRAW"


def test_an_attack_cannot_be_waved_away_with_end():
    game = makao("2H ...", "...")
    play(game, "2H")
    assert (legal(game), refusal(game, "end")) == ("draw", "MUST_ANSWER_OR_DRAW")


def test_answers_add_up_and_move_the_attack_on():
    game = makao("2H ...", "2C 2D ...", "2S ...")
    play(game, "2H, 2C 2D, 2S")
    assert attack(game) == (0, 8)


@pytest.mark.parametrize("variant", ["", "plawno"])
def test_every_card_of_a_set_must_be_an_answer(variant):
    game = makao("KH ...", "KS KC 6S", variant=variant)
    play(game, "KH")
    assert (game.view(1).sets, refusal(game, "KS KC")) == ((), "MUST_ANSWER_OR_DRAW")


def test_a_wild_joker_is_no_answer_in_makao():
    game = makao("2H ...", "XB ...")
    play(game, "2H")
    assert refusal(game, "XB") == "MUST_ANSWER_OR_DRAW"


# Kings in makao


def four_seats(*hands, **options):
    return makao(*(f"{hand} ..." for hand in (*hands, "", "", "")[:4]), **options)


def test_the_king_of_spades_attacks_the_previous_seat_and_play_then_goes_on_as_it_was():
    game = four_seats("KS", face="9S")
    play(game, "KS")
    assert (attack(game), table(game).backwards) == ((3, 5), True)
    play(game, "draw")
    assert (counts(game), quiet_turn(game), table(game).clockwise) == ([2, 2, 2, 7], 1, True)


def test_previous_goes_by_the_direction_of_play():
    game = four_seats("XB", "", "", "KS", face="9S")
    play(game, "XB, KS")
    assert attack(game) == (0, 5)
    play(game, "draw")
    assert quiet_turn(game) == 2


def test_answers_keep_a_backward_attack_going_backwards():
    game = four_seats("KS", "", "", "KH", face="9S")
    play(game, "KS, KH")
    assert attack(game) == (2, 10)
    play(game, "draw")
    assert quiet_turn(game) == 1


def test_the_king_of_spades_as_an_answer_keeps_the_attack_going_forwards():
    game = four_seats("KH", "KS")
    play(game, "KH, KS")
    assert attack(game) == (2, 10)


def test_if_the_seat_after_the_opener_took_the_cards_the_turn_goes_one_further():
    game = four_seats("KS", "", "QH", "KH", face="9S")
    play(game, "KS, KH, QH")
    assert attack(game) == (1, 15)
    play(game, "draw")
    assert quiet_turn(game) == 2


def test_between_two_seats_the_king_of_spades_gives_its_player_the_next_turn():
    game = makao("KS ...", "...", face="9S")
    play(game, "KS, draw")
    assert quiet_turn(game) == 0


def test_a_backward_attack_that_comes_round_to_its_opener_leaves_the_turn_with_the_next_seat():
    game = makao("KS ...", "QH ...", "KH ...", face="9S")
    play(game, "KS, KH, QH, draw")
    assert (counts(game), quiet_turn(game)) == ([17, 2, 2], 1)


@pytest.mark.parametrize(
    ("kings", "expected"),
    [("KH KS", (3, 10)), ("KS KH", (1, 10)), ("KS KC", (3, 5)), ("KC KH", (1, 5))],
)
def test_a_set_of_kings_attacks_the_way_that_its_last_attacker_points(kings, expected):
    game = four_seats(kings, face="KD")
    play(game, kings)
    assert attack(game) == expected


def test_a_set_of_plain_kings_is_no_attack():
    game = four_seats("KC KD", face="9C")
    play(game, "KC KD")
    assert quiet_turn(game) == 1


def test_the_queen_of_hearts_adds_five_and_the_attack_is_still_a_kings():
    game = four_seats("KH", "QH", "KS QS")
    play(game, "KH, QH")
    assert (attack(game), legal(game)) == ((2, 10), "KS, draw")


# Romanian


def test_twos_threes_and_jokers_all_add_to_a_romanian_attack():
    game = four_seats("2H XR", "3C 3D", "XB", "2S", variant="romanian")
    play(game, "2H, 3C 3D, XB, 2S, XR")
    assert attack(game) == (1, 2 + 6 + 5 + 2 + 10)


def test_a_seven_cancels_the_attack_and_the_next_seat_plays_on_it():
    game = makao("3H ...", "7S ...", "6S 6H", variant="romanian")
    play(game, "3H, 7S")
    assert (counts(game), quiet_turn(game), legal(game)) == ([2, 2, 2], 2, "6S, draw")


def test_plain_sevens_are_neither_wild_nor_answers():
    game = makao("3H 7S 6C", "7H ...", variant="romanian", sevens="plain")
    assert refusal(game, "7S") == "CARD_DOES_NOT_FIT"
    play(game, "3H")
    assert refusal(game, "7H") == "MUST_ANSWER_OR_DRAW"


def test_a_romanian_joker_leaves_the_face_and_the_demand_as_they_were():
    game = makao("AH 6S 6H", "XB ...", "...", variant="romanian")
    play(game, "AH suit=S, XB, draw")
    assert (table(game).face, table(game).top_discard, legal(game)) == ("AH", "XB", "6S, draw")


# London


def test_any_london_king_passes_the_attack_on_and_adds_nothing():
    game = four_seats("KH", "KS", "KC", variant="london")
    play(game, "KH, KS, KC")
    assert attack(game) == (3, 5)


def test_a_second_king_of_hearts_adds_five_in_london():
    game = four_seats("KH", "KH", variant="london", decks=2)
    play(game, "KH, KH")
    assert attack(game) == (2, 10)


# Wars in Pławno


def war(answers, **options):
    """Seat 0 of four has attacked with a 2, and seat 1 holds these cards."""
    game = four_seats("2H", answers, variant="plawno", **options)
    play(game, "2H")
    return game


def test_every_attack_card_adds_to_a_war():
    game = four_seats("2H", "KS KH", "3C", variant="plawno")
    play(game, "2H, KS KH, 3C")
    assert attack(game) == (3, 15)


def test_a_war_takes_one_queen_at_a_time():
    game = war("QH QS")
    assert (game.view(1).sets, refusal(game, "QH QS")) == ((), "MUST_ANSWER_OR_DRAW")


def test_the_queen_of_hearts_ends_the_war_and_the_next_seat_plays_on_her():
    game = war("QH")
    play(game, "QH")
    assert (counts(game), quiet_turn(game), table(game).face) == ([2, 2, 2, 2], 2, "QH")


def test_the_queen_of_spades_turns_the_war_and_the_play_round():
    game = war("QS")
    play(game, "QS")
    assert attack(game) == (0, 2)
    play(game, "draw")
    assert (quiet_turn(game), table(game).clockwise) == (3, False)


def test_the_queen_of_clubs_aims_the_war_and_play_goes_on_from_there():
    game = war("QC")
    assert legal(game) == "QC target=0, QC target=2, QC target=3, draw"
    play(game, "QC target=3")
    assert attack(game) == (3, 2)
    play(game, "draw")
    assert quiet_turn(game) == 0


@pytest.mark.parametrize(
    "move", ["QC", "QC target=1", "QC target=4", "QC target=-1", "QS target=0", "3C target=0"]
)
def test_only_the_queen_of_clubs_has_a_target_and_it_is_another_seat(move):
    assert refusal(war("QC QS 3C"), move) == "BAD_TARGET"


def test_a_seat_that_is_out_is_no_target():
    game = makao("2H", "QC ...", "...", variant="plawno")
    play(game, "2H")
    assert (legal(game), refusal(game, "QC target=0")) == ("QC target=2, draw", "BAD_TARGET")


def test_outside_a_war_the_queen_of_clubs_takes_no_target():
    assert refusal(four_seats("QC", variant="plawno", face="9C"), "QC target=1") == "BAD_TARGET"


def test_the_queen_of_diamonds_passes_the_war_over_a_seat():
    game = war("QD")
    play(game, "QD")
    assert attack(game) == (3, 2)


def test_between_two_seats_the_queen_of_diamonds_brings_the_war_back_to_her_player():
    game = makao("2H ...", "QD ...", variant="plawno")
    play(game, "2H, QD")
    assert attack(game) == (1, 2)


def test_a_war_goes_on_after_a_queen():
    game = four_seats("2H", "QD", "", "3S", variant="plawno")
    play(game, "2H, QD, 3S")
    assert attack(game) == (0, 5)
