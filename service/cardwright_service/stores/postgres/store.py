"""The store's parts, on one pool of connections."""

from psycopg import Error

from cardwright_service.stores.base import UnusableStore
from cardwright_service.stores.postgres import schema
from cardwright_service.stores.postgres.database import Database, detached
from cardwright_service.stores.postgres.due import PostgresClocks, PostgresOutbox
from cardwright_service.stores.postgres.games import PostgresGames
from cardwright_service.stores.postgres.lists import PostgresLists
from cardwright_service.stores.postgres.workers import PostgresWorkers
from cardwright_service.stores.store import Store

# Some providers turn `fsync` off, and make each commit wait for other servers instead.
_LOSSY = """SELECT WHERE current_setting('fsync') = 'off'
    AND current_setting('synchronous_standby_names') = ''"""


class PostgresStore(Store):
    failures = (Error, OSError)

    def __init__(self, url: str, allow_lossy: bool) -> None:
        self._allow_lossy = allow_lossy
        db = self._db = Database(url)
        self.games, self.lists = PostgresGames(db), PostgresLists(db)
        self.clocks, self.outbox = PostgresClocks(db), PostgresOutbox(db)
        self.workers = PostgresWorkers(db)

    async def connect(self) -> int:
        async def connect() -> int:
            await self._db.servers.choose()
            # Outside the pool, so that a store that is down fails at once and says why.
            async with await self._db.servers.connect() as db, db.transaction():
                if not self._allow_lossy and (await db.execute(_LOSSY)).rowcount:
                    raise UnusableStore(
                        "PostgreSQL could lose games. It needs `fsync = on`. "
                        "To accept the risk, use --allow-lossy-store."
                    )
                found = await schema.format_of(db)
            await self._db.renew()
            return found

        return await detached(connect())

    async def migrate(self) -> None:
        async with await self._db.servers.connect() as db:
            await schema.migrate(db)

    async def close(self) -> None:
        await self._db.close()
