import pytest

import cardwright
from tests.support.table import bad_option, cards, on_turn, play


def play_hand(game, bids, tricks):
    """Deal and play a hand in which each seat bids and takes as given. Spades must be trump."""
    winners = [seat for seat, count in enumerate(tricks) for _ in range(count)]
    # Twelve tricks of one suit each, and a last one of the four aces. Each ends in its best card.
    piles = [
        cards(f"{low}{suit}-{high}{suit}") for suit in "CDHS" for low, high in ("25", "69", "TK")
    ]
    hands = [[], [], [], []]
    for winner, pile in zip(winners, [*piles, ["AC", "AD", "AH", "AS"]], strict=True):
        for step, card in enumerate(pile, 1):
            hands[(winner + step) % 4].append(card)
    game.deal(hands)
    while game.phase == "bidding":
        seat = on_turn(game)
        if bids[seat] != "blind nil" and not game.view(seat).hand:
            play(game, "look")
        play(game, bids[seat] if isinstance(bids[seat], str) else f"bid {bids[seat]}")
    if game.phase == "naming_trump":
        play(game, "trump S")
    while game.to_act:
        play(game, hands[on_turn(game)].pop(0))
    return game


def spades(ruleset="spades", **options):
    return cardwright.new_game(ruleset, must_break_trump=False, blind_nil="always", **options)


def side_scores(game, bids, tricks):
    """What seats 0 and 2 score, when seat 1 takes the other tricks."""
    play_hand(game, (bids[0], 1, bids[1], 1), (tricks[0], 13 - sum(tricks), tricks[1], 0))
    points = game.score().hands[-1]
    assert points[0] == points[2]
    return points[0]


def alone_scores(bid, taken, **options):
    game = spades("spades-cutthroat", **options)
    return play_hand(game, (bid, 1, 1, 1), (taken, 13 - taken, 0, 0)).score().hands[0][0]


# One point a trick


@pytest.mark.parametrize("taken", [4, 9, 13])
def test_a_bid_that_is_made_scores_the_bid_and_extra_tricks_nothing(taken):
    assert alone_scores(4, taken) == 4


def test_a_missed_bid_scores_the_tricks_taken_less_the_shortfall():
    assert alone_scores(7, 5) == 5 - 2


def test_a_missed_thirteen_is_thirteen_bags_which_cost_forty():
    assert alone_scores(13, 12) == 12 - 40


@pytest.mark.parametrize(("bid", "points"), [("nil", 100), ("blind nil", 200)])
def test_a_nil_wins_its_award_or_loses_it_with_a_bag_for_each_trick(bid, points):
    assert alone_scores(bid, 0) == points
    assert alone_scores(bid, 3) == -points - 3


@pytest.mark.parametrize(("bid", "cost"), [(10, 10), (11, 20), (12, 30)])
def test_the_first_ten_bags_cost_one_each_and_the_rest_ten(bid, cost):
    assert alone_scores(bid, 0) == -cost


def test_partners_bags_are_added_before_they_are_charged():
    assert side_scores(spades(), (6, 6), (0, 0)) == -30


def test_bags_are_charged_in_the_hand_and_never_carried():
    game = spades()
    assert [side_scores(game, (4, 4), (0, 0)) for _ in range(2)] == [-8, -8]
    assert game.score().bags == (0, 0, 0, 0)


@pytest.mark.parametrize("ruleset", ["spades", "spades-auction"])
@pytest.mark.parametrize(
    ("bids", "tricks", "points"),
    [
        ((4, 3), (5, 3), 7),
        ((5, 3), (3, 6), 4),
        (("nil", 4), (0, 4), 104),
        (("blind nil", 4), (2, 4), -198),
        ((7, 6), (8, 5), 26),
        ((13, "nil"), (12, 0), 72),
    ],
)
def test_each_player_is_scored_on_their_own_bid_and_the_side_adds_up(ruleset, bids, tricks, points):
    assert side_scores(spades(ruleset), bids, tricks) == points


def test_the_double_holds_however_the_thirteen_tricks_are_split():
    assert side_scores(spades(), (12, 1), (0, 13)) == 26


@pytest.mark.parametrize(("nil", "points"), [("nil", 226), ("blind nil", 426)])
def test_the_double_doubles_a_nil_too(nil, points):
    assert side_scores(spades(), (13, nil), (13, 0)) == points


