"""Claiming the two ports before any worker starts."""

import socket
import sys
from typing import NamedTuple

from cardwright_service.base.settings import CannotServe, Settings

_BACKLOG = 2048
# With a heartbeat every 15 seconds, this ends a stream whose network has died within 45.
_UNACKNOWLEDGED_MILLISECONDS = 30_000


class Ports(NamedTuple):
    http: socket.socket  # listening; every worker accepts from it
    grpc_address: str  # each worker's gRPC server binds it
    grpc_hold: socket.socket | None  # keeps other programs off it meanwhile

    @property
    def http_address(self) -> str:
        return _address(self.http)


def claim_ports(settings: Settings) -> Ports:
    if settings.workers > 1 and sys.platform == "win32":
        raise CannotServe("On Windows, workers cannot share the gRPC port. Use --workers 1.")
    http = _bind(settings.host, settings.http_port, "--http-port")
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        http.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNACKNOWLEDGED_MILLISECONDS)
    http.listen(_BACKLOG)
    # gRPC would share a port with another server silently, so bind it first without sharing.
    grpc = _bind(settings.host, settings.grpc_port, "--grpc-port")
    return Ports(http, _address(grpc), _hold(grpc))


def _hold(bound: socket.socket) -> socket.socket | None:
    """Only on Linux is a socket that does not listen harmless to one that does.

    Windows would refuse gRPC the port, and macOS would send IPv4 callers to the wrong socket.
    """
    if sys.platform == "linux":
        bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
        # While this is on, another server could bind too until a worker listens.
        bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 0)
        return bound
    bound.close()
    return None


def _bind(host: str, port: int, flag: str) -> socket.socket:
    try:
        choices = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, kind, protocol, _, address = min(choices, key=lambda choice: choice[0])
        bound = socket.socket(family, kind, protocol)
        # On Windows a restart needs no such option, which there would take a port that is in use.
        if sys.platform != "win32":
            bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        bound.bind(address)
    except OSError as error:
        message = f"Cannot listen on {host}:{port}: {error.strerror}. Check --host and {flag}."
        raise CannotServe(message) from None
    return bound


def _address(bound: socket.socket) -> str:
    host, port = bound.getsockname()[:2]
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
