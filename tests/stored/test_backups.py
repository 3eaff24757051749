"""The manual's commands for a backup and a restore, run as they stand beside a busy server."""

import os
import re
import sqlite3
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg
import pytest

from tests.support.admin import ADMIN_ENV, listed
from tests.support.doors import Grpc
from tests.support.hosting import BOT, Hosted
from tests.support.servers import Server

MANUAL = (Path(__file__).parents[2] / "docs" / "stores.md").read_text()
NAMES = {"sqlite": "SQLite", "postgres": "PostgreSQL", "redis": "Redis"}
# In place of `docker compose exec -T postgres`, with the test's own PostgreSQL for the container's.
DOCKER = 'docker() { shift 4; "$@"; }; '


def run(heading, store, url, folder, row=None):
    rows = MANUAL.partition(f"| Store | {heading} |")[2]
    command = re.search(rf"^\| {row or NAMES[store.name]} \| `(.*)` \|$", rows, re.MULTILINE)[1]
    env = os.environ | {"URL": url, "DIR": str(store.folder)}
    if row == "Compose":
        env |= {"PGHOST": "127.0.0.1", "PGPORT": str(store.port)}
    subprocess.run(DOCKER + command, shell=True, cwd=folder, env=env, check=True, timeout=60)


@contextmanager
def busy(table):
    """A change that is refused meanwhile fails the test."""

    def change():
        while not done.is_set():
            table.touch()

    done = threading.Event()
    with ThreadPoolExecutor(1) as thread:
        changing = thread.submit(change)
        try:
            yield
        finally:
            done.set()
        changing.result()


@pytest.mark.parametrize("own_store", NAMES, indirect=True)
def test_a_backup_made_beside_a_busy_server_restores_its_games(own_store, tmp_path):
    data = tmp_path / "cardwright-data"
    url = f"sqlite:///{data}/games.sqlite3" if own_store.name == "sqlite" else own_store.new_url()
    with Server(data, "--store", url, env=ADMIN_ENV) as server, Grpc(server) as door:
        if own_store.name == "sqlite":  # large enough that some write always comes in a backup
            with closing(sqlite3.connect(data / "games.sqlite3")) as db:
                db.execute("CREATE TABLE ballast AS SELECT zeroblob(40000000)")
        over = Hosted(door, stored=True, seats=[BOT] * 4, maxHands=2)
        for _ in range(2):
            over.call("Deal")
        record, changing = over.call("GetRecord")["record"], Hosted(door, stored=True)
        with busy(changing):
            run("Back up", own_store, url, tmp_path)
            timed = Hosted(door, "spades-standard", stored=True, turnSeconds=600)
            before = timed.call("Deal")
            run("Back up", own_store, url, tmp_path)
        timed.step()
        server.kill()  # which leaves SQLite's log behind
    time.sleep(1)  # a shorter gap is no outage

    if own_store.name == "postgres":
        url = own_store.new_url()
    if own_store.name == "redis":
        own_store.stop()
    run("Restore", own_store, url, tmp_path)
    if own_store.name == "redis":
        own_store.start()

    with Server(data, "--store", url, env=ADMIN_ENV) as server, Grpc(server) as door:
        over.door = timed.door = door
        assert {game["gameId"] for game in listed(door, "ListGames")} == {
            table.id for table in (over, changing, timed)
        }
        assert over.call("GetRecord")["record"] == record
        assert timed.view()["deadline"] > before["view"]["deadline"]
        assert timed.step()["version"] == before["version"] + 1


@pytest.mark.parametrize("own_store", ["postgres"], indirect=True)
def test_under_compose_a_backup_outlives_a_failed_one_and_restores_in_place(own_store, tmp_path):
    other = own_store.new_url()
    with psycopg.connect(other, autocommit=True) as db:
        db.execute("CREATE DATABASE cardwright")
    url = other.rpartition("/")[0] + "/cardwright"
    with Server(tmp_path, "--store", url, env=ADMIN_ENV) as server, Grpc(server) as door:
        kept = Hosted(door, stored=True)
        run("Back up", own_store, url, tmp_path, "Compose")
        Hosted(door, stored=True)

    own_store.stop()
    with pytest.raises(subprocess.CalledProcessError):
        run("Back up", own_store, url, tmp_path, "Compose")
    own_store.start()
    with psycopg.connect(url) as db:  # as an upgrade since the backup may have added
        db.execute("CREATE TABLE cardwright_later (id text REFERENCES cardwright_games)")
    run("Restore", own_store, url, tmp_path, "Compose")
    backup = tmp_path / "games.bak"
    backup.write_bytes(backup.read_bytes()[:-200])
    with pytest.raises(subprocess.CalledProcessError):
        run("Restore", own_store, url, tmp_path, "Compose")
    with Server(tmp_path, "--store", url, env=ADMIN_ENV) as server, Grpc(server) as door:
        assert [game["gameId"] for game in listed(door, "ListGames")] == [kept.id]
