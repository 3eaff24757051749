"""Sheds the gRPC calls that a worker is too far behind to serve."""

import asyncio
import time

from cardwright_service.refusals import overloaded

_LOOK_SECONDS = 0.001  # the loop's shortest timer
_LONGEST_PAUSE_SECONDS = 0.5
_LONGEST_LULL_SECONDS = 0.01  # within a backlog
_IDLE_SHARE = 0.2  # of a core: a worker that used less has no backlog
_MARGIN = 0.75


class LoadShedder:
    """gRPC hands over one call at a time, and keeps its backlog where nobody can count it.

    So after every `capacity` calls a busy worker pauses, for as long as calls come out faster than
    it could serve them. A backlog does: `capacity` calls of it wait here, and the rest are refused.
    Traffic that the worker can keep up with does not, and ends the pause at the first look.
    """

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._arrivals = 0  # since a pause last began or ended
        self._began = self._cpu_began = 0.0
        self._pause: asyncio.Task[None] | None = None

    async def enter(self) -> None:
        self._arrivals += 1
        if self._pause is None:
            if self._arrivals == 1:
                self._began, self._cpu_began = time.monotonic(), time.process_time()
            if self._arrivals <= self._capacity:
                return
            seconds, cpu = time.monotonic() - self._began, time.process_time() - self._cpu_began
            if cpu < _IDLE_SHARE * seconds:
                self._arrivals = 0
                return
            self._arrivals = 1
            pace = _MARGIN * min(cpu, seconds) / self._capacity
            self._pause = asyncio.create_task(self._while_faster_than(pace))
        if self._arrivals > self._capacity:
            raise overloaded()
        await asyncio.shield(self._pause)

    async def _while_faster_than(self, pace: float) -> None:
        """Each call that comes out keeps the pause going for `pace` seconds more."""
        until, counted = time.monotonic(), 0
        latest = until + _LONGEST_PAUSE_SECONDS
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            now = time.monotonic()
            earned, counted = (self._arrivals - counted) * pace, self._arrivals
            until = min(until + earned, now + _LONGEST_LULL_SECONDS, latest)
            if until <= now:
                break
        self._pause, self._arrivals = None, 0
