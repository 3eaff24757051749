"""Past one store server: three shards beside one, and what others' moves cost a worker."""

import asyncio
import time
from collections.abc import Sequence

from benchmarks.callers import Caller
from benchmarks.figures import Comparison, compare
from benchmarks.load import measure
from benchmarks.stores import PAGED_STORES, PRESENT, rated_hands, replica
from tests.support.redis_groups import Cluster
from tests.support.stores import Redis

_ROUNDS = 3
_MOVES = 16  # at each table
_TABLES_A_CALLER = 6  # enough tables that chance spreads them evenly over the shards


def _cpu(pid: int) -> float:
    """From Linux's clock for that process, since the usual count goes by 10 ms."""
    return time.clock_gettime(~pid << 3 | 2)


async def _play(callers: Sequence[Caller], pids: Sequence[int]) -> tuple[list[float], int, float]:
    """Each process's CPU time, the number of moves, and how long they took."""
    queues = [queue[:_MOVES] for queue in await rated_hands(_TABLES_A_CALLER * [*callers], {})]
    before, started = list(map(_cpu, pids)), time.monotonic()
    await measure([], queues)
    spent = [_cpu(pid) - cpu for pid, cpu in zip(pids, before, strict=True)]
    return spent, sum(map(len, queues)), time.monotonic() - started


async def beside_one_server() -> list[Comparison]:
    with Cluster() as cluster, Redis() as single:
        async with (
            replica(PRESENT, cluster.url, env={}) as (worker, callers),
            replica(PRESENT, single.new_url(), env={}) as (lone_worker, lone_callers),
        ):
            shards, workers, pids = [], [], [server.process.pid for server in cluster.servers]
            for _ in range(_ROUNDS):
                (ours, *each), moves, _ = await _play(callers, [worker, *pids])
                (theirs, whole), _, _ = await _play(lone_callers, [lone_worker, single.process.pid])
                shards.append((max(each) / moves, whole / moves))
                workers.append((ours / moves, theirs / moves))
    return [
        compare("the busiest of three shards, for each move", "one server", 0.45, shards),
        compare("a worker on the cluster, for a move", "on one server", 1.25, workers),
    ]


async def unwatched(store_name: str) -> list[Comparison]:
    """The other worker watches a table of its own. What it spends when idle is taken off."""
    with PAGED_STORES[store_name]() as store:
        url, rounds = store.new_url(), []
        async with (
            replica(PRESENT, url, env={}) as (mover, callers),
            replica(PRESENT, url, env={}) as (other, [watcher, *_]),
        ):
            versions = watcher.versions(await watcher.create(stored=True), 0, False)
            await anext(versions)
            for _ in range(_ROUNDS):
                (made, heard), moves, seconds = await _play(callers, [mover, other])
                before = _cpu(other)
                await asyncio.sleep(seconds)
                rounds.append(((heard - (_cpu(other) - before)) / moves, made / moves))
    return [compare("another worker's move at an unwatched table", "making it", 0.01, rounds)]
