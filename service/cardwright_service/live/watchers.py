"""One open stream on a stored game."""

import asyncio
import random
from collections import deque
from collections.abc import Callable
from functools import partial

from cardwright import CardwrightError
from cardwright_api.v1.game_service_pb2 import WatchGameResponse
from cardwright_service.refusals import Exhausted
from cardwright_service.tables.access import Viewer
from cardwright_service.tables.changes import Change
from cardwright_service.tables.repository import KEPT_CHANGES
from cardwright_service.tables.table import Table
from cardwright_service.wire.updates import earlier_update, with_update

HEARTBEAT_SECONDS = 15
_LAST_WRITE_SECONDS = 60
_BACKLOG = 2 * KEPT_CHANGES


class Watcher:
    """Messages queue here until the door takes them. Whoever opens one must close it."""

    __slots__ = (
        "_backlog",
        "_end",
        "_heartbeat",
        "_on_close",
        "_reader",
        "_wake",
        "game_id",
        "seat",
        "version",
        "viewer",
    )

    def __init__(
        self,
        game_id: str,
        seat: int | None,
        viewer: Viewer,
        on_close: Callable[["Watcher"], None],
    ) -> None:
        self.game_id = game_id
        self.seat = seat  # of its key
        self.viewer = viewer
        self.version = 0  # the newest that it has been given
        self._on_close = on_close
        # Each is built when it is sent, so a long backlog costs neither memory nor a stall.
        self._backlog: deque[Callable[[], WatchGameResponse]] = deque()
        self._reader: asyncio.Task[object] | None = None
        self._wake = asyncio.Event()
        self._end: CardwrightError | StopAsyncIteration | None = None
        # The first beat comes early by chance, so that streams opened together beat apart.
        self._heartbeat = self._beat_in(HEARTBEAT_SECONDS * random.uniform(0.5, 1))

    def show(self, table: Table, reset: bool = False) -> None:
        """Give it the present view, with no events."""
        self.version = table.version
        self._put(partial(with_update, WatchGameResponse(reset=reset), table, self.viewer))

    def catch_up(self, table: Table, changes: list[Change]) -> None:
        """Give it the changes that it lacks, up to the table's version."""
        missed = [change for change in changes if change.version > self.version]
        if len(missed) != table.version - self.version:
            self.show(table, reset=True)
            return
        self.version = table.version
        for change in missed:
            if change.version == table.version:
                self._put(
                    partial(with_update, WatchGameResponse(), table, self.viewer, change.events)
                )
            else:
                self._put(partial(earlier_update, table, self.viewer, change))

    def close(self, why: CardwrightError | None = None) -> None:
        if self._end is None:
            self._end = why or StopAsyncIteration()
            self._heartbeat.cancel()
            self._wake.set()
            self._on_close(self)

    def __aiter__(self) -> "Watcher":
        self._reader = asyncio.current_task()
        return self

    async def __anext__(self) -> WatchGameResponse:
        if self._backlog:
            await asyncio.sleep(0)
        while not self._backlog:
            if self._end:
                raise self._end
            self._wake.clear()
            await self._wake.wait()
        return self._backlog.popleft()()

    def _put(self, message: Callable[[], WatchGameResponse]) -> None:
        if len(self._backlog) >= _BACKLOG:
            self._backlog.clear()
            self.close(Exhausted("FELL_BEHIND", "The stream was read too slowly. Resume it."))
            if self._reader:  # it may be stuck in a write that nobody will ever read
                asyncio.get_running_loop().call_later(_LAST_WRITE_SECONDS, self._reader.cancel)
        if self._end is None:
            self._backlog.append(message)
            self._wake.set()

    def _beat_in(self, seconds: float) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(seconds, self._beat)

    def _beat(self) -> None:
        self._heartbeat = self._beat_in(HEARTBEAT_SECONDS)
        if not self._backlog:
            self._put(partial(WatchGameResponse, heartbeat=True, version=self.version))
