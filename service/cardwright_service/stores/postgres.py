"""A store in PostgreSQL. Each write is one statement, so it is atomic and one round trip."""

import time
from collections.abc import Mapping, Sequence
from typing import Any

from psycopg import AsyncConnection, Error, ProgrammingError
from psycopg.conninfo import conninfo_to_dict
from psycopg_pool import AsyncConnectionPool

from cardwright_service.stores.base import (
    BATCH,
    DELETED,
    FORMAT,
    Commit,
    Notice,
    Store,
    check_format,
)

_CHANNEL = "cardwright_changes"
_CONNECTIONS = 8
_CONNECTION: dict[str, Any] = {
    "autocommit": True,
    "connect_timeout": 2,
    "keepalives_idle": 10,
    "tcp_user_timeout": 10_000,
}

# Player ids are bytes, because a caller's text may hold a NUL, which `text` cannot.
_SCHEMA = f"""
CREATE TABLE cardwright_format AS SELECT {FORMAT} AS version;
CREATE TABLE cardwright_games (
    id text PRIMARY KEY, version integer NOT NULL, deadline double precision,
    touched double precision NOT NULL, state bytea NOT NULL);
CREATE INDEX ON cardwright_games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX ON cardwright_games (touched);
CREATE TABLE cardwright_changes (
    game_id text REFERENCES cardwright_games ON DELETE CASCADE, version integer,
    change bytea NOT NULL, PRIMARY KEY (game_id, version));
CREATE TABLE cardwright_records (
    game_id text REFERENCES cardwright_games ON DELETE CASCADE, version integer, place integer,
    record text NOT NULL, PRIMARY KEY (game_id, version, place));
CREATE TABLE cardwright_wins (player_id bytea PRIMARY KEY, wins integer NOT NULL);
CREATE INDEX ON cardwright_wins (wins DESC, player_id);
"""

_CREATE = """
INSERT INTO cardwright_games VALUES (%(game_id)s, 1, %(deadline)s, %(now)s, %(state)s)
ON CONFLICT DO NOTHING"""
_UPDATE = """
UPDATE cardwright_games
SET version = %(version)s, deadline = %(deadline)s, touched = %(now)s, state = %(state)s
WHERE id = %(game_id)s AND version = %(version)s - 1"""
_SAVE = f"""
WITH saved AS ({{}} RETURNING id, version),
changed AS (INSERT INTO cardwright_changes SELECT id, version, %(change)s FROM saved),
forgotten AS (
    DELETE FROM cardwright_changes
    WHERE game_id = (SELECT id FROM saved) AND version = ANY (%(forget)s::integer[])),
recorded AS (
    INSERT INTO cardwright_records SELECT id, version, place, record
    FROM saved, unnest(%(records)s::text[]) WITH ORDINALITY AS lines (record, place)),
won AS (
    INSERT INTO cardwright_wins SELECT winner, 1 FROM saved, unnest(%(winners)s::bytea[]) winner
    ON CONFLICT (player_id) DO UPDATE SET wins = cardwright_wins.wins + 1)
SELECT pg_notify('{_CHANNEL}', id || ' ' || version) FROM saved"""
_SAVE_NEW, _SAVE_NEXT = _SAVE.format(_CREATE), _SAVE.format(_UPDATE)
_DELETE = f"""
WITH gone AS (DELETE FROM cardwright_games WHERE {{}} RETURNING id)
SELECT pg_notify('{_CHANNEL}', id || ' {DELETED}') FROM gone"""
_OLD = f"""id IN (
    SELECT id FROM cardwright_games WHERE touched < %s LIMIT {BATCH} FOR UPDATE SKIP LOCKED)"""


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
            min_size=1,
            max_size=_CONNECTIONS,
            reconnect_timeout=1,
            open=False,
        )

    async def prepare(self) -> None:
        # Outside the pool, so that a store that is down fails at once and says why.
        async with await self._connect() as db, db.transaction():
            await db.execute("SELECT pg_advisory_xact_lock(hashtext('cardwright'))")
            found = await (await db.execute("SELECT to_regclass('cardwright_format')")).fetchall()
            if found == [(None,)]:
                await db.execute(_SCHEMA)
            [(version,)] = await (await db.execute("TABLE cardwright_format")).fetchall()
        check_format(version)
        await self._pool.open()
        await self._pool.check()  # drops the connections that an outage left dead

    async def close(self) -> None:
        await self._pool.close(timeout=1)

    async def load(self, game_id: str) -> bytes | None:
        rows = await self._run("SELECT state FROM cardwright_games WHERE id = %s", [game_id])
        return rows[0][0] if rows else None

    async def save(self, commit: Commit) -> bool:
        values = commit._asdict() | {
            "now": time.time(),
            "deadline": commit.deadline or None,
            "forget": list(commit.forget),
            "records": list(commit.records),
            "winners": [winner.encode() for winner in commit.winners],
        }
        return bool(await self._run(_SAVE_NEW if commit.version == 1 else _SAVE_NEXT, values))

    async def delete(self, game_id: str) -> None:
        await self._run(_DELETE.format("id = %s"), [game_id])

    async def changes(self, game_id: str, first: int, last: int) -> list[tuple[int, bytes]]:
        query = """SELECT version, change FROM cardwright_changes
            WHERE game_id = %s AND version BETWEEN %s AND %s ORDER BY version"""
        return await self._run(query, [game_id, first, last])

    async def records(self, game_id: str, skip: int, limit: int) -> list[str]:
        query = """SELECT record FROM cardwright_records
            WHERE game_id = %s ORDER BY version, place OFFSET %s LIMIT %s"""
        return [record for (record,) in await self._run(query, [game_id, skip, limit])]

    async def versions(self, game_ids: Sequence[str]) -> dict[str, int]:
        query = "SELECT id, version FROM cardwright_games WHERE id = ANY (%s)"
        return dict(await self._run(query, [list(game_ids)]))

    async def due(self, now: float, limit: int) -> list[str]:
        query = "SELECT id FROM cardwright_games WHERE deadline <= %s ORDER BY deadline LIMIT %s"
        return [game_id for (game_id,) in await self._run(query, [now, limit])]

    async def expire(self, before: float) -> int:
        return len(await self._run(_DELETE.format(_OLD), [before]))

    async def leaders(self, limit: int) -> list[tuple[str, int]]:
        query = "SELECT player_id, wins FROM cardwright_wins ORDER BY wins DESC, player_id LIMIT %s"
        return [(player_id.decode(), wins) for player_id, wins in await self._run(query, [limit])]

    async def listen(self, notice: Notice) -> None:
        async with await self._connect() as db:
            await db.execute(f"LISTEN {_CHANNEL}")
            async for message in db.notifies():
                game_id, version = message.payload.split()
                notice(game_id, int(version))

    async def _connect(self) -> AsyncConnection[Any]:
        return await AsyncConnection.connect(self._url, **_CONNECTION)

    async def _run(self, query: str, values: Sequence[object] | Mapping[str, object]) -> list[Any]:
        async with self._pool.connection() as db:
            return await (await db.execute(query, values, binary=True)).fetchall()
