"""From an earlier release's store to today's."""

import json
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import psycopg
import pytest

from tests.support.admin import ADMIN, ADMIN_ENV, listed
from tests.support.doors import Grpc, refusal
from tests.support.players import Seated
from tests.support.releases import released
from tests.support.servers import SERVE, Server, clean_environment
from tests.support.stores import eventually

pytestmark = pytest.mark.before_clusters

SAMPLE = json.loads((Path(__file__).parents[1] / "samples" / "store-v1.json").read_text())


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


def test_what_1_1_stored_is_found_by_label_and_between_hands_and_outlasts_expiry(store, tmp_path):
    flags, labels = ["--store", store.new_url()], {"event": "cup"}
    with released("1.1.0").server(tmp_path, *flags, env=ADMIN_ENV) as old, Grpc(old) as door:
        twice = Seated(door, "PP", "makao", labels=labels)
        for _ in range(2):
            twice.call("Deal"), twice.leave(1), twice.call("Rematch")
            twice.touch(1, playerId=twice.ids[1])
        between = Seated(door, "PBBB", labels=labels)
        between.call("Deal")
        between.play(until=lambda view: not view["toAct"])
        assert ids_listed(door, waitingFor=between.ids[0]) == []
    with Server(tmp_path, *flags, env=ADMIN_ENV) as new, Grpc(new) as door:
        twice.door = door
        assert ids_listed(door, waitingFor=between.ids[0]) == [between.id]
        twice.touch()
        assert ids_listed(door, label="event=cup") == [between.id, twice.id]
        results = listed(door, "ListResults", label="event=cup", playerId=twice.ids[0])
        assert [(each["number"], each["labels"]) for each in results] == [(2, labels), (1, labels)]
    flags += ["--keep-days", 1 / 86_400]
    with Server(tmp_path, *flags, env=ADMIN_ENV) as new, Grpc(new) as door:
        eventually(lambda: not ids_listed(door))
        assert listed(door, "ListResults") == results


def test_no_erasure_succeeds_past_a_game_that_the_migration_could_not_read(store, tmp_path):
    url, _ = old_store(store, 1)
    with Server(tmp_path, "--store", url, env=ADMIN_ENV) as server, Grpc(server) as door:
        erasure = {"headers": ADMIN, "playerId": "anyone"}
        assert refusal(door.call, "ErasePlayer", **erasure) == "UNAVAILABLE GAME_UNREADABLE"
        door.call("DeleteGame", headers=ADMIN, gameId="0" * 24)
        door.call("ErasePlayer", **erasure)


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
