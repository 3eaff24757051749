"""A stored move: beside boardgame.io, in a full store, and among idle watchers."""

import asyncio
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.boardgame_io import Peer
from benchmarks.callers import CALLERS, Caller, GrpcCaller
from benchmarks.figures import Comparison, compare
from benchmarks.load import (
    Audience,
    connected,
    dealt_table,
    hands_for,
    measure,
    megabytes,
    moves,
    serving,
)
from tests.support.stores import STORES

ROUNDS = 5
IDLE_GAMES = 1000  # with four watchers each
_VERSION_AFTER_A_HAND = 2 + 4 + 52


async def beside_boardgame_io() -> list[Comparison]:
    comparisons = []
    async with Peer() as peer:
        with serving() as server:
            async with connected(GrpcCaller, server) as callers:
                rounds = []
                for _ in range(ROUNDS):
                    ours = await measure([server.process.pid], await hands_for(callers, 2))
                    rounds.append((ours.cpu, await peer.cpu_per_move()))
        comparisons.append(compare("a carried move over gRPC", "boardgame.io", 1, rounds))

        for name, kind in STORES.items():
            with kind() as store, serving("--store", store.new_url()) as server:
                # The store's own server counts against us.
                pids = [part.process.pid for part in (server, store) if hasattr(part, "process")]
                async with connected(GrpcCaller, server) as callers:
                    rounds = [
                        (await _watched_move(pids, callers), await peer.cpu_per_move())
                        for _ in range(ROUNDS)
                    ]
            work = f"a move saved in {name} and pushed to four watchers"
            comparisons.append(compare(work, "boardgame.io", 2, rounds))
    return comparisons


async def _watched_move(pids: Sequence[int], callers: Sequence[Caller]) -> float:
    audience, queues = Audience(), []
    for caller in callers:
        table, script = await dealt_table(caller, stored=True)
        await audience.join(caller, table)
        queues.append(moves(caller, table, script))
    cost = await measure(pids, queues, then=partial(audience.reach, _VERSION_AFTER_A_HAND))
    await audience.leave()
    return cost.cpu


async def in_a_full_store() -> list[Comparison | str]:
    with serving() as large, serving() as small:
        async with connected(GrpcCaller, large) as first, connected(GrpcCaller, small) as second:
            sides = [(large, first, 100_000), (small, second, 10_000)]
            sizes = []
            for server, callers, games in sides:
                await _stored_move(server, callers[:1])
                sizes.append(_fill(server.data_dir / "games.sqlite3", games) / games)
            rounds = [
                (await _stored_move(large, first), await _stored_move(small, second))
                for _ in range(ROUNDS)
            ]
    return [
        compare("a move among 100,000 stored games", "among 10,000", 1.5, rounds),
        f"a Hearts table after one hand, with its changes and record: {sizes[0] / 1e3:.1f} kB",
    ]


async def _stored_move(server: Any, callers: Sequence[Caller]) -> float:
    return (await measure([server.process.pid], await hands_for(callers, 1, stored=True))).cpu


def _fill(path: Path, games: int) -> int:
    """Copy the store's one game under random ids, and return the file's size."""
    with closing(sqlite3.connect(path)) as db:
        db.executescript(f"""
            CREATE TEMP TABLE ids AS
                WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {games})
                SELECT lower(hex(randomblob(12))) AS new FROM n ORDER BY new;
            INSERT INTO games SELECT new, version, deadline, touched, state FROM ids, games;
            INSERT INTO changes SELECT new, version, change FROM ids CROSS JOIN changes;
            INSERT INTO records SELECT new, version, record FROM ids, records;
            PRAGMA wal_checkpoint(TRUNCATE);
        """)
    return path.stat().st_size


async def among_idle_watchers() -> list[Comparison | str]:
    results: list[Comparison | str] = []
    for name, kind in STORES.items():
        for door, caller_kind in CALLERS.items():
            with (
                kind() as store,
                serving("--store", store.new_url()) as crowded,
                serving("--store", store.new_url()) as empty,
            ):
                rounds, memory = await _crowded_and_empty(caller_kind, crowded, empty)
            work = f"the median wait for a move in {name} among 4,000 idle {door} watchers"
            results += compare(work, "among none", 1.2, rounds), f"  that worker: {memory:.0f} MB"
    return results


async def _crowded_and_empty(
    kind: type[Caller], crowded: Any, empty: Any
) -> tuple[list[tuple[float, float]], float]:
    audience = Audience()

    async def gather_audience(caller: Caller, games: int) -> None:
        for _ in range(games):
            await audience.join(caller, await caller.create(stored=True))

    async def wait_for_move(server: Any, callers: Sequence[Caller]) -> float:
        queues = await hands_for(callers[:1], 4, stored=True)
        return (await measure([server.process.pid], queues)).p50

    async with connected(kind, crowded) as first, connected(kind, empty) as second:
        await asyncio.gather(*(gather_audience(caller, IDLE_GAMES // 10) for caller in first[-10:]))
        # Long enough for the heartbeats to start, and then to span a whole round of them.
        await asyncio.sleep(8)
        rounds = []
        stop = asyncio.get_running_loop().time() + 15
        while asyncio.get_running_loop().time() < stop:
            rounds.append((await wait_for_move(crowded, first), await wait_for_move(empty, second)))
        memory = megabytes(crowded.process.pid)
        await audience.leave()
    return rounds, memory
