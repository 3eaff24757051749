"""Calls over gRPC."""

import asyncio
import threading
from collections.abc import AsyncGenerator, Awaitable, Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from types import ModuleType
from typing import Any

import grpc
from google.protobuf.message import Message
from google.rpc import error_details_pb2, status_pb2

from cardwright_api.v1 import game_service_pb2 as api
from cardwright_api.v1.game_service_pb2_grpc import GameServiceStub
from cardwright_client.errors import CardwrightError, NotSent
from cardwright_client.transport import (
    SILENCE_SECONDS,
    Cancel,
    Endpoint,
    Headers,
    ReplyT,
    method_of,
    stream_ended,
)

_LAST_REPORTS_SECONDS = 0.1
_CHANNEL_OPTIONS = (
    # By default a channel waits up to two minutes to try a server that has come back.
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1000),
    ("grpc.keepalive_time_ms", SILENCE_SECONDS * 1000),
    ("grpc.http2.ping_timeout_ms", 10_000),
)
# The service explains each refusal. With no explanation, these mean a connection cut mid-call.
_CUT_OFF = frozenset({"CANCELLED", "INTERNAL", "UNKNOWN"})


class GrpcTransport:
    def __init__(self, endpoint: Endpoint) -> None:
        self._channel = _open_channel(grpc, endpoint)
        self._stub = GameServiceStub(self._channel)  # type: ignore[no-untyped-call]
        self._timeout = endpoint.timeout

    def call(self, request: Message, reply_type: type[ReplyT], headers: Headers) -> ReplyT:
        send: Callable[..., ReplyT] = getattr(self._stub, method_of(request).name)
        with _reaching():
            return send(request, metadata=tuple(headers.items()), timeout=self._timeout)

    def watch(
        self, request: api.WatchGameRequest, headers: Headers, opened: Callable[[Cancel], None]
    ) -> Generator[api.WatchGameResponse, None, None]:
        stream = self._stub.WatchGame(request, metadata=tuple(headers.items()))
        try:
            opened(stream.cancel)
            while (message := _read(stream)) is not None:
                yield message
        finally:
            stream.cancel()
        raise stream_ended()

    def close(self) -> None:
        self._channel.close()


class AsyncGrpcTransport:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint

    async def call(self, request: Message, reply_type: type[ReplyT], headers: Headers) -> ReplyT:
        send: Callable[..., Awaitable[ReplyT]] = getattr(self._stub, method_of(request).name)
        timeout = self._endpoint.timeout
        with _reaching():
            return await send(request, metadata=tuple(headers.items()), timeout=timeout)

    async def watch(
        self, request: api.WatchGameRequest, headers: Headers
    ) -> AsyncGenerator[api.WatchGameResponse, None]:
        stream = self._stub.WatchGame(request, metadata=tuple(headers.items()))
        try:
            while (message := await _read_async(stream)) is not None:
                yield message
        finally:
            stream.cancel()
        raise stream_ended()

    async def close(self) -> None:
        await self._channel.close()
        # gRPC reports each call that this cut off a moment later, and raises if the loop has gone.
        await asyncio.sleep(_LAST_REPORTS_SECONDS)

    @cached_property
    def _channel(self) -> Any:
        """Made at its first use, because it belongs to the loop that is running then."""
        return _open_channel(grpc.aio, self._endpoint)

    @cached_property
    def _stub(self) -> GameServiceStub:
        return GameServiceStub(self._channel)  # type: ignore[no-untyped-call]


def _open_channel(library: ModuleType, endpoint: Endpoint) -> Any:
    if not endpoint.tls:
        return library.insecure_channel(endpoint.authority, _CHANNEL_OPTIONS)
    credentials = grpc.ssl_channel_credentials(endpoint.ca.encode() if endpoint.ca else None)
    return library.secure_channel(endpoint.authority, credentials, _CHANNEL_OPTIONS)


def _read(stream: Any) -> Any:
    """The next message, if any. A blocking stream has no timeout for one read, but for this."""
    silence = threading.Timer(SILENCE_SECONDS, stream.cancel)
    silence.daemon = True
    silence.start()
    try:
        with _reaching():
            return next(stream, None)
    finally:
        silence.cancel()


async def _read_async(stream: Any) -> Any:
    with _reaching(), suppress(TimeoutError):
        async with asyncio.timeout(SILENCE_SECONDS):
            return await stream.read() or None  # its end is a false value
    return None


@contextmanager
def _reaching() -> Iterator[None]:
    try:
        yield
    except grpc.RpcError as failure:
        raise _error(failure) from None


def _error(failure: Any) -> CardwrightError:
    status, message = failure.code().name, failure.details() or ""
    trailer = dict(iter(failure.trailing_metadata() or ())).get("grpc-status-details-bin", b"")
    info = error_details_pb2.ErrorInfo()
    for detail in status_pb2.Status.FromString(trailer).details:
        if detail.Unpack(info):
            return CardwrightError(status, message, info.reason, info.metadata)
    # gRPC tells of these two only in words.
    if "failed to connect" in message:
        return NotSent(status, message)
    if "larger than max" in message:
        return CardwrightError("INVALID_ARGUMENT", message, "TOO_LARGE")
    return CardwrightError("UNAVAILABLE" if status in _CUT_OFF else status, message)
