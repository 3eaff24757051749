"""The leaderboard, which one partition holds.

Any other partition queues a win in the write that ends its game. Wins are then collected, and
counted by their place in that queue, so once only. Reading or erasing collects them all first.
"""

import asyncio

from cardwright_service.base.tasks import ignore_outcome
from cardwright_service.stores.base import TIMEOUT_SECONDS
from cardwright_service.stores.redis.partitions import Part, Partitions
from cardwright_service.stores.redis.script import Script

HOME = 0

_WINS = Script("wins")
_AT_ONCE = 500


class Leaderboard(Part):
    def __init__(self, partitions: Partitions) -> None:
        super().__init__(partitions)
        self._collecting: dict[int, asyncio.Task[None]] = {}

    async def leaders(self, limit: int) -> list[tuple[str, int]]:
        await asyncio.gather(*map(self._collect, self._partitions.all))
        found = await self._partitions.read(HOME, _WINS("leaders", limit=limit))
        rows = zip(found[::2], found[1::2], strict=True)
        return [(player_id.decode(), -int(float(score))) for player_id, score in rows]

    async def erase(self, player_id: str) -> None:
        await asyncio.gather(*map(self._collect, self._partitions.all))
        await self._partitions.write(HOME, _WINS("erase", id=player_id))

    def collect_soon(self, partition: int) -> None:
        """Keeps the queue short, where nobody reads the leaderboard."""
        if partition not in self._collecting or self._collecting[partition].done():
            self._collecting[partition] = asyncio.create_task(self._collect(partition))
            self._collecting[partition].add_done_callback(ignore_outcome)

    def close(self) -> None:
        for task in self._collecting.values():
            task.cancel()

    async def _collect(self, partition: int) -> None:
        write, more = self._partitions.write, partition != HOME
        async with asyncio.timeout(TIMEOUT_SECONDS):
            while more and (new := await write(partition, _WINS("new", limit=_AT_ONCE))):
                wins = [{"id": place.decode(), "player": player.decode()} for place, player in new]
                await write(HOME, _WINS("count", source=partition, wins=wins))
                await write(partition, _WINS("forget", ids=[win["id"] for win in wins]))
                more = len(new) == _AT_ONCE
