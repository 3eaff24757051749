"""The file, as one thread that reads and one that writes."""

import asyncio
import sqlite3
import time
from pathlib import Path
from typing import Any

from cardwright_service.base.refusals import Unavailable
from cardwright_service.stores.sqlite.thread import LOCK_SECONDS, SqliteThread, Work, is_busy

STORED = "games.id, version, touched, CAST(state AS BLOB)"  # the columns of a `Stored`
ANY_OF = "IN (SELECT value FROM json_each(?))"

_READERS_SECONDS = 1.5
_CHECKPOINT_SECONDS = 0.05  # that each try waits for readers, holding up every write


class Database:
    def __init__(self, path: Path) -> None:
        self.reader = SqliteThread(path, "BEGIN")
        self.writer = SqliteThread(path, "BEGIN IMMEDIATE")

    async def read(self, query: str, *values: object) -> list[Any]:
        return await self.reader.run(lambda db: db.execute(query, values).fetchall())

    async def write(self, query: str, *values: object) -> None:
        await self.writer.run(lambda db: db.execute(query, values).rowcount)

    async def migrating(self, work: Work[None]) -> None:
        """Waits for the lock however long, since other workers may be migrating too."""
        while True:
            try:
                return await self.writer.run(work)
            except sqlite3.Error as error:
                if not is_busy(error):
                    raise

    async def empty_log(self) -> None:
        """Move the write-ahead log into the file, which no reader of an older state allows."""
        give_up = time.monotonic() + _READERS_SECONDS
        while not await self.writer.run_alone(_checkpoint):
            if time.monotonic() > give_up:
                raise Unavailable(
                    "STORE_UNAVAILABLE",
                    "What was erased is still in the store's files, because another program, "
                    "such as a backup, is reading them. Repeat the call when it has finished.",
                )
            await asyncio.sleep(_CHECKPOINT_SECONDS)


def _checkpoint(db: sqlite3.Connection) -> bool:
    db.execute(f"PRAGMA busy_timeout = {_CHECKPOINT_SECONDS * 1000:.0f}")
    try:
        [(busy, _, _)] = db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    finally:
        db.execute(f"PRAGMA busy_timeout = {LOCK_SECONDS * 1000}")
    return not busy


class Part:
    """One concern of the store. Its functions that take a connection run within a transaction."""

    def __init__(self, database: Database) -> None:
        self._db = database
