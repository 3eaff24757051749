"""The rules in force, a score's lines and a hand's review, through every door."""

import json

import pytest

import cardwright
from tests.support.hosting import BOT, Hosted, kinds


def as_served(rules):
    return [rule.to_dict() | {"topic": f"TOPIC_{rule.topic.upper()}"} for rule in rules]


def test_any_key_gets_the_rules_under_this_games_options(door):
    table = Hosted(door, "spades-standard", spades={"highTrumps": "jokers", "nilValue": 60})
    game = cardwright.new_game("spades-standard", high_trumps="jokers", nil_value=60)
    for key in (table.host, table.spectator, table.seats[2]):
        assert table.call("GetRules", key)["rules"] == as_served(game.describe())
    assert table.refusal("GetRules", "a stranger's key") == "UNAUTHENTICATED BAD_KEY"


def test_each_listed_ruleset_has_its_rules_with_the_defaults(door):
    for ruleset in door.call("ListRulesets")["rulesets"]:
        assert ruleset["rules"] == as_served(cardwright.new_game(ruleset["id"]).describe())


@pytest.mark.parametrize("ruleset", ["hearts", "spades", "spades-standard", "makao-london"])
def test_a_scores_lines_add_up_in_the_event_and_in_the_view_between_hands(door, ruleset):
    table = Hosted(door, ruleset, seed="2", seats=[BOT] * 4)
    reply = table.call("Deal")
    scored, view = reply["events"][-1]["handScored"], reply["view"]
    assert table.view()["scoreLines"] == view["scoreLines"] == scored["lines"] != []
    for seat, points in zip(view["seats"], scored["points"], strict=True):
        own = [line["points"] for line in scored["lines"] if line["side"] == seat["side"]]
        assert sum(own) == points


@pytest.fixture
def played(door):
    """A hand of Hearts in which seat 0 always made its first listed move."""
    table = Hosted(door, seed="3", stored=True, hints=False, seats=[{}, BOT, BOT, BOT])
    assert table.refusal("ReviewHand", table.seats[0]) == "FAILED_PRECONDITION NO_RECORD"
    while not table.step()["view"]["handsPlayed"]:
        pass
    return table


def test_a_seat_reviews_its_last_finished_hand_and_sees_nothing_of_the_next(played):
    hand = json.loads(played.call("GetRecord")["record"])
    played.call("Deal")
    review = played.call("ReviewHand", played.seats[0])

    events = review["events"]
    assert [cards["cards"] for cards in events[0]["dealt"]["hands"]] == hand["hands"][0]["deal"]
    assert kinds(events)[-1] == "handScored"
    moves = [event["moved"] for event in events if "moved" in event]
    for choice in review["choices"]:
        made = moves[choice["number"] - 1]
        assert (made["seat"], made["move"]) == (0, choice["move"])
        assert (choice["loss"] > 0) == (choice["best"] != choice["move"])
    assert any(choice["loss"] for choice in review["choices"])


def test_a_review_is_for_ones_own_seat(played):
    assert played.refusal("ReviewHand", played.seats[0], seat=1) == "PERMISSION_DENIED NOT_ALLOWED"
    assert played.refusal("ReviewHand", played.spectator) == "PERMISSION_DENIED NOT_ALLOWED"
    assert played.refusal("ReviewHand", seat=4) == "INVALID_ARGUMENT BAD_SEAT"


def test_another_players_rematch_does_not_take_away_the_review(grpc_door):
    table = Hosted(grpc_door, seed="3", stored=True, maxHands=1)
    table.play_out()
    before = table.call("ReviewHand", table.seats[0])
    table.call("Rematch", table.seats[1])
    assert table.call("ReviewHand", table.seats[0]) == before
