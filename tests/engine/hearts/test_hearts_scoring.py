import pytest

from cardwright import check_record, load_game
from tests.support.table import bad_option, dealt, of_kind, play, play_out, table, text

# Seat 1 takes every trick but the second, which seat 0 takes with the jack of diamonds.
HANDS = ("2C-QC JD 2D", "KC AC 3D-TD QD-AD", "2S-4S 2H-JH", "5S-AS QH-AH")


def seat_0_takes(card, **options):
    """A hand in which seat 0 takes the jack of diamonds and this card, and seat 1 the rest."""
    game = dealt("hearts", *HANDS, passing=False, **options)
    third, fourth = (card, "6S") if card == "2H" else ("3S", card)
    play(game, f"2C, KC, 2S, 5S, 3D, {third}, {fourth}, JD, 2D, 4D, 4S, 7S")
    play_out(game)
    return game


def moon_for_seat_1(**options):
    return seat_0_takes("6S", **options)


def test_a_heart_is_one_point_and_a_hand_has_twenty_six():
    assert seat_0_takes("2H").score().hands == ((1, 25, 0, 0),)


def test_the_queen_of_spades_is_thirteen_points_and_every_heart_without_her_is_no_moon():
    game = seat_0_takes("QS")
    assert game.score().hands == ((13, 13, 0, 0),)
    assert (text(table(game).seats[0].taken), table(game).moon_shooter) == ("QS", None)


def test_all_fourteen_penalty_cards_shoot_the_moon_without_every_trick():
    game = moon_for_seat_1()
    assert game.score().hands == ((26, 0, 26, 26),)
    assert table(game).moon_shooter == 1


def test_by_option_the_moon_is_subtracted_from_the_shooter():
    assert moon_for_seat_1(moon="subtract").score().hands == ((0, -26, 0, 0),)


def test_by_option_the_jack_of_diamonds_takes_ten_off():
    assert seat_0_takes("2H", jack_of_diamonds=True).score().hands == ((-9, 25, 0, 0),)


def test_a_moon_does_not_need_the_jack():
    assert moon_for_seat_1(jack_of_diamonds=True).score().hands == ((16, 0, 26, 26),)


@pytest.mark.parametrize(
    ("moon", "points"), [("add", (-10, 26, 26, 26)), ("subtract", (-36, 0, 0, 0))]
)
def test_the_jack_counts_on_top_of_a_moon_which_goes_by_cards_not_points(moon, points):
    game = dealt("hearts", passing=False, jack_of_diamonds=True, moon=moon)
    play_out(game)
    assert game.score().hands == (points,)


def sun_for_seat_0(**options):
    """Seat 0 holds every club, so it takes every trick."""
    game = dealt("hearts", passing=False, **options)
    play_out(game)
    return game


@pytest.mark.parametrize(
    ("moon", "points"), [("add", (0, 52, 52, 52)), ("subtract", (-52, 0, 0, 0))]
)
def test_by_option_a_moon_with_every_trick_is_a_sun_and_counts_double(moon, points):
    assert sun_for_seat_0(sun=True, moon=moon).score().hands == (points,)


def test_a_moon_that_loses_one_clean_trick_is_no_sun():
    assert moon_for_seat_1(sun=True).score().hands == ((26, 0, 26, 26),)


def test_an_auto_moon_is_added_while_the_game_goes_on_though_the_shooter_is_last():
    game = moon_for_seat_1(moon="auto", scores=[0, 99, 73, 0])
    assert (game.phase, game.score().totals) == ("waiting", (26, 99, 99, 26))


def test_an_auto_moon_is_added_when_that_wins_the_game_for_the_shooter_alone():
    game = moon_for_seat_1(moon="auto", scores=[20, 45, 74, 30])
    assert (game.score().totals, game.score().winners) == ((46, 45, 100, 56), (1,))


@pytest.mark.parametrize("shooter", [46, 47], ids=["a draw", "a loss"])
def test_an_auto_moon_is_subtracted_when_adding_would_end_the_game_without_that_win(shooter):
    game = moon_for_seat_1(moon="auto", scores=[20, shooter, 74, 30])
    assert (game.phase, game.score().hands) == ("waiting", ((0, -26, 0, 0),))


