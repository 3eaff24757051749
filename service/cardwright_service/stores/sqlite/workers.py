"""Presence and announcements. SQLite cannot notify, so workers read those from a short table."""

import asyncio
import json
import time
from collections.abc import Mapping, Sequence
from sqlite3 import Connection

from cardwright_service.stores.base import Announcement, Hear, seats_by_game
from cardwright_service.stores.sqlite.database import ANY_OF, Part
from cardwright_service.stores.store import Workers

_LISTEN_SECONDS = 0.025
_MOST_ANNOUNCEMENTS = 10_000
_TRIM_EVERY = 500


class SqliteWorkers(Part, Workers):
    async def set_presence(self, worker: str, seats: Mapping[str, int], until: float) -> None:
        def set_presence(db: Connection) -> None:
            rows = [(game, worker, bits, until if bits else 0) for game, bits in seats.items()]
            db.executemany("REPLACE INTO presence VALUES (?, ?, ?, ?)", rows)
            db.execute("DELETE FROM presence WHERE until < ?", (time.time(),))

        await self._db.writer.run(set_presence)

    async def presence(self, game_ids: Sequence[str], but: str, now: float) -> dict[str, int]:
        query = f"""SELECT game_id, seats FROM presence
            WHERE game_id {ANY_OF} AND worker != ? AND +until > ?"""
        return seats_by_game(await self._db.read(query, json.dumps(game_ids), but, now))

    async def announce(self, announcements: Sequence[Announcement]) -> None:
        await self._db.writer.run(lambda db: announce(db, announcements))

    async def listen(self, hear: Hear) -> None:
        newest = "SELECT coalesce(max(serial), 0) FROM announcements"
        [(serial,)] = await self._db.read(newest)
        # The newest is always read, because a store that goes back counts from lower down.
        query = f"""SELECT serial, game_id, version, touched FROM announcements
            WHERE serial >= min(? + 1, ({newest})) ORDER BY serial"""
        while True:
            await asyncio.sleep(_LISTEN_SECONDS)
            for number, *announcement in await self._db.read(query, serial):
                if number != serial:
                    hear(Announcement(*announcement))
                serial = number


def announce(db: Connection, announcements: Sequence[Announcement]) -> None:
    for announcement in announcements:
        query = "INSERT INTO announcements (game_id, version, touched) VALUES (?, ?, ?)"
        serial = db.execute(query, announcement).lastrowid or 0
        if serial % _TRIM_EVERY == 0:
            oldest = serial - _MOST_ANNOUNCEMENTS
            db.execute("DELETE FROM announcements WHERE serial < ?", (oldest,))
