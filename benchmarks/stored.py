"""A stored move: in a full store, and among idle watchers."""

import asyncio
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from benchmarks.callers import Caller, GrpcCaller, RestCaller, SocketCaller
from benchmarks.figures import Comparison, compare
from benchmarks.load import (
    Audience,
    connected,
    hands_for,
    measure,
    megabytes,
    serving,
)
from cardwright_service.live.watchers import HEARTBEAT_SECONDS

ROUNDS = 5
IDLE_GAMES = 1000  # with four watchers each
_MOST_MEGABYTES = 250
_CROWDS: dict[str, type[Caller]] = {
    "sockets": SocketCaller,
    "gRPC streams": GrpcCaller,
    "event streams": RestCaller,
}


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
            BEGIN IMMEDIATE;
            CREATE TEMP TABLE ids AS
                WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {games})
                SELECT lower(hex(randomblob(12))) AS new FROM n ORDER BY new;
            INSERT INTO games SELECT new, version, deadline, touched, state FROM ids, games;
            INSERT INTO changes SELECT new, version, change FROM ids CROSS JOIN changes;
            INSERT INTO records SELECT new, version, record FROM ids, records;
            INSERT INTO entries SELECT new, number, list, substr(position, 1, 18) || new
                || substr(position, 43) FROM ids, entries;
            DELETE FROM unlisted;
            COMMIT;
            PRAGMA wal_checkpoint(TRUNCATE);
        """)
    return path.stat().st_size


async def among_idle_watchers() -> list[Comparison | str]:
    results: list[Comparison | str] = []
    for door, kind in _CROWDS.items():
        with serving() as crowded, serving() as empty:
            rounds, memory = await _crowded_and_empty(kind, crowded, empty)
        work = f"the median wait for a move among 4,000 idle {door} with presence"
        verdict = "met" if memory <= _MOST_MEGABYTES else "MISSED"
        results.append(compare(work, "among none", 1.2, rounds))
        results.append(f"  that worker: {memory:.0f} MB; at most {_MOST_MEGABYTES}, {verdict}")
    return results


async def _crowded_and_empty(
    kind: type[Caller], crowded: Any, empty: Any
) -> tuple[list[tuple[float, float]], float]:
    audience = Audience()

    async def gather_audience(caller: Caller, games: int) -> None:
        for _ in range(games):
            await audience.join(caller, await caller.create(stored=True), presence=True)

    async def wait_for_move(server: Any, callers: Sequence[Caller]) -> float:
        queues = await hands_for(callers[:1], 4, stored=True)
        return (await measure([server.process.pid], queues)).p50

    async with (
        connected(kind, crowded) as idlers,
        connected(GrpcCaller, crowded) as first,
        connected(GrpcCaller, empty) as second,
    ):
        await asyncio.gather(*(gather_audience(caller, IDLE_GAMES // 10) for caller in idlers[:10]))
        rounds = []
        stop = asyncio.get_running_loop().time() + HEARTBEAT_SECONDS
        while asyncio.get_running_loop().time() < stop:
            rounds.append((await wait_for_move(crowded, first), await wait_for_move(empty, second)))
        memory = megabytes(crowded.process.pid)
        await audience.leave()
    return rounds, memory
