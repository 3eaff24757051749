"""What each call does with a carried game."""

import hashlib
import json

import pytest

from tests.support.doors import caught, refusal
from tests.support.hosting import BOT, ONE_SUIT_EACH, Hosted, kinds


def test_rulesets_list_each_option_with_its_default_and_range(door):
    listed = door.call("ListRulesets")
    rulesets = {ruleset["id"]: ruleset for ruleset in listed["rulesets"]}
    options = {option["field"]: option for option in rulesets["spades-standard"]["options"]}
    assert len(rulesets) == 10
    assert listed["botLevels"] == ["random", "novice", "tactics", "search"]
    assert options["spades.targetScore"]["number"] == {"default": 500, "min": 1, "max": 10_000}
    assert options["spades.losingScore"]["number"] == {"min": -10_000, "max": -1}
    assert options["spades.auction"]["flag"] == {"default": False}
    assert options["spades.scoring"]["choice"]["default"] == "standard"
    assert options["maxHands"]["name"] == "max_hands"


# What a house rule needs of the other options, where some ruleset's defaults rule it out.
NEEDS = {
    "highTrumps": {"auction": False},
    "bidding": {"partnerships": True},
    "minContract": {"partnerships": True},
    "nilExchange": {"partnerships": True},
}


def test_every_listed_option_can_be_set_and_shows_in_the_view(door):
    for ruleset in door.call("ListRulesets")["rulesets"]:
        for option in ruleset["options"][:-1]:
            game, name = option["field"].split(".")
            value = False
            if "number" in option:
                value = option["number"]["max"]
            elif "choice" in option:
                value = option["choice"]["choices"][-1]
            options = {name: value} | NEEDS.get(name, {})
            table = Hosted(door, ruleset["id"], **{game: options})
            assert table.created["view"][game]["options"][name] == value


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"ruleset": "bridge"}, "BAD_OPTION"),
        ({"hearts": {"targetScore": 0}}, "BAD_OPTION"),
        ({"spades": {"auction": True}}, "BAD_OPTION"),
        ({"maxHands": 0}, "BAD_OPTION"),
        ({"seats": [{}, {}]}, "BAD_OPTION"),
        ({"resume": {"scores": [100, 0, 0, 0]}}, "BAD_OPTION"),
        ({"invite": True}, "BAD_OPTION"),
        ({"turnSeconds": 10}, "BAD_OPTION"),
        ({"stored": True, "turnSeconds": 0}, "BAD_OPTION"),
        ({"stored": True, "turnSeconds": 604_801}, "BAD_OPTION"),
        ({"stored": True, "invite": True, "seed": "7"}, "BAD_OPTION"),
        ({"seats": [{"bot": "genius"}] * 4}, "BAD_LEVEL"),
    ],
)
def test_a_game_that_cannot_be_is_refused(door, fields, reason):
    fields = {"ruleset": "hearts"} | fields
    assert refusal(door.call, "CreateGame", **fields) == f"INVALID_ARGUMENT {reason}"


def test_a_resumed_game_has_its_totals_dealer_and_pass(door):
    table = Hosted(door, resume={"scores": [5, 6, 7, 8], "handsPlayed": 1})
    view = table.call("Deal")["view"]
    assert [seat["total"] for seat in view["seats"]] == [5, 6, 7, 8]
    assert (view["dealer"], view["hearts"]["passDirection"]) == (0, "PASS_DIRECTION_RIGHT")


def test_passed_cards_are_seen_by_the_passer_and_then_the_receiver_alone(door):
    table = Hosted(door)
    table.call("Deal", hands=ONE_SUIT_EACH)
    for seat in (1, 2, 3):
        table.call("PassCards", table.seats[seat], cards=ONE_SUIT_EACH[seat]["cards"][:3])
    seats = table.call("PassCards", seat=0, cards=["ac", "♣K", "Q♣"], revealAll=True)["bySeat"]

    passed = [seat["events"][0]["moved"] for seat in seats]
    assert [moved["move"]["text"] for moved in passed] == ["pass AC KC QC", *["pass"] * 3]
    assert [moved["count"] for moved in passed] == [3] * 4
    received = [event["received"]["cards"] for event in seats[1]["events"][1:]]
    assert received == [[], ["QC", "KC", "AC"], [], []]
    assert seats[1]["view"]["hearts"]["received"] == ["QC", "KC", "AC"]
    assert "KC" not in json.dumps(seats[2])


