"""The games, with their changes and records."""

import json
from collections.abc import Sequence
from sqlite3 import Connection

from cardwright_service.stores.base import DELETED, Announcement, Commit, Notice, Revision, Stored
from cardwright_service.stores.sqlite.database import ANY_OF, STORED, Part
from cardwright_service.stores.sqlite.due import post
from cardwright_service.stores.sqlite.lists import add_ruleset, list_game, unlist
from cardwright_service.stores.sqlite.workers import announce
from cardwright_service.stores.store import Games


class SqliteGames(Part, Games):
    async def read(self, game_id: str) -> Stored | None:
        rows = await self._db.read(f"SELECT {STORED} FROM games WHERE id = ?", game_id)
        return Stored(*rows[0]) if rows else None

    async def revisions(self, game_ids: Sequence[str]) -> dict[str, Revision]:
        query = f"SELECT id, version, touched FROM games WHERE id {ANY_OF}"
        rows = await self._db.read(query, json.dumps(game_ids))
        return {row[0]: Revision(*row[1:]) for row in rows}

    async def save(self, commit: Commit) -> bool:
        return await self._db.writer.run(lambda db: _save(db, commit))

    async def delete(
        self, game_id: str, notices: Sequence[Notice], saved_at: float | None, spare: Sequence[int]
    ) -> bool:
        def delete(db: Connection) -> bool:
            query = "DELETE FROM games WHERE id = ? AND touched = coalesce(?, touched)"
            if not db.execute(query, (game_id, saved_at)).rowcount:
                return False
            unlist(db, game_id, spare)
            post(db, notices)
            announce(db, [Announcement(game_id, DELETED)])
            return True

        return await self._db.writer.run(delete)

    async def changes(self, game_id: str, first: int, last: int) -> list[tuple[int, bytes]]:
        query = """SELECT version, CAST(change AS BLOB) FROM changes
            WHERE game_id = ? AND version BETWEEN ? AND ? ORDER BY version"""
        return await self._db.read(query, game_id, first, last)

    async def records(self, game_id: str, skip: int, limit: int) -> list[str]:
        query = """SELECT record FROM records
            WHERE game_id = ? ORDER BY version, rowid LIMIT ? OFFSET ?"""
        return [record for (record,) in await self._db.read(query, game_id, limit, skip)]

    async def last_record(self, game_id: str) -> str | None:
        query = """SELECT record FROM records
            WHERE game_id = ? ORDER BY version DESC, rowid DESC LIMIT 1"""
        return next((record for (record,) in await self._db.read(query, game_id)), None)

    async def idle(self, partition: int, before: float, limit: int) -> list[Stored]:
        query = f"SELECT {STORED} FROM games WHERE touched < ? LIMIT ?"
        return list(map(Stored._make, await self._db.read(query, before, limit)))


def _save(db: Connection, commit: Commit) -> bool:
    game_id, version = commit.game_id, commit.version
    row = (version, commit.deadline or None, commit.saved_at, commit.state, game_id)
    if version == 1:
        query = """INSERT OR IGNORE INTO games (version, deadline, touched, state, id)
            VALUES (?, ?, ?, ?, ?)"""
        saved = db.execute(query, row)
        add_ruleset(db, commit.keys.ruleset)
    else:
        query = """UPDATE games SET version = ?, deadline = ?, touched = ?, state = ?
            WHERE id = ? AND version = ? AND touched = ?"""
        saved = db.execute(query, (*row, version - 1, commit.follows))
    if not saved.rowcount:
        return False
    db.execute("REPLACE INTO changes VALUES (?, ?, ?)", (game_id, version, commit.change))
    for old in commit.forget:
        db.execute("DELETE FROM changes WHERE game_id = ? AND version = ?", (game_id, old))
    for old, change in commit.rewrite:
        query = "UPDATE changes SET change = ? WHERE game_id = ? AND version = ?"
        db.execute(query, (change, game_id, old))
    for record in commit.records:
        db.execute("INSERT INTO records VALUES (?, ?, ?)", (game_id, version, record))
    for winner in commit.winners:
        query = """INSERT INTO wins VALUES (?, 1)
            ON CONFLICT (player_id) DO UPDATE SET wins = wins + 1"""
        db.execute(query, (winner,))
    list_game(db, commit)
    post(db, commit.notices)
    announce(db, [Announcement(game_id, version, commit.saved_at)])
    return True
