"""Sheds the gRPC calls that a worker is too far behind to serve."""

import asyncio
import time

from cardwright_service.refusals import overloaded

_LOOK_SECONDS = 0.001  # the loop's shortest timer
_LEAST_COST_OF_A_LOOK = _LOOK_SECONDS / 2
_LONGEST_PAUSE_SECONDS = 0.5
_LONGEST_LULL_SECONDS = 0.01  # within a backlog
_IDLE_SECONDS = 0.05  # a call after such a gap was in no backlog
_MARGIN = 0.75
_CALLS_PER_LULL = 8  # with lulls this frequent, no calls are waiting unseen


class LoadShedder:
    """gRPC hands over one call at a time, and keeps its backlog where nobody can count it.

    So after `capacity` calls with hardly a lull, a worker pauses while calls come out faster than
    it could serve them. A backlog does: that many wait here, and the rest are refused.
    Traffic that the worker can keep up with does not, and ends the pause at the first look.

    Speeds are in CPU time, so that a worker which is starved of it still finds its backlog.
    """

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._arrivals = 0  # since a pause last began or ended
        self._unbroken = 0  # those arrivals, less some for each lull
        self._cpu = self._seconds = 0.0  # that those arrivals took
        self._last_time = self._last_cpu = -_IDLE_SECONDS
        self._pause: asyncio.Task[None] | None = None

    async def enter(self) -> None:
        if self._pause is None:
            self._count()
            if self._unbroken < self._capacity:
                return
            pace, self._arrivals = _MARGIN * self._cpu / self._arrivals, 0
            share = self._cpu / self._seconds if self._seconds else 1.0
            self._pause = asyncio.create_task(self._while_faster_than(pace, share))
        self._arrivals += 1
        if self._arrivals > self._capacity:
            raise overloaded()
        await asyncio.shield(self._pause)

    def note_lull(self) -> None:
        """gRPC had no further call to hand over."""
        if self._pause is None:
            self._unbroken -= _CALLS_PER_LULL
            if self._unbroken <= 0:
                self._start_afresh()

    def _start_afresh(self) -> None:
        self._arrivals, self._unbroken, self._cpu, self._seconds = 0, 0, 0.0, 0.0

    def _count(self) -> None:
        now, cpu = time.monotonic(), time.process_time()
        if now - self._last_time < _IDLE_SECONDS:
            self._arrivals += 1
            self._unbroken += 1
            self._cpu += min(cpu - self._last_cpu, now - self._last_time)
            self._seconds += now - self._last_time
        self._last_time, self._last_cpu = now, cpu

    async def _while_faster_than(self, pace: float, share: float) -> None:
        """Each call that comes out earns the pause `pace` seconds more.

        Time is charged at the `share` of a core that the worker was using, which steady traffic
        cannot earn back, whether the rest was idle or taken by others.
        """
        credit, counted, lasted = 0.0, 0, 0.0
        while credit >= 0 and lasted < _LONGEST_PAUSE_SECONDS:
            began, cpu = time.monotonic(), time.process_time()
            await asyncio.sleep(_LOOK_SECONDS)
            waited = share * (time.monotonic() - began)
            spent = max(time.process_time() - cpu, waited, _LEAST_COST_OF_A_LOOK)
            earned, counted = (self._arrivals - counted) * pace, self._arrivals
            credit, lasted = min(credit + earned - spent, _LONGEST_LULL_SECONDS), lasted + spent
        self._pause = None
        self._start_afresh()
        self._last_time = -_IDLE_SECONDS  # the next gap holds the work of all the calls that waited
