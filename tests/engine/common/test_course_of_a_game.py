"""From hand to hand, and what views, events and printing tell of it."""

import json

import pytest

import cardwright
from cardwright import RULESETS
from tests.support.table import PACK, dealt, error_of, next_move, of_kind, play, play_out, table

every_ruleset = pytest.mark.parametrize("ruleset", RULESETS)


def under_way(ruleset, moves=9, **options):
    game = cardwright.new_game(ruleset, seed=3, **options)
    events = [*game.deal()]
    for _ in range(moves):
        events += game.apply(*next_move(game))
    return game, events


def test_the_last_seat_deals_first_and_the_deal_moves_left():
    game, dealers = cardwright.new_game("hearts", seed=1, target_score=1000), []
    for _ in range(5):
        assert game.phase == "waiting"
        dealers.append((game.view().dealer, game.deal()[0].dealer))
        play_out(game)
    assert dealers == [(3, 3), (0, 0), (1, 1), (2, 2), (3, 3)]


def test_there_is_no_deal_during_a_hand_or_after_the_game():
    game = dealt("hearts", max_hands=1)
    assert error_of(game.deal).details == {"move": "deal", "phase": "passing"}
    play_out(game)
    assert error_of(game.deal).reason == "WRONG_PHASE"


def test_a_game_ends_after_its_last_hand_allowed_and_the_best_total_wins():
    game = dealt("hearts", passing=False, max_hands=2, hands_played=1, scores=[30, 0, 9, 4])
    scored, over = play_out(game)[-2:]
    assert (scored.points, scored.totals) == ((0, 26, 26, 26), (30, 26, 35, 30))
    assert (game.phase, game.to_act) == ("over", ())
    assert (over.places, over.winners, over.draw) == ((2, 1, 4, 2), (1,), False)


@pytest.mark.parametrize(("hands_played", "phase"), [(498, "waiting"), (499, "over")])
def test_no_game_is_longer_than_five_hundred_hands(hands_played, phase):
    game = dealt("hearts", hands_played=hands_played)
    play_out(game)
    assert game.phase == phase


def test_the_score_has_a_row_for_each_hand_and_views_agree_with_it():
    game = cardwright.new_game("spades-standard", seed=1, max_hands=3)
    rows = []
    while game.phase == "waiting":
        game.deal()
        rows += [event.points for event in of_kind("hand_scored", play_out(game))]
    score, view = game.score(), game.view()
    assert score.hands == tuple(rows)
    assert score.totals == tuple(map(sum, zip(*rows, strict=True)))
    shown = [(seat.last_points, seat.total, seat.bags, seat.place) for seat in view.seats]
    assert shown == list(zip(rows[-1], score.totals, score.bags, score.places, strict=True))
    assert (view.winners, [seat.side for seat in view.seats]) == (score.winners, [0, 1, 0, 1])


def test_a_rematch_has_the_same_options_a_clean_sheet_and_other_cards():
    game, (first_deal, *_) = under_way("hearts", max_hands=1, moon="subtract")
    assert error_of(game.rematch).reason == "WRONG_PHASE"
    play_out(game)
    again = game.rematch()
    assert (table(again).options, again.score().totals) == (table(game).options, (0, 0, 0, 0))
    assert first_deal != again.deal()[0] == game.rematch().deal()[0]


def test_each_seat_has_its_own_count_of_moves():
    game = dealt("spades")
    play(game, "look, bid 3")
    game.apply(2, "look")
    assert [game.turn(seat) for seat in range(4)] == [2, 0, 1, 0]
    assert game.view(0).turn == 2


def test_views_say_when_a_seed_was_chosen_or_a_deal_given():
    fair, seeded, given = cardwright.new_game("hearts"), under_way("hearts")[0], dealt("hearts")
    fair.deal()
    flags = [(game.view().seeded, game.view().given_deal) for game in (fair, seeded, given)]
    assert flags == [(False, False), (True, False), (False, True)]
    assert [game.arranged for game in (fair, seeded, given)] == [False, True, True]
    assert cardwright.new_game("hearts", hands_played=1).arranged


@every_ruleset
def test_a_copy_looks_ahead_without_touching_the_game(ruleset):
    game, _ = under_way(ruleset)
    before = game.dump()
    ahead = game.copy()
    assert ahead.view(0) == game.view(0)
    ahead.apply(*next_move(ahead))
    assert ahead.view(0) != game.view(0)
    assert game.dump() == before


@every_ruleset
@pytest.mark.parametrize("viewer", [None, 2])
def test_a_views_history_is_the_hands_events_as_that_seat_knows_them(ruleset, viewer):
    game, events = under_way(ruleset)
    assert game.view(viewer).history == tuple(event.for_seat(viewer) for event in events)
    assert game.view(viewer, history=False) == game.view(viewer)._replace(history=())


@every_ruleset
def test_views_events_and_scores_are_plain_json_data(ruleset):
    game, events = under_way(ruleset)
    for value in (game.view(game.to_act[0]), game.view(), game.score(), *events):
        assert repr(json.loads(json.dumps(value.to_dict()))) == repr(value.to_dict())


@every_ruleset
def test_nothing_public_and_nothing_printed_names_a_held_card(ruleset):
    game, events = under_way(ruleset)
    public = [game, *events, game.view()]
    printed = " ".join([*map(str, public), *map(repr, public), json.dumps(game.view().to_dict())])
    hidden = [*events[0].stock[-5:], *(card for seat in range(4) for card in game.view(seat).hand)]
    assert any(card in printed for card in PACK)
    assert [card for card in hidden if card in printed] == []


def test_an_event_filtered_for_one_seat_tells_another_nothing_more():
    _, events = under_way("hearts", moves=4)
    for event in events:
        assert event.for_seat(0).for_seat(1) == event.for_seat(None)
