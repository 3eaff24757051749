"""Following a stored game, through dropped connections and restarts."""

import asyncio
import threading
from collections.abc import AsyncGenerator, AsyncIterator, Generator, Iterator
from contextlib import closing
from typing import Self

from cardwright_api.v1 import game_service_pb2 as api
from cardwright_client.connection import AsyncConnection, BlockingConnection, pauses
from cardwright_client.errors import CardwrightError
from cardwright_client.transport import Cancel


class _Progress:
    """How far a watch has come: what it passes on, where it resumes, and when it gives up."""

    def __init__(self, request: api.WatchGameRequest, retry_for: float) -> None:
        self.request = request
        self._retry_for = retry_for
        self._pauses = pauses(retry_for)

    def is_news(self, message: api.WatchGameResponse) -> bool:
        self._pauses = pauses(self._retry_for)
        request = self.request
        is_change = not (message.heartbeat or message.HasField("presence"))
        # A heartbeat supplies the tag of a version that was given without one.
        if is_change or (message.version == request.after_version > 0 and not request.after_tag):
            request.after_version, request.after_tag = message.version, message.tag
        return not message.heartbeat

    def pause_after(self, error: CardwrightError) -> float:
        pause = next(self._pauses, None) if error.retryable else None
        if pause is None:
            raise error
        return pause


class Watch(Iterator[api.WatchGameResponse]):
    """Each change once, in order. It connects when first read, and ends only if closed."""

    def __init__(
        self,
        connection: BlockingConnection,
        request: api.WatchGameRequest,
        key: str,
        retry_for: float,
    ) -> None:
        self._transport = connection.transport
        self._headers = connection.headers(key)
        self._closed = threading.Event()
        self._cancel: Cancel = lambda: None
        self._reading = threading.Lock()
        self._changes = self._follow(_Progress(request, retry_for))
        connection.watches.add(self)

    def __next__(self) -> api.WatchGameResponse:
        with self._reading:
            if self._closed.is_set():
                self._changes.close()
            return next(self._changes)

    def close(self) -> None:
        """End the watch. Any thread may, while another is waiting on it."""
        self._closed.set()
        self._cancel()
        # A thread that is reading lets go of the stream itself, once woken.
        if self._reading.acquire(blocking=False):
            self._changes.close()
            self._reading.release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _follow(self, progress: _Progress) -> Generator[api.WatchGameResponse, None, None]:
        while not self._closed.is_set():
            stream = self._transport.watch(progress.request, self._headers, self._opened)
            try:
                with closing(stream):
                    yield from filter(progress.is_news, stream)
            except CardwrightError as error:
                if not self._closed.is_set():
                    self._closed.wait(progress.pause_after(error))

    def _opened(self, cancel: Cancel) -> None:
        self._cancel = cancel
        if self._closed.is_set():
            cancel()


class AsyncWatch(AsyncIterator[api.WatchGameResponse]):
    """A `Watch` for `async for`. A read that is cancelled or times out loses no change."""

    def __init__(
        self, connection: AsyncConnection, request: api.WatchGameRequest, key: str, retry_for: float
    ) -> None:
        self._transport = connection.transport
        self._headers = connection.headers(key)
        self._progress = _Progress(request, retry_for)
        self._stream: AsyncGenerator[api.WatchGameResponse, None] | None = None
        self._reading: asyncio.Task[api.WatchGameResponse] | None = None
        self._closed = False
        connection.watches.add(self)

    async def __anext__(self) -> api.WatchGameResponse:
        if self._closed:
            raise StopAsyncIteration
        # The read is a task of its own, so that it outlives a caller who stops waiting.
        reading = self._reading = self._reading or asyncio.create_task(self._read())
        await asyncio.wait([reading])
        self._reading = None
        if reading.cancelled():
            raise StopAsyncIteration
        self._closed |= reading.exception() is not None
        return reading.result()

    async def close(self) -> None:
        """End the watch. Any task may, while another is waiting on it."""
        self._closed = True
        if reading := self._reading:
            reading.cancel()
            await asyncio.gather(reading, return_exceptions=True)
        if stream := self._stream:
            self._stream = None
            await stream.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def _read(self) -> api.WatchGameResponse:
        progress = self._progress
        while True:
            self._stream = self._stream or self._transport.watch(progress.request, self._headers)
            try:
                if progress.is_news(message := await anext(self._stream)):
                    return message
            except CardwrightError as error:
                self._stream = None
                await asyncio.sleep(progress.pause_after(error))
