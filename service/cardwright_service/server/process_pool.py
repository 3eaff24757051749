"""Where long computations run, so that they never hold up the event loop."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar, TypeVarTuple

from cardwright_service.refusals import Unavailable, overloaded
from cardwright_service.server.processes import SPAWN, follow_parent

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_JOBS_PER_PROCESS = 32
_MOST_PROCESSES = 4


def _enter() -> None:
    follow_parent()
    if hasattr(os, "nice"):
        os.nice(5)  # people's moves come first


class ProcessPool:
    """A process pool with a bounded queue. Its processes start when first needed."""

    def __init__(self, workers: int) -> None:
        self._size = max(1, min((os.cpu_count() or 1) // workers, _MOST_PROCESSES))
        self._pool: ProcessPoolExecutor | None = None
        self._jobs = 0

    async def run(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        if self._jobs >= self._size * _JOBS_PER_PROCESS:
            raise overloaded()
        pool = self._pool = self._pool or ProcessPoolExecutor(self._size, SPAWN, _enter)
        self._jobs += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, job, *arguments)
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise Unavailable("INTERRUPTED", "The work was interrupted. Try again.") from None
        finally:
            self._jobs -= 1

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
