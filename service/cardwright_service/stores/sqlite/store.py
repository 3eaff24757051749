"""The store's operations, on one thread that reads and one that writes."""

import asyncio
import json
import sqlite3
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from cardwright_service.stores.base import (
    Announcement,
    Commit,
    Described,
    Hear,
    Notice,
    Revision,
    Store,
    Stored,
    seats_by_game,
)
from cardwright_service.stores.lists import GAME, Query
from cardwright_service.stores.sqlite import schema, writes
from cardwright_service.stores.sqlite.thread import SqliteThread, is_busy

# SQLite cannot notify, so workers read each other's announcements from a short table.
_LISTEN_SECONDS = 0.025

_STORED = "games.id, version, touched, CAST(state AS BLOB)"
_ANY_OF = "IN (SELECT value FROM json_each(?))"
_ALSO = f"""AND EXISTS (SELECT 1 FROM entries other
    WHERE other.game_id = entries.game_id AND other.number = {GAME} AND +other.list {_ANY_OF})"""


class SqliteStore(Store):
    failures = (sqlite3.Error, OSError)
    announces_writes = True

    def __init__(self, path: Path) -> None:
        self._reader = SqliteThread(path, "BEGIN")
        self._writer = SqliteThread(path, "BEGIN IMMEDIATE")

    async def connect(self) -> int:
        return await self._reader.run(schema.format_of)

    async def migrate(self) -> None:
        while True:
            try:
                return await self._writer.run(schema.migrate)
            except sqlite3.Error as error:
                if not is_busy(error):  # else another worker is at it
                    raise

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()

    async def read(self, game_id: str) -> Stored | None:
        rows = await self._read(f"SELECT {_STORED} FROM games WHERE id = ?", game_id)
        return Stored(*rows[0]) if rows else None

    async def revisions(self, game_ids: Sequence[str]) -> dict[str, Revision]:
        query = f"SELECT id, version, touched FROM games WHERE id {_ANY_OF}"
        return {row[0]: Revision(*row[1:]) for row in await self._read(query, json.dumps(game_ids))}

    async def save(self, commit: Commit) -> bool:
        return await self._writer.run(lambda db: writes.save(db, commit))

    async def delete(self, game_id: str, notices: Sequence[Notice], saved_at: float | None) -> bool:
        return await self._writer.run(lambda db: writes.delete(db, game_id, notices, saved_at))

    async def changes(self, game_id: str, first: int, last: int) -> list[tuple[int, bytes]]:
        query = """SELECT version, CAST(change AS BLOB) FROM changes
            WHERE game_id = ? AND version BETWEEN ? AND ? ORDER BY version"""
        return await self._read(query, game_id, first, last)

    async def records(self, game_id: str, skip: int, limit: int) -> list[str]:
        query = """SELECT record FROM records
            WHERE game_id = ? ORDER BY version, rowid LIMIT ? OFFSET ?"""
        return [record for (record,) in await self._read(query, game_id, limit, skip)]

    async def last_record(self, game_id: str) -> str | None:
        query = """SELECT record FROM records
            WHERE game_id = ? ORDER BY version DESC, rowid DESC LIMIT 1"""
        return next((record for (record,) in await self._read(query, game_id)), None)

    async def idle(self, before: float, limit: int) -> list[Stored]:
        query = f"SELECT {_STORED} FROM games WHERE touched < ? LIMIT ?"
        return list(map(Stored._make, await self._read(query, before, limit)))

    async def games(self, query: Query, before: str, limit: int) -> list[tuple[str, Stored]]:
        rows = await self._page(_STORED, "games ON id = game_id", query, before, limit)
        return [(position, Stored(*game)) for position, *game in rows]

    async def results(self, query: Query, before: str, limit: int) -> list[tuple[str, bytes]]:
        return await self._page("result", "results USING (game_id, number)", query, before, limit)

    async def unlisted(self, limit: int) -> list[Stored]:
        query = f"SELECT {_STORED} FROM unlisted CROSS JOIN games USING (id) LIMIT ?"
        return list(map(Stored._make, await self._read(query, limit)))

    async def enlist(self, games: Sequence[Described]) -> None:
        await self._writer.run(lambda db: writes.enlist(db, games))

    async def leaders(self, limit: int) -> list[tuple[str, int]]:
        query = "SELECT player_id, wins FROM wins ORDER BY wins DESC, player_id LIMIT ?"
        return await self._read(query, limit)

    async def erase_wins(self, player_id: str) -> None:
        await self._write("DELETE FROM wins WHERE player_id = ?", player_id)
        # Until then the write-ahead log still holds what was erased.
        checkpoint = "PRAGMA wal_checkpoint(TRUNCATE)"
        await self._writer.run_alone(lambda db: db.execute(checkpoint).fetchall())

    async def take_due(self, now: float, until: float, limit: int, newest: bool) -> list[str]:
        return await self._writer.run(lambda db: writes.take_due(db, now, until, limit, newest))

    async def set_due(self, game_id: str, saved_at: float, due: float) -> None:
        query = "UPDATE games SET deadline = ? WHERE id = ? AND touched = ?"
        await self._write(query, due or None, game_id, saved_at)

    async def uptime(self) -> str:
        [(times,)] = await self._read("SELECT times FROM uptime")
        return str(times)

    async def swap_uptime(self, old: str, new: str) -> bool:
        return await self._write("UPDATE uptime SET times = ? WHERE times = ?", new, old)

    async def take_notices(self, now: float, until: float, limit: int) -> list[Notice]:
        return await self._writer.run(lambda db: writes.take_notices(db, now, until, limit))

    async def settle_notice(self, notice_id: str, retry_at: float | None) -> None:
        if retry_at is None:
            await self._write("DELETE FROM outbox WHERE id = ?", notice_id)
        else:
            await self._write("UPDATE outbox SET due = ? WHERE id = ?", retry_at, notice_id)

    async def trim_outbox(self, most: int, limit: int) -> tuple[int, int]:
        return await self._writer.run(lambda db: writes.trim_outbox(db, most, limit))

    async def waiting_notices(self, after_id: str, limit: int) -> list[Notice]:
        query = "SELECT id, body FROM outbox WHERE id > ? ORDER BY id LIMIT ?"
        return list(map(Notice._make, await self._read(query, after_id, limit)))

    async def rewrite_notice(self, notice_id: str, body: bytes) -> None:
        await self._write("UPDATE outbox SET body = ? WHERE id = ?", body, notice_id)

    async def set_presence(self, worker: str, seats: Mapping[str, int], until: float) -> None:
        await self._writer.run(lambda db: writes.set_presence(db, worker, seats, until))

    async def presence(self, game_ids: Sequence[str], but: str, now: float) -> dict[str, int]:
        query = f"""SELECT game_id, seats FROM presence
            WHERE game_id {_ANY_OF} AND worker != ? AND +until > ?"""
        return seats_by_game(await self._read(query, json.dumps(game_ids), but, now))

    async def announce(self, announcements: Sequence[Announcement]) -> None:
        await self._writer.run(lambda db: writes.announce(db, announcements))

    async def listen(self, hear: Hear) -> None:
        newest = "SELECT coalesce(max(serial), 0) FROM notices"
        [(serial,)] = await self._read(newest)
        # The newest is always read, because a store that goes back counts from lower down.
        query = f"""SELECT serial, game_id, version, touched FROM notices
            WHERE serial >= min(? + 1, ({newest})) ORDER BY serial"""
        while True:
            await asyncio.sleep(_LISTEN_SECONDS)
            for number, *announcement in await self._read(query, serial):
                if number != serial:
                    hear(Announcement(*announcement))
                serial = number

    async def _page(
        self, columns: str, joined: str, query: Query, before: str, limit: int
    ) -> list[Any]:
        """SQLite merges the lists as it reads them, and stops at the limit."""
        also = [json.dumps(query.also)] if query.also else []
        one_list = f"""SELECT position, game_id, number FROM entries
            WHERE list = ? AND position < ? {_ALSO if also else ""}"""
        merged = " UNION ALL ".join([one_list] * len(query.lists))
        return await self._read(
            f"""SELECT position, {columns} FROM ({merged} ORDER BY position DESC LIMIT ?)
                CROSS JOIN {joined} ORDER BY position DESC""",
            *(value for name in query.lists for value in (name, before, *also)),
            limit,
        )

    async def _read(self, query: str, *values: object) -> list[Any]:
        return await self._reader.run(lambda db: db.execute(query, values).fetchall())

    async def _write(self, query: str, *values: object) -> bool:
        return await self._writer.run(lambda db: db.execute(query, values).rowcount > 0)
