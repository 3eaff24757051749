"""Each limit gives a quick, clear refusal, and nobody can starve the others."""

import json
import re
import signal
import socket
import sys
import threading
import time
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path
from types import SimpleNamespace

import pytest

from cardwright_api.v1.game_service_pb2 import CreateGameRequest
from cardwright_api.v1.game_service_pb2_grpc import GameServiceStub
from tests.support.doors import DOORS, SERVICE, Grpc, Refused, Rest, caught, refusal, rest_refusal
from tests.support.hosting import BOT, Hosted
from tests.support.servers import Server
from tests.support.stores import Sqlite, eventually

KIB = 1024
RATE_LIMITED = "RESOURCE_EXHAUSTED RATE_LIMITED"
NO_PLACE = "RESOURCE_EXHAUSTED TOO_MANY_WATCHERS"


def too_large(door):
    """Connect and gRPC-Web have a status of their own for it."""
    own = type(door).__name__.startswith(("Connect", "GrpcWeb"))
    return f"{'RESOURCE_EXHAUSTED' if own else 'INVALID_ARGUMENT'} TOO_LARGE"


def test_a_request_may_be_64_kib(door):
    table = Hosted(door)
    assert table.refusal("GetView", state="A" * 63 * KIB) == "INVALID_ARGUMENT BAD_STATE"
    assert table.refusal("GetView", state="A" * 64 * KIB) == too_large(door)
    assert table.refusal("GetView", state="A" * 2000 * KIB) == too_large(door)


def test_a_chunked_body_or_a_head_cannot_get_round_the_limit(rest):
    chunks = (b" " * KIB for _ in range(65))
    assert rest_refusal(rest.http.post("/v1/games", content=chunks)).reason == "TOO_LARGE"
    with socket.create_connection(("127.0.0.1", rest.http.base_url.port)) as peer:
        peer.sendall(b"GET / HTTP/1.1\r\nX-Long: " + b"a" * 64 * KIB)
        assert peer.recv(KIB).startswith(b"HTTP/1.1 413")


def test_a_record_may_be_1_mib(door):
    table = Hosted(door, seats=[BOT] * 4)
    table.call("Deal")
    record = (table.call("GetRecord")["record"] * 100).ljust(1024 * KIB)
    assert len(door.call("CheckRecord", record=record)["games"]) == 100
    assert refusal(door.call, "CheckRecord", record=record + " ") == too_large(door)


@pytest.mark.parametrize(
    ("depth", "reason"), [(32, "BAD_FIELD"), (33, "BAD_JSON"), (20_000, "BAD_JSON")]
)
def test_json_may_nest_32_deep(rest, depth, reason):
    body = '{"seats":' + "[" * (depth - 1) + "]" * (depth - 1) + "}"
    assert rest_refusal(rest.http.post("/v1/games", content=body)).reason == reason


@pytest.mark.parametrize(
    "attempt",
    [
        lambda door, text: Hosted(door, seed=text),
        lambda door, text: Hosted(door, seats=[{"name": text}] * 4),
        lambda door, text: Hosted(door, seats=[{"playerId": text}] * 4),
        lambda door, text: Hosted(door).call("Deal", requestId=text),
        lambda door, text: (t := Hosted(door, stored=True, invite=True)).call(
            "JoinGame", t.invite, name=text
        ),
    ],
)
def test_a_text_may_be_64_characters(door, attempt):
    attempt(door, "🂡" * 64)
    assert refusal(attempt, door, "a" * 65) == "INVALID_ARGUMENT TOO_LONG"


def test_a_message_quotes_at_most_64_characters(door):
    table = Hosted(door)
    for fields in ({"move": {"text": "z" * 999}}, {"move": {"trump": {"suit": "z" * 999}}}):
        error = caught(table.call, "MakeMove", seat=0, **fields)
        assert "z" * 64 in error.message
        assert "z" * 65 not in error.message + json.dumps(error.metadata)


def test_an_address_may_create_600_stored_games_a_minute_across_workers_and_doors(tmp_path):
    with Server(tmp_path, "--workers", 2) as server:
        for kind in [Grpc, Rest] * 5:
            with kind(server) as door:
                for _ in range(60):
                    Hosted(door, stored=True)
        with Rest(server) as door:
            response = door.http.post("/v1/games", json={"ruleset": "hearts", "stored": True})
            assert rest_refusal(response).reason == "RATE_LIMITED"
            assert 1 <= int(response.headers["retry-after"]) <= 61
            assert Hosted(door).state


