"""Presence and announcements."""

import asyncio
import secrets
import time
from collections.abc import Mapping, Sequence
from contextlib import aclosing
from typing import Any

from psycopg import AsyncConnection, NotSupportedError, OperationalError

from cardwright_service.stores.base import TIMEOUT_SECONDS, Announcement, Hear, seats_by_game
from cardwright_service.stores.postgres.database import Part, detached, has_pooler
from cardwright_service.stores.store import Workers

_CHANNEL = "cardwright_announcements"
_LINES_AT_ONCE = 100  # a notification holds under 8,000 bytes
_ECHO, _ECHO_SECONDS = "cardwright_echo", 1
_DEAF, _DEAF_SECONDS = "LISTEN hears nothing, as behind a pooler in transaction mode.", 60


class PostgresWorkers(Part, Workers):
    _deaf_until = 0.0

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
        await self._db.run(query, values | {"until": until, "now": time.time()})

    async def presence(self, game_ids: Sequence[str], but: str, now: float) -> dict[str, int]:
        query = """SELECT game_id, seats FROM cardwright_presence
            WHERE game_id = ANY (%s) AND worker <> %s AND until - %s > 0"""
        return seats_by_game(await self._db.run(query, [list(game_ids), but, now]))

    async def announce(self, announcements: Sequence[Announcement]) -> None:
        lines = list(map(Announcement.line, announcements))
        starts = range(0, len(lines), _LINES_AT_ONCE)
        payloads = ["\n".join(lines[start : start + _LINES_AT_ONCE]) for start in starts]
        query = f"SELECT pg_notify('{_CHANNEL}', payload) FROM unnest(%s::text[]) payload"
        await self._db.run(query, [payloads])

    async def listen(self, hear: Hear) -> None:
        if time.monotonic() < self._deaf_until:
            raise NotSupportedError(_DEAF)
        await detached(self._listen(hear))

    async def _listen(self, hear: Hear) -> None:
        renewals = self._db.renewals
        async with await self._db.servers.connect() as db:
            async with asyncio.timeout(2 * TIMEOUT_SECONDS):
                if await has_pooler(db) and not await self._hears_echo(db):
                    self._deaf_until = time.monotonic() + _DEAF_SECONDS
                    raise NotSupportedError(_DEAF)
                await db.execute(f"LISTEN {_CHANNEL}")
            while renewals == self._db.renewals:
                async for message in db.notifies(timeout=1):
                    if message.channel == _CHANNEL:
                        for line in message.payload.splitlines():
                            hear(Announcement.from_line(line))
        raise OperationalError("The store failed, and may now be another server.")

    async def _hears_echo(self, db: AsyncConnection[Any]) -> bool:
        """Tried on a quiet channel, since a `LISTEN` stays with a session that others will get."""
        await db.execute(f"LISTEN {_ECHO}")
        token = secrets.token_hex()
        await self._db.run("SELECT pg_notify(%s, %s)", [_ECHO, token])
        async with aclosing(db.notifies(timeout=_ECHO_SECONDS)) as messages:
            async for message in messages:
                if message.payload == token:
                    return True
        return False
