"""What stands around a rented PostgreSQL: a pooler, a standby, and a name that moves."""

import select
import shutil
import socket
import socketserver
import subprocess
import threading
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

import psycopg

from tests.support.stores import Postgres, _Process, missing


def at(url, *ports):
    """The same database, on these ports of loopback."""
    hosts = ",".join(f"127.0.0.1:{port}" for port in ports)
    return url.replace(f"127.0.0.1:{urlsplit(url).port}", hosts)


def ask(url, query):
    with psycopg.connect(url, autocommit=True) as db:
        cursor = db.execute(query)
        return cursor.fetchone()[0] if cursor.description else None


class Pooler(_Process):
    """PgBouncer with its default settings, but for the mode and a small pool."""

    def __init__(self, store, mode, size):
        self._program = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")
        if not self._program:
            missing("pgbouncer")
        super().__init__()
        self.user = store.user
        (self.folder / "users").write_text('"cardwright" ""')
        (self.folder / "pooler.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={store.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            f"auth_type = trust\nauth_file = users\npool_mode = {mode}\n"
            f"default_pool_size = {size}\n"
        )
        self.folder.chmod(0o755)

    def command(self):
        return [self._program, "pooler.ini"]

    def ping(self):
        ask(f"postgresql://cardwright@127.0.0.1:{self.port}/postgres", "SELECT 1")


class Standby(Postgres):
    def __init__(self, primary):
        _Process.__init__(self)
        self._program, self.user = primary._program, primary.user
        if self.user:
            shutil.chown(self.folder, self.user)
        copy = [self._program.with_name("pg_basebackup"), "-d", primary._url("postgres")]
        subprocess.run(
            [*copy, "-D", "data", "-R", "-N", "-c", "fast"], check=True, **self._quietly()
        )


class _Line(socketserver.BaseRequestHandler):
    def handle(self):
        name = self.server
        with suppress(OSError), socket.create_connection(("127.0.0.1", name.leads_to)) as server:
            other_end = {self.request: server, server: self.request}
            while data := (source := select.select(other_end, [], [])[0][0]).recv(1 << 16):
                if not name.hung:
                    other_end[source].sendall(data)


@contextmanager
def host_name(leads_to):
    """Like a name in DNS, it moves only new connections. Once `hung`, it passes nothing on."""
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), _Line) as name:
        name.daemon_threads, name.leads_to, name.hung = True, leads_to, False
        name.port = name.server_address[1]
        threading.Thread(target=name.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield name
        finally:
            name.shutdown()
