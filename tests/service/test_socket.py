"""What only the WebSocket has: its envelope, its many calls at once, and its limits."""

import json
import socket
import time
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode

from cardwright_api.v1.socket_pb2 import SocketRequest, SocketResponse
from tests.support.doors import SOCKET_HANDSHAKE, TIMEOUT, BinarySocket, Rest, Socket, open_socket
from tests.support.hosting import ONE_SUIT_EACH, Hosted
from tests.support.servers import Server
from tests.support.stores import eventually

KIB = 1024


@pytest.fixture
def line(server):
    with open_socket(server) as opened:
        yield opened


def send(line, call_id, method, key="", **request):
    line.send(json.dumps({"id": call_id, "method": method, "key": key, "request": request}))


def receive(line):
    """The next frame that is not a heartbeat."""
    while (frame := json.loads(line.recv(TIMEOUT))).get("response", {}).get("heartbeat"):
        pass
    return frame


def reason(frame):
    return frame["error"]["details"][0]["reason"]


def closing(line):
    with pytest.raises(ConnectionClosed) as closed:
        receive(line)
    return closed.value.rcvd.code, closed.value.rcvd.reason


def raw_socket(server):
    peer = socket.create_connection(("127.0.0.1", server.http_port), timeout=90)
    peer.sendall(SOCKET_HANDSHAKE)
    assert peer.recv(KIB).startswith(b"HTTP/1.1 101")
    return peer


def masked(opcode, data):
    return Frame(opcode, data).serialize(mask=True)


def watchers(rest):
    lines = rest.http.get("/metrics").text.splitlines()
    return next(float(line.split()[1]) for line in lines if line.startswith("cardwright_watchers "))


def test_one_socket_watches_two_games_and_moves_briefly(line, rest):
    first, second = (Hosted(rest, "spades", stored=True) for _ in range(2))
    for call_id, table in enumerate((first, second)):
        send(line, call_id, "WatchGame", table.seats[0], gameId=table.id)
        assert receive(line)["id"] == call_id
    deal = {"gameId": second.id, "hands": ONE_SUIT_EACH}
    line.send(
        json.dumps({"id": 7, "method": "Deal", "key": second.host, "brief": True, "request": deal})
    )
    frames = {frame["id"]: frame["response"] for frame in (receive(line), receive(line))}
    assert frames[7] == {"version": 2}
    assert frames[1]["view"] == second.view(0)


@pytest.mark.parametrize("kind", [Socket, BinarySocket])
def test_a_brief_reply_keeps_all_but_the_view_and_events(server, kind):
    with kind(server) as door:
        carried = Hosted(door)
        reply = carried.call("Deal", brief=True, revealAll=True)
        assert reply["state"]
        assert not any(reply.get(name) for name in ("view", "events", "bySeat"))
        assert carried.view(0)["hand"]
        table = Hosted(door, stored=True, invite=True)
        joined = table.call("JoinGame", table.invite, brief=True)
        assert (joined["seat"], "view" in joined, bool(joined["seatKey"])) == (0, False, True)


def test_a_cancelled_watch_hears_no_more_and_its_id_is_free_at_once(line, rest):
    table = Hosted(rest, stored=True)
    send(line, 1, "WatchGame", table.host, gameId=table.id)
    receive(line)
    send(line, 1, "GetScore", table.host, gameId=table.id)
    assert reason(receive(line)) == "ID_IN_USE"
    line.send('{"id": 1, "cancel": true}')
    line.send('{"id": 99, "cancel": true}')
    send(line, 1, "Deal", table.host, gameId=table.id)
    assert "state" in receive(line)["response"]
    send(line, 2, "ListRulesets")
    assert receive(line)["id"] == 2


def test_a_watch_that_the_server_ends_gets_rests_error(line, rest):
    table = Hosted(rest, stored=True)
    send(line, 1, "WatchGame", table.host, gameId=table.id)
    receive(line)
    table.call("DeleteGame")
    headers = {"authorization": f"Bearer {table.host}"}
    assert (
        receive(line) == {"id": 1} | rest.http.get(f"/v1/games/{table.id}", headers=headers).json()
    )


