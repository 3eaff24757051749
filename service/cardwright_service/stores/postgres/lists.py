"""The lists, the results and the leaderboard."""

from collections.abc import Sequence
from typing import Any

from cardwright_service.stores.base import Described, Stored, StoredResult
from cardwright_service.stores.lists import GAME, Query
from cardwright_service.stores.postgres import writes
from cardwright_service.stores.postgres.database import STORED, Part
from cardwright_service.stores.store import Lists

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


class PostgresLists(Part, Lists):
    async def rulesets(self) -> list[str]:
        query = "SELECT id FROM cardwright_rulesets ORDER BY id"
        return [ruleset for (ruleset,) in await self._db.run(query, [])]

    async def games(self, query: Query, before: str, limit: int) -> list[tuple[str, Stored]]:
        found = f"SELECT {STORED} FROM cardwright_games WHERE id = page.game_id"
        return [(at, Stored(*game)) for at, *game in await self._page(found, query, before, limit)]

    async def results(self, query: Query, before: str, limit: int) -> list[tuple[str, bytes]]:
        found = """SELECT result FROM cardwright_results
            WHERE game_id = page.game_id AND number = page.number"""
        return await self._page(found, query, before, limit)

    async def replace_result(self, game_id: str, old: bytes, new: StoredResult) -> bool:
        return bool(await self._db.run(*writes.replace_result(game_id, old, new)))

    async def delete_results(self, game_id: str, spare: Sequence[int]) -> None:
        await self._db.run(*writes.delete_results(game_id, spare))

    async def unlisted(self, limit: int) -> list[Stored]:
        query = f"""SELECT {STORED} FROM cardwright_games
            WHERE id = ANY (ARRAY(SELECT id FROM cardwright_unlisted ORDER BY id LIMIT %s))"""
        return list(map(Stored._make, await self._db.run(query, [limit])))

    async def enlist(self, games: Sequence[Described]) -> None:
        await self._db.run(*writes.enlist(games))

    async def leaders(self, limit: int) -> list[tuple[str, int]]:
        query = "SELECT player_id, wins FROM cardwright_wins ORDER BY wins DESC, player_id LIMIT %s"
        return [
            (player_id.decode(), wins) for player_id, wins in await self._db.run(query, [limit])
        ]

    async def erase_wins(self, player_id: str) -> None:
        await self._db.run("DELETE FROM cardwright_wins WHERE player_id = %s", [player_id.encode()])

    async def _page(self, found: str, query: Query, before: str, limit: int) -> list[Any]:
        statement = _PAGE.format(found=found, also=_ALSO if query.also else "")
        return await self._db.run(statement, query._asdict() | {"before": before, "limit": limit})
