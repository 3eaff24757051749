"""The default store: one SQLite file, which the workers of one machine share."""

import asyncio
import json
import sqlite3
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cardwright_service.stores.base import (
    BATCH,
    DELETED,
    FORMAT,
    Commit,
    Notice,
    Store,
    check_format,
)
from cardwright_service.stores.sqlite_thread import SqliteThread

# SQLite cannot notify, so workers read each other's announcements from a short table.
_LISTEN_SECONDS = 0.025
_KEPT_NOTICES = 10_000

_SCHEMA = (
    """CREATE TABLE games (
        id TEXT PRIMARY KEY, version INTEGER NOT NULL, deadline REAL, touched REAL NOT NULL,
        state BLOB NOT NULL)""",
    "CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL",
    "CREATE INDEX games_by_touched ON games (touched)",
    """CREATE TABLE changes (
        game_id TEXT REFERENCES games ON DELETE CASCADE, version INTEGER, change BLOB NOT NULL,
        PRIMARY KEY (game_id, version)) WITHOUT ROWID""",
    """CREATE TABLE records (
        game_id TEXT REFERENCES games ON DELETE CASCADE, version INTEGER, record TEXT NOT NULL)""",
    "CREATE INDEX records_by_game ON records (game_id, version)",
    "CREATE TABLE wins (player_id TEXT PRIMARY KEY, wins INTEGER NOT NULL)",
    "CREATE INDEX wins_in_order ON wins (wins DESC, player_id)",
    "CREATE TABLE notices (serial INTEGER PRIMARY KEY, game_id TEXT, version INTEGER)",
    f"PRAGMA user_version = {FORMAT}",
)


class SqliteStore(Store):
    failures = (sqlite3.Error, OSError)

    def __init__(self, path: Path) -> None:
        self._reader, self._writer = (
            SqliteThread(path, "BEGIN"),
            SqliteThread(path, "BEGIN IMMEDIATE"),
        )

    async def prepare(self) -> None:
        def prepare(db: sqlite3.Connection) -> None:
            (found,) = db.execute("PRAGMA user_version").fetchone()
            check_format(found)
            for statement in () if found else _SCHEMA:
                db.execute(statement)

        await self._writer.run(prepare)

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()

    async def load(self, game_id: str) -> bytes | None:
        rows = await self._read("SELECT state FROM games WHERE id = ?", game_id)
        return rows[0][0] if rows else None

    async def save(self, commit: Commit) -> bool:
        return await self._writer.run(lambda db: _save(db, commit))

    async def delete(self, game_id: str) -> None:
        await self._writer.run(lambda db: _delete(db, [game_id]))

    async def changes(self, game_id: str, first: int, last: int) -> list[tuple[int, bytes]]:
        query = """SELECT version, change FROM changes
            WHERE game_id = ? AND version BETWEEN ? AND ? ORDER BY version"""
        return await self._read(query, game_id, first, last)

    async def records(self, game_id: str, skip: int, limit: int) -> list[str]:
        query = """SELECT record FROM records
            WHERE game_id = ? ORDER BY version, rowid LIMIT ? OFFSET ?"""
        return [record for (record,) in await self._read(query, game_id, limit, skip)]

    async def versions(self, game_ids: Sequence[str]) -> dict[str, int]:
        query = "SELECT id, version FROM games WHERE id IN (SELECT value FROM json_each(?))"
        return dict(await self._read(query, json.dumps(game_ids)))

    async def due(self, now: float, limit: int) -> list[str]:
        query = "SELECT id FROM games WHERE deadline <= ? ORDER BY deadline LIMIT ?"
        return [game_id for (game_id,) in await self._read(query, now, limit)]

    async def expire(self, before: float) -> int:
        def expire(db: sqlite3.Connection) -> int:
            old = db.execute("SELECT id FROM games WHERE touched < ? LIMIT ?", (before, BATCH))
            game_ids = [game_id for (game_id,) in old]
            _delete(db, game_ids)
            db.execute(
                "DELETE FROM notices WHERE serial < (SELECT max(serial) FROM notices) - ?",
                (_KEPT_NOTICES,),
            )
            return len(game_ids)

        return await self._writer.run(expire)

    async def leaders(self, limit: int) -> list[tuple[str, int]]:
        query = "SELECT player_id, wins FROM wins ORDER BY wins DESC, player_id LIMIT ?"
        return await self._read(query, limit)

    async def listen(self, notice: Notice) -> None:
        [(serial,)] = await self._read("SELECT coalesce(max(serial), 0) FROM notices")
        query = "SELECT serial, game_id, version FROM notices WHERE serial > ? ORDER BY serial"
        while True:
            await asyncio.sleep(_LISTEN_SECONDS)
            for newest, game_id, version in await self._read(query, serial):
                notice(game_id, version)
                serial = newest

    async def _read(self, query: str, *values: object) -> list[Any]:
        return await self._reader.run(lambda db: db.execute(query, values).fetchall())


def _save(db: sqlite3.Connection, commit: Commit) -> bool:
    game_id, version = commit.game_id, commit.version
    row = (version, commit.deadline or None, time.time(), commit.state, game_id)
    if version == 1:
        query = """INSERT OR IGNORE INTO games (version, deadline, touched, state, id)
            VALUES (?, ?, ?, ?, ?)"""
        saved = db.execute(query, row)
    else:
        query = """UPDATE games SET version = ?, deadline = ?, touched = ?, state = ?
            WHERE id = ? AND version = ?"""
        saved = db.execute(query, (*row, version - 1))
    if not saved.rowcount:
        return False
    db.execute("INSERT INTO changes VALUES (?, ?, ?)", (game_id, version, commit.change))
    for old in commit.forget:
        db.execute("DELETE FROM changes WHERE game_id = ? AND version = ?", (game_id, old))
    for record in commit.records:
        db.execute("INSERT INTO records VALUES (?, ?, ?)", (game_id, version, record))
    for winner in commit.winners:
        query = """INSERT INTO wins VALUES (?, 1)
            ON CONFLICT (player_id) DO UPDATE SET wins = wins + 1"""
        db.execute(query, (winner,))
    _announce(db, game_id, version)
    return True


def _delete(db: sqlite3.Connection, game_ids: Sequence[str]) -> None:
    for game_id in game_ids:
        db.execute("DELETE FROM games WHERE id = ?", (game_id,))
        _announce(db, game_id, DELETED)


def _announce(db: sqlite3.Connection, game_id: str, version: int) -> None:
    db.execute("INSERT INTO notices (game_id, version) VALUES (?, ?)", (game_id, version))
