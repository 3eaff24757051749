"""Where long computations run, so that they never hold up the event loop."""

import asyncio
import contextlib
import math
import os
from collections import Counter, deque
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from pathlib import Path

from cardwright_service.base.platform import Arguments, Owner, T
from cardwright_service.base.processes import SPAWN, follow_parent
from cardwright_service.base.refusals import Unavailable, overloaded
from cardwright_service.base.tasks import ignore_outcome, shielded

_WAITING_PER_PROCESS = 32
_JOBS_PER_SHARE = 4
_MOST_PROCESSES = 4

_Lane = tuple[str, bool]  # a caller, and whether these are its moves


class ProcessPool:
    """A process pool with a bounded, fair queue. Its processes start when first needed."""

    def __init__(self, workers: int) -> None:
        self._size = max(1, min(usable_cpus() // workers, _MOST_PROCESSES))
        self._pool: ProcessPoolExecutor | None = None
        self._running = 0
        # Each lane's waiting jobs, with the lane whose turn is next first.
        self._queues: dict[_Lane, deque[asyncio.Future[None]]] = {}
        self._jobs_by_share: Counter[tuple[str, str]] = Counter()

    async def run(self, owner: Owner, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Raises `Exhausted` if the owner has its share of a full pool."""
        share = owner.game_id, owner.mover
        if owner.game_id and self._jobs_by_share[share] >= _JOBS_PER_SHARE:
            raise overloaded()
        self._jobs_by_share[share] += 1
        # A job that has started cannot be called off, so it keeps its place if its caller leaves.
        work = asyncio.create_task(self._run_in_turn(owner, job, *arguments))
        work.add_done_callback(lambda _: self._forget(share, work))
        return await shielded(work)

    def close(self) -> None:
        for queue in self._queues.values():
            for turn in queue:
                turn.cancel()
        self._queues.clear()
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    async def _run_in_turn(
        self, owner: Owner, job: Callable[[*Arguments], T], *arguments: *Arguments
    ) -> T:
        if self._running < self._size:
            self._running += 1
        else:
            await self._queue_up((owner.caller, bool(owner.mover)))
        pool = self._pool = self._pool or ProcessPoolExecutor(self._size, SPAWN, _enter)
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, job, *arguments)
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise Unavailable("INTERRUPTED", "The work was interrupted. Try again.") from None
        finally:
            self._pass_turn()

    def _queue_up(self, lane: _Lane) -> asyncio.Future[None]:
        """When the queue is full, the lane with the most jobs in it loses its newest."""
        if sum(map(len, self._queues.values())) >= self._size * _WAITING_PER_PROCESS:
            longest = max(self._queues.values(), key=len)
            if len(longest) <= len(self._queues.get(lane, ())) + 1:
                raise overloaded()
            longest.pop().set_exception(overloaded())
        turn = asyncio.get_running_loop().create_future()
        self._queues.setdefault(lane, deque()).append(turn)
        return turn

    def _pass_turn(self) -> None:
        if not self._queues:
            self._running -= 1
            return
        lane = next(iter(self._queues))
        queue = self._queues.pop(lane)
        queue.popleft().set_result(None)
        if queue:
            self._queues[lane] = queue

    def _forget(self, share: tuple[str, str], work: asyncio.Task[T]) -> None:
        self._jobs_by_share -= Counter([share])
        ignore_outcome(work)


def usable_cpus(cgroup: Path = Path("/sys/fs/cgroup")) -> int:
    """The cores that this process may run on, or its container's CPU quota if that is less."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    for files in (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]):  # v2, and v1
        with contextlib.suppress(OSError, ValueError):  # no such file, or "max"
            quota, period = map(int, " ".join((cgroup / f).read_text() for f in files).split())
            if quota > 0:
                return min(cores or 1, math.ceil(quota / period))
    return cores or 1


def _enter() -> None:
    follow_parent()
    if hasattr(os, "nice"):
        os.nice(5)  # people's moves come first
