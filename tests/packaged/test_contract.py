"""Options by name, boards, and a game's own moves, events and phases."""

import random

import pytest

from tests.support.doors import caught
from tests.support.hosting import BOT, Hosted

SMALL = {"oh-hell": {"players": 3, "cards": 2}, "go-fish": {"players": 2}}


def test_the_list_has_each_package_and_says_where_its_options_go(rest):
    listed = {ruleset["id"]: ruleset for ruleset in rest.call("ListRulesets")["rulesets"]}
    assert {"hearts", "oh-hell", "go-fish"} <= set(listed)
    fields = [option["field"] for option in listed["oh-hell"]["options"]]
    assert fields == ["options.players", "options.cards", "maxHands"]
    assert listed["oh-hell"]["levels"] == ["random", "novice", "tactics", "search"]


@pytest.mark.parametrize("ruleset", SMALL)
def test_a_caller_with_no_rules_plays_a_whole_game(door, ruleset):
    chance = random.Random(ruleset)
    table = Hosted(door, ruleset, seed="whole", options=SMALL[ruleset])
    reply = table.call("Deal", revealAll=True)
    while (public := reply["view"])["phase"] != "PHASE_OVER":
        assert public["board"]["piles"]
        if not public["toAct"]:
            reply = table.call("Deal", revealAll=True)
            continue
        [seat] = public["toAct"]
        move = chance.choice(reply["bySeat"][seat]["view"]["legalMoves"])
        text = {"text": move["text"]}
        typed = {kind: value for kind, value in move.items() if kind != "text"}
        sent = chance.choice([move, text, typed])
        reply = table.call("MakeMove", seat=seat, move=sent, revealAll=True)
        assert reply["events"][0]["moved"]["move"] == move
    assert public["options"] == SMALL[ruleset]
    [checked] = door.call("CheckRecord", record=table.call("GetRecord")["record"])["games"]
    assert checked["score"]["winners"] == public["winners"]


def test_a_game_has_its_own_moves_events_and_phase(rest):
    table = Hosted(rest, "go-fish", seed="own", options={"players": 3})
    assert "ownPhase" not in table.view()
    view = table.call("Deal")["view"]
    assert (view["phase"], view["ownPhase"]) == ("PHASE_PLAYING", "asking")
    [seat] = view["toAct"]
    move = table.view(seat)["legalMoves"][0]
    verb, *args = move["text"].split()
    assert move["action"] == {"verb": verb, "args": args, "kinds": ["seat", "rank"]}
    happened = table.move(seat, move["text"])["events"][1]["happened"]
    assert happened["code"] and happened["text"]


def test_bid_serves_a_game_with_a_bid_of_its_own(rest):
    table = Hosted(rest, "oh-hell")
    [seat] = table.call("Deal")["view"]["toAct"]
    assert table.call("Bid", seat=seat, tricks=0)["events"][0]["moved"]["move"]["text"] == "bid 0"


def test_our_games_take_options_by_name_too(door):
    options = {"target_score": 50, "moon": "auto", "sun": True, "max_hands": 3, "passing": None}
    view = Hosted(door, options=options, hearts={"players": 3}, board=True).view()
    assert view["maxHands"] == 3
    assert view["options"].items() >= {"target_score": 50, "players": 3, "passing": True}.items()
    assert view["hearts"]["options"]["moon"] == view["options"]["moon"] == "auto"


def test_the_options_in_a_view_set_up_the_same_game(rest):
    for ruleset in rest.call("ListRulesets")["rulesets"]:
        view = Hosted(rest, ruleset["id"], board=True).view()
        assert Hosted(rest, ruleset["id"], board=True, options=view["options"]).view() == view


@pytest.mark.parametrize(
    ("ruleset", "fields", "named"),
    [
        ("hearts", {"options": {"players": 3}, "hearts": {"players": 3}}, "players"),
        ("hearts", {"options": {"max_hands": 3}, "maxHands": 3}, "max_hands"),
        ("hearts", {"options": {"seed": "known"}}, "seed"),
        ("hearts", {"options": {"ruleset": "spades"}}, "ruleset"),
        ("hearts", {"options": {"scores": [1, 2, 3, 4]}}, "scores"),
        ("hearts", {"options": {"sun": 1}}, "sun"),
        ("oh-hell", {"options": {"players": 3.5}}, "players"),
        ("oh-hell", {"options": {"players": 1e300}}, "players"),
        ("oh-hell", {"options": {"players": {"fields": [3]}}}, "players"),
        ("oh-hell", {"hearts": {"players": 3}}, "hearts"),
    ],
)
def test_a_bad_option_is_named(door, ruleset, fields, named):
    refused = caught(Hosted, door, ruleset, **fields)
    assert (refused.reason, refused.metadata["field"]) == ("BAD_OPTION", named)


@pytest.mark.parametrize("options", [[], "players", 3, [["players", 3]]])
def test_options_must_be_an_object(rest, options):
    assert caught(Hosted, rest, options=options).metadata["field"] == "options"


@pytest.mark.parametrize("stored", [False, True])
def test_a_table_remembers_that_it_has_a_board(rest, stored):
    table = Hosted(rest, "spades", board=True, stored=stored)
    reply = table.call("Deal", revealAll=True)
    views = [table.created["view"], table.view(0), reply["view"], reply["bySeat"][1]["view"]]
    assert all(view["board"]["piles"] and view["spades"] for view in views)


def test_a_call_may_ask_for_the_board_of_a_table_that_has_none(door):
    table = Hosted(door, "makao", stored=True, seats=[{}, BOT, BOT, BOT])
    assert not table.view().keys() & {"board", "options"}
    with table.watch(table.seats[0], board=True) as stream:
        assert "board" in next(stream)["view"]
        dealt = table.call("Deal", table.seats[0], board=True)["view"]
        assert next(stream)["view"]["board"] == dealt["board"]
    assert "board" not in table.view()
