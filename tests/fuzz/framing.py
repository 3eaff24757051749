"""The doors' framing, as targets for tests/fuzz/parsers.py."""

import asyncio
import base64
import gzip
from types import SimpleNamespace

from websockets.frames import Frame, Opcode
from websockets.protocol import CLIENT, Protocol

from cardwright import CardwrightError
from cardwright_api.v1.game_service_pb2 import CreateGameRequest
from cardwright_api.v1.socket_pb2 import SocketRequest
from cardwright_service.base.debts import Debts
from cardwright_service.base.settings import Settings
from cardwright_service.doors.connect.protocols import FOR_CALLS, FOR_STREAMS
from cardwright_service.doors.http.exchange import Request
from cardwright_service.doors.intake import Intake
from cardwright_service.doors.reading import method_named
from cardwright_service.doors.websocket.connection import SocketConnection
from cardwright_service.doors.websocket.frames import JSON, PROTOBUF
from cardwright_service.server.monitoring import start_monitoring
from tests.support.doors import SOCKET_HANDSHAKE, envelope, envelopes

LIMIT = 1024
PROTOCOLS = list((FOR_CALLS | FOR_STREAMS).values())
ENCODING_HEADERS = (b"content-encoding", b"connect-content-encoding", b"grpc-encoding")
LOOP = asyncio.new_event_loop()

start_monitoring(Settings(log_level="error"))


def connect(data):
    """Any body, in any protocol, is a message within the limit or a refusal that can be written."""
    for protocol in PROTOCOLS:
        for encoding in (b"identity", b"gzip"):
            request = Request({"path": "/", "headers": [(h, encoding) for h in ENCODING_HEADERS]})
            try:
                message = protocol.unwrap(request, data[:LIMIT], LIMIT)
                assert len(message) <= LIMIT
                protocol.codec.read(CreateGameRequest, message)
            except CardwrightError as error:
                reply = protocol.refusal(error)
                if reply.status == 200:
                    is_text = b"text" in protocol.content_type
                    [(flags, _)] = envelopes(
                        [base64.b64decode(reply.body) if is_text else reply.body]
                    )
                    assert flags in (0x02, 0x80)


def frame(data):
    """Any frame is a call's request, or a refusal that can be written."""
    for encoding in (JSON, PROTOBUF):
        call_id = None
        try:
            call_id, parsed = encoding.parse(data)
            call = encoding.frame(parsed)
            encoding.request(method_named(call.method), call).SerializeToString()
        except CardwrightError as error:
            assert len(encoding.error(call_id, error)) < 4 * LIMIT


class Wire(asyncio.Transport):
    def __init__(self):
        super().__init__()
        self.written, self.ended = b"", False

    def write(self, data):
        assert not self.ended
        self.written += data

    def write_eof(self):
        self.ended = True

    close = abort = write_eof

    def can_write_eof(self):
        return True

    def is_closing(self):
        return False

    def pause_reading(self): ...

    def resume_reading(self): ...


def socket(data):
    """However the bytes are split, the replies are the same, and are frames that a client reads."""
    whole, split = (LOOP.run_until_complete(_replies(data, size)) for size in (len(data) + 1, 3))
    # Nothing is written after a close, not even the answers to calls that came with it.
    closed = any(opcode is Opcode.CLOSE for opcode, _ in whole)
    assert whole[-1] == split[-1] if closed else sorted(whole) == sorted(split)


async def _replies(data, size):
    # A service that is not ready refuses each call, so that no game is needed.
    service = SimpleNamespace(settings=Settings(), debts=Debts(None), ready=False)
    connection = SocketConnection(service, Intake(256), SimpleNamespace(connections=set()))
    connection.connection_made(wire := Wire())
    connection.data_received(SOCKET_HANDSHAKE)
    wire.written = b""
    for start in range(0, len(data), size):
        connection.data_received(data[start : start + size])
    for _ in range(len(data) // 64 + 1):
        await asyncio.sleep(0)
    connection.connection_lost(None)
    client = Protocol(CLIENT)
    client.receive_data(wire.written)
    assert client.parser_exc is None
    return [(event.opcode, bytes(event.data)) for event in client.events_received()]


def _masked(opcode, data, fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


_HEARTS = CreateGameRequest(ruleset="hearts", labels={"a": "b"}).SerializeToString()
_TEXT = b'{"id": 1, "method": "CreateGame", "request": {"seats": [{}], "labels": {"a": "b"}}}'
_BINARY = SocketRequest(id=1, method="CreateGame", request=_HEARTS).SerializeToString()
_BODIES = [_HEARTS, gzip.compress(_HEARTS), envelope(_HEARTS), envelope(gzip.compress(_HEARTS), 1)]
_STREAMS = [
    _masked(Opcode.TEXT, _TEXT) + _masked(Opcode.BINARY, _BINARY * 9),
    _masked(Opcode.TEXT, _TEXT[:9], False) + _masked(Opcode.PING, b"") + _masked(Opcode.CONT, b"}"),
    _masked(Opcode.CLOSE, b"\x03\xe8"),
]
TARGETS = {
    "connect": (connect, [*_BODIES, *map(base64.b64encode, _BODIES), b'{"ruleset": "hearts"}']),
    "frame": (frame, [_TEXT, _BINARY, b'{"id": 1, "cancel": true}']),
    "socket": (socket, _STREAMS),
}