def test_an_illegal_move_says_what_to_do_and_gives_its_values(door):
    table = Hosted(door, hearts={"passing": False})
    hands = [{"cards": list(hand["cards"])} for hand in ONE_SUIT_EACH]
    hands[0]["cards"][1:3], hands[1]["cards"][:2] = ["2D", "3D"], ["4C", "3C"]
    table.call("Deal", hands=hands)
    table.call("Play", seat=0, cards=["2C"])
    error = caught(table.call, "Play", seat=1, cards=["AD"])
    assert (error.status, error.reason) == ("FAILED_PRECONDITION", "MUST_FOLLOW_SUIT")
    assert error.message == "You must follow clubs. You can play 3C or 4C."
    assert error.metadata == {"suit": "C", "cards": "3C 4C"}


def test_a_bid_of_no_tricks_is_nil_and_a_bid_of_nothing_is_refused(door):
    table = Hosted(door, "spades")
    table.call("Deal")
    assert table.view(0)["hand"] == []
    assert table.refusal("Bid", seat=0) == "INVALID_ARGUMENT BAD_MOVE"
    assert table.refusal("Bid", seat=0, tricks=3, blind=True) == "FAILED_PRECONDITION BAD_BID"
    assert len(table.call("Bid", seat=0, blind=True)["view"]["hand"]) == 13
    table.call("MakeMove", seat=1, move={"look": {}})
    seats = table.call("Bid", seat=1, tricks=0)["view"]["spades"]["seats"]
    bids = [seat.get("bid") for seat in seats]
    assert bids == [{"tricks": 0, "blind": True}, {"tricks": 0, "blind": False}, None, None]


@pytest.fixture
def plawno(door):
    table = Hosted(door, "makao-plawno", makao={"players": 2})
    hands = [{"cards": ["JH", "XB", "9C"]}, {"cards": ["5D", "6D"]}]
    table.call("Deal", hands=hands, stock=["7H", "8C", "7D"])
    return table


def test_a_typed_move_comes_back_with_its_text(plawno):
    play = {"cards": ["JH", "XB"], "standIns": ["JS"], "demand": {"rank": "7"}, "call": True}
    reply = plawno.call("MakeMove", seat=0, move={"play": play})
    assert reply["events"][0]["moved"]["move"] == {"text": "JH XB=JS rank=7 makao", "play": play}
    assert reply["view"]["makao"]["demand"] == {"rank": "7"}
    seats = plawno.call("MakeMove", seat=1, move={"draw": {}}, revealAll=True)["bySeat"]
    drew = {"seat": 1, "count": 1, "cause": "DRAW_CAUSE_DEMAND", "played": "7D"}
    drew["audience"] = "AUDIENCE_OWNER"
    assert [seat["events"][1]["drew"] for seat in seats] == [
        drew | {"cards": []},
        drew | {"cards": ["8C"]},
    ]


@pytest.mark.parametrize(
    ("move", "refused"),
    [
        ({}, "INVALID_ARGUMENT BAD_MOVE"),
        ({"text": "JH", "draw": {}}, "INVALID_ARGUMENT BAD_MOVE"),
        ({"play": {}}, "INVALID_ARGUMENT BAD_MOVE"),
        ({"catch": {}}, "INVALID_ARGUMENT BAD_MOVE"),
        ({"play": {"cards": ["JH"], "demand": {"suit": "Z"}}}, "INVALID_ARGUMENT BAD_MOVE"),
        ({"play": {"cards": ["ZZ"]}}, "INVALID_ARGUMENT BAD_CARD"),
        ({"play": {"cards": ["XB"]}}, "FAILED_PRECONDITION BAD_STAND_IN"),
        ({"play": {"cards": ["JH"], "standIns": ["2H"]}}, "FAILED_PRECONDITION BAD_STAND_IN"),
        ({"play": {"cards": ["JH"], "target": -7}}, "FAILED_PRECONDITION BAD_TARGET"),
        ({"catch": {"seat": 99}}, "FAILED_PRECONDITION NOTHING_TO_CATCH"),
        ({"trump": {"suit": "H"}}, "FAILED_PRECONDITION WRONG_PHASE"),
    ],
)
def test_a_typed_move_that_is_wrong_is_refused(plawno, move, refused):
    assert plawno.refusal("MakeMove", seat=0, move=move) == refused


