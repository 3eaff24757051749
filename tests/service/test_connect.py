"""What only Connect and gRPC-Web have: their content types, framing and statuses."""

import base64
import gzip
import json
import socket
from contextlib import ExitStack

import pytest

from cardwright_api.v1.game_service_pb2 import CreateGameRequest, CreateGameResponse
from tests.support.doors import (
    SERVICE,
    Connect,
    ConnectJson,
    GrpcWeb,
    caught,
    connect_refusal,
    envelope,
    envelopes,
    refusal,
)
from tests.support.hosting import Hosted
from tests.support.servers import Server
from tests.support.stores import Sqlite, eventually

HEARTS = CreateGameRequest(ruleset="hearts").SerializeToString()
WEB, TEXT = "application/grpc-web", "application/grpc-web-text"


@pytest.fixture
def door(server):
    with Connect(server) as opened:
        yield opened


def trailers(body):
    *_, (flags, data) = envelopes([body])
    assert flags == 0x80
    return dict(line.split(": ", 1) for line in data.decode("ascii").splitlines())


def test_a_json_call_needs_nothing_but_its_content_type(door):
    response = door.post("CreateGame", '{"ruleset": "hearts"}', "Application/JSON; charset=utf-8")
    assert response.headers["content-type"] == "application/json"
    assert len(response.json()["seatKeys"]) == 4


@pytest.mark.parametrize(
    ("method", "body", "content_type", "status", "why"),
    [
        ("CreateGame", b"\xff", "application/proto", 400, "BAD_MESSAGE"),
        ("CreateGame", b"{", "application/json", 400, "BAD_JSON"),
        ("Deal", b"", "application/proto", 401, "MISSING_KEY"),
        ("Shuffle", b"", "application/proto", 404, "UNKNOWN_METHOD"),
        ("CreateGame", HEARTS, "text/plain", 415, "BAD_CONTENT_TYPE"),
        ("CreateGame", envelope(HEARTS), "application/connect+proto", 415, "BAD_CONTENT_TYPE"),
        ("WatchGame", b"{}", "application/json", 415, "BAD_CONTENT_TYPE"),
    ],
)
def test_a_refusal_has_connects_status(door, method, body, content_type, status, why):
    response = door.post(method, body, content_type)
    assert (response.status_code, connect_refusal(response.json()).reason) == (status, why)


def test_a_call_must_be_a_post(door):
    response = door.http.get(f"/{SERVICE.full_name}/ListRulesets")
    assert (response.status_code, response.headers["allow"]) == (405, "POST")


def test_grpc_web_says_unimplemented_in_its_trailers(door):
    assert trailers(door.post("Shuffle", envelope(b""), WEB).content)["grpc-status"] == "12"


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"\0\0\0",
        envelope(HEARTS)[:-1],
        envelope(HEARTS) * 2,
        envelope(HEARTS, 0x80),
        envelope(HEARTS, 1),
    ],
)
def test_a_body_must_be_one_whole_message(door, body):
    assert trailers(door.post("CreateGame", body, WEB).content)["grpc-status"] == "3"
    [(flags, end)] = envelopes([door.post("WatchGame", body, "application/connect+proto").content])
    assert (flags, connect_refusal(json.loads(end)["error"]).reason) == (2, "BAD_MESSAGE")


def test_text_may_come_in_padded_pieces_but_must_be_base64(door):
    whole = envelope(HEARTS)
    pieces = base64.b64encode(whole[:5]) + base64.b64encode(whole[5:])
    for body, status in ((pieces, "0"), (b"*" + pieces, "3")):
        reply = base64.b64decode(door.post("CreateGame", body, TEXT).content, validate=True)
        assert trailers(reply)["grpc-status"] == status


def test_a_request_may_be_gzipped_but_not_past_the_limit(door):
    def post(data, encoding="gzip"):
        return door.post("CreateGame", data, "application/proto", {"content-encoding": encoding})

    assert CreateGameResponse.FromString(post(gzip.compress(HEARTS)).content).game_id
    framed = door.post(
        "CreateGame", envelope(gzip.compress(HEARTS), 1), WEB, {"grpc-encoding": "gzip"}
    )
    assert trailers(framed.content) == {"grpc-status": "0"}
    refused = [
        post(gzip.compress(bytes(10**7))),
        post(gzip.compress(HEARTS)[:-1]),
        post(HEARTS, "br"),
    ]
    reasons = [connect_refusal(response.json()).reason for response in refused]
    assert reasons == ["TOO_LARGE", "BAD_MESSAGE", "BAD_ENCODING"]


def test_what_gzip_unpacks_counts_against_the_allowance_for_large_requests(server, door):
    mib = 2**20
    packed = gzip.compress(json.dumps({"record": "x" * (mib - 1)}).encode())

    def reason():
        reply = door.post("CheckRecord", packed, "application/json", {"content-encoding": "gzip"})
        return connect_refusal(reply.json()).reason

    def reason_beside_one_more_stalled_body():
        peer = stack.enter_context(socket.create_connection(("127.0.0.1", server.http_port)))
        peer.sendall(head + bytes(2 * mib - 1))
        return reason()

    head = b"POST /v1/records:check HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n" % (2 * mib)
    with ExitStack() as stack:
        eventually(lambda: reason_beside_one_more_stalled_body() == "OVERLOADED")
    eventually(lambda: reason() == "BAD_RECORD")


def test_a_callers_text_stays_text_in_the_trailers(server):
    text = "%ł\r\ngrpc-status: 0"
    with GrpcWeb(server) as web, ConnectJson(server) as plain:
        ours, theirs = (caught(door.call, "CreateGame", ruleset=text) for door in (web, plain))
    assert (ours.status, ours.message) == ("INVALID_ARGUMENT", theirs.message)
    assert "%ł" in ours.message


def test_a_call_ends_at_its_deadline(tmp_path):
    with Sqlite() as store, Server(tmp_path, "--store", store.new_url()) as server:
        store.interrupt()
        for kind, name, soon in (
            (Connect, "connect-timeout-ms", "50"),
            (GrpcWeb, "grpc-timeout", "50m"),
        ):
            with kind(server) as door:
                late = refusal(Hosted, door, stored=True, headers={name: soon})
                assert late == "DEADLINE_EXCEEDED DEADLINE_EXCEEDED"
                assert refusal(Hosted, door, headers={name: "-1"}) == "INVALID_ARGUMENT BAD_REQUEST"
        store.start()
