"""Real stores for the tests: each starts its own server on a free loopback port."""

import atexit
import base64
import itertools
import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import chain
from pathlib import Path

import psycopg
import pytest
import redis

from tests.support.doors import Refused

DURABLE = "--appendonly yes --appendfsync always"
_numbers = itertools.count(1)
_held_ports = ExitStack()
atexit.register(_held_ports.close)


def missing(what):
    """Skip a test for want of a program. In CI that is a failure."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"Install {what} to run this test.")


def eventually(check, seconds=20, every=0.05):
    """Wait for something that happens in another process, and return it."""
    give_up = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < give_up, "It never happened."
        time.sleep(every)
    return result


def once_back(call, *args, **fields):
    """Repeat a call while the store or the server is away, as the manual says to."""

    def attempt():
        try:
            return call(*args, **fields)
        except Refused as error:
            assert error.status == "UNAVAILABLE", error

    return eventually(attempt)


def free_port():
    """Kept for the whole run, or another test could be given it while its server is down.

    On Linux, a server that also sets `SO_REUSEADDR` can still listen on it.
    """
    holder = _held_ports.enter_context(socket.socket())
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    return holder.getsockname()[1]


class StoreServer:
    """`dump` gives a store's contents as JSON, and `restore` puts them back, all at once."""

    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="cardwright-store-"))

    def start(self): ...

    def stop(self): ...

    def lasting_url(self):
        """One that stays in use while others are made."""
        return self.new_url()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)


