"""The games, with their changes and records."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from cardwright_service.stores.base import TIMEOUT_SECONDS, Commit, Notice, Revision, Stored
from cardwright_service.stores.batcher import Batcher
from cardwright_service.stores.postgres import writes
from cardwright_service.stores.postgres.database import STORED, Database, Part
from cardwright_service.stores.store import Games


class PostgresGames(Part, Games):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._creations = Batcher(partial(self._save_all, writes.create), TIMEOUT_SECONDS)
        self._updates = Batcher(partial(self._save_all, writes.update), TIMEOUT_SECONDS)

    async def read(self, game_id: str) -> Stored | None:
        rows = await self._db.run(f"SELECT {STORED} FROM cardwright_games WHERE id = %s", [game_id])
        return Stored(*rows[0]) if rows else None

    async def revisions(self, game_ids: Sequence[str]) -> dict[str, Revision]:
        query = "SELECT id, version, touched FROM cardwright_games WHERE id = ANY (%s)"
        return {row[0]: Revision(*row[1:]) for row in await self._db.run(query, [list(game_ids)])}

    async def save(self, commit: Commit) -> bool:
        return await (self._creations if commit.version == 1 else self._updates).submit(commit)

    async def delete(
        self, game_id: str, notices: Sequence[Notice], saved_at: float | None, spare: Sequence[int]
    ) -> bool:
        return bool(await self._db.run(*writes.delete(game_id, notices, saved_at, spare)))

    async def changes(self, game_id: str, first: int, last: int) -> list[tuple[int, bytes]]:
        query = """SELECT version, change FROM cardwright_changes
            WHERE game_id = %s AND version BETWEEN %s AND %s ORDER BY version"""
        return await self._db.run(query, [game_id, first, last])

    async def records(self, game_id: str, skip: int, limit: int) -> list[str]:
        query = """SELECT record FROM cardwright_records
            WHERE game_id = %s ORDER BY version, place OFFSET %s LIMIT %s"""
        return [record for (record,) in await self._db.run(query, [game_id, skip, limit])]

    async def last_record(self, game_id: str) -> str | None:
        query = """SELECT record FROM cardwright_records
            WHERE game_id = %s ORDER BY version DESC, place DESC LIMIT 1"""
        return next((record for (record,) in await self._db.run(query, [game_id])), None)

    async def idle(self, partition: int, before: float, limit: int) -> list[Stored]:
        query = f"SELECT {STORED} FROM cardwright_games WHERE touched < %s LIMIT %s"
        return list(map(Stored._make, await self._db.run(query, [before, limit])))

    async def _save_all(
        self, write: Callable[[Iterable[Commit]], writes.Statement], commits: list[Commit]
    ) -> list[bool]:
        """Of two commits to one game, the later loses."""
        first = {commit.game_id: commit for commit in reversed(commits)}
        saved = {game_id for (game_id,) in await self._db.run(*write(first.values()))}
        return [commit.game_id in saved and first[commit.game_id] is commit for commit in commits]
