"""Real stores for the tests: each starts its own server on a free loopback port."""

import itertools
import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
import redis

_numbers = itertools.count(1)


def missing(what):
    """Skip a test for want of a program. In CI that is a failure."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"Install {what} to run this test.")


def eventually(check, seconds=20):
    """Wait for something that happens in another process, and return it."""
    give_up = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < give_up, "It never happened."
        time.sleep(0.05)
    return result


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class StoreServer:
    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="cardwright-store-"))

    def start(self): ...

    def stop(self): ...

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)


class Sqlite(StoreServer):
    """It has no server. To stop it, another program takes its write lock."""

    _lock = None

    def new_url(self):
        self._path = self.folder / f"{next(_numbers)}.sqlite3"
        return f"sqlite:///{self._path}"

    def set_format(self, url, version):
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as db:
            db.execute(f"PRAGMA user_version = {version}")

    def interrupt(self):
        self._lock = sqlite3.connect(self._path, isolation_level=None)
        self._lock.execute("BEGIN EXCLUSIVE")

    def start(self):
        if self._lock:
            self._lock.close()


class _Process(StoreServer):
    stop_signal = signal.SIGTERM
    user = None

    def __init__(self):
        super().__init__()
        self.port = free_port()

    def start(self):
        self.process = subprocess.Popen(self.command(), **self._quietly())
        eventually(self._answers)

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait(30)

    interrupt = stop

    def _quietly(self):
        return {
            "user": self.user,
            "cwd": self.folder,
            "stdout": subprocess.DEVNULL,
            "stderr": subprocess.DEVNULL,
        }

    def _answers(self):
        try:
            self.ping()
        except (redis.RedisError, psycopg.Error):
            assert self.process.poll() is None, "The store's server stopped."
            return False
        return True


class Redis(_Process):
    def __init__(self):
        self._program = shutil.which("redis-server") or shutil.which("valkey-server")
        if not self._program:
            missing("redis-server (or valkey-server)")
        super().__init__()
        self._databases = itertools.count()

    def command(self):
        options = f"--bind 127.0.0.1 --port {self.port} --appendonly yes --databases 256"
        return [self._program, *options.split()]

    def ping(self):
        with redis.Redis("127.0.0.1", self.port, retry=None) as client:
            client.dbsize()

    def new_url(self):
        return f"redis://127.0.0.1:{self.port}/{next(self._databases)}"

    def set_format(self, url, version):
        with redis.from_url(url) as client:
            client.set("cardwright:format", version)


class Postgres(_Process):
    stop_signal = signal.SIGINT  # its fast shutdown, which does not wait for clients

    def __init__(self):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        initdb = debian[-1] if debian else shutil.which("initdb")
        if not initdb:
            missing("postgresql")
        super().__init__()
        self._program = Path(initdb).with_name("postgres")
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            self.user = "nobody"
            shutil.chown(self.folder, self.user)
        arguments = ["-D", "data", "-U", "cardwright", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run([initdb, *arguments], check=True, **self._quietly())

    def command(self):
        return [self._program, "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]

    def ping(self):
        psycopg.connect(self._url("postgres")).close()

    def new_url(self):
        name = f"games{next(_numbers)}"
        self._execute(self._url("postgres"), f"CREATE DATABASE {name}")
        return self._url(name)

    def set_format(self, url, version):
        self._execute(url, f"UPDATE cardwright_format SET version = {version}")

    def _url(self, database):
        return f"postgresql://cardwright@127.0.0.1:{self.port}/{database}"

    def _execute(self, url, statement):
        with psycopg.connect(url, autocommit=True) as db:
            db.execute(statement)


STORES = {"sqlite": Sqlite, "redis": Redis, "postgres": Postgres}