def test_an_auto_moon_counts_a_jack_that_puts_a_rival_ahead_or_keeps_it_in_the_game():
    def points(*scores):
        return moon_for_seat_1(moon="auto", jack_of_diamonds=True, scores=scores).score().hands[0]

    assert points(20, 40, 74, 30) == (-10, -26, 0, 0)
    assert points(80, 90, 0, 0) == (16, 0, 26, 26)


def test_an_auto_moon_counts_a_sun():
    game = sun_for_seat_0(moon="auto", sun=True, scores=[60, 0, 50, 0])
    assert game.score().hands == ((-52, 0, 0, 0),)


def test_an_auto_moon_takes_no_notice_of_the_limit_on_hands():
    game = moon_for_seat_1(moon="auto", scores=[0, 60, 0, 0], max_hands=1)
    assert (game.score().totals, game.score().winners) == ((26, 60, 26, 26), (0, 2, 3))


def test_an_auto_moon_is_the_same_after_saving_and_in_its_record():
    game = sun_for_seat_0(moon="auto", sun=True, scores=[60, 0, 50, 0])
    assert lines(load_game(game.dump())) == [(0, -52, "SUN_SHOT", {})]
    (checked,) = check_record(game.record())
    assert checked.score.totals == (8, 0, 50, 0)


def lines(game):
    return [line[:4] for line in game.view().score_lines]


def test_the_lines_of_a_score_name_the_hearts_the_queen_and_the_jack():
    assert lines(seat_0_takes("QS", jack_of_diamonds=True)) == [
        (0, 13, "HEARTS_CARD_TAKEN", {"card": "QS"}),
        (1, 13, "HEARTS_TAKEN", {"count": "13"}),
        (0, -10, "HEARTS_CARD_TAKEN", {"card": "JD"}),
    ]


def test_a_moon_has_a_line_for_each_seat_in_place_of_its_cards():
    game = dealt("hearts", passing=False)
    (scored,) = of_kind("hand_scored", play_out(game))
    assert scored.lines == game.view().score_lines
    assert lines(game) == [
        (0, 0, "MOON_SHOT", {}),
        *[(seat, 26, "MOON_SHOT_BY_RIVAL", {}) for seat in (1, 2, 3)],
    ]


@pytest.mark.parametrize(("counts", "card_points"), [(True, 3), (False, 13)])
def test_a_seats_card_points_so_far_count_a_jack_that_scores(counts, card_points):
    game = dealt("hearts", *HANDS, passing=False, jack_of_diamonds=counts)
    play(game, "2C, KC, 2S, 5S, 3D, 3S, QS, JD")
    assert (table(game).seats[0].points, table(game).seats[0].card_points) == (13, card_points)


def test_the_game_goes_on_just_below_a_hundred():
    game = seat_0_takes("2H", scores=[0, 74, 0, 0])
    assert (game.phase, game.score().totals) == ("waiting", (1, 99, 0, 0))
    assert game.score().places == game.score().winners == ()


def test_the_game_ends_at_a_hundred_and_the_lowest_total_wins():
    game = seat_0_takes("2H", scores=[30, 75, 20, 40])
    score = game.score()
    assert (game.phase, score.totals) == ("over", (31, 100, 20, 40))
    assert (score.places, score.winners, score.draw) == ((2, 4, 1, 3), (2,), False)


def test_the_short_game_ends_at_fifty():
    assert seat_0_takes("2H", scores=[0, 25, 0, 0], target_score=50).phase == "over"


def test_a_shared_lowest_total_is_a_draw():
    score = seat_0_takes("2H", scores=[9, 80, 10, 40]).score()
    assert (score.places, score.winners, score.draw) == ((1, 4, 1, 3), (0, 2), True)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("target_score", 0),
        ("target_score", 10_001),
        ("players", 2),
        ("players", 6),
        ("moon", "double"),
        ("jokers", True),
    ],
)
def test_hearts_refuses_an_option_out_of_range(name, value):
    assert bad_option("hearts", **{name: value}) == name
