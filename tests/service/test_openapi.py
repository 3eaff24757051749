"""The OpenAPI document, held against what the server does."""

import json
import re

import pytest

from tests.support.doors import ROUTES, SERVICE
from tests.support.hosting import BOT, Hosted


@pytest.fixture
def document(rest):
    return rest.http.get("/openapi.json").json()


@pytest.fixture
def operations(document):
    return {op["operationId"]: op for path in document["paths"].values() for op in path.values()}


def json_of(part):
    return part["content"]["application/json"]


def resolve(document, schema):
    [schema] = schema.get("allOf", [schema])
    name = schema.get("$ref", "").rpartition("/")[2]
    return document["components"]["schemas"][name] if name else schema


def missing(document, schema, value):
    """The required fields that a value lacks, at any depth."""
    schema = resolve(document, schema)
    if isinstance(value, list):
        return [name for item in value for name in missing(document, schema["items"], item)]
    names = [name for name in schema.get("required", ()) if name not in value]
    for name, part in schema.get("properties", {}).items():
        names += missing(document, part, value[name]) if name in value else []
    return names


def test_it_has_every_route_and_describes_every_field(document):
    routes = {
        operation["operationId"]: f"{verb.upper()} {path.replace('{gameId}', '{}')}"
        for path, operations in document["paths"].items()
        for verb, operation in operations.items()
    }
    published = {method.name: ROUTES[method.name] for method in SERVICE.methods}
    assert routes == published | {"GetViewStored": "GET /v1/games/{}"}
    schemas = document["components"]["schemas"]
    assert set(re.findall(r"#/components/schemas/(\w+)", json.dumps(document))) == set(schemas)
    del schemas["Error"]
    assert all(f["description"] for s in schemas.values() for f in s["properties"].values())


def test_what_is_always_printed_is_required_and_nothing_that_is_sent_is(document):
    schemas = document["components"]["schemas"]
    assert {"gameId", "seatKeys", "view"} <= set(schemas["CreateGameResponse"]["required"])
    assert {"hand", "legalMoves", "phase"} <= set(schemas["View"]["required"])
    assert not {"seat", "deadline", "hearts"} & set(schemas["View"]["required"])
    assert "view" not in schemas["WatchGameResponse"]["required"]
    assert schemas["PrintedMove"]["required"] == ["text"]
    assert not [name for name in ("MakeMoveRequest", "Move", "Seat") if "required" in schemas[name]]


@pytest.mark.parametrize("ruleset", ["hearts", "spades-auction", "makao-plawno"])
def test_replies_have_all_that_is_required(rest, document, operations, ruleset):
    table = Hosted(rest, ruleset, stored=True, maxHands=1, seats=[{}, BOT, BOT, BOT])
    replies = {
        "CreateGame": table.created,
        "Deal": table.call("Deal", revealAll=True),
        "SetSeat": table.call("SetSeat", seat=0, bot="tactics"),
        "GetScore": table.call("GetScore"),
        "CheckRecord": rest.call("CheckRecord", record=table.call("GetRecord")["record"]),
        "ListRulesets": rest.call("ListRulesets"),
    }
    for method, reply in replies.items():
        schema = json_of(operations[method]["responses"]["200"])["schema"]
        assert missing(document, schema, reply) == []
        assert missing(document, schema, {}) != []


@pytest.mark.parametrize("passing", ["MakeMove", "PassCards"])
def test_the_examples_play_the_example_game(rest, operations, passing):
    def example(method):
        return json_of(operations[method]["requestBody"])["example"]

    table = Hosted(rest, **example("CreateGame"))
    for method in ("Deal", "GetHint", passing, "Play", "GetView"):
        reply = table.call(method, **example(method))
    assert len(reply["view"]["hand"]) == 12
