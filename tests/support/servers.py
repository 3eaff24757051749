"""Real `cardwright serve` processes, on free loopback ports."""

import itertools
import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

SERVE = [sys.executable, "-m", "cardwright_service", "serve"]
READY = re.compile(r"(https?://\S+:(\d+)) and grpcs?://(\S+:(\d+))")
_numbers = itertools.count()


def clean_environment(extra=None):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("CARDWRIGHT_")}
    return inherited | (extra or {})


class Server:
    """`with Server(data_dir, *flags) as server:` gives `server.http` and `server.grpc`."""

    def __init__(self, data_dir, *flags, env=None, command=SERVE):
        self.data_dir = Path(data_dir)
        self.data_dir.mkdir(parents=True, exist_ok=True)
        self.log_path = self.data_dir / f"server-{next(_numbers)}.log"
        self._command = [*map(str, command), "--data-dir", str(data_dir), *map(str, flags)]
        self._env = clean_environment(env)
        self.http_port = self.grpc_port = 0
        self.process = None

    def start(self):
        """After a stop or a kill, it starts again on the same ports."""
        ports = ["--http-port", str(self.http_port), "--grpc-port", str(self.grpc_port)]
        with self.log_path.open("ab") as log:
            self.process = subprocess.Popen(
                self._command + ports, env=self._env, stdout=subprocess.PIPE, stderr=log, text=True
            )
        with self.process.stdout as output:
            ready = READY.search(output.readline())
        if not ready:
            self.process.wait()
            raise RuntimeError(f"The server did not start: {self.log_path.read_text()[-2000:]}")
        self.http, self.grpc = ready[1], ready[3]
        self.http_port, self.grpc_port = int(ready[2]), int(ready[4])
        return self

    def stop(self):
        """Shut it down cleanly, and return its exit status."""
        self.process.send_signal(signal.SIGTERM)
        try:
            return self.process.wait(30)
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def children(self):
        """The ids of its workers or, if it is the only worker, of its pool's processes."""
        pid = self.process.pid
        listing = Path(f"/proc/{pid}/task/{pid}/children")
        if not listing.exists():
            pytest.skip("This test finds a server's processes through Linux's /proc.")
        pids = map(int, listing.read_text().split())
        return {pid for pid in pids if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()}

    def log_lines(self):
        lines = self.log_path.read_text().splitlines()
        return [json.loads(line) for line in lines if line.startswith("{")]

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()