def test_search_hints_are_limited_unless_the_caller_has_an_api_key(tmp_path):
    api_key = {"x-api-key": "k"}
    server = Server(tmp_path, "--rate-limit", 1, env={"CARDWRIGHT_API_KEYS": "k"})
    with server, Grpc(server) as door:
        table = Hosted(door, headers=api_key)
        table.call("Deal")
        table.call("GetHint", seat=0, level="search")
        assert table.refusal("GetHint", seat=0, level="search") == RATE_LIMITED
        assert table.call("GetHint", seat=0, level="search", headers=api_key)["move"]
        assert table.call("GetHint", seat=0, level="tactics")["move"]


def test_long_histories_are_limited_by_how_much_is_printed(tmp_path):
    with Server(tmp_path, "--rate-limit", 2) as server, Grpc(server) as door:
        table = Hosted(door, "makao", seed="1", makao={"players": 10})
        view = table.call("Deal")["view"]
        while len(table.call("GetView", history=True)["view"]["history"]) < 200:
            [seat] = view["toAct"]
            move = table.view(seat)["legalMoves"][-1]
            view = table.call("MakeMove", table.seats[seat], move=move)["view"]
        assert len(table.call("GetView", history=True, revealAll=True)["bySeat"]) == 10
        assert table.refusal("GetView", history=True, revealAll=True) == RATE_LIMITED
        assert table.call("GetView", history=True, seat=0)["view"]["history"]
        assert table.call("GetView", revealAll=True)["bySeat"]


@pytest.mark.parametrize("asked_by", ["repeat", "watch"])
def test_a_long_change_counts_each_time_that_it_is_asked_for_again(tmp_path, asked_by):
    def repeat():
        return table.call("Deal", requestId="r", revealAll=True)

    def resume():
        with table.watch(table.host, afterVersion=1, revealAll=True) as stream:
            return next(stream)

    with Server(tmp_path, "--rate-limit", 2) as server, Grpc(server) as door:
        seats, options = [{"bot": "random"}] * 10, {"players": 10}
        table = Hosted(door, "makao", stored=True, seed="1", seats=seats, makao=options)
        events = repeat()["events"]
        assert (repeat if asked_by == "repeat" else resume)()["events"] == events
        assert refusal(repeat) == RATE_LIMITED
        shown = resume()
        assert (shown["reset"], shown["version"], shown["events"]) == (True, 2, [])
        with table.watch(table.host, afterVersion=2) as stream:
            table.touch()
            assert not next(stream)["reset"]


def test_a_backlog_of_short_changes_counts_as_a_whole(tmp_path):
    def resumed():
        with table.watch(table.host, afterVersion=1, revealAll=True) as stream:
            return next(message for message in stream if message["version"] == last)

    with Server(tmp_path, "--rate-limit", 2) as server, Grpc(server) as door:
        table = Hosted(door, stored=True, seed="1", seats=[{"bot": "random"}] * 4, maxHands=8)
        last = [table.call("Deal") for _ in range(8)][-1]["version"]
        assert [resumed()["reset"] for _ in range(2)] == [False, True]


def test_an_idle_connection_is_kept_for_a_proxy_to_use_again(server):
    with closing(HTTPConnection(server.http.removeprefix("http://"))) as proxy:
        for idle in (0, 6):  # longer than uvicorn keeps one by default
            time.sleep(idle)
            proxy.request("GET", "/v1/rulesets")
            assert json.load(proxy.getresponse())["rulesets"]


@pytest.mark.parametrize("proxies", ["127.0.0.0/8", "192.0.2.1"])
@pytest.mark.parametrize("kind", DOORS.values())
def test_a_forwarded_address_counts_only_from_a_trusted_proxy(tmp_path, kind, proxies):
    def check(*hops):
        headers = {"x-forwarded-for": ", ".join(hops)}
        return caught(door.call, "CheckRecord", None, headers).reason

    server = Server(tmp_path, "--rate-limit", 1, "--trusted-proxies", proxies)
    with server, kind(server) as door:
        assert check("198.51.100.1") == "BAD_RECORD"
        assert check("198.51.100.2", "198.51.100.1") == "RATE_LIMITED"
        assert check("198.51.100.2") == ("BAD_RECORD" if "127" in proxies else "RATE_LIMITED")


def test_a_game_has_64_watchers_and_spectators_cannot_take_the_seats_places(door):
    table = Hosted(door, stored=True)
    with ExitStack() as streams:
        spectators = [streams.enter_context(table.watch(table.spectator)) for _ in range(56)]
        assert refusal(table.watch, table.spectator) == NO_PLACE
        for key in table.seats * 2:
            streams.enter_context(table.watch(key))
        assert refusal(table.watch, table.seats[0]) == NO_PLACE

        def rejoin():
            try:
                return streams.enter_context(table.watch(table.spectator))
            except Refused:
                return None

        spectators[0].close()
        assert next(eventually(rejoin))["version"] == 1