@pytest.mark.parametrize(
    ("text", "call_id", "why"),
    [
        ("hello", None, "BAD_JSON"),
        ("[1]", None, "BAD_JSON"),
        ('{"method": "ListRulesets"}', None, "BAD_FIELD"),
        ('{"id": true, "method": "ListRulesets"}', None, "BAD_FIELD"),
        ('{"id": 9223372036854775808, "method": "ListRulesets"}', None, "BAD_FIELD"),
        (r'{"id": 1, "method": "JoinGame", "request": {"name": "half \ud83d"}}', 1, "BAD_JSON"),
        ('{"id":1,"request":' + "[" * 40 + "]" * 40 + "}", 1, "BAD_JSON"),
        ('{"id": 1}', 1, "UNKNOWN_METHOD"),
        ('{"id": 1, "method": "Shuffle"}', 1, "UNKNOWN_METHOD"),
        ('{"id": 1, "method": 7}', 1, "BAD_FIELD"),
        ('{"id": 1, "method": "Deal", "key": ["k"]}', 1, "BAD_FIELD"),
        ('{"id": 1, "method": "Deal", "request": []}', 1, "BAD_FIELD"),
        ('{"id": 1, "method": "Deal", "breif": true}', 1, "UNKNOWN_FIELD"),
        ('{"id": 1, "method": "Deal", "request": {"gameid": ""}}', 1, "UNKNOWN_FIELD"),
        ('{"id": 1, "method": "Deal"}', 1, "MISSING_KEY"),
    ],
)
def test_a_bad_frame_is_refused_and_the_socket_goes_on(line, text, call_id, why):
    line.send(text)
    frame = receive(line)
    assert (frame.get("id"), reason(frame)) == (call_id, why)
    send(line, 1, "ListRulesets")
    assert receive(line)["response"]["rulesets"]


def test_each_frame_is_answered_in_its_own_encoding_and_may_come_in_fragments(line):
    line.send(b"\xff")
    refused = SocketResponse.FromString(line.recv(TIMEOUT))
    assert (refused.HasField("id"), refused.error.details[0].reason) == (False, "BAD_MESSAGE")
    line.send(SocketRequest(id=0, method="ListRulesets").SerializeToString())
    assert SocketResponse.FromString(line.recv(TIMEOUT)).response
    line.send(['{"id": 1, "meth', "", 'od": "ListRulesets"}'])
    assert receive(line)["response"]["rulesets"]


def test_a_move_that_comes_with_the_sockets_close_is_still_made(server, rest):
    table = Hosted(rest, stored=True)
    deal = {"id": 1, "method": "Deal", "key": table.host, "request": {"gameId": table.id}}
    with raw_socket(server) as peer:
        peer.sendall(masked(Opcode.TEXT, json.dumps(deal).encode()) + masked(Opcode.CLOSE, b""))
        assert peer.makefile("rb").read() == Frame(Opcode.CLOSE, b"").serialize(mask=False)
    eventually(lambda: table.call("GetView")["version"] == 2)


def test_a_burst_of_calls_is_all_answered(line):
    for call_id in range(600):
        send(line, call_id, "CreateGame", ruleset="hearts")
    assert {f["id"] for _ in range(600) if "response" in (f := receive(line))} == set(range(600))


def test_only_the_servers_own_pages_and_listed_origins_may_open_a_socket(server, tmp_path):
    def status(server, origin):
        try:
            with open_socket(server, origin=origin):
                return 101
        except InvalidStatus as refused:
            assert json.loads(refused.response.body)["error"]["status"] == "PERMISSION_DENIED"
            return refused.response.status_code

    assert [status(server, origin) for origin in (None, server.http)] == [101, 101]
    strangers = ["https://cards.example", "null", "http://127.0.0.1", f"{server.http}0"]
    assert {status(server, origin) for origin in strangers} == {403}
    with Server(tmp_path, "--cors-origins", strangers[0]) as other:
        assert [status(other, origin) for origin in strangers[:2]] == [101, 403]


@pytest.mark.parametrize(
    ("old", "new", "status"),
    [(b"/v1/socket", b"/v1/games", b"404"), (b"Version: 13", b"Version: 8", b"400")],
)
def test_a_wrong_handshake_gets_rests_form_of_error(server, old, new, status):
    with socket.create_connection(("127.0.0.1", server.http_port), timeout=TIMEOUT) as peer:
        peer.sendall(SOCKET_HANDSHAKE.replace(old, new))
        head, _, body = peer.makefile("rb").read().partition(b"\r\n\r\n")
    assert head.split()[1] == status
    assert json.loads(body)["error"]["code"] == int(status)


def test_a_socket_opens_with_a_sites_cookies(server):
    with open_socket(server, additional_headers={"Cookie": "a=" + "b" * 30 * KIB}) as line:
        send(line, 1, "ListRulesets")
        assert receive(line)["response"]


