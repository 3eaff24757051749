"""The connections to PostgreSQL, direct or through a pooler."""

import asyncio
from collections.abc import Coroutine, Mapping, Sequence
from typing import Any, TypeVar

from psycopg import AsyncConnection
from psycopg_pool import AsyncConnectionPool

from cardwright_service.base.tasks import ignore_outcome, shielded
from cardwright_service.stores.postgres.servers import Servers

T = TypeVar("T")

STORED = "id, version, touched, state"  # the columns of a `Stored`

_CONNECTIONS = 8
_RUNS_BEFORE_PREPARING = 5
_CANCEL_SECONDS = 1
# Every statement is written for an index. Left to guess, the planner would sort a whole list for
# one page, or keep a scan that it chose while a table was small. NULL restores a default that
# another client of a pooler may have changed, as `pg_dump` does.
_SETTINGS = """SELECT set_config(name, value, %s) FROM (VALUES
    ('enable_seqscan', 'off'), ('enable_bitmapscan', 'off'), ('jit', 'off'), ('search_path', NULL),
    ('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on'))
) settings (name, value)"""


class Database:
    def __init__(self, url: str) -> None:
        self.servers = Servers(url)
        self.renewals = 0
        # A short `reconnect_timeout` stops the pool from backing off far into a recovery.
        self._pool: AsyncConnectionPool[AsyncConnection[Any]] = AsyncConnectionPool(
            kwargs=lambda: self.servers.address,
            configure=_configure,
            min_size=1,
            max_size=_CONNECTIONS,
            reconnect_timeout=1,
            open=False,
        )

    async def renew(self) -> None:
        """Replace every connection: one that works may still lead to a server that was replaced."""
        if self._pool.closed:
            await self._pool.open()
        else:
            self.renewals += 1
            await self._pool.drain()

    async def close(self) -> None:
        await self._pool.close(timeout=1)

    async def run(self, query: str, values: Sequence[object] | Mapping[str, object]) -> list[Any]:
        async def run() -> list[Any]:
            async with self._pool.connection() as db:
                if db.prepare_threshold:
                    cursor = await db.execute(query, values, binary=True)
                else:
                    async with db.pipeline():  # one transaction, and one round trip
                        await db.execute(_SETTINGS, [True])
                        cursor = await db.execute(query, values, binary=True)
                return await cursor.fetchall() if cursor.rownumber is not None else []

        return await detached(run())


class Part:
    """One concern of the store. Most of its operations are one statement."""

    def __init__(self, database: Database) -> None:
        self._db = database


async def has_pooler(db: AsyncConnection[Any]) -> bool:
    """A pooler greets a client with a process id of its own making, for cancellations."""
    [(pid,)] = await (await db.execute("SELECT pg_backend_pid()")).fetchall()
    return bool(pid != db.info.backend_pid)


async def _configure(db: AsyncConnection[Any]) -> None:
    """A pooler may give each transaction another session, so leave nothing in one."""
    if not await has_pooler(db):
        await db.execute(_SETTINGS, [False])
        db.prepare_threshold = _RUNS_BEFORE_PREPARING


async def detached(work: Coroutine[Any, Any, T]) -> T:
    """When cancelled, psycopg waits to hear from the server, which may be dead.

    Leave it to, and then cancel the wait as well, which frees the connection's place in the pool.
    """
    task = asyncio.create_task(work)
    try:
        return await shielded(task)
    except asyncio.CancelledError:
        task.cancel()
        task.add_done_callback(ignore_outcome)
        asyncio.get_running_loop().call_later(_CANCEL_SECONDS, task.cancel)
        raise
