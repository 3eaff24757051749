"""A bad network on loopback, between a client and a real server."""

import select
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, address):
        super().__init__(("127.0.0.1", 0), _Line)
        scheme, _, target = address.partition("://")
        self.target = ("127.0.0.1", int(target.rpartition(":")[2]))
        self.address = f"{scheme}://127.0.0.1:{self.server_address[1]}"
        self.marker, self.hangs_up = None, True
        self.cuts = 0

    def lose_reply_with(self, marker):
        """Cut the line in place of passing on the next reply that holds these bytes."""
        self.marker, self.hangs_up = marker, True

    def withhold_reply_with(self, marker):
        """As a proxy whose replica has hung: that reply never comes, yet the line lives."""
        self.marker, self.hangs_up = marker, False


class _Line(socketserver.BaseRequestHandler):
    def handle(self):
        relay = self.server
        with suppress(OSError), socket.create_connection(relay.target) as server:
            other_end = {self.request: server, server: self.request}
            while True:
                source = select.select(other_end, [], [])[0][0]
                data = source.recv(1 << 16)
                if source is server and relay.marker and relay.marker in data:
                    relay.marker = None
                    relay.cuts += 1
                    if relay.hangs_up:
                        return
                    continue
                if not data:
                    return
                other_end[source].sendall(data)


@contextmanager
def relay_to(address):
    with Relay(address) as relay:
        threading.Thread(target=relay.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield relay
        finally:
            relay.shutdown()