def test_text_may_be_split_inside_a_letter_but_must_be_utf_8(line):
    text = '{"id": 1, "method": "ł"}'.encode()
    line.send([text[:-3], text[-3:]], text=True)
    assert reason(receive(line)) == "UNKNOWN_METHOD"
    line.send(text[:-3], text=True)
    assert closing(line)[0] == 1007


def test_a_frame_past_2_mib_closes_the_socket(line):
    line.send(" " * 2100 * KIB)
    assert closing(line)[0] == 1009


def test_large_frames_that_are_still_arriving_share_one_allowance(server, line):
    with ExitStack() as stack:
        peers = [stack.enter_context(raw_socket(server)) for _ in range(9)]
        for peer in peers:
            peer.sendall(masked(Opcode.BINARY, bytes(2048 * KIB))[:-1])
        send(line, 1, "ListRulesets")
        assert receive(line)["response"]
        ends = sorted(peer.recv(KIB)[4:] for peer in peers)
    assert ends == [b"OVERLOADED"] + [b"TOO_SLOW"] * 8


def test_a_socket_has_1000_places_and_gives_them_back_when_it_closes(tmp_path):
    flags = ("--max-game-watchers", 2000, "--max-calls", 2000)  # so that no other limit is met
    with Server(tmp_path, *flags) as server, Rest(server) as rest:
        table = Hosted(rest, stored=True)
        with open_socket(server) as line:
            for call_id in range(1001):
                send(line, call_id, "WatchGame", table.host, gameId=table.id)
            refused = [frame for _ in range(1001) if "error" in (frame := receive(line))]
            assert [(f["id"], reason(f)) for f in refused] == [(1000, "TOO_MANY_WATCHERS")]
            assert watchers(rest) == 1000
        eventually(lambda: watchers(rest) == 0)


def test_a_peer_that_does_not_read_is_made_to_wait_and_a_silent_one_is_dropped(tmp_path):
    with Server(tmp_path) as server, Rest(server) as rest, open_socket(server) as healthy:
        table = Hosted(rest, stored=True)
        watch = {"id": 1, "method": "WatchGame", "key": table.host, "request": {"gameId": table.id}}
        with raw_socket(server) as silent, raw_socket(server) as deaf:
            for peer in (silent, deaf):
                peer.sendall(masked(Opcode.TEXT, json.dumps(watch).encode()))
            eventually(lambda: watchers(rest) == 2)
            started = time.monotonic()
            deaf.settimeout(2)
            with pytest.raises(TimeoutError):
                for _ in range(2000):
                    deaf.sendall(masked(Opcode.TEXT, b'{"id": 2, "method": "ListRulesets"}') * 1000)
            eventually(lambda: watchers(rest) == 0, seconds=70)
            assert time.monotonic() - started > 15
        send(healthy, 1, "ListRulesets")
        assert receive(healthy)["response"]


def test_a_peer_that_reads_late_gets_every_change_of_each_watch_in_order(server, rest):
    table = Hosted(rest, stored=True)
    table.call("Deal")
    with open_socket(server, max_queue=1) as line:
        for call_id in range(40):
            send(line, call_id, "WatchGame", table.host, gameId=table.id, revealAll=True)
        versions = {receive(line)["id"]: [] for _ in range(40)}
        for _ in range(60):  # some 20 MB, which no buffer holds
            last = table.touch()["version"]
        has_views = []
        for _ in range(40 * 60):
            frame = receive(line)
            versions[frame["id"]].append(frame["response"]["version"])
            has_views.append("view" in frame["response"])
    assert list(versions.values()) == [list(range(last - 59, last + 1))] * 40
    assert not all(has_views)  # so it did fall behind


def test_shutdown_ends_a_sockets_watches_and_then_closes_it(tmp_path):
    with Server(tmp_path) as server, Rest(server) as rest, open_socket(server) as line:
        table = Hosted(rest, stored=True)
        send(line, 1, "WatchGame", table.host, gameId=table.id)
        receive(line)
        assert server.stop() == 0
        assert reason(receive(line)) == "SHUTTING_DOWN"
        assert closing(line) == (1001, "SHUTTING_DOWN")
    assert {entry["level"] for entry in server.log_lines()} == {"info"}


def test_an_id_may_be_written_with_a_point(line):
    line.send('{"id": 3.0, "method": "ListRulesets"}')
    reply = receive(line)
    assert (reply["id"], "response" in reply) == (3, True)