def test_a_seat_alone_doubles_by_bidding_and_taking_thirteen():
    assert alone_scores(13, 13) == 26


def test_there_is_no_double_if_the_nil_bidder_takes_one_of_the_thirteen():
    assert side_scores(spades(), (13, "nil"), (12, 1)) == 12 - 100 - 50


def test_there_is_no_double_for_thirteen_tricks_on_a_bid_of_twelve():
    assert side_scores(spades(), (6, 6), (7, 6)) == 12


# Standard scoring


@pytest.mark.parametrize(
    ("before", "bids", "tricks", "nil_helps", "points", "after"),
    [
        (0, (4, 3), (2, 6), False, 71, 1),
        (9, (1, 1), (7, 6), False, -169, 0),
        (0, ("nil", 6), (3, 4), False, -157, 3),
        (0, ("nil", 6), (3, 4), True, -39, 1),
        (0, ("nil", "nil"), (0, 2), False, 2, 2),
        pytest.param(3, (4, 3), (4, 2), False, -70, 3, id="a missed contract"),
        pytest.param(0, ("nil", 4), (2, 5), False, -57, 3, id="made beside a missed nil"),
        pytest.param(0, ("nil", 6), (1, 4), True, -160, 0, id="missed though nil helps"),
        pytest.param(0, ("blind nil", 4), (0, 4), False, 240, 0, id="a blind nil made"),
        pytest.param(0, ("blind nil", 4), (1, 4), False, -159, 1, id="a blind nil missed"),
        pytest.param(8, (2, 2), (4, 3), False, -57, 1, id="ten bags leave the count"),
        pytest.param(0, (7, 6), (7, 6), False, 130, 0, id="no double"),
    ],
)
def test_standard_scoring_pays_ten_a_trick_bid(before, bids, tricks, nil_helps, points, after):
    game = spades("spades-standard", bags=[before, 0] * 2, nil_tricks_help_partner=nil_helps)
    assert side_scores(game, bids, tricks) == points
    assert game.score().bags[::2] == (after, after)


def test_standard_bags_carry_from_hand_to_hand():
    game = spades("spades-standard")
    assert [side_scores(game, (1, 1), (4, 3)) for _ in range(2)] == [25, 25 - 100]


def test_standard_scoring_serves_a_game_without_partners():
    assert alone_scores(3, 5, scoring="standard") == 32


def test_standard_spades_can_be_scored_at_one_point_a_trick():
    assert side_scores(spades("spades-standard", scoring="tricks"), (4, 3), (5, 3)) == 7


# The end of the game


def seven_against_six(game):
    return play_hand(game, (4, 3, 3, 3), (4, 3, 3, 3))


@pytest.mark.parametrize(("before", "phase"), [(492, "waiting"), (493, "over")])
def test_the_game_ends_when_a_side_reaches_five_hundred(before, phase):
    assert seven_against_six(spades(scores=[before, 0] * 2)).phase == phase


def test_when_both_sides_pass_the_target_the_higher_wins_and_partners_share_a_place():
    score = seven_against_six(spades(scores=[5, 8] * 2, target_score=10)).score()
    assert (score.places, score.winners, score.draw) == ((2, 1, 2, 1), (1, 3), False)


@pytest.mark.parametrize(("losing_score", "winners"), [(-8, (1, 3)), (-9, ()), (None, ())])
def test_the_game_ends_when_a_side_falls_to_the_losing_score(losing_score, winners):
    game = spades(losing_score=losing_score)
    assert side_scores(game, (4, 4), (0, 0)) == -8
    assert game.score().winners == winners


def test_while_the_highest_total_is_shared_another_hand_is_played():
    game = seven_against_six(spades(scores=[494, 495] * 2))
    assert (game.phase, game.score().totals) == ("waiting", (501,) * 4)
    assert seven_against_six(game).score().winners == (0, 2)


def test_after_a_shared_lead_the_target_must_be_met_afresh():
    game = seven_against_six(spades(scores=[494, 495] * 2))
    play_hand(game, ("nil", "nil", 1, 1), (4, 3, 3, 3))
    assert (game.phase, game.score().totals[:2]) == ("waiting", (398, 399))


def test_a_shared_lead_also_outlasts_another_seats_losing_score():
    game = spades("spades-cutthroat", losing_score=-5)
    play_hand(game, (6, 6, 1, 9), (6, 6, 1, 0))
    assert (game.phase, game.score().totals) == ("waiting", (6, 6, 1, -9))


