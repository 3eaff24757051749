"""Uvicorn, set up for the HTTP port: CORS, TLS, sockets, and no patience for peers that stall.

This subclasses uvicorn's protocol, which is no public interface, so its version has an upper bound.
"""

import asyncio
import contextlib
import re
import socket
from collections.abc import Iterator
from functools import partial
from typing import Any, cast

import uvicorn
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from cardwright import CardwrightError
from cardwright_service.base.limits import REQUEST_BYTES, too_large
from cardwright_service.base.refusals import InvalidArgument
from cardwright_service.doors.http.app import DRAIN, HttpApp
from cardwright_service.doors.http.bodies import ARRIVED
from cardwright_service.doors.http.exchange import refusal_bytes
from cardwright_service.doors.http.gathering import GatheringTransport
from cardwright_service.doors.intake import ARRIVAL_SECONDS, Intake
from cardwright_service.doors.websocket.connection import SocketConnection
from cardwright_service.doors.websocket.handshake import HANDSHAKE_HEADERS
from cardwright_service.service import Service

_UNREAD_SECONDS = 30
_MOST_PIPELINED = 32
_H2C_OFFER = re.compile(rb"\r\nupgrade:(?= *h2c)", re.IGNORECASE)
# Longer than proxies keep an idle connection (Google's: 600), so that they close it first.
_KEEP_ALIVE_SECONDS = 620
_PREFLIGHT_SECONDS = 7200  # the longest that Chromium remembers one
_EXPOSED_HEADERS = ("Retry-After", "Grpc-Status", "Grpc-Message", "Grpc-Status-Details-Bin")


class _ImpatientProtocol(HttpToolsProtocol):
    """Uvicorn alone would wait for ever on headers of any size, and on a peer that never reads."""

    _header_timer: asyncio.TimerHandle | None = None
    _unread_timer: asyncio.TimerHandle | None = None
    _in_headers = True
    _in_body = False
    _header_bytes = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(cast(asyncio.Transport, GatheringTransport(transport)))
        self._header_timer = self.loop.call_later(ARRIVAL_SECONDS, transport.abort)

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timers()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if not self._in_body and b"h2c" in data:
            # Java's client offers HTTP/2 this way, and the parser would then drop the body.
            head, gap, body = data.partition(b"\r\n\r\n")
            data = _H2C_OFFER.sub(b"\r\nIgnored:", head) + gap + body
        super().data_received(data)
        if self not in self.connections:  # it has become a socket
            self._stop_timers()
            return
        if len(self.pipeline) > _MOST_PIPELINED:  # uvicorn would read on, and queue them all
            self.transport.abort()
            return
        # Uvicorn has stopped its own timer, yet no call is under way.
        if self.cycle is None or self.cycle.response_complete or self._in_headers:
            self._header_timer = self._header_timer or self.loop.call_later(
                ARRIVAL_SECONDS, self.transport.abort
            )
        if self._in_headers:
            self._header_bytes += len(data)
            if self._header_bytes > REQUEST_BYTES:
                self._refuse(too_large("request's head", REQUEST_BYTES))

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self.scope[DRAIN] = self.flow.drain  # type: ignore[literal-required]
        self._in_headers, self._header_bytes = True, 0

    def on_headers_complete(self) -> None:
        self._in_headers, self._in_body = False, True
        if self._header_timer:
            self._header_timer.cancel()
            self._header_timer = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._in_body = False
        self.scope[ARRIVED] = True  # type: ignore[literal-required]
        super().on_message_complete()

    def handle_websocket_upgrade(self) -> None:
        """The socket's library parses the head again, and has no room for a site's cookies."""
        self.scope["headers"] = [pair for pair in self.headers if pair[0] in HANDSHAKE_HEADERS]
        super().handle_websocket_upgrade()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._unread_timer = self.loop.call_later(_UNREAD_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._unread_timer:
            self._unread_timer.cancel()

    def send_400_response(self, msg: str) -> None:
        self._refuse(InvalidArgument("BAD_REQUEST", "This is not a valid HTTP request."))

    def _stop_timers(self) -> None:
        # After a reset uvicorn leaves its own timer running, which keeps the connection in memory.
        for timer in (self._header_timer, self._unread_timer, self.timeout_keep_alive_task):
            if timer:
                timer.cancel()

    def _refuse(self, error: CardwrightError) -> None:
        if not self.transport.is_closing():
            self.transport.write(refusal_bytes(error))
            self.transport.close()


class _Server(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # The worker handles signals, for both ports.


class HttpServer:
    def __init__(self, service: Service, grace_seconds: int) -> None:
        settings = service.settings
        intake = Intake(settings.max_calls)
        self.app = HttpApp(service, intake)
        app: ASGIApp = self.app
        if settings.cors_origins:
            app = CORSMiddleware(
                app,
                allow_origins=settings.cors_origins,
                allow_methods=("GET", "POST", "DELETE"),
                allow_headers=("*",),
                expose_headers=_EXPOSED_HEADERS,
                max_age=_PREFLIGHT_SECONDS,
            )
        sockets: Any = partial(SocketConnection, service, intake)
        config = uvicorn.Config(
            app,
            http=_ImpatientProtocol,
            interface="asgi3",
            ws=sockets,
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=False,
            timeout_keep_alive=_KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=grace_seconds,
            ssl_certfile=settings.tls_cert,
            ssl_keyfile=settings.tls_key,
        )
        self._server = _Server(config)

    async def open(self, listener: socket.socket) -> None:
        self._serving = asyncio.create_task(self._server.serve([listener]))
        while not self._server.started:
            if (await asyncio.wait([self._serving], timeout=0.01))[0]:
                self._serving.result()

    async def close(self) -> None:
        self._server.should_exit = True
        await self._serving
