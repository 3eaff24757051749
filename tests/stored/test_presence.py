"""Who is connected, across replicas."""

import signal
import sys
import time
from contextlib import ExitStack

from tests.support.doors import Grpc, Socket
from tests.support.hosting import Hosted
from tests.support.servers import Server

# The same server with short leases, so that a test need not wait long for one to lapse.
HASTY = """
from cardwright_service.cli import main
from cardwright_service.live import presence
presence._LEASE_SECONDS, presence._RENEW_SECONDS = 7, 1
main()
"""


def connected(stream):
    return next(message for message in stream if "presence" in message)["presence"]["connected"]


def test_the_list_comes_at_the_start_and_when_it_changes_and_is_no_change(doors):
    table = Hosted(doors[0], stored=True)
    with table.watch(table.spectator, presence=True) as stream:
        assert "view" in next(stream)
        assert connected(stream) == []
        with table.watch(table.seats[2], doors[1]):
            assert connected(stream) == [2]
            with table.watch(table.seats[0], presence=True) as near:
                assert connected(near) == connected(stream) == [0, 2]
            assert connected(stream) == [2]
        closed = time.monotonic()
        message = next(stream)
        assert time.monotonic() - closed < 5
    assert (message["presence"], message["version"]) == ({"connected": []}, 1)
    assert "view" not in message


def test_only_a_seats_own_key_counts_and_until_its_last_watch_closes(doors):
    table = Hosted(doors[0], stored=True)
    with ExitStack() as watches:
        stream = watches.enter_context(table.watch(table.seats[3], presence=True))
        assert connected(stream) == [3]
        watches.enter_context(table.watch(table.host, doors[1], seat=0))
        for door in doors:
            with table.watch(table.seats[3], door) as second:
                next(second)
        with table.watch(table.seats[1], doors[1]):
            assert connected(stream) == [1, 3]


def test_a_watch_that_did_not_ask_gets_no_presence(doors):
    table = Hosted(doors[0], stored=True)
    with table.watch(table.seats[0]) as stream, table.watch(table.seats[1], presence=True) as other:
        while connected(other) != [0, 1]:
            pass
        table.call("Deal")
        assert ["presence" in message for message in stream.until(2)] == [False, False]


def test_a_seat_drops_off_when_its_replica_stops_or_dies(store, tmp_path):
    flags, command = ["--store", store.new_url()], [sys.executable, "-c", HASTY, "serve"]
    with (
        Server(tmp_path / "a", *flags) as lasting,
        Server(tmp_path / "b", *flags) as stopping,
        Server(tmp_path / "c", *flags, command=command) as dying,
        Socket(lasting) as door,
        Grpc(stopping) as second,
        Grpc(dying) as third,
    ):
        table = Hosted(door, stored=True)
        with (
            table.watch(table.seats[1], second),
            table.watch(table.seats[2], third),
            table.watch(table.spectator, presence=True) as stream,
        ):
            while connected(stream) != [1, 2]:
                pass
            stopping.process.send_signal(signal.SIGTERM)
            assert connected(stream) == [2]
            dying.kill()
            assert connected(stream) == []
