"""Sheds the gRPC calls that a worker is too far behind to serve."""

import asyncio
import os
import secrets
import sys
import tempfile
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import grpc

from cardwright_service.base.logs import log
from cardwright_service.base.refusals import overloaded

_OVERTAKERS = 32  # calls that may pass a marker on its way in and out, with no backlog
_MARKER_SECONDS = 30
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

    def came_out(self) -> None:
        self._calls, self._marker = 0, None


class Markers:
    """They come in by a Unix socket of this worker's own, as all workers share the gRPC port."""

    def __init__(self, server: grpc.aio.Server, came_out: Callable[[], None]) -> None:
        self._came_out = came_out
        handler: Any = grpc.stream_unary_rpc_method_handler(self._take)
        server.add_generic_rpc_handlers(
            [grpc.method_handlers_generic_handler(_SERVICE, {_METHOD: handler})]
        )
        address = _own_address()
        with suppress(RuntimeError):  # the first marker will tell of it
            server.add_insecure_port(address)
        self._channel = grpc.aio.insecure_channel(address, [("grpc.enable_http_proxy", 0)])
        self._mark: Any = self._channel.unary_unary(f"/{_SERVICE}/{_METHOD}")
        self._lost = False

    async def send(self) -> None:
        """One that cannot get in counts as out."""
        try:
            await self._mark(b"", timeout=_MARKER_SECONDS)
        except grpc.aio.AioRpcError as error:
            if not self._lost:
                log("no_load_shedding", "warning", code=error.code().name)
            self._lost = True
            self._came_out()
        else:
            self._lost = False

    async def close(self) -> None:
        self._mark = self._take  # calls are still served while the worker drains
        await self._channel.close()

    async def _take(self, *_: object, **__: object) -> bytes:
        """At once, for calls that are behind it would be refused while it was read or answered."""
        self._came_out()
        return b""


def is_marker_peer(peer: str) -> bool:
    return peer.startswith("unix")


def _own_address() -> str:
    name = f"cardwright-{os.getpid()}-{secrets.token_hex(4)}"
    if sys.platform == "linux":  # where it needs no folder that can be written to
        return f"unix-abstract:{name}"
    return f"unix:{Path(tempfile.gettempdir(), name)}"
