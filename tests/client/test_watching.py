"""Presence, silence, and a store that goes back, in both forms of the client."""

import asyncio
import shutil
from contextlib import contextmanager

import pytest

from cardwright_client import connect, connect_async, grpc_transport, rest_transport
from tests.client.playing import address_of
from tests.client.relay import relay_to
from tests.support.servers import Server


@pytest.fixture(params=["blocking", "asyncio"])
def watching(request):
    """`with watching(address, table) as read:` gives a function that reads the next message."""

    @contextmanager
    def blocking(address, table, *seat, **options):
        with connect(address) as client:
            yield client.restore(table.save()).watch(*seat, **options).__next__

    @contextmanager
    def awaited(address, table, *seat, **options):
        with asyncio.Runner() as loop:
            client = connect_async(address)
            watch = client.restore(table.save()).watch(*seat, **options)
            yield lambda: loop.run(anext(watch))
            loop.run(client.close())

    return blocking if request.param == "blocking" else awaited


def test_presence_says_who_is_connected_and_is_not_a_change(watching, address, client):
    table = client.create_game("hearts", stored=True)
    with watching(address, table, presence=True) as read:
        assert not read().HasField("presence")
        assert read().presence.connected == []
        with client.table(table.game_id, table.keys.seats[2]).watch() as other:
            next(other)
            update = read()
            assert (update.presence.connected, update.version) == ([2], 1)


def test_a_watch_whose_heartbeats_stop_is_resumed(watching, address, client, monkeypatch):
    for transport in (grpc_transport, rest_transport):
        monkeypatch.setattr(transport, "SILENCE_SECONDS", 1)
    table = client.create_game("hearts", seats=[{"name": "marked"}] * 4, stored=True)
    with relay_to(address) as relay, watching(relay.address, table) as read:
        assert read().version == 1
        relay.withhold_reply_with(b"marked")
        table.deal()
        assert read().events[0].HasField("dealt")
        assert relay.cuts == 1


@pytest.mark.parametrize("changes_since", [0, 1])
def test_a_store_that_goes_back_resets_the_watch(watching, scheme, tmp_path, changes_since):
    data, backup = tmp_path / "data", tmp_path / "backup"
    with Server(data) as server, connect(server.http) as client:
        table = client.create_game("hearts", stored=True)
        server.stop()
        shutil.copytree(data, backup)
        server.start()
        with watching(address_of(server, scheme), table) as read:
            table.deal()
            while read().version < 2:
                pass
            server.stop()
            shutil.rmtree(data)
            backup.rename(data)
            with Server(data) as unwatched, connect(unwatched.http) as other:
                for _ in range(changes_since):
                    other.restore(table.save()).set_seat(1, "random")
            server.start()

            update = read()
            assert (update.reset, update.version) == (True, 1 + changes_since)
            assert not update.view.to_act
            table.deal()
            update = read()
            assert (update.reset, update.version) == (False, 2 + changes_since)
