"""The store's parts, on one database."""

import sqlite3
from pathlib import Path

from cardwright_service.stores.sqlite import schema
from cardwright_service.stores.sqlite.database import Database
from cardwright_service.stores.sqlite.due import SqliteClocks, SqliteOutbox
from cardwright_service.stores.sqlite.games import SqliteGames
from cardwright_service.stores.sqlite.lists import SqliteLists
from cardwright_service.stores.sqlite.workers import SqliteWorkers
from cardwright_service.stores.store import Store


class SqliteStore(Store):
    failures = (sqlite3.Error, OSError)
    announces_writes = True

    def __init__(self, path: Path) -> None:
        db = self._db = Database(path)
        self.games, self.lists, self.workers = SqliteGames(db), SqliteLists(db), SqliteWorkers(db)
        self.clocks, self.outbox = SqliteClocks(db), SqliteOutbox(db)

    async def connect(self) -> int:
        return await self._db.reader.run(schema.format_of)

    async def migrate(self) -> None:
        await self._db.migrating(schema.migrate)

    async def close(self) -> None:
        await self._db.reader.close()
        await self._db.writer.close()
