"""The rules in force, a score's lines and a hand's review, through every door."""

import json

import pytest

import cardwright
from tests.support.doors import Grpc
from tests.support.hosting import BOT, Hosted, kinds
from tests.support.servers import Server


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


def makao_with(door, own, others="5C 5D", **settings):
    table = Hosted(door, "makao", makao={"players": 2}, hints=False, **settings)
    hands = [{"cards": cards.split()} for cards in (own, others)]
    table.call("Deal", hands=hands, stock=["7H", "6D", "6C"])
    return table


def preview(table, move, key=None):
    facts = table.call("PreviewPlay", key or table.seats[0], move={"text": move})["facts"]
    return [fact["text"] for fact in facts if fact["kind"] == "FACT_KIND_ALERT"]


@pytest.mark.parametrize("stored", [False, True])
def test_a_preview_says_what_the_whole_play_would_do_and_changes_nothing(door, stored):
    table = makao_with(door, "2H 2S KH KS AH 9C", stored=stored)
    before = table.view()
    assert preview(table, "2H 2S") == ["An attack of 4 cards"]
    assert preview(table, "KH KS") == ["An attack of 10 cards, backwards"]
    assert preview(table, "AH") == []
    assert preview(table, "AH suit=S") == ["Spades are demanded"]
    assert table.view() == before


def test_a_preview_is_refused_as_the_play_would_be_and_shows_no_other_seats_cards(door):
    table = makao_with(door, "8H 9C")

    def refusal(key, move, **fields):
        return table.refusal("PreviewPlay", key, move={"text": move}, **fields).split()[1]

    assert refusal(table.seats[0], "9C") == "CARD_DOES_NOT_FIT"
    assert refusal(table.seats[0], "5C") == refusal(table.seats[0], "TH") == "CARD_NOT_HELD"
    assert refusal(table.seats[0], "draw") == "BAD_FIELD"
    assert refusal(table.seats[1], "5C") == "NOT_YOUR_TURN"
    assert refusal(table.seats[1], "8H", seat=0) == refusal(table.spectator, "8H") == "NOT_ALLOWED"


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


def test_a_review_that_runs_out_of_playouts_says_how_many_plays_it_skipped(tmp_path):
    with Server(tmp_path, "--search-playouts", 3) as server, Grpc(server) as door:
        table = Hosted(door, seats=[{}, BOT, BOT, BOT], maxHands=1, seed="1")
        table.play_out()
        review = table.call("ReviewHand", seat=0)
        record = json.loads(table.call("GetRecord")["record"])
    steps = [step for step in cardwright.replay(record) if step.seat == 0]
    choices = sum(len(step.game.legal_moves(0)) != 1 for step in steps)
    assert 0 < review["skipped"] == choices - len(review["choices"])
