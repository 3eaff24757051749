"""One socket's connection: its handshake, its flow in both directions, and its end.

The `websockets` library reads and writes the frames. It is driven from here, not through ASGI,
which would add a queue, a task and two system calls to every frame.
"""

import asyncio
import codecs
import time
from collections import deque
from functools import lru_cache
from typing import Any, cast

from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from cardwright import CardwrightError
from cardwright_service.base.debts import Debt
from cardwright_service.base.limits import KIB, RECORD_REQUEST_BYTES, too_slow
from cardwright_service.base.logs import log
from cardwright_service.base.refusals import InvalidArgument, overloaded
from cardwright_service.calls import report
from cardwright_service.doors.http.exchange import refusal_bytes
from cardwright_service.doors.intake import ARRIVAL_SECONDS, Intake
from cardwright_service.doors.reading import UNKNOWN_METHOD
from cardwright_service.doors.websocket.frames import JSON, PROTOBUF, Encoding
from cardwright_service.doors.websocket.handshake import check_handshake, header
from cardwright_service.doors.websocket.session import DOOR, Session
from cardwright_service.service import Service
from cardwright_service.tables.access import Caller

FRAME_BYTES = RECORD_REQUEST_BYTES + KIB
PING_SECONDS = 20
IDLE_SECONDS = 300
_FRAMES_PER_TURN = 16  # so that one socket's burst holds up no other
_CLOSING_SECONDS = 2
_Utf8 = codecs.getincrementaldecoder("utf-8")


class _StrictProtocol(ServerProtocol):
    """The library closes with 1007 on text that is not UTF-8, but leaves the decoding to us."""

    _text: codecs.IncrementalDecoder | None = None  # of a message that is still arriving

    def recv_frame(self, frame: Frame) -> None:
        if frame.opcode is Opcode.TEXT:
            self._text = None if frame.fin and bytes(frame.data).isascii() else _Utf8()
        if self._text and frame.opcode in (Opcode.TEXT, Opcode.CONT):
            self._text.decode(frame.data, frame.fin)
            self._text = None if frame.fin else self._text
        super().recv_frame(frame)


