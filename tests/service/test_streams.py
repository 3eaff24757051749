"""Streams that are idle, or that are not read."""

import socket

from tests.support.hosting import Hosted


def test_an_idle_stream_gets_a_heartbeat(rest, grpc_door):
    table = Hosted(rest, stored=True)
    path = f"/v1/games/{table.id}/events?afterVersion=1"
    with (
        table.watch(table.host, grpc_door, heartbeats=True, afterVersion=1) as stream,
        rest.http.stream("GET", path, headers={"authorization": f"Bearer {table.host}"}) as events,
    ):
        assert next(events.iter_lines()) == ": heartbeat"
        beat = next(stream)
        assert (beat["heartbeat"], beat["version"], beat["events"]) == (True, 1, [])


def test_a_reader_that_falls_behind_is_dropped_and_holds_nobody_up(server, grpc_door):
    seats = [{"name": "🂡" * 64, "playerId": "🂡" * 63 + str(seat)} for seat in range(10)]
    table = Hosted(grpc_door, "makao", stored=True, seats=seats, makao={"players": 10})
    with socket.socket() as reader:
        reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        reader.connect(("127.0.0.1", server.http_port))
        head = f"GET /v1/games/{table.id}/events?revealAll=true HTTP/1.0\r\n"
        reader.sendall(f"{head}Authorization: Bearer {table.host}\r\n\r\n".encode())
        for _ in range(500):
            last = table.touch()["version"]
        # The stream ends by itself, with no gap in what it did send.
        lines = reader.makefile("rb").read().split(b"\n")
    ids = [int(line[4:].split(b":")[0]) for line in lines if line.startswith(b"id: ")]
    assert ids == list(range(ids[0], ids[-1] + 1))
    assert ids[-1] < last
