"""What every door does alike, in each of its encodings."""

import json
import time
from contextlib import ExitStack

import pytest

from tests.support.doors import DOORS, ENCODINGS, Rest, caught, refusal
from tests.support.hosting import BOT, Hosted
from tests.support.servers import Server

every_encoding = pytest.mark.parametrize("kind", ENCODINGS.values(), ids=ENCODINGS)


@every_encoding
@pytest.mark.parametrize("ruleset", ["hearts", "spades-auction", "makao-plawno"])
def test_a_reply_says_what_grpcs_does(server, grpc_door, kind, ruleset):
    table = Hosted(grpc_door, ruleset, seats=[{}, BOT, BOT, BOT])
    with kind(server) as door:
        for method, fields in [("Deal", {}), ("SetSeat", {"bot": "tactics"})]:
            fields |= {"state": table.state, "seat": 0, "revealAll": True}
            ours, theirs = (table.call(method, door=each, **fields) for each in (door, grpc_door))
            assert ours | {"state": ""} == theirs | {"state": ""}


@every_encoding
def test_a_refusal_says_what_grpcs_does(server, grpc_door, kind):
    table = Hosted(grpc_door)
    table.call("Deal")
    with kind(server) as door:
        ours, theirs = (
            caught(table.call, "Play", door=each, seat=0, cards=["♥"]) for each in (door, grpc_door)
        )
    assert vars(ours) == vars(theirs)
    assert ours.metadata


@every_encoding
def test_a_watch_resumes_follows_and_ends_with_its_game(server, kind):
    with kind(server) as door:
        table = Hosted(door, stored=True)
        assert refusal(table.watch, "no-key") == "UNAUTHENTICATED BAD_KEY"
        table.call("Deal")
        with table.watch(table.seats[0], afterVersion=1) as stream:
            table.step()
            seen = stream.until(3)
            assert [message["version"] for message in seen] == [2, 3]
            assert seen[-1]["view"] == table.view(0)
            table.call("DeleteGame")
            if kind is Rest:
                assert list(stream) == []
            else:
                assert refusal(next, stream) == "NOT_FOUND UNKNOWN_GAME"


def test_a_resumed_event_stream_sends_its_first_byte_long_before_the_usual_heartbeat(rest):
    table = Hosted(rest, stored=True)
    headers = {"authorization": f"Bearer {table.host}", "last-event-id": "1"}
    started = time.monotonic()
    with rest.http.stream("GET", f"/v1/games/{table.id}/events", headers=headers) as events:
        assert next(events.iter_bytes()).startswith(b":")
    assert time.monotonic() - started < 5


def test_last_event_id_resumes_a_stream_whose_url_has_an_older_version_and_tag(rest):
    table = Hosted(rest, stored=True)
    with table.watch(table.host) as stream:
        query = {"afterVersion": 1, "afterTag": next(stream)["tag"]}
    table.call("Deal")
    table.touch()
    headers = {"authorization": f"Bearer {table.host}", "last-event-id": "2"}
    path = f"/v1/games/{table.id}/events"
    with rest.http.stream("GET", path, params=query, headers=headers) as events:
        line = next(line for line in events.iter_lines() if line.startswith("data:"))
    message = json.loads(line.removeprefix("data:"))
    assert (message["version"], message["reset"], len(message["events"])) == (3, False, 1)


def test_every_door_is_counted_and_logged_by_its_name(tmp_path):
    with Server(tmp_path) as server, Rest(server) as rest:
        for kind in DOORS.values():
            with kind(server) as door:
                Hosted(door)
        metrics = rest.http.get("/metrics").text
    for name in DOORS:
        assert f'calls_total{{code="OK",door="{name}",method="CreateGame"}} 1.0' in metrics
    assert [line["door"] for line in server.log_lines() if line["event"] == "call"] == list(DOORS)


def test_a_forwarded_address_is_one_caller_whatever_its_port(tmp_path):
    server = Server(tmp_path, "--rate-limit", 1, "--trusted-proxies", "127.0.0.1")
    with server, ExitStack() as stack:
        for number, kind in enumerate(DOORS.values(), 1):
            door = stack.enter_context(kind(server))
            for address in (f"198.51.100.{number}", f"[2001:db8:{number}::1]"):
                reasons = [
                    caught(door.call, "CheckRecord", None, {"x-forwarded-for": hop}).reason
                    for hop in (f"{address}:4000", f"{address}:4001", address)
                ]
                assert reasons == ["BAD_RECORD", "RATE_LIMITED", "RATE_LIMITED"]


def test_a_page_may_send_tracing_headers_and_those_of_every_door(tmp_path):
    origin = "https://cards.example"
    headers = "traceparent,tracestate,baggage,content-type,connect-protocol-version,"
    headers += "connect-timeout-ms,grpc-timeout,x-grpc-web,x-user-agent"
    asking = {
        "origin": origin,
        "access-control-request-method": "POST",
        "access-control-request-headers": headers,
    }
    with Server(tmp_path, "--cors-origins", origin) as server, Rest(server) as door:
        for path in ("/v1/games", "/cardwright_api.v1.GameService/CreateGame"):
            assert door.http.options(path, headers=asking).status_code == 200
            reply = door.http.post(path, headers={"origin": origin})
            assert reply.headers["access-control-allow-origin"] == origin
            assert "Grpc-Status" in reply.headers["access-control-expose-headers"]


@pytest.mark.parametrize(
    ("level", "events"), [("debug", {"call", "socket_closed"}), ("warning", set())]
)
def test_the_log_level_chooses_the_lines(tmp_path, level, events):
    server = Server(tmp_path, env={"CARDWRIGHT_LOG_LEVEL": level})
    with server, DOORS["socket"](server) as door:
        table = Hosted(door)
        table.call("Deal")
    assert {line["event"] for line in server.log_lines()} == events
    assert table.host not in server.log_path.read_text()