class SocketConnection(asyncio.Protocol):
    """Uvicorn hands it a connection that asks to upgrade, beginning with the request."""

    def __init__(self, service: Service, intake: Intake, server_state: Any, **_: object) -> None:
        self._service = service
        self._intake = intake
        self._connections: set[object] = server_state.connections
        self._loop = asyncio.get_running_loop()
        self._wire = _StrictProtocol(max_size=FRAME_BYTES)
        self._session: Session | None = None
        self._unread: deque[tuple[bytes, Encoding]] = deque()
        self._fragments, self._encoding = bytearray(), JSON
        self._arriving = 0  # bytes of a message that is not yet whole
        self._arrival_timer: asyncio.TimerHandle | None = None
        self._next_turn: asyncio.Handle | None = None
        self._heard = self._reading = True
        self._draining = False
        self._last_used = time.monotonic()
        self._debts: list[Debt] = []  # for what waits in the transport's buffer
        self.writable = True

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._connections.add(self)
        self._timer = self._loop.call_later(PING_SECONDS, self._check_pulse)

    def connection_lost(self, exc: Exception | None) -> None:
        self._connections.discard(self)
        self._timer.cancel()
        self._stop_serving()
        self._clear_debts()
        log("socket_closed", "debug", code=self._wire.close_sent and self._wire.close_sent.code)

    def data_received(self, data: bytes) -> None:
        self._heard = True
        self._wire.receive_data(data)
        arriving = self._arriving + len(data)
        for event in self._wire.events_received():
            if isinstance(event, Request):
                arriving = 0
                self._open(event)
            elif isinstance(event, Frame):
                arriving -= self._take(event)
        self._flush()
        if self._wire.handshake_exc:
            self._refuse(InvalidArgument("BAD_REQUEST", "This is not a WebSocket handshake."))
        elif self._wire.state is not State.OPEN:
            self._serve()  # a page may send its last move and close at once
            self._hang_up()
        elif not self._set_arriving(max(arriving, 0)):
            self._fail(CloseCode.TRY_AGAIN_LATER, overloaded())
        elif not self._next_turn:
            self._serve()

    def pause_writing(self) -> None:
        self.writable = False
        self._pace_reading()

    def resume_writing(self) -> None:
        self._heard = self.writable = True
        self._clear_debts()
        if self._session:
            self._session.watches.push_soon()
        self._next_turn = self._next_turn or self._loop.call_soon(self._serve)

    def shutdown(self) -> None:
        """Uvicorn's signal. The socket closes once its calls have been answered."""
        self._draining = True
        self.call_ended()

    def send(self, data: bytes, binary: bool, debt: Debt | None = None) -> None:
        if self._session and self._wire.state is State.OPEN:
            self._transport.write(_head(len(data), binary) + data)
        if debt and debt.size:
            self._debts.append(debt)
            if self.writable or not self._session:
                self._debts.pop().clear()

    def call_ended(self) -> None:
        self._last_used = time.monotonic()
        if self._draining and self._session and not self._session.open_calls:
            self._close(CloseCode.GOING_AWAY, "SHUTTING_DOWN")

    def _clear_debts(self) -> None:
        while self._debts:
            self._debts.pop().clear()

    def _open(self, request: Request) -> None:
        try:
            check_handshake(request, self._service.settings)
        except CardwrightError as error:
            self._refuse(error)
            return
        response = self._wire.accept(request)
        if not self._wire.handshake_exc:
            self._wire.send_response(response)
            address = (self._transport.get_extra_info("peername") or ("",))[0]
            peer = Caller("", "", address, header(request, "X-Forwarded-For"))
            self._session = Session(self._service, self._intake, self, peer)

    def _refuse(self, error: CardwrightError) -> None:
        if not self._transport.is_closing():
            report(DOOR, UNKNOWN_METHOD, time.perf_counter(), "", error)
            self._transport.write(refusal_bytes(error))
            self._transport.close()

    def _take(self, frame: Frame) -> int:
        """Queue a message once it is whole. Returns how many bytes are no longer arriving."""
        size = len(frame.data)
        head = _head_size(size)
        if frame.opcode in (Opcode.TEXT, Opcode.BINARY):
            self._encoding = JSON if frame.opcode is Opcode.TEXT else PROTOBUF
        elif frame.opcode is not Opcode.CONT:
            return head + size  # the library has answered it
        self._fragments += frame.data
        if not frame.fin:
            return head
        message = bytes(self._fragments)
        self._fragments.clear()
        self._unread.append((message, self._encoding))
        self._stop_arrival_timer()
        return head + len(message)

    def _serve(self) -> None:
        self._next_turn = None
        for _ in range(min(len(self._unread), _FRAMES_PER_TURN)):
            if self._session and self.writable:
                self._session.receive(*self._unread.popleft())
        if self._unread and self.writable:
            self._next_turn = self._loop.call_soon(self._serve)
        self._pace_reading()

    def _pace_reading(self) -> None:
        """A peer that sends faster than it is served, or than it reads, is made to wait."""
        reading = not self._unread and self.writable
        if reading != self._reading and not self._transport.is_closing():
            self._reading = reading
            (self._transport.resume_reading if reading else self._transport.pause_reading)()
        if not (reading and self._arriving):
            self._stop_arrival_timer()
        elif not self._arrival_timer:
            self._arrival_timer = self._loop.call_later(
                ARRIVAL_SECONDS, self._fail, CloseCode.POLICY_VIOLATION, too_slow()
            )

    def _set_arriving(self, size: int) -> bool:
        before, self._arriving = self._arriving, size
        return self._intake.resize(before, size)

    def _stop_arrival_timer(self) -> None:
        if self._arrival_timer:
            self._arrival_timer.cancel()
            self._arrival_timer = None

    def _check_pulse(self) -> None:
        if not (self._heard and self._session):
            self._transport.abort()
        elif not self._session.open_calls and time.monotonic() - self._last_used > IDLE_SECONDS:
            self._close(CloseCode.NORMAL_CLOSURE, "IDLE")
        else:
            self._heard = False
            self._wire.send_ping(b"")
            self._flush()
            self._timer = self._loop.call_later(PING_SECONDS, self._check_pulse)

    def _fail(self, code: CloseCode, error: CardwrightError) -> None:
        report(DOOR, UNKNOWN_METHOD, time.perf_counter(), "", error)
        self._close(code, error.reason)

    def _close(self, code: CloseCode, reason: str) -> None:
        self._wire.fail(code, reason)
        self._flush()
        self._hang_up()

    def _hang_up(self) -> None:
        """Closing with data unread would reset the connection, and could lose the reason why."""
        if self._session:
            self._stop_serving()
            self._timer.cancel()
            self._timer = self._loop.call_later(_CLOSING_SECONDS, self._transport.abort)
            self._pace_reading()
            if self._transport.can_write_eof():
                self._transport.write_eof()
            else:
                self._transport.close()

    def _stop_serving(self) -> None:
        session, self._session = self._session, None
        if session:
            session.close()
        self._unread.clear()
        self._fragments.clear()
        self._set_arriving(0)
        self._stop_arrival_timer()

    def _flush(self) -> None:
        if (data := b"".join(self._wire.data_to_send())) and self._session:
            self._transport.write(data)


@lru_cache(maxsize=4096)
def _head(size: int, binary: bool) -> bytes:
    """Of a server's frame. It has no mask, so it depends on nothing else."""
    frame = Frame(Opcode.BINARY if binary else Opcode.TEXT, bytes(size)).serialize(mask=False)
    return frame[: len(frame) - size]


def _head_size(size: int) -> int:
    """Of a client's frame: two bytes, its length if that is long, and the mask (RFC 6455, 5.2)."""
    return 2 + (0 if size < 126 else 2 if size < 2**16 else 8) + 4
