"""Announcements between workers: sent after the write and in batches, and never a call's failure.

Within a write, a PostgreSQL `NOTIFY` would make every commit of the cluster wait its turn.
"""

import asyncio
import time

from cardwright_service.base.logs import log
from cardwright_service.stores.base import TIMEOUT_SECONDS, Announcement, Hear
from cardwright_service.stores.store import Store

_GATHER_SECONDS = 0.025
_DOUBT_SECONDS = 5


class Announcer:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._failures: tuple[type[Exception], ...] = (TimeoutError, *store.failures)
        self._waiting: list[Announcement] = []
        self._sending: asyncio.Task[None] | None = None
        self._doubted_until = 0.0

    @property
    def reliable(self) -> bool:
        """Whether announcements have been getting through, as far as this worker can tell."""
        return time.monotonic() > self._doubted_until

    def announce(self, announcement: Announcement) -> None:
        """The first after a lull goes at once."""
        self._waiting.append(announcement)
        if self._sending is None or self._sending.done():
            self._sending = asyncio.create_task(self._send())

    async def listen(self, hear: Hear) -> None:
        """Returns when it is cut off."""
        try:
            await self._store.workers.listen(hear)
        except self._failures as error:
            self._failed(error)

    async def flush(self) -> None:
        if self._sending:
            await self._sending

    async def _send(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    await self._store.workers.announce(batch)
            except self._failures as error:
                self._failed(error)
            await asyncio.sleep(_GATHER_SECONDS)

    def _failed(self, error: Exception) -> None:
        if self.reliable:
            cause = str(error).partition("\n")[0]
            log("announcements_lost", "warning", type=type(error).__name__, cause=cause)
        self._doubted_until = time.monotonic() + _DOUBT_SECONDS
