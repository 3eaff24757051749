"""The store's parts, on one server or on the shards of a cluster."""

from cardwright_service.stores.base import FORMAT, check_format
from cardwright_service.stores.redis.due import Backlogs, RedisClocks, RedisOutbox
from cardwright_service.stores.redis.games import RedisGames
from cardwright_service.stores.redis.leaderboard import Leaderboard
from cardwright_service.stores.redis.lists import MIGRATION, RedisLists
from cardwright_service.stores.redis.partitions import Partitions
from cardwright_service.stores.redis.topology import FAILURES, topology_of
from cardwright_service.stores.redis.workers import RedisWorkers
from cardwright_service.stores.store import Store


class RedisStore(Store):
    failures = FAILURES
    announces_writes = True
    workers: RedisWorkers

    def __init__(self, url: str, allow_lossy: bool) -> None:
        partitions = self._partitions = Partitions(topology_of(url, allow_lossy))
        backlogs = self._backlogs = Backlogs(partitions)
        leaderboard = self._leaderboard = Leaderboard(partitions)
        self.partitions = len(partitions.all)
        self.games = RedisGames(partitions, backlogs, leaderboard)
        self.lists = RedisLists(partitions, leaderboard)
        self.clocks = RedisClocks(partitions, backlogs)
        self.outbox = RedisOutbox(partitions, backlogs)
        self.workers = RedisWorkers(partitions)

    @property
    def idle_pulse_seconds(self) -> float:
        return self._backlogs.idle_pulse_seconds

    def partition_of(self, game_id: str) -> int:
        return self._partitions.of(game_id)

    async def connect(self) -> int:
        partitions, call = self._partitions, MIGRATION("format")
        await partitions.topology.connect()
        found = await partitions.on_those_up(partitions.all, lambda at: partitions.read(at, call))
        if not found:
            raise TimeoutError
        check_format(max(found.values()))
        return int(min(found.values()))

    async def migrate(self) -> None:
        partitions, call = self._partitions, MIGRATION("migrate", format=FORMAT)
        found = await partitions.on_those_up(partitions.all, lambda at: partitions.write(at, call))
        check_format(max(found.values(), default=0))

    async def close(self) -> None:
        self.workers.close()
        self._leaderboard.close()
        await self._partitions.topology.close()
