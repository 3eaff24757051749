"""Hands of Hearts played against a server on loopback, and what they cost it."""

import asyncio
import itertools
import random
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from typing import Any, NamedTuple

import psutil

import cardwright
from benchmarks.callers import Caller, Table
from tests.support.servers import Server

CONNECTIONS = 16
Script = list[tuple[int, str]]
Job = Callable[[], Awaitable[None]]

_seeds = map(str, itertools.count())


class Cost(NamedTuple):
    cpu: float  # the server's seconds for each call
    per_second: float
    p50: float
    p99: float


@contextmanager
def serving(*flags: object) -> Iterator[Any]:
    command = [sys.executable, "-m", "benchmarks.server", "serve"]
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, "--rate-limit", 10**9, *flags, command=command) as server,
    ):
        yield server


@asynccontextmanager
async def connected(kind: type[Caller], server: Any) -> AsyncIterator[list[Caller]]:
    callers = [kind(server) for _ in range(CONNECTIONS)]
    try:
        yield callers
    finally:
        await asyncio.gather(*(caller.close() for caller in callers))


def cpu_seconds(pids: Sequence[int]) -> float:
    """Of these processes and their children, in all threads, the kernel's share included."""
    parents = [psutil.Process(pid) for pid in pids]
    family = [*parents, *(child for parent in parents for child in parent.children())]
    return float(sum(sum(process.cpu_times()[:4]) for process in family))


def megabytes(pid: int) -> float:
    return float(psutil.Process(pid).memory_info().rss / 1e6)


def script_for(game: cardwright.Game) -> Script:
    """The moves of one random hand, worked out beforehand."""
    chance, script = random.Random(game.dump()), []
    game.deal()
    while game.to_act:
        view = game.view(game.to_act[0])
        if view.pass_count:
            move = " ".join(["pass", *chance.sample(view.hand, view.pass_count)])
        else:
            move = str(chance.choice(view.legal_moves))
        script.append((game.to_act[0], move))
        game.apply(*script[-1])
    return script


async def dealt_table(caller: Caller, **fields: Any) -> tuple[Table, Script]:
    """A table with cards that no other has had, so that no cache is flattered."""
    seed = next(_seeds)
    seats = [{"name": f"Player {seed}-{seat}"} for seat in range(4)]
    table = await caller.create(seed=seed, seats=seats, **fields)
    await caller.change(table, "Deal")
    return table, script_for(cardwright.new_game("hearts", seed=seed))


def moves(caller: Caller, table: Table, script: Script) -> list[Job]:
    return [lambda move=move: caller.move(table, *move) for move in script]  # type: ignore[misc]


async def hands_for(callers: Sequence[Caller], hands: int, **fields: Any) -> list[list[Job]]:
    queues: list[list[Job]] = [[] for _ in callers]
    for caller, queue in zip(callers, queues, strict=True):
        for _ in range(hands):
            queue += moves(caller, *await dealt_table(caller, **fields))
    return queues


async def measure(
    pids: Sequence[int], queues: Sequence[Sequence[Job]], then: Job | None = None
) -> Cost:
    """Run the queues side by side, each one call at a time."""
    waits: list[float] = []

    async def work(queue: Sequence[Job]) -> None:
        for job in queue:
            sent = time.perf_counter()
            await job()
            waits.append(time.perf_counter() - sent)

    cpu, started = cpu_seconds(pids), time.perf_counter()
    await asyncio.gather(*map(work, queues))
    if then:
        await then()
    seconds, calls = time.perf_counter() - started, len(waits)
    waits.sort()
    return Cost(
        (cpu_seconds(pids) - cpu) / calls,
        calls / seconds,
        waits[calls // 2],
        waits[calls * 99 // 100],
    )


class Audience:
    """Four watchers at each of some tables."""

    def __init__(self) -> None:
        self._seen: dict[tuple[str, int], int] = {}
        self._tasks: list[asyncio.Task[None]] = []

    async def join(self, caller: Caller, table: Table, presence: bool = False) -> None:
        for seat in range(4):
            versions = caller.versions(table, seat, presence)
            self._seen[table.id, seat] = await anext(versions)
            self._tasks.append(asyncio.create_task(self._follow((table.id, seat), versions)))

    async def reach(self, version: int) -> None:
        async with asyncio.timeout(60):
            while min(self._seen.values()) < version:  # noqa: ASYNC110
                await asyncio.sleep(0.005)

    async def leave(self) -> None:
        for task in self._tasks:
            if task.done():
                task.result()  # a stream that failed would make the figure false
            task.cancel()
        await asyncio.wait(self._tasks)

    async def _follow(self, watcher: tuple[str, int], versions: AsyncIterator[int]) -> None:
        async for version in versions:
            self._seen[watcher] = version
