"""A host app's webhook address, which verifies notices with the specification's own library."""

import base64
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from standardwebhooks import Webhook

from tests.support.stores import eventually

SECRET = "whsec_" + base64.b64encode(b"a secret that only the tests use").decode()


class Attempt(NamedTuple):
    id: str
    notice: dict
    status: int
    time: float
    path: str


class Receiver(ThreadingHTTPServer):
    """`answer` gives each attempt's status, and `headers` more. Servers need `flags` and `env`."""

    request_queue_size = 256

    def __init__(self, answer=lambda: 204, **headers):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.answer, self.headers, self.attempts = answer, headers, []
        self.flags = ["--webhook-url", f"http://127.0.0.1:{self.server_port}/notices"]
        self.env = {"CARDWRIGHT_WEBHOOK_SECRET": SECRET, "no_proxy": "127.0.0.1"}

    def taken(self, game_id=None, kind=None):
        """The notices that it accepted, once each, in the order of their versions."""
        notices = {each.id: each.notice for each in self.attempts[:] if each.status < 300}
        wanted = (
            notice
            for notice in notices.values()
            if game_id in (None, notice["data"]["game"]["gameId"])
            and kind in (None, notice["type"])
        )
        return sorted(wanted, key=lambda notice: notice["data"]["game"]["version"])

    def first(self, game_id, kind):
        return eventually(lambda: self.taken(game_id, kind), seconds=40)[0]

    def handle_error(self, request, address):
        pass  # a replica was killed in mid-request

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05]).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        notice = Webhook(SECRET).verify(body, dict(self.headers))
        status = self.server.answer()
        attempt = Attempt(self.headers["webhook-id"], notice, status, time.monotonic(), self.path)
        self.server.attempts.append(attempt)
        self.send_response(status)
        for name, value in self.server.headers.items():
            self.send_header(name.replace("_", "-"), value())
        self.send_header("location", "/elsewhere")
        self.send_header("content-length", "0")
        self.end_headers()

    def log_message(self, *details):
        pass
