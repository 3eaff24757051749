"""Both local doors answer as a server does, but for ids, keys, states and times."""

import json

import pytest
from google.protobuf import json_format

from cardwright import RULESETS
from cardwright_api.v1 import game_service_pb2 as api
from cardwright_client import CardwrightError, connect
from cardwright_service.local import carried
from tests.support.doors import Rest, caught, refusal
from tests.support.doors.base import Refused, as_dict
from tests.support.servers import Server

UNEQUAL = {"gameId", "hostKey", "seatKeys", "spectatorKey", "state", "endTime"}
BOT = {"bot": "tactics"}


class Threaded:
    def __init__(self, client):
        self.client = client

    def call(self, method, key="", **fields):
        request = json_format.ParseDict(fields, getattr(api, f"{method}Request")())
        table = self.client.table(fields.get("gameId", ""), key, fields.get("state", ""))
        try:
            return as_dict((table if key else self.client).call(request))
        except CardwrightError as error:
            raise Refused(error.status, error.reason, error.message, error.details) from None


class Carried:
    def call(self, method, key="", **fields):
        frame = json.loads(carried.call(method, key, json.dumps(fields)))
        if error := frame.get("error"):
            [info] = error["details"]
            raise Refused(error["status"], info["reason"], error["message"], info["metadata"])
        return frame["response"]


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server, Rest(server) as door:
        yield door


@pytest.fixture(scope="module")
def threaded():
    with connect("local:") as client:
        yield Threaded(client)


def comparable(value):
    if isinstance(value, dict):
        return {name: comparable(item) for name, item in value.items() if name not in UNEQUAL}
    return list(map(comparable, value)) if isinstance(value, list) else value


def transcript(door, ruleset, stored=False):
    """Every reply of a game of one hand, in which a person takes each hint."""
    players = len(door.call("CreateGame", ruleset=ruleset)["seatKeys"])
    seats = [{"name": "Žygis 🂡"}, *[BOT] * (players - 1)]
    game = door.call(
        "CreateGame", ruleset=ruleset, seats=seats, seed="7", maxHands=1, board=True, stored=stored
    )
    replies, about = [game], {"gameId": game["gameId"], "state": game["state"]}

    def call(method, **fields):
        replies.append(reply := door.call(method, game["seatKeys"][0], **about, **fields))
        about["state"] = reply.get("state", about["state"])
        return reply

    view = call("Deal")["view"]
    replies.append(vars(caught(call, "Play", cards=["♥"])))
    while view["phase"] != "PHASE_OVER":
        if view["phase"] == "PHASE_WAITING":
            view = call("Deal")["view"]
        else:
            view = call("MakeMove", move=call("GetHint")["move"])["view"]
    call("GetView", history=True)
    call("GetRules")
    call("GetScore")
    if not stored:  # whose record has times in it
        replies.append(door.call("CheckRecord", record=call("GetRecord")["record"]))
    return comparable(replies)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_carried_game_is_the_same(served, threaded, ruleset):
    expected = transcript(served, ruleset)
    assert transcript(Carried(), ruleset) == expected
    assert transcript(threaded, ruleset) == expected


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_stored_game_is_the_same(served, threaded, ruleset):
    assert transcript(threaded, ruleset, stored=True) == transcript(served, ruleset, stored=True)


def test_bots_that_search_move_alike(served, threaded):
    def dealt(door):
        seats = [{}, *[{"bot": "search"}] * 3]
        game = door.call("CreateGame", ruleset="hearts", seats=seats, seed="7")
        about = {"gameId": game["gameId"], "state": game["state"]}
        return comparable(door.call("Deal", game["seatKeys"][0], **about))

    assert dealt(Carried()) == dealt(threaded) == dealt(served)


def test_a_state_opens_only_where_it_was_made(served, threaded):
    def view(maker, reader):
        game = maker.call("CreateGame", ruleset="hearts")
        return reader.call("GetView", game["hostKey"], gameId=game["gameId"], state=game["state"])

    assert refusal(view, threaded, served) == "INVALID_ARGUMENT BAD_STATE"
    assert refusal(view, served, threaded) == "INVALID_ARGUMENT BAD_STATE"
    assert view(threaded, Carried())["view"]["ruleset"] == "hearts"


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ('{"ruleset": "hearts", "seats": [{"name": "\\ud83d"}, {}, {}, {}]}', "BAD_JSON"),
        ('{"\\ud83d": 1}', "BAD_JSON"),
        ('{"maxHands": NaN}', "BAD_JSON"),
        ('{"maxHands": 1e999}', "BAD_JSON"),
        ('{"maxHands": %s}' % ("9" * 5000), "BAD_JSON"),
        ('{"seats": %s}' % ("[" * 20_000 + "]" * 20_000), "BAD_JSON"),
        ('{"ruleset": "%s"}' % ("x" * 70_000), "TOO_LARGE"),
        ('{"rules": 1}', "UNKNOWN_FIELD"),
    ],
    ids=range(8),
)
def test_a_bad_request_is_refused_for_the_same_reason(served, body, reason):
    headers = {"content-type": "application/json"}
    theirs = served.http.post("/v1/games", content=body, headers=headers).json()
    ours = json.loads(carried.call("CreateGame", "", body))
    assert [reply["error"]["details"][0]["reason"] for reply in (ours, theirs)] == [reason] * 2


@pytest.mark.parametrize(
    ("method", "fields"),
    [("CreateGame", {"ruleset": "hearts", "stored": True}), ("WatchGame", {}), ("ListGames", {})],
)
def test_the_door_for_carried_games_says_that_it_has_no_store(method, fields):
    assert refusal(Carried().call, method, **fields) == "UNIMPLEMENTED NO_STORE"
