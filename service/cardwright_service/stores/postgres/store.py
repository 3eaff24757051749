"""The store's operations, most of them one statement."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from psycopg import AsyncConnection, Error, ProgrammingError
from psycopg.conninfo import conninfo_to_dict
from psycopg_pool import AsyncConnectionPool

from cardwright_service.stores.base import (
    TIMEOUT_SECONDS,
    Announcement,
    Commit,
    Described,
    Hear,
    Notice,
    Revision,
    Store,
    Stored,
    ignore_outcome,
    seats_by_game,
)
from cardwright_service.stores.batcher import Batcher
from cardwright_service.stores.lists import GAME, Query
from cardwright_service.stores.postgres import schema, writes

T = TypeVar("T")

_CHANNEL = "cardwright_announcements"
_FORMAT_1_CHANNEL = "cardwright_changes"
_LINES_AT_ONCE = 100  # a notification holds under 8,000 bytes

_CONNECTIONS = 8
_CONNECTION: dict[str, Any] = {
    "autocommit": True,
    "client_encoding": "utf8",  # or text from a SQL_ASCII database would come as bytes
    "connect_timeout": 2,
    "keepalives_idle": 10,
    "tcp_user_timeout": 10_000,
}
# Every statement is written for an index. Left to guess, the planner would sort a whole list for
# one page, or keep a scan that it chose while a table was small.
_PLANNER = "SET enable_seqscan = off; SET enable_bitmapscan = off; SET jit = off"

_STORED = "id, version, touched, state"
_ALSO = f"""AND ARRAY(SELECT list FROM cardwright_entries other
    WHERE other.game_id = entry.game_id AND other.number = {GAME}) && %(also)s::text[]"""
_PAGE = """
SELECT position, found.* FROM (
    SELECT page.* FROM unnest(%(lists)s::text[]) name, LATERAL (
        SELECT position, game_id, number FROM cardwright_entries entry
        WHERE list = name AND position < %(before)s {also}
        ORDER BY position DESC LIMIT %(limit)s) page
    ORDER BY position DESC LIMIT %(limit)s) page, LATERAL ({found} LIMIT 1) found
ORDER BY position DESC"""
_TAKE = """
UPDATE {table} SET {due} = %s WHERE id = ANY (ARRAY(
    SELECT id FROM {table} WHERE {due} <= %s ORDER BY {due} {order} LIMIT %s
    FOR NO KEY UPDATE SKIP LOCKED))
