"""Sheds the gRPC calls that a worker is too far behind to serve."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import grpc

from cardwright_service.refusals import overloaded
from cardwright_service.server.logs import log

_OVERTAKERS = 32  # calls that may pass a marker on its way in and out, with no backlog
_MARKER_SECONDS = 30
_FIRST_MARKER_SECONDS = 5
_SERVICE, _METHOD = "cardwright.Backlog", "Mark"


class LoadShedder:
    """gRPC hands over one call at a time, and keeps its backlog where nobody can count it.

    So now and then a worker sends itself a marker, which joins that queue. The calls that come out
    before the marker does were the backlog: `capacity` of them are served, and the rest refused.
    No call is ever held up to find that out.
    """

    def __init__(self, capacity: int, send_marker: Callable[[], Awaitable[None]]) -> None:
        self._room = capacity + _OVERTAKERS
        self._send_marker = send_marker
        self._marker: asyncio.Future[None] | None = None
        self._calls = 0  # since a marker was last sent, or came out

    def admit(self) -> None:
        self._calls += 1
        if self._marker:
            if self._calls > self._room:
                raise overloaded()
        elif 2 * self._calls > self._room:
            self._calls, self._marker = 0, asyncio.ensure_future(self._send_marker())
            self._marker.add_done_callback(self._came_out)

    def _came_out(self, _: object) -> None:
        self._calls, self._marker = 0, None


class Markers:
    """They come in by a loopback port of this worker's own, as all workers share the public one."""

    def __init__(self, server: grpc.aio.Server) -> None:
        self._server = server
        self._channel: grpc.aio.Channel | None = None
        self._mark: Callable[..., Awaitable[object]] | None = None
        handler: Any = grpc.unary_unary_rpc_method_handler(_answer)
        server.add_generic_rpc_handlers(
            [grpc.method_handlers_generic_handler(_SERVICE, {_METHOD: handler})]
        )

    def listen(self) -> None:
        """Before the server starts."""
        with suppress(RuntimeError):
            port = self._server.add_insecure_port("127.0.0.1:0")
            options = [("grpc.enable_http_proxy", 0)]
            self._channel = grpc.aio.insecure_channel(f"ipv4:127.0.0.1:{port}", options)

    async def connect(self) -> None:
        """A marker that could never arrive would look like a backlog, so one is tried first."""
        if self._channel:
            mark: Any = self._channel.unary_unary(f"/{_SERVICE}/{_METHOD}")
            with suppress(grpc.aio.AioRpcError):
                await mark(b"", timeout=_FIRST_MARKER_SECONDS)
                self._mark = mark
        if not self._mark:
            log("no_load_shedding", "warning")

    async def send(self) -> None:
        if self._mark:
            with suppress(grpc.aio.AioRpcError):
                await self._mark(b"", timeout=_MARKER_SECONDS)

    async def close(self) -> None:
        if self._channel:
            self._mark = None
            await self._channel.close()


async def _answer(*_: object) -> bytes:
    return b""
