"""A store that goes away, and a store from a later release."""

from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.support.doors import Grpc, Rest, refusal
from tests.support.hosting import Hosted
from tests.support.servers import Server
from tests.support.stores import once_back

DOWN = "UNAVAILABLE STORE_UNAVAILABLE"


def test_carried_games_outlast_an_outage_and_stored_ones_recover_with_their_watchers(
    own_store, tmp_path
):
    url = own_store.new_url()
    with (
        Server(tmp_path / "a", "--store", url) as first,
        Server(tmp_path / "b", "--store", url) as second,
        Grpc(first) as door,
        Rest(second) as other,
    ):
        table = Hosted(door, stored=True)
        with table.watch(table.spectator, other) as stream:
            assert next(stream)["version"] == 1
            own_store.interrupt()
            assert table.refusal("Deal", requestId="r") == DOWN
            assert refusal(Hosted, other, stored=True) == DOWN
            assert Hosted(door).call("Deal")["version"] == 2
            assert other.http.get("/readyz").status_code == 200
            assert "cardwright_store_down 1.0" in other.http.get("/metrics").text
            own_store.start()
            assert once_back(table.call, "Deal", requestId="r")["version"] == 2
            assert next(stream)["version"] == 2
    events = [line["event"] for line in first.log_lines()]
    assert "store_down" in events
    assert "fault" not in events


@pytest.mark.parametrize("own_store", ["redis", "postgres"], indirect=True)
def test_a_server_starts_without_its_store_and_finds_it_later(own_store, tmp_path):
    url = own_store.new_url()
    own_store.interrupt()
    with Server(tmp_path, "--store", url) as server, Rest(server) as door:
        assert refusal(Hosted, door, stored=True) == DOWN
        own_store.start()
        assert once_back(Hosted, door, stored=True).call("Deal")["version"] == 2


def test_a_store_of_a_newer_format_is_refused(store, tmp_path):
    url = store.new_url()
    server = Server(tmp_path, "--store", url)
    server.start().stop()
    store.set_format(url, 99)
    with pytest.raises(RuntimeError, match=r"format 99.*Upgrade Cardwright"):
        server.start()


@pytest.mark.parametrize("own_store", ["postgres"], indirect=True)
def test_a_store_that_comes_back_is_not_met_by_a_crowd_of_connections(own_store, tmp_path):
    url = own_store.new_url()
    with Server(tmp_path, "--store", url) as server, Grpc(server) as door:
        table = Hosted(door, stored=True)
        own_store.interrupt()
        assert table.refusal("GetView") == DOWN
        own_store.start()
        with ThreadPoolExecutor(150) as callers:
            list(callers.map(lambda _: once_back(table.view), range(150)))
        with psycopg.connect(url) as db:
            query = "SELECT sessions FROM pg_stat_database WHERE datname = current_database()"
            assert db.execute(query).fetchone()[0] < 40