RETURNING {columns}"""


class PostgresStore(Store):
    failures = (Error, OSError)

    def __init__(self, url: str) -> None:
        try:
            conninfo_to_dict(url)
        except ProgrammingError:
            raise ValueError("not a PostgreSQL URL") from None
        self._url = url
        # A short `reconnect_timeout` stops the pool from backing off far into a recovery.
        self._pool = AsyncConnectionPool(
            url,
            kwargs=_CONNECTION,
            configure=_configure,
            min_size=1,
            max_size=_CONNECTIONS,
            reconnect_timeout=1,
            open=False,
        )
        self._creations = Batcher(partial(self._save_all, writes.create), TIMEOUT_SECONDS)
        self._updates = Batcher(partial(self._save_all, writes.update), TIMEOUT_SECONDS)

    async def connect(self) -> int:
        async def connect() -> int:
            # Outside the pool, so that a store that is down fails at once and says why.
            async with await self._connect() as db:
                found = await schema.format_of(db)
            await self._pool.open()
            await self._pool.check()  # drops the connections that an outage left dead
            return found

        return await _detached(connect())

    async def migrate(self) -> None:
        async with await self._connect() as db:
            await schema.migrate(db)

    async def close(self) -> None:
        await self._pool.close(timeout=1)

    async def read(self, game_id: str) -> Stored | None:
        rows = await self._run(f"SELECT {_STORED} FROM cardwright_games WHERE id = %s", [game_id])
        return Stored(*rows[0]) if rows else None

    async def revisions(self, game_ids: Sequence[str]) -> dict[str, Revision]:
        query = "SELECT id, version, touched FROM cardwright_games WHERE id = ANY (%s)"
        return {row[0]: Revision(*row[1:]) for row in await self._run(query, [list(game_ids)])}

    async def save(self, commit: Commit) -> bool:
        return await (self._creations if commit.version == 1 else self._updates).submit(commit)

    async def delete(self, game_id: str, notices: Sequence[Notice], saved_at: float | None) -> bool:
        return bool(await self._run(*writes.delete(game_id, notices, saved_at)))

    async def changes(self, game_id: str, first: int, last: int) -> list[tuple[int, bytes]]:
        query = """SELECT version, change FROM cardwright_changes
            WHERE game_id = %s AND version BETWEEN %s AND %s ORDER BY version"""
        return await self._run(query, [game_id, first, last])

    async def records(self, game_id: str, skip: int, limit: int) -> list[str]:
        query = """SELECT record FROM cardwright_records
            WHERE game_id = %s ORDER BY version, place OFFSET %s LIMIT %s"""
        return [record for (record,) in await self._run(query, [game_id, skip, limit])]

    async def last_record(self, game_id: str) -> str | None:
        query = """SELECT record FROM cardwright_records
            WHERE game_id = %s ORDER BY version DESC, place DESC LIMIT 1"""
        return next((record for (record,) in await self._run(query, [game_id])), None)

    async def idle(self, before: float, limit: int) -> list[Stored]:
        query = f"SELECT {_STORED} FROM cardwright_games WHERE touched < %s LIMIT %s"
        return list(map(Stored._make, await self._run(query, [before, limit])))

    async def games(self, query: Query, before: str, limit: int) -> list[tuple[str, Stored]]:
        found = f"SELECT {_STORED} FROM cardwright_games WHERE id = page.game_id"
        return [(at, Stored(*game)) for at, *game in await self._page(found, query, before, limit)]

    async def results(self, query: Query, before: str, limit: int) -> list[tuple[str, bytes]]:
        found = """SELECT result FROM cardwright_results
            WHERE game_id = page.game_id AND number = page.number"""
        return await self._page(found, query, before, limit)

    async def unlisted(self, limit: int) -> list[Stored]:
        query = f"""SELECT {_STORED} FROM cardwright_games
            WHERE listed <> version ORDER BY id LIMIT %s"""
        return list(map(Stored._make, await self._run(query, [limit])))

    async def enlist(self, games: Sequence[Described]) -> None:
        await self._run(*writes.enlist(games))

    async def leaders(self, limit: int) -> list[tuple[str, int]]:
        query = "SELECT player_id, wins FROM cardwright_wins ORDER BY wins DESC, player_id LIMIT %s"
        return [(player_id.decode(), wins) for player_id, wins in await self._run(query, [limit])]

    async def erase_wins(self, player_id: str) -> None:
        await self._run("DELETE FROM cardwright_wins WHERE player_id = %s", [player_id.encode()])

    async def take_due(self, now: float, until: float, limit: int, newest: bool) -> list[str]:
        order = "DESC" if newest else "ASC"
        query = _TAKE.format(table="cardwright_games", due="deadline", order=order, columns="id")
        return [game_id for (game_id,) in await self._run(query, [until, now, limit])]

    async def set_due(self, game_id: str, saved_at: float, due: float) -> None:
        query = "UPDATE cardwright_games SET deadline = %s WHERE id = %s AND touched = %s"
        await self._run(query, [due or None, game_id, saved_at])

    async def uptime(self) -> str:
        [(times,)] = await self._run("SELECT times FROM cardwright_uptime WHERE id = 1", [])
        return str(times)

    async def swap_uptime(self, old: str, new: str) -> bool:
        query = "UPDATE cardwright_uptime SET times = %s WHERE id = 1 AND times = %s RETURNING id"
        return bool(await self._run(query, [new, old]))

    async def take_notices(self, now: float, until: float, limit: int) -> list[Notice]:
        query = _TAKE.format(table="cardwright_outbox", due="due", order="ASC", columns="id, body")
        return list(map(Notice._make, await self._run(query, [until, now, limit])))

    async def settle_notice(self, notice_id: str, retry_at: float | None) -> None:
        if retry_at is None:
            await self._run("DELETE FROM cardwright_outbox WHERE id = %s", [notice_id])
        else:
            query = "UPDATE cardwright_outbox SET due = %s WHERE id = %s"
            await self._run(query, [retry_at, notice_id])

    async def trim_outbox(self, most: int, limit: int) -> tuple[int, int]:
        query = """
            WITH outbox AS (SELECT count(*) AS waiting FROM cardwright_outbox),
            dropped AS (
                DELETE FROM cardwright_outbox WHERE id = ANY (ARRAY(
                    SELECT id FROM cardwright_outbox ORDER BY id
                    LIMIT (SELECT least(greatest(waiting - %s, 0), %s) FROM outbox)))
                RETURNING id)
            SELECT waiting, (SELECT count(*) FROM dropped) FROM outbox"""
        [(waiting, dropped)] = await self._run(query, [most, limit])
        return waiting - dropped, dropped

    async def waiting_notices(self, after_id: str, limit: int) -> list[Notice]:
        query = "SELECT id, body FROM cardwright_outbox WHERE id > %s ORDER BY id LIMIT %s"
        return list(map(Notice._make, await self._run(query, [after_id, limit])))

    async def rewrite_notice(self, notice_id: str, body: bytes) -> None:
        await self._run("UPDATE cardwright_outbox SET body = %s WHERE id = %s", [body, notice_id])

    async def set_presence(self, worker: str, seats: Mapping[str, int], until: float) -> None:
        query = """
            WITH lapsed AS (
                DELETE FROM cardwright_presence WHERE ctid = ANY (ARRAY(
                    SELECT ctid FROM cardwright_presence
                    WHERE until < %(now)s AND NOT (worker = %(worker)s AND game_id = ANY (%(ids)s))
                    FOR UPDATE SKIP LOCKED)))
            INSERT INTO cardwright_presence SELECT id, %(worker)s, seats, %(until)s
            FROM unnest(%(ids)s::text[], %(seats)s::integer[]) new (id, seats)
            ON CONFLICT (game_id, worker)
            DO UPDATE SET seats = excluded.seats, until = excluded.until"""
        values = {"worker": worker, "ids": list(seats), "seats": list(seats.values())}
        await self._run(query, values | {"until": until, "now": time.time()})

    async def presence(self, game_ids: Sequence[str], but: str, now: float) -> dict[str, int]:
        query = """SELECT game_id, seats FROM cardwright_presence
            WHERE game_id = ANY (%s) AND worker <> %s AND until - %s > 0"""
        return seats_by_game(await self._run(query, [list(game_ids), but, now]))

    async def announce(self, announcements: Sequence[Announcement]) -> None:
        lines = list(map(Announcement.line, announcements))
        starts = range(0, len(lines), _LINES_AT_ONCE)
        payloads = ["\n".join(lines[start : start + _LINES_AT_ONCE]) for start in starts]
        query = f"SELECT pg_notify('{_CHANNEL}', payload) FROM unnest(%s::text[]) payload"
        await self._run(query, [payloads])

    async def listen(self, hear: Hear) -> None:
        async with await self._connect() as db:
            await db.execute(f"LISTEN {_CHANNEL}; LISTEN {_FORMAT_1_CHANNEL}")
            async for message in db.notifies():
                for line in message.payload.splitlines():
                    hear(Announcement.from_line(line))

    async def _save_all(
        self, write: Callable[[Iterable[Commit]], writes.Statement], commits: list[Commit]
    ) -> list[bool]:
        """Of two commits to one game, the later loses."""
        first = {commit.game_id: commit for commit in reversed(commits)}
        saved = {game_id for (game_id,) in await self._run(*write(first.values()))}
        return [commit.game_id in saved and first[commit.game_id] is commit for commit in commits]

    async def _page(self, found: str, query: Query, before: str, limit: int) -> list[Any]:
        statement = _PAGE.format(found=found, also=_ALSO if query.also else "")
        return await self._run(statement, query._asdict() | {"before": before, "limit": limit})

    async def _connect(self) -> AsyncConnection[Any]:
        return await AsyncConnection.connect(self._url, **_CONNECTION)

    async def _run(self, query: str, values: Sequence[object] | Mapping[str, object]) -> list[Any]:
        async def run() -> list[Any]:
            async with self._pool.connection() as db:
                cursor = await db.execute(query, values, binary=True)
                return await cursor.fetchall() if cursor.rownumber is not None else []

        return await _detached(run())


async def _configure(db: AsyncConnection[Any]) -> None:
    await db.execute(_PLANNER)


async def _detached(work: Coroutine[Any, Any, T]) -> T:
    """When cancelled, psycopg waits to hear from the server, which may be dead. Leave it to."""
    task = asyncio.create_task(work)
    try:
        return await asyncio.shield(task)
    except asyncio.CancelledError:
        task.cancel()
        task.add_done_callback(ignore_outcome)
        raise
