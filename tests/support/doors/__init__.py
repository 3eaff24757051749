"""Every door behind one face: requests and replies are the contract's JSON, as dictionaries."""

from tests.support.doors.base import SERVICE, TIMEOUT, Refused, caught, refusal
from tests.support.doors.connect import (
    Connect,
    ConnectJson,
    GrpcWeb,
    GrpcWebText,
    connect_refusal,
    envelope,
    envelopes,
)
from tests.support.doors.grpc_door import Grpc
from tests.support.doors.rest import ROUTES, Rest, rest_refusal
from tests.support.doors.sockets import SOCKET_HANDSHAKE, BinarySocket, Socket, open_socket

__all__ = [
    "DOORS",
    "ENCODINGS",
    "ROUTES",
    "SERVICE",
    "SOCKET_HANDSHAKE",
    "TIMEOUT",
    "BinarySocket",
    "Connect",
    "ConnectJson",
    "Grpc",
    "GrpcWeb",
    "GrpcWebText",
    "Refused",
    "Rest",
    "Socket",
    "caught",
    "connect_refusal",
    "envelope",
    "envelopes",
    "open_socket",
    "refusal",
    "rest_refusal",
]

# One for each door. Tests that take `door` run through these.
DOORS = {"grpc": Grpc, "rest": Rest, "connect": Connect, "grpc-web": GrpcWebText, "socket": Socket}
# With each door's other encodings.
ENCODINGS = DOORS | {
    "connect-json": ConnectJson,
    "grpc-web-binary": GrpcWeb,
    "socket-binary": BinarySocket,
}
