"""From the first release's stores to today's, with that release still running."""

import json
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import psycopg
import pytest

from tests.support.admin import ADMIN_ENV, listed
from tests.support.doors import Grpc, Rest, refusal
from tests.support.hosting import BOT, ONE_SUIT_EACH, Hosted
from tests.support.releases import released
from tests.support.servers import SERVE, Server, clean_environment
from tests.support.stores import eventually

SAMPLE = json.loads((Path(__file__).parents[1] / "samples" / "store-v1.json").read_text())
SEATS = [{"playerId": "ana"}, {"playerId": "ben"}, {}, {}]


def old_store(store, games):
    """The sample of format 1, and so many more games. Returns its URL and their ids."""
    url = store.new_url()
    store.restore(url, SAMPLE["contents"][store.name])
    ids = {f"{number:024x}" for number in range(games)}
    store.plant(url, dict.fromkeys(ids, b"damaged"))
    return url, ids | {SAMPLE["gameId"]}


def ids_listed(door, **filters):
    return [game["gameId"] for game in listed(door, "ListGames", **filters)]


def test_replicas_that_start_together_list_each_old_game_once(store, tmp_path):
    url, ids = old_store(store, 600)
    servers = [Server(tmp_path / name, "--store", url, env=ADMIN_ENV) for name in "abc"]
    with ExitStack() as running, ThreadPoolExecutor() as threads:
        for server in list(threads.map(running.enter_context, servers)):
            with Grpc(server) as door:
                assert sorted(ids_listed(door)) == sorted(ids)
                assert ids_listed(door, playerId="p0") == [SAMPLE["gameId"]]
                [result] = listed(door, "ListResults")
                assert result["gameId"] == SAMPLE["gameId"]
    assert not [line for each in servers for line in each.log_lines() if line["level"] != "info"]


def test_a_migration_that_is_killed_again_and_again_is_finished_by_the_next_start(store, tmp_path):
    url, ids = old_store(store, 3000)
    ports = ["--http-port", "0", "--grpc-port", "0"]
    command = [*SERVE, "--data-dir", tmp_path, "--store", url, *ports]
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=clean_environment(), **pipes) as process:
        assert b"store_migrating" in process.stderr.readline()
        process.kill()
    with subprocess.Popen(command, env=clean_environment(), **pipes) as process:
        eventually(lambda: store.unlisted(url) in range(1, len(ids)), every=0.002)
        process.kill()
    assert store.unlisted(url)
    with Server(tmp_path, "--store", url, env=ADMIN_ENV) as server, Grpc(server) as door:
        assert sorted(ids_listed(door)) == sorted(ids)


@contextmanager
def games_locked(url):
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as db:
            db.executescript("PRAGMA journal_mode = WAL; BEGIN IMMEDIATE")
            yield
    else:
        with psycopg.connect(url) as db:
            db.execute("LOCK cardwright_games IN ROW EXCLUSIVE MODE")
            yield


@pytest.mark.parametrize("own_store", ["sqlite", "postgres"], indirect=True)
def test_a_migration_may_take_longer_than_a_call_may(own_store, tmp_path):
    url, ids = old_store(own_store, 0)
    server = Server(tmp_path, "--store", url, env=ADMIN_ENV)
    with ThreadPoolExecutor() as thread, ExitStack() as running:
        with games_locked(url):
            starting = thread.submit(running.enter_context, server)
            eventually(lambda: server.log_path.exists() and server.log_lines())
            time.sleep(3)
        with Grpc(starting.result()) as door:
            assert set(ids_listed(door)) == ids
    assert "store_down" not in [line["event"] for line in server.log_lines()]


@pytest.mark.parametrize("own_store", ["postgres"], indirect=True)
def test_so_may_the_listing_of_old_games(own_store, tmp_path):
    url = own_store.new_url()
    server = Server(tmp_path, "--store", url, env=ADMIN_ENV)
    server.start().stop()
    own_store.plant(url, {"0" * 24: b"damaged"})
    with psycopg.connect(url) as db:
        db.execute("""
            CREATE FUNCTION slow() RETURNS trigger LANGUAGE plpgsql
                AS 'BEGIN PERFORM pg_sleep(3); RETURN NULL; END';
            CREATE TRIGGER slow AFTER INSERT ON cardwright_entries EXECUTE FUNCTION slow()""")
    with server, Grpc(server) as door:
        assert ids_listed(door) == ["0" * 24]


@contextmanager
def side_by_side(url, folder, *old_flags):
    """A door into a released server, and into a new one that migrated the store under it."""
    with (
        released().server(folder / "old", "--store", url, *old_flags) as old,
        Server(folder / "new", "--store", url, env=ADMIN_ENV) as new,
        Rest(old) as old_door,
        Rest(new) as new_door,
    ):
        yield old_door, new_door
    assert not [line for line in old.log_lines() + new.log_lines() if line["level"] == "error"]


@pytest.fixture(scope="module")
def both(store, tmp_path_factory):
    with side_by_side(store.new_url(), tmp_path_factory.mktemp("both")) as doors:
        yield doors


def test_what_a_released_replica_saves_is_listed_and_watched_on_a_new_one(both):
    old, new = both
    table = Hosted(old, stored=True, seats=SEATS)
    eventually(lambda: table.id in ids_listed(new, playerId="ben"))
    with table.watch(table.spectator, new) as stream:
        next(stream)
        table.call("Deal", hands=ONE_SUIT_EACH)
        table.move(0, "pass 3C 4C 5C")
        assert [(m["version"], m["reset"]) for m in stream.until(3)] == [(2, False), (3, False)]
    eventually(lambda: table.id in ids_listed(new, waitingFor="ben"))
    eventually(lambda: table.id not in ids_listed(new, waitingFor="ana"))


def test_a_game_that_a_released_replica_ends_has_a_result_until_it_deletes_it(both):
    old, new = both
    table = Hosted(old, stored=True, seats=[BOT] * 4, maxHands=1)
    table.call("Deal")
    assert len(eventually(lambda: listed(new, "ListResults", gameId=table.id))) == 1
    table.call("DeleteGame")
    assert table.id not in ids_listed(new)
    assert listed(new, "ListResults", gameId=table.id) == []


def test_a_released_replica_refuses_a_game_that_a_new_one_has_saved(both):
    old, new = both
    table = Hosted(old, stored=True, seats=SEATS)
    table.call("Deal", door=new, hands=ONE_SUIT_EACH)
    for method in ("GetView", "Deal", "DeleteGame"):
        assert table.refusal(method) == "UNAVAILABLE GAME_UNREADABLE"
    assert table.move(0, "pass 3C 4C 5C", door=new)["version"] == 3


def test_a_released_replica_cannot_undo_a_change_that_a_new_one_has_not_seen(both):
    old, new = both
    table = Hosted(old, stored=True, seats=SEATS)
    table.call("GetView", door=new)
    table.call("Deal", hands=ONE_SUIT_EACH)
    assert table.move(0, "pass 3C 4C 5C", door=new)["version"] == 3


def test_a_released_replicas_expiry_leaves_each_game_whole_or_gone(store, tmp_path):
    with side_by_side(store.new_url(), tmp_path, "--keep-days", 1 / 86_400) as (old, new):
        tables = [Hosted(door, stored=True, seats=SEATS) for door in (old, new)]
        time.sleep(2.5)
        left = ids_listed(new, playerId="ana")
        for table in tables:
            if table.id in left:
                assert table.call("Deal", door=new)["version"] == 2
            else:
                assert refusal(table.call, "GetView", door=new) == "NOT_FOUND UNKNOWN_GAME"
