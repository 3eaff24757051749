"""A SQLite connection on a thread of its own, so that the disk never holds up the event loop."""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from cardwright_service.stores.batcher import Batcher

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

LOCK_SECONDS = 2
_PRAGMAS = ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON")


class SqliteThread:
    """Work that arrives while the thread is busy shares its next transaction."""

    def __init__(self, path: Path, begin: str) -> None:
        self._path, self._begin = path, begin
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._db: sqlite3.Connection | None = None
        self._batcher = Batcher(self._run_batch)

    def run(self, work: Work[T]) -> Awaitable[T]:
        return self._batcher.submit(work)

    async def run_alone(self, work: Work[T]) -> T:
        """Outside any transaction."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, lambda: work(self._db or self._connect()))

    async def close(self) -> None:
        await self._batcher.flush()
        if self._db:
            await self.run_alone(sqlite3.Connection.close)
        self._thread.shutdown(wait=False)

    def _run_batch(self, works: list[Work[Any]]) -> Awaitable[list[Any]]:
        return asyncio.get_running_loop().run_in_executor(self._thread, self._transact, works)

    def _transact(self, works: list[Work[Any]]) -> list[Any]:
        db = self._db or self._connect()
        db.execute(self._begin)
        with db:
            return [work(db) for work in works]

    def _connect(self) -> sqlite3.Connection:
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not self._path.exists():
            self._path.touch(mode=0o600)  # it holds every hidden card
        db = sqlite3.connect(self._path, timeout=LOCK_SECONDS, isolation_level=None)
        give_up = time.monotonic() + LOCK_SECONDS
        while self._db is None:
            try:
                for pragma in _PRAGMAS:
                    db.execute(f"PRAGMA {pragma}")
                self._db = db
            except sqlite3.Error as error:
                # SQLite does not wait for the lock when two workers turn a new file to WAL.
                if not is_busy(error) or time.monotonic() > give_up:
                    db.close()
                    raise
                time.sleep(0.01)
        return db


def is_busy(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")
