"""A transport with keys and patience: calls are made again until the service answers."""

import asyncio
import random
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractAsyncContextManager
from typing import Any
from weakref import WeakSet

from google.protobuf.message import Message

from cardwright_client.errors import CardwrightError, may_have_been_applied
from cardwright_client.transport import AsyncTransport, Endpoint, Headers, Local, ReplyT, Transport

FIRST_PAUSE, LONGEST_PAUSE = 0.05, 2.0


class Connection(ABC):
    """Each form of the client supplies the ways to wait."""

    def __init__(self, api_key: str | None, retry_for: float) -> None:
        self.watches: WeakSet[Any] = WeakSet()
        self._retry_for = retry_for
        self._headers = {"x-api-key": _sendable(api_key)} if api_key else {}

    def headers(self, key: str) -> Headers:
        return self._headers | ({"authorization": f"Bearer {_sendable(key)}"} if key else {})

    async def call(self, request: Message, reply_type: type[ReplyT], key: str = "") -> ReplyT:
        """Every attempt sends the same request, and so the same request id."""
        headers, waits = self.headers(key), pauses(self._retry_for)
        while True:
            try:
                return await self._attempt(request, reply_type, headers)
            except CardwrightError as error:
                if not _is_repeatable(request) and may_have_been_applied(error):
                    raise
                pause = next(waits, None) if error.retryable else None
                if pause is None or int(error.details.get("retry_after", 0)) > self._retry_for:
                    raise
            await self._sleep(pause)

    @abstractmethod
    def new_lock(self) -> AbstractAsyncContextManager[None]: ...

    @abstractmethod
    async def _attempt(
        self, request: Message, reply_type: type[ReplyT], headers: Headers
    ) -> ReplyT: ...

    @abstractmethod
    async def _sleep(self, seconds: float) -> None: ...


class BlockingConnection(Connection):
    """Its coroutines block their thread, and never suspend."""

    def __init__(self, endpoint: Endpoint | Local, api_key: str | None, retry_for: float) -> None:
        super().__init__(api_key, retry_for)
        # Each library takes a tenth of a second to import, and a caller needs only one.
        if isinstance(endpoint, Local):
            from cardwright_client.local_transport import LocalTransport

            self.transport: Transport = LocalTransport(endpoint, api_key)
        elif endpoint.grpc:
            from cardwright_client.grpc_transport import GrpcTransport

            self.transport = GrpcTransport(endpoint)
        else:
            from cardwright_client.rest_transport import RestTransport

            self.transport = RestTransport(endpoint)

    def close(self) -> None:
        for watch in list(self.watches):
            watch.close()
        self.transport.close()

    def new_lock(self) -> AbstractAsyncContextManager[None]:
        return _ThreadLock()

    async def _attempt(
        self, request: Message, reply_type: type[ReplyT], headers: Headers
    ) -> ReplyT:
        return self.transport.call(request, reply_type, headers)

    async def _sleep(self, seconds: float) -> None:
        time.sleep(seconds)  # noqa: ASYNC251


class AsyncConnection(Connection):
    def __init__(self, endpoint: Endpoint | Local, api_key: str | None, retry_for: float) -> None:
        super().__init__(api_key, retry_for)
        if isinstance(endpoint, Local):
            from cardwright_client.local_transport import AsyncLocalTransport

            self.transport: AsyncTransport = AsyncLocalTransport(endpoint, api_key)
        elif endpoint.grpc:
            from cardwright_client.grpc_transport import AsyncGrpcTransport

            self.transport = AsyncGrpcTransport(endpoint)
        else:
            from cardwright_client.rest_transport import AsyncRestTransport

            self.transport = AsyncRestTransport(endpoint)

    async def close(self) -> None:
        for watch in list(self.watches):
            await watch.close()
        await self.transport.close()

    def new_lock(self) -> AbstractAsyncContextManager[None]:
        return asyncio.Lock()

    async def _attempt(
        self, request: Message, reply_type: type[ReplyT], headers: Headers
    ) -> ReplyT:
        return await self.transport.call(request, reply_type, headers)

    async def _sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


class _ThreadLock:
    def __init__(self) -> None:
        self._lock = threading.Lock()

    async def __aenter__(self) -> None:
        self._lock.acquire()

    async def __aexit__(self, *_: object) -> None:
        self._lock.release()


def pauses(seconds: float) -> Iterator[float]:
    """Waits for so long from the first: growing, and uneven so that clients do not stampede."""
    give_up, pause = time.monotonic() + seconds, FIRST_PAUSE
    while (left := give_up - time.monotonic()) > 0:
        yield min(left, random.uniform(pause / 2, pause))
        pause = min(2 * pause, LONGEST_PAUSE)


def _is_repeatable(request: Message) -> bool:
    """Repeating a stored game's creation could leave a second game behind, unless it has an id."""
    return not getattr(request, "stored", False) or bool(getattr(request, "request_id", ""))


def _sendable(key: str) -> str:
    """The libraries' own complaint about a header would quote the key."""
    if not (key.isascii() and key.isprintable()) or key != key.strip():
        message = "A key is printable ASCII, with no space or line break around it."
        raise CardwrightError("UNAUTHENTICATED", message, "BAD_KEY")
    return key
