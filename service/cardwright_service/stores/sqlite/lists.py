"""The lists, the results and the leaderboard."""

import json
from collections.abc import Sequence
from sqlite3 import Connection
from typing import Any

from cardwright_service.stores.base import (
    Commit,
    Described,
    Entry,
    Stored,
    StoredResult,
    entries,
    result_entry,
)
from cardwright_service.stores.lists import GAME, Query
from cardwright_service.stores.sqlite.database import ANY_OF, STORED, Part
from cardwright_service.stores.store import Lists

_ALSO = f"""AND EXISTS (SELECT 1 FROM entries other
    WHERE other.game_id = entries.game_id AND other.number = {GAME} AND +other.list {ANY_OF})"""
_LISTS_AT_ONCE = 400  # a compound SELECT has up to 500 terms


class SqliteLists(Part, Lists):
    async def rulesets(self) -> list[str]:
        return [ruleset for (ruleset,) in await self._db.read("SELECT id FROM rulesets")]

    async def games(self, query: Query, before: str, limit: int) -> list[tuple[str, Stored]]:
        rows = await self._page(STORED, "games ON id = game_id", query, before, limit)
        return [(position, Stored(*game)) for position, *game in rows]

    async def results(self, query: Query, before: str, limit: int) -> list[tuple[str, bytes]]:
        return await self._page("result", "results USING (game_id, number)", query, before, limit)

    async def replace_result(self, game_id: str, old: bytes, new: StoredResult) -> bool:
        def replace(db: Connection) -> bool:
            query = "UPDATE results SET result = ? WHERE game_id = ? AND number = ? AND result = ?"
            if replaced := db.execute(query, (new.data, game_id, new.number, old)).rowcount:
                _set_entry(db, game_id, result_entry(game_id, new))
            return bool(replaced)

        return await self._db.writer.run(replace)

    async def delete_results(self, game_id: str, spare: Sequence[int]) -> None:
        def delete(db: Connection) -> None:
            if not db.execute("SELECT 1 FROM games WHERE id = ?", (game_id,)).fetchall():
                unlist(db, game_id, spare)

        await self._db.writer.run(delete)

    async def leaders(self, limit: int) -> list[tuple[str, int]]:
        query = "SELECT player_id, wins FROM wins ORDER BY wins DESC, player_id LIMIT ?"
        return await self._db.read(query, limit)

    async def erase_wins(self, player_id: str) -> None:
        await self._db.write("DELETE FROM wins WHERE player_id = ?", player_id)
        await self._db.empty_log()  # which still holds what was erased

    async def unlisted(self, limit: int) -> list[Stored]:
        query = f"SELECT {STORED} FROM unlisted CROSS JOIN games USING (id) LIMIT ?"
        return list(map(Stored._make, await self._db.read(query, limit)))

    async def enlist(self, games: Sequence[Described]) -> None:
        def enlist(db: Connection) -> None:
            for game in games:
                if db.execute("DELETE FROM unlisted WHERE id = ?", (game.game_id,)).rowcount:
                    add_ruleset(db, game.keys.ruleset)
                    list_game(db, game)

        await self._db.migrating(enlist)

    async def _page(
        self, columns: str, joined: str, query: Query, before: str, limit: int
    ) -> list[Any]:
        """SQLite merges the lists as it reads them, and stops at the limit."""
        also = [json.dumps(query.also)] if query.also else []
        one_list = f"""SELECT position, game_id, number FROM entries
            WHERE list = ? AND position < ? {_ALSO if also else ""}"""
        rows = []
        for start in range(0, len(query.lists), _LISTS_AT_ONCE):
            names = query.lists[start : start + _LISTS_AT_ONCE]
            merged = " UNION ALL ".join([one_list] * len(names))
            rows += await self._db.read(
                f"""SELECT position, {columns} FROM ({merged} ORDER BY position DESC LIMIT ?)
                    CROSS JOIN {joined}""",
                *(value for name in names for value in (name, before, *also)),
                limit,
            )
        return sorted(rows, reverse=True)[:limit]


def add_ruleset(db: Connection, ruleset: str) -> None:
    db.execute("INSERT OR IGNORE INTO rulesets VALUES (?)", (ruleset,))


def list_game(db: Connection, game: Commit | Described) -> None:
    game_id = game.game_id
    for result in game.results:
        db.execute("REPLACE INTO results VALUES (?, ?, ?)", (game_id, result.number, result.data))
    for entry in entries(game):
        _set_entry(db, game_id, entry)


def unlist(db: Connection, game_id: str, spare: Sequence[int]) -> None:
    for table in ("entries", "results"):
        query = f"DELETE FROM {table} WHERE game_id = ? AND number NOT {ANY_OF}"
        db.execute(query, (game_id, json.dumps(spare)))


def _set_entry(db: Connection, game_id: str, entry: Entry) -> None:
    number, position, lists = entry
    db.execute("DELETE FROM entries WHERE game_id = ? AND number = ?", (game_id, number))
    rows = [(game_id, number, name, position) for name in lists]
    db.executemany("INSERT INTO entries VALUES (?, ?, ?, ?)", rows)
