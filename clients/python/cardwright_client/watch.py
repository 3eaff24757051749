"""Following a stored game, through dropped connections and restarts."""

import threading
from collections.abc import Generator, Iterator
from contextlib import closing
from typing import Self

from cardwright_api.v1 import game_service_pb2 as api
from cardwright_client.connection import Connection, pauses
from cardwright_client.errors import CardwrightError
from cardwright_client.transport import Cancel


class Watch(Iterator[api.WatchGameResponse]):
    """Each change once, in order. It connects when first read, and ends only if closed."""

    def __init__(
        self, connection: Connection, request: api.WatchGameRequest, key: str, retry_for: float
    ) -> None:
        self._transport = connection.transport
        self._headers = connection.headers(key)
        self._closed = threading.Event()
        self._cancel: Cancel = lambda: None
        self._reading = threading.Lock()
        self._changes = self._follow(request, retry_for)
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

    def _follow(
        self, request: api.WatchGameRequest, retry_for: float
    ) -> Generator[api.WatchGameResponse, None, None]:
        waits = pauses(retry_for)
        while not self._closed.is_set():
            try:
                with closing(self._transport.watch(request, self._headers, self._opened)) as stream:
                    for message in stream:
                        waits = pauses(retry_for)
                        if not message.heartbeat:
                            request.after_version = message.version
                            yield message
                raise CardwrightError("UNAVAILABLE", "The service ended the stream.")
            except CardwrightError as error:
                if self._closed.is_set():
                    return
                pause = next(waits, None) if error.retryable else None
                if pause is None:
                    raise
            self._closed.wait(pause)

    def _opened(self, cancel: Cancel) -> None:
        self._cancel = cancel
        if self._closed.is_set():
            cancel()
