"""Calls to a service in this process."""

import asyncio
import weakref
from collections.abc import AsyncGenerator, Callable, Generator, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from google.protobuf.message import Message

from cardwright_api.v1 import game_service_pb2 as api
from cardwright_client.errors import CardwrightError
from cardwright_client.transport import Cancel, Headers, Local, ReplyT, method_of, stream_ended
from cardwright_service.local.threaded import Refused, ThreadedDoor


class _Base:
    def __init__(self, endpoint: Local, api_key: str | None) -> None:
        with _translating():
            self._door = ThreadedDoor(endpoint.folder, api_key)
        weakref.finalize(self, self._door.stop)  # for a client that nobody closes

    def _send(self, request: Message, headers: Headers) -> Future[bytes]:
        name, data = method_of(request).name, request.SerializeToString()
        return self._door.submit(lambda: self._door.call(name, data, headers))

    @contextmanager
    def _stream(self, request: Message, headers: Headers) -> Iterator[Callable[[], Future[Any]]]:
        """Gives a way to read the next message, which is None after the last."""
        stream = self._door.watch(request.SerializeToString(), headers)
        try:
            with _translating():
                yield partial(self._door.submit, lambda: anext(stream, None))
        finally:
            with suppress(Refused):
                self._door.submit(stream.aclose)
        raise stream_ended()


class LocalTransport(_Base):
    def call(self, request: Message, reply_type: type[ReplyT], headers: Headers) -> ReplyT:
        with _translating():
            return reply_type.FromString(self._send(request, headers).result())

    def watch(
        self, request: api.WatchGameRequest, headers: Headers, opened: Callable[[Cancel], None]
    ) -> Generator[api.WatchGameResponse, None, None]:
        with self._stream(request, headers) as read, suppress(CancelledError):
            while True:
                reading = read()
                opened(reading.cancel)
                try:
                    if (data := reading.result()) is None:
                        break
                finally:
                    reading.cancel()  # if Ctrl-C ended the wait
                yield api.WatchGameResponse.FromString(data)

    def close(self) -> None:
        self._door.close()


class AsyncLocalTransport(_Base):
    async def call(self, request: Message, reply_type: type[ReplyT], headers: Headers) -> ReplyT:
        with _translating():
            return reply_type.FromString(await asyncio.wrap_future(self._send(request, headers)))

    async def watch(
        self, request: api.WatchGameRequest, headers: Headers
    ) -> AsyncGenerator[api.WatchGameResponse, None]:
        with self._stream(request, headers) as read:
            while (data := await asyncio.wrap_future(read())) is not None:
                yield api.WatchGameResponse.FromString(data)

    async def close(self) -> None:
        await asyncio.to_thread(self._door.close)


@contextmanager
def _translating() -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        raise CardwrightError(*refusal.args) from refusal.__cause__
