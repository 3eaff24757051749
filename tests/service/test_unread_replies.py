"""A peer that does not read costs the server little memory, at any door, and stops nobody."""

import json
import re
import socket
import ssl
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import grpc
import pytest
from websockets.frames import Frame, Opcode

from tests.support.certificates import loopback_certificate
from tests.support.doors import SERVICE, SOCKET_HANDSHAKE, TIMEOUT, Grpc, Rest, open_socket
from tests.support.doors.base import request_bytes
from tests.support.hosting import Hosted
from tests.support.servers import Server

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")

MB = 10**6
RECORD_BYTES = 300_000
FLAGS = ("--rate-limit", 100_000, "--max-game-watchers", 1000)


@pytest.fixture(scope="module")
def long_game(tmp_path_factory):
    """A stored game with a long record, whose every change is large."""
    folder = tmp_path_factory.mktemp("long")
    with Server(folder, *FLAGS) as server, Grpc(server) as door:
        seats, options = [{"bot": "random"}] * 10, {"players": 10}
        table = Hosted(door, "makao", stored=True, seed="1", seats=seats, makao=options)
        while len(table.call("GetRecord")["record"]) < RECORD_BYTES:
            table.call("Rematch" if table.view()["phase"] == "PHASE_OVER" else "Deal")
    return folder, table


@pytest.fixture
def server(long_game):
    with Server(long_game[0], *FLAGS) as running:
        yield running
    assert not [line for line in running.log_lines() if line["event"] == "fault"]


@pytest.fixture
def table(long_game):
    return long_game[1]


def status(server, name):
    text = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(rf"{name}:\s+(\d+)", text)[1]) * 1024


def wait_until_idle(server):
    def ticks():
        return sum(map(int, Path(f"/proc/{server.process.pid}/stat").read_text().split()[13:15]))

    before = -100
    while (now := ticks()) - before > 4:
        before = now
        time.sleep(0.7)


@contextmanager
def growing_by_less_than(most, server):
    before = status(server, "VmHWM")
    with ExitStack() as stack:
        yield stack
        wait_until_idle(server)
        assert status(server, "VmHWM") - before < most


def deaf_peer(server, stack):
    peer = socket.socket()
    # Small windows and segments, or the kernel would hold the replies in the server's place.
    peer.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 1024)
    peer.connect(("127.0.0.1", server.http_port))
    if server.http.startswith("https"):
        peer = ssl._create_unverified_context().wrap_socket(peer)
    return stack.enter_context(peer)


def frames(table, method, times, **request):
    call = {"method": method, "key": table.host, "request": {"gameId": table.id} | request}
    return [json.dumps(call | {"id": call_id}) for call_id in range(times)]


def ask_by_socket(server, stack, table, method, times, **request):
    peer = deaf_peer(server, stack)
    peer.sendall(SOCKET_HANDSHAKE)
    peer.recv(1024)
    texts = frames(table, method, times, **request)
    peer.sendall(b"".join(Frame(Opcode.TEXT, text.encode()).serialize(mask=True) for text in texts))


def ask_by_grpc(server, stack, table, method, times, **request):
    channel = grpc.insecure_channel(server.grpc, [("grpc.http2.bdp_probe", 0)])
    start = stack.enter_context(channel).unary_stream(f"/{SERVICE.full_name}/{method}")
    data = request_bytes(method, {"gameId": table.id} | request)
    for _ in range(times):
        call = start(data, metadata=[("authorization", f"Bearer {table.host}")])
        stack.callback(call.cancel)


def ask_by_http(server, stack, table, method, times, **request):
    body = json.dumps({"gameId": table.id} | request).encode()
    kind = "application/json"
    if method == "WatchGame":
        kind, body = "application/connect+json", len(body).to_bytes(5) + body
    head = f"POST /{SERVICE.full_name}/{method} HTTP/1.1\r\nHost: x\r\nContent-Type: {kind}\r\n"
    head += f"Authorization: Bearer {table.host}\r\nContent-Length: {len(body)}\r\n\r\n"
    for _ in range(times):
        deaf_peer(server, stack).sendall(head.encode() + body)


ASKS = pytest.mark.parametrize("ask", [ask_by_socket, ask_by_grpc, ask_by_http])


@ASKS
def test_unread_records_take_under_30_mb_and_others_at_that_address_play_on(server, table, ask):
    with Rest(server) as door:
        with growing_by_less_than(30 * MB, server) as stack:
            ask(server, stack, table, "GetRecord", 250)
            assert Hosted(door, stored=True).call("Deal")["version"] == 2
        assert table.call("GetRecord", door=door)["record"]


def test_unread_views_take_under_30_mb(server, table):
    with growing_by_less_than(30 * MB, server) as stack:
        ask_by_socket(server, stack, table, "GetView", 40, history=True, revealAll=True)


@ASKS
def test_unread_watches_take_under_30_mb(server, table, ask):
    with growing_by_less_than(30 * MB, server) as stack:
        ask(server, stack, table, "WatchGame", 40, afterVersion=1, revealAll=True)


def test_unread_pages_take_under_30_mb_over_tls_too(tmp_path):
    cert, key = loopback_certificate(tmp_path)
    with Server(tmp_path, "--tls-cert", cert, "--tls-key", key) as server, ExitStack() as stack:
        peers = [deaf_peer(server, stack) for _ in range(60)]
        with growing_by_less_than(30 * MB, server):
            for peer in peers:
                peer.sendall(b"GET /docs/swagger-ui-bundle.js HTTP/1.1\r\nHost: x\r\n\r\n")


def test_requests_sent_ahead_on_one_connection_do_not_pile_up(tmp_path):
    with (
        Server(tmp_path) as server,
        growing_by_less_than(30 * MB, server) as stack,
        suppress(OSError),
    ):
        peer = stack.enter_context(socket.create_connection(("127.0.0.1", server.http_port), 2))
        for _ in range(50):
            peer.sendall(b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n" * 1000)
            time.sleep(0.02)


def test_a_peer_that_reads_gets_every_record_that_it_asks_for_at_once(server, table):
    with open_socket(server) as line:
        for text in frames(table, "GetRecord", 100):
            line.send(text)
        assert all(json.loads(line.recv(TIMEOUT))["response"]["record"] for _ in range(100))
