"""The lists, each merged from its part in every partition, and the results."""

import asyncio
from collections.abc import Sequence
from itertools import chain
from typing import Any

from cardwright_service.stores.base import Described, Stored, StoredResult, result_entry
from cardwright_service.stores.lists import Query, read_position
from cardwright_service.stores.redis.leaderboard import Leaderboard
from cardwright_service.stores.redis.partitions import Part, Partitions, as_listed, as_stored
from cardwright_service.stores.redis.script import Script
from cardwright_service.stores.store import Lists

MIGRATION = Script("migration")

_LISTS = Script("lists")
_LONGEST_SCAN = 1000


class RedisLists(Part, Lists):
    def __init__(self, partitions: Partitions, leaderboard: Leaderboard) -> None:
        super().__init__(partitions)
        self._leaderboard = leaderboard

    async def rulesets(self) -> list[str]:
        partitions, call = self._partitions, _LISTS("rulesets")
        found = await asyncio.gather(*(partitions.read(each, call) for each in partitions.all))
        return [ruleset.decode() for ruleset in set(chain(*found))]

    async def games(self, query: Query, before: str, limit: int) -> list[tuple[str, Stored]]:
        return [(at, as_stored(*row)) for at, row in await self._page(query, before, limit)]

    async def results(self, query: Query, before: str, limit: int) -> list[tuple[str, bytes]]:
        return await self._page(query, before, limit)

    async def replace_result(self, game_id: str, old: bytes, new: StoredResult) -> bool:
        entry = result_entry(game_id, new)._asdict()
        call = _LISTS("replace_result", id=game_id, old=old, new=new.data, entry=entry)
        return bool(await self._partitions.write(self._partitions.of(game_id), call))

    async def delete_results(self, game_id: str, spare: Sequence[int]) -> None:
        call = _LISTS("delete_results", id=game_id, spare=spare)
        await self._partitions.write(self._partitions.of(game_id), call)

    async def leaders(self, limit: int) -> list[tuple[str, int]]:
        return await self._leaderboard.leaders(limit)

    async def erase_wins(self, player_id: str) -> None:
        await self._leaderboard.erase(player_id)

    async def unlisted(self, limit: int) -> list[Stored]:
        partitions, call = self._partitions, MIGRATION("unlisted", limit=limit)
        found = await partitions.on_those_up(partitions.all, lambda at: partitions.read(at, call))
        return [as_stored(*row) for row in chain(*found.values())][:limit]

    async def enlist(self, games: Sequence[Described]) -> None:
        for partition, share in self._partitions.split(games, lambda game: game.game_id).items():
            call = MIGRATION("enlist", games=list(map(as_listed, share)))
            await self._partitions.write(partition, call)

    async def _page(self, query: Query, before: str, limit: int) -> list[tuple[str, Any]]:
        partitions = self._partitions
        asked = [partitions.of(query.game_id)] if query.game_id else partitions.all
        # Twice a partition's share nearly always fills the page at the first try.
        reach = min(limit, 2 * limit // len(asked) + 4)
        page: list[tuple[str, Any]] = []
        while before and len(page) < limit:
            call = _LISTS("scan", lists=query.lists, also=query.also, before=before, limit=reach)
            scans = await asyncio.gather(*(partitions.read(each, call) for each in asked))
            # Below this, some partition has positions that it has not shown.
            floor = max(last for _, last in scans)
            found = (at.decode() for positions, _ in scans for at in positions if at >= floor)
            positions, room = sorted(found, reverse=True), limit - len(page)
            page += await self._fetch(positions[:room])
            before = positions[room - 1] if len(positions) > room else floor.decode()
            reach = min(2 * reach, _LONGEST_SCAN)
        return page

    async def _fetch(self, positions: list[str]) -> list[tuple[str, Any]]:
        """Without any that has been deleted since the scan."""
        shares = self._partitions.split(positions, lambda position: read_position(position)[1])
        calls = {each: _LISTS("fetch", positions=share) for each, share in shares.items()}
        rows = chain(*await asyncio.gather(*map(self._partitions.read, calls, calls.values())))
        return sorted(((at.decode(), found) for at, found in rows if found), reverse=True)