def test_a_shared_lead_after_the_last_hand_allowed_is_a_draw():
    score = seven_against_six(spades(scores=[0, 1] * 2, max_hands=1)).score()
    assert (score.places, score.draw) == ((1, 1, 1, 1), True)


def test_without_partners_each_seat_takes_its_own_place():
    game = spades("spades-cutthroat", target_score=5)
    assert play_hand(game, (3, 6, 1, 3), (3, 6, 1, 3)).score().places == (2, 1, 4, 2)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("nil_tricks_help_partner", True),
        ("losing_score", 0),
        ("losing_score", -10_001),
        ("target_score", 0),
        ("target_score", 10_001),
        ("blind_nil", True),
        ("players", 4),
    ],
)
def test_spades_refuses_an_option_that_does_not_suit_it(name, value):
    assert bad_option("spades", **{name: value}) == name


# House rules


@pytest.mark.parametrize(
    ("scoring", "bid", "taken", "points"),
    [
        ("tricks", "nil", 0, 50 + 4),
        ("tricks", "blind nil", 1, -100 + 4 - 1),
        ("standard", "nil", 1, -50 + 40 + 1),
        ("standard", "blind nil", 0, 100 + 40),
    ],
)
def test_nil_value_takes_the_place_of_a_hundred(scoring, bid, taken, points):
    assert side_scores(spades(scoring=scoring, nil_value=50), (bid, 4), (taken, 4)) == points


def test_being_behind_is_a_hundred_points_whatever_a_nil_is_worth():
    for behind, face_down in (99, False), (100, True):
        game = cardwright.new_game("spades-standard", nil_value=50, scores=[0, behind, 0, behind])
        game.deal()
        assert game.view().table.seats[0].face_down == face_down


@pytest.mark.parametrize(
    ("bids", "tricks", "points"),
    [((5, 5), (5, 5), 200), ((6, 5), (7, 5), 201), ((5, 4), (5, 5), 91), ((5, 5), (5, 4), -100)],
)
def test_a_contract_of_ten_or_more_that_is_made_scores_two_hundred(bids, tricks, points):
    assert side_scores(spades("spades-standard", ten_for_200=True), bids, tricks) == points


def test_alone_the_contract_of_ten_is_the_seats_own_bid():
    assert alone_scores(10, 10, scoring="standard", ten_for_200=True) == 200


@pytest.mark.parametrize(
    ("limit", "before", "points", "after"),
    [(5, 0, 44, 4), (5, 1, 44 - 50, 0), (3, 2, 44 - 60, 0), (1, 0, 44 - 40, 0), (0, 0, 44, 0)],
)
def test_every_full_count_of_bags_costs_ten_times_the_limit(limit, before, points, after):
    game = spades("spades-standard", bag_limit=limit, bags=[before, 0, before, 0])
    assert side_scores(game, (2, 2), (4, 4)) == points
    assert game.score().bags[0] == after


# A score's lines


@pytest.mark.parametrize(
    ("options", "bids", "tricks", "lines"),
    [
        ({}, (5, 3), (3, 6), "BID_MISSED 3, BID_MADE 3, BAGS_CHARGED -2"),
        ({}, ("blind nil", 4), (2, 4), "BID_MADE 4, BLIND_NIL_MISSED -200, BAGS_CHARGED -2"),
        ({}, (13, "nil"), (13, 0), "ALL_TRICKS_TAKEN 13, NIL_MADE 100, DOUBLED 113"),
        (
            dict(scoring="standard"),
            ("nil", 6),
            (3, 4),
            "CONTRACT_MISSED -60, NIL_MISSED -100, BAGS_TAKEN 3",
        ),
        (
            dict(scoring="standard", bags=[9, 0, 9, 0]),
            (1, 1),
            (7, 6),
            "CONTRACT_MADE 20, BAGS_TAKEN 11, BAG_PENALTY -200",
        ),
        (dict(scoring="standard", ten_for_200=True), (5, 5), (5, 5), "BIG_CONTRACT_MADE 200"),
    ],
)
def test_the_lines_say_how_a_sides_points_came_about(options, bids, tricks, lines):
    game = spades(**options)
    points = side_scores(game, bids, tricks)
    ours = [line for line in game.view().score_lines if line.side == 0]
    assert ", ".join(f"{line.code} {line.points}" for line in ours) == lines
    assert sum(line.points for line in ours) == points