def test_a_worker_has_a_limit_on_watchers_and_keeps_some_for_seats(tmp_path):
    with (
        Server(tmp_path, "--max-watchers", 10) as server,
        Grpc(server) as door,
        ExitStack() as streams,
    ):
        tables = [Hosted(door, stored=True) for _ in range(10)]
        for table in tables[:9]:
            streams.enter_context(table.watch(table.spectator))
        last = tables[9]
        assert refusal(last.watch, last.spectator) == NO_PLACE
        streams.enter_context(last.watch(last.seats[0]))
        assert refusal(last.watch, last.seats[1]) == NO_PLACE


def test_past_its_playouts_a_search_bot_plays_tactics(tmp_path):
    def moves(level):
        table = Hosted(door, seed="budget", seats=[{"bot": level}] * 4)
        return table.call("Deal")["events"]

    with Server(tmp_path, "--search-playouts", 0) as server, Grpc(server) as door:
        assert moves("search") == moves("tactics") != moves("random")


def test_stalled_requests_hold_up_nobody_and_are_cut_off(server, rest):
    starts = [b"", b"POST /v1/ga", b"POST /v1/games HTTP/1.1\r\nContent-Length: 99\r\n\r\n{"]
    with ExitStack() as stack:
        peers = []
        for start in starts * 100:
            peers.append(socket.create_connection(("127.0.0.1", server.http_port), timeout=60))
            stack.enter_context(peers[-1]).sendall(start)
        assert Hosted(rest, stored=True).call("Deal")["version"] == 2
        assert [peer.recv(12) for peer in peers] == [b"", b"", b"HTTP/1.1 408"] * 100


def test_a_full_worker_refuses_calls_that_would_wait_and_still_serves_carried_games(tmp_path):
    with Sqlite() as store:
        server = Server(tmp_path, "--max-calls", 4, "--store", store.new_url())
        with server, Grpc(server) as door, ThreadPoolExecutor(12) as callers:
            store.interrupt()
            calls = [callers.submit(caught, Hosted, door, stored=True) for _ in range(12)]
            eventually(lambda: sum(call.done() for call in calls) >= 12 - 4)
            assert Hosted(door).call("Deal")["version"] == 2
            assert {call.result().reason for call in calls} == {"OVERLOADED", "STORE_UNAVAILABLE"}
            store.start()


def test_a_flood_of_grpc_calls_is_answered_or_refused_as_overload_and_never_cancelled(tmp_path):
    with Server(tmp_path, "--max-calls", 16) as server, Grpc(server) as door:
        stub = GameServiceStub(door.channel)
        door.call("ListRulesets")
        request = CreateGameRequest(ruleset="hearts")
        server.process.send_signal(signal.SIGSTOP)  # so that they all arrive together
        calls = [stub.CreateGame.future(request, timeout=120) for _ in range(3500)]
        server.process.send_signal(signal.SIGCONT)
        assert {call.code().name for call in calls} == {"OK", "RESOURCE_EXHAUSTED"}
        assert door.call("ListRulesets")["rulesets"]


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
def test_the_socket_by_which_a_worker_measures_its_backlog_takes_no_game_call(server):
    sockets = Path("/proc/net/unix").read_text()
    [name] = set(re.findall(rf"@(cardwright-{server.process.pid}-\w+)", sockets))
    with Grpc(SimpleNamespace(grpc=f"unix-abstract:{name}")) as door:
        assert refusal(door.call, "ListRulesets") == "PERMISSION_DENIED NOT_ALLOWED"


def test_grpc_calls_that_never_let_up_are_all_served_while_few_of_them_wait(grpc_door):
    stub, waiting = GameServiceStub(grpc_door.channel), deque()
    for _ in range(3000):
        waiting.append(stub.CreateGame.future(CreateGameRequest(ruleset="hearts"), timeout=120))
        if len(waiting) == 64:
            assert waiting.popleft().result().state
    assert all(call.result().state for call in waiting)


def test_stalled_grpc_requests_hold_up_nobody_and_the_oldest_are_dropped(grpc_door):
    released = threading.Event()

    def no_request():
        released.wait(60)
        yield from ()

    create = grpc_door.channel.stream_unary(f"/{SERVICE.full_name}/CreateGame")
    stalled = [create.future(no_request()) for _ in range(300)]
    try:
        eventually(lambda: sum(call.done() for call in stalled) == 300 - 256)
        assert Hosted(grpc_door).call("Deal")["version"] == 2
    finally:
        released.set()
    reasons = {call.details() for call in stalled}
    assert reasons == {"The request took too long to arrive.", "The call has no request."}