def test_if_turn_stops_a_double_click_but_does_not_mind_other_seats(door):
    table = Hosted(door)
    table.call("Deal", hands=ONE_SUIT_EACH)
    table.move(1, "pass 2D 3D 4D")
    assert table.move(0, "pass 3C 4C 5C", ifTurn=0)["view"]["turn"] == 1
    assert refusal(table.move, 0, "pass 3C 4C 5C", ifTurn=0) == "ABORTED STALE_TURN"


@pytest.mark.parametrize("level", ["random", "novice", "tactics", "search"])
def test_the_same_state_and_call_give_the_same_view_and_events(door, level):
    table = Hosted(door, "spades-standard", seats=[{"bot": level}] * 3 + [{}])
    first, again = (table.call("Deal", seat=3, state=table.created["state"]) for _ in range(2))
    assert kinds(first["events"]) == ["dealt", "moved", "moved", "moved"]
    assert (first["view"], first["events"]) == (again["view"], again["events"])


def test_bots_pass_at_once_and_never_deal(door):
    table = Hosted(door, seats=[{}, BOT, BOT, BOT])
    assert table.call("Deal")["view"]["toAct"] == [0]
    reply = table.call("SetSeat", table.seats[0], bot="random")
    assert kinds(reply["events"])[0] == "seatChanged"
    assert kinds(reply["events"])[-1] == "handScored"
    assert reply["view"]["phase"] == "PHASE_WAITING"
    table.call("SetSeat", table.seats[0], bot="")
    assert table.call("Deal")["view"]["toAct"] == [0]


@pytest.mark.parametrize("level", ["", "search"])
def test_a_hint_is_a_move_that_can_be_sent_back_with_a_reason(door, level):
    table = Hosted(door)
    assert table.refusal("GetHint", seat=0, level=level) == "FAILED_PRECONDITION WRONG_PHASE"
    table.call("Deal")
    hint = table.call("GetHint", table.seats[2], level=level)
    assert hint["reason"].isupper()
    assert hint["explanation"].endswith(".")
    assert table.call("MakeMove", table.seats[2], move=hint["move"])["view"]["toAct"] == [0, 1, 3]
    assert table.refusal("GetHint", seat=2, level=level) == "FAILED_PRECONDITION NOT_YOUR_TURN"


def test_a_rematch_keeps_the_table_and_shuffles_anew(door):
    table = Hosted(door, seats=[BOT | {"name": "North"}] * 4, maxHands=1, seed="7")
    assert table.refusal("Rematch") == "FAILED_PRECONDITION WRONG_PHASE"
    first = table.call("Deal")["view"]
    view = table.call("Rematch", table.seats[1])["view"]
    assert (view["phase"], view["maxHands"], view["handsPlayed"]) == ("PHASE_WAITING", 1, 0)
    assert [(seat["name"], seat["total"]) for seat in view["seats"]] == [("North", 0)] * 4
    assert table.call("Deal")["view"]["commitment"] != first["commitment"]


def test_the_seed_behind_a_commitment_is_shown_only_once_its_hand_is_over(door):
    table = Hosted(door, seats=[{}, BOT, BOT, BOT])
    promised = table.call("Deal")["view"]["commitment"]
    assert table.call("GetRecord", table.spectator)["record"] == ""
    table.call("SetSeat", seat=0, bot="tactics")
    table.call("SetSeat", seat=0, bot="")
    table.call("Deal")
    [hand] = json.loads(table.call("GetRecord", table.spectator)["record"])["hands"]
    assert hashlib.sha256(hand["seed"].encode()).hexdigest() == promised


def test_a_record_that_does_not_hold_is_refused_with_its_place(door):
    table = Hosted(door, seats=[BOT] * 4, hearts={"passing": False})
    table.call("Deal")
    record = json.loads(table.call("GetRecord")["record"])
    [checked] = door.call("CheckRecord", record=json.dumps(record))["games"]
    assert checked["hands"] == [{"scoreLines": table.call("GetView")["view"]["scoreLines"]}]
    record["hands"][0]["moves"][1][1] = "2C"
    error = caught(door.call, "CheckRecord", record=json.dumps(record))
    assert (error.status, error.reason) == ("FAILED_PRECONDITION", "CARD_NOT_HELD")
    assert error.metadata == {"card": "2C", "game": "1", "hand": "1", "move": "2"}
    assert refusal(door.call, "CheckRecord", record="hello") == "INVALID_ARGUMENT BAD_RECORD"
