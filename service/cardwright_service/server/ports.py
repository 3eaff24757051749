"""Claiming the two ports before any worker starts."""

import socket
from typing import NamedTuple

from cardwright_service.server.settings import CannotServe, Settings

_BACKLOG = 2048


class Ports(NamedTuple):
    http: socket.socket  # listening; every worker accepts from it
    grpc: socket.socket  # only holds the port, which each worker's gRPC server then shares

    @property
    def http_address(self) -> str:
        return _address(self.http)

    @property
    def grpc_address(self) -> str:
        return _address(self.grpc)


def claim_ports(settings: Settings) -> Ports:
    http = _bind(settings.host, settings.http_port, "--http-port")
    http.listen(_BACKLOG)
    # gRPC would share a port with another server silently, so bind it first without sharing.
    grpc = _bind(settings.host, settings.grpc_port, "--grpc-port")
    if hasattr(socket, "SO_REUSEPORT"):
        grpc.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
        # While this is on, another server could bind too until a worker listens.
        grpc.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 0)
    return Ports(http, grpc)


def _bind(host: str, port: int, flag: str) -> socket.socket:
    try:
        choices = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, kind, protocol, _, address = min(choices, key=lambda choice: choice[0])
        bound = socket.socket(family, kind, protocol)
        bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        bound.bind(address)
    except OSError as error:
        message = f"Cannot listen on {host}:{port}: {error.strerror}. Check --host and {flag}."
        raise CannotServe(message) from None
    return bound


def _address(bound: socket.socket) -> str:
    host, port = bound.getsockname()[:2]
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
