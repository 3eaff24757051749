"""Sheds the gRPC calls that a worker is too far behind to serve."""

import asyncio
import time

from cardwright_service.refusals import overloaded

_QUIET_SECONDS = 0.003
_LONGEST_STOP_SECONDS = 0.5


class LoadShedder:
    """gRPC hands over one call at a time, and keeps its backlog where nobody can count it.

    So after every `capacity` calls the shedder stops until no more arrive. The backlog then
    comes out: up to `capacity` calls wait here, and the rest are refused at once. With no
    backlog, a stop lasts a few milliseconds.
    """

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._arrivals = 0  # since it last stopped or opened
        self._stop: asyncio.Task[None] | None = None

    async def enter(self) -> None:
        self._arrivals += 1
        if self._stop is None:
            if self._arrivals < self._capacity:
                return
            self._arrivals = 1
            self._stop = asyncio.create_task(self._wait_for_quiet())
        if self._arrivals > self._capacity:
            raise overloaded()
        await asyncio.shield(self._stop)

    async def _wait_for_quiet(self) -> None:
        give_up, counted = time.monotonic() + _LONGEST_STOP_SECONDS, 0
        while counted != self._arrivals and time.monotonic() < give_up:
            counted = self._arrivals
            await asyncio.sleep(_QUIET_SECONDS)
        self._stop, self._arrivals = None, 0