class Sqlite(StoreServer):
    """It has no server. To stop it, another program takes its write lock."""

    name = "sqlite"
    _lock = None

    def new_url(self):
        self._path = self.folder / f"{next(_numbers)}.sqlite3"
        return f"sqlite:///{self._path}"

    def set_format(self, url, version):
        with self._open(url) as db:
            db.execute(f"PRAGMA user_version = {version}")

    def dump(self, url):
        with self._open(url) as db:
            db.execute("BEGIN")
            (version,) = db.execute("PRAGMA user_version").fetchone()
            return [*db.iterdump(), f"PRAGMA user_version = {version};"]

    def restore(self, url, contents):
        with closing(sqlite3.connect(":memory:")) as backup, self._open(url) as db:
            backup.executescript("\n".join(contents))
            backup.backup(db)

    def plant(self, url, states, deadline=None, version=1):
        """Save games by id. A server lists them as it starts, as after a migration."""
        rows = [(game, version, deadline, time.time(), state) for game, state in states.items()]
        with self._open(url) as db, db:
            db.executemany("REPLACE INTO games VALUES (?, ?, ?, ?, ?)", rows)
            if db.execute("PRAGMA user_version").fetchone() > (1,):
                db.executemany("REPLACE INTO unlisted VALUES (?)", zip(states))

    def unlisted(self, url):
        """How many games a migration has yet to list."""
        with self._open(url) as db, suppress(sqlite3.OperationalError):
            return db.execute("SELECT count(*) FROM unlisted").fetchone()[0]

    def _open(self, url):
        return closing(sqlite3.connect(url.removeprefix("sqlite:///"), timeout=30))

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

    def kill(self):
        self.process.kill()
        self.process.wait()

    @contextmanager
    def frozen(self):
        """Its connections stay open, and it answers nothing."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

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
    name = "redis"

    def __init__(self, options=DURABLE):
        self.options = options
        self._program = shutil.which("redis-server") or shutil.which("valkey-server")
        if not self._program:
            missing("redis-server (or valkey-server)")
        super().__init__()
        self._databases = itertools.count()

    def command(self):
        options = f"--bind 127.0.0.1 --port {self.port} --databases 256 {self.options}"
        return [self._program, *options.split()]

    def ping(self):
        self.do("DBSIZE")

    def do(self, *command):
        """The reply as Redis gives it."""
        with redis.Redis("127.0.0.1", self.port, retry=None, protocol=2) as client:
            client.response_callbacks.clear()
            return client.execute_command(*command)

    def new_url(self):
        return f"redis://127.0.0.1:{self.port}/{next(self._databases)}"

    def set_format(self, url, version):
        with redis.from_url(url) as client:
            client.set("cardwright:format", version)

    def dump(self, url):
        def commands(key):
            kind = client.type(key)
            if kind == b"string":
                yield "SET", [client.get(key)]
            elif kind == b"list":
                yield "RPUSH", client.lrange(key, 0, -1)
            elif kind == b"stream":
                yield from (("XADD", [at, *chain(*win.items())]) for at, win in client.xrange(key))
            elif kind == b"set":
                yield "SADD", sorted(client.smembers(key))
            elif kind == b"hash":
                yield from (("HSET", pair) for pair in client.hgetall(key).items())
            else:
                scored = client.zrange(key, 0, -1, withscores=True)
                yield from (("ZADD", [repr(score).encode(), member]) for member, score in scored)

        with redis.from_url(url) as client:
            return [
                [name, key.decode(), *(base64.b64encode(value).decode() for value in values)]
                for key in sorted(client.keys())
                for name, values in commands(key)
            ]

    def restore(self, url, contents):
        with redis.from_url(url) as client, client.pipeline() as together:
            together.flushdb()
            for name, key, *values in contents:
                together.execute_command(name, key, *map(base64.b64decode, values))
            together.execute()

    def plant(self, url, states, deadline=None, version=1, prefix="cardwright:"):
        with redis.from_url(url) as client, client.pipeline() as together:
            first_format = client.get(f"{prefix}format") == b"1"
            for game, state in states.items():
                fields = {"version": version, "state": state}
                together.hset(f"{prefix}game:{game}", mapping=fields)
                for name in ["touched"] if first_format else ["saved", "unlisted"]:
                    together.zadd(prefix + name, {game: time.time()})
                if deadline:
                    together.zadd(f"{prefix}deadlines", {game: deadline})
            together.execute()

    def unlisted(self, url):
        with redis.from_url(url) as client:
            return client.zcard("cardwright:unlisted")


class Postgres(_Process):
    name = "postgres"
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

    def new_url(self, options=""):
        name = f"games{next(_numbers)}"
        self._execute(self._url("postgres"), f"CREATE DATABASE {name} {options}")
        return self._url(name)

    def set_format(self, url, version):
        self._execute(url, f"UPDATE cardwright_format SET version = {version}")

    def dump(self, url):
        command = [self._program.with_name("pg_dump"), "--inserts", "--no-owner", url]
        lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        return [line for line in lines.splitlines() if not line.startswith(("--", "\\", "SET "))]

    def restore(self, url, contents):
        def restored():
            with suppress(psycopg.errors.DeadlockDetected), psycopg.connect(url) as db:
                db.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
                return db.execute("\n".join(contents))

        eventually(restored)

    def plant(self, url, states, deadline=None, version=1):
        with psycopg.connect(url) as db:
            db.execute("DELETE FROM cardwright_games WHERE id = ANY (%s)", [list(states)])
            query = "COPY cardwright_games (id, version, deadline, touched, state) FROM STDIN"
            with db.cursor().copy(query) as copy:
                for game, state in states.items():
                    copy.write_row((game, version, deadline, time.time(), state))
            if db.execute("TABLE cardwright_format").fetchone() > (2,):
                db.execute("INSERT INTO cardwright_unlisted SELECT unnest(%s::text[])", [[*states]])

    def unlisted(self, url):
        with suppress(psycopg.errors.UndefinedTable), psycopg.connect(url) as db:
            return db.execute("SELECT count(*) FROM cardwright_unlisted").fetchone()[0]

    def _url(self, database):
        return f"postgresql://cardwright@127.0.0.1:{self.port}/{database}"

    def _execute(self, url, statement):
        with psycopg.connect(url, autocommit=True) as db:
            db.execute(statement)


STORES = {kind.name: kind for kind in (Sqlite, Redis, Postgres)}
