"""Finding the outages of one partition of a store, and sharing them with the other workers.

A worker vouches for the time since its last pulse, unless it has seen a failure, stalled or only
just started. Time that nobody vouches for is an outage, whatever its cause: the store was down or
refused writes, every replica was down, or a backup was restored. So is the time of a failed save.
"""

import asyncio
import math
import time

from cardwright_service.stores.store import Store
from cardwright_service.stores.uptime import RETRY_SECONDS, Outage, Uptime

_BUSY_SECONDS = 0.3  # between pulses, while a clock runs
_STALL_SECONDS = 0.9
_UNVOUCHED_SECONDS = 0.75  # a shorter gap may be only that between another worker's pulses


class Pulse:
    def __init__(self, store: Store, partition: int, outage_found: asyncio.Event) -> None:
        self._store, self.partition, self._outage_found = store, partition, outage_found
        self.due = asyncio.Event()  # set by a pulse that finds a deadline passed
        self._stored, self._text = Uptime(), "unread"
        self._clock_runs = False
        self._vouches_for = 0.0  # seconds from the last pulse
        self._unsaved: Outage | None = None
        self._failed_at = 0.0
        self._beating, self._woken = asyncio.Lock(), False
        self._wrote_at = -math.inf  # when this worker's last pulse that was stored began
        self._awake_at = time.time()
        self._last_seen = Uptime(), time.time()  # by `ago`, and since when

    @property
    def uptime(self) -> Uptime:
        """With any outage that seems to be going on now."""
        return self._uptime_at(time.time())

    @property
    def failing(self) -> bool:
        """Whether no pulse has worked since the last failure."""
        return not self._vouches_for

    @property
    def healthy(self) -> bool:
        return not self.failing and time.time() - self._failed_at > RETRY_SECONDS

    @property
    def _rest_seconds(self) -> float:
        return max(0 if self._clock_runs else self._store.idle_pulse_seconds, _BUSY_SECONDS)

    def clock_started(self) -> None:
        self._woken = True

    def failed(self) -> None:
        self._vouches_for, self._woken = 0, True

    def move_failed(self, began: float) -> None:
        """A move may fail where the pulse does not, as on a disk with room for only the pulse."""
        self.failed()
        self._failed_at = time.time()
        self._unsaved = min(began, self._unsaved[0]) if self._unsaved else began, self._failed_at

    async def beat(self, must_write: bool) -> None:
        """Unless it `must_write`, another worker's recent pulse will do."""
        asked = time.perf_counter()
        async with self._beating:
            if self._wrote_at > asked and self._vouches_for and not self._unsaved:
                return  # while it waited
            while not await self._swap():
                recent = time.time() - self._stored.pulse < self._rest_seconds
                if recent and self._vouches_for and not (must_write or self._unsaved):
                    break
            # Two rests, since the last pulse may be that of a worker which has then died.
            self._vouches_for = 2 * self._rest_seconds + _STALL_SECONDS

    async def rest(self) -> None:
        """In short naps, so that a stall is noticed however seldom the store is asked."""
        for _ in range(math.ceil(self._rest_seconds / _BUSY_SECONDS)):
            await asyncio.sleep(_BUSY_SECONDS)
            self._notice_stall(time.time())
            if self._woken:
                break
        self._woken = False

    async def ago(self, seconds: float) -> float:
        """The time since which games have lain for so long, outages apart."""
        uptime, now = Uptime.parse(await self._store.clocks.uptime(self.partition)), time.time()
        # A full store takes no pulse, and needs its expiry most. Count while we watch it stand.
        if uptime != self._last_seen[0]:
            self._last_seen = uptime, now
        return uptime.ago(seconds - (now - self._last_seen[1]))

    async def _swap(self) -> bool:
        began, now, unsaved = time.perf_counter(), time.time(), self._unsaved
        new = self._uptime_at(now)._replace(pulse=max(now, self._stored.pulse)).text()
        self._text, next_due = await self._store.clocks.pulse(self.partition, self._text, new)
        before, self._stored = self._stored, Uptime.parse(self._text)
        self._clock_runs = bool(next_due)
        if self._stored.outages != before.outages:
            self._outage_found.set()
        if self._stored.has_passed(next_due):
            self.due.set()
        if self._text != new:
            return False
        self._wrote_at = began
        if self._unsaved == unsaved:
            self._unsaved = None
        return True

    def _notice_stall(self, now: float) -> None:
        if now - self._awake_at > _BUSY_SECONDS + _STALL_SECONDS:
            self._vouches_for, self._woken = min(self._vouches_for, _UNVOUCHED_SECONDS), True
        self._awake_at = now

    def _uptime_at(self, now: float) -> Uptime:
        self._notice_stall(now)
        uptime = self._stored
        if uptime.pulse and now - uptime.pulse > (self._vouches_for or _UNVOUCHED_SECONDS):
            uptime = uptime.with_outage((uptime.pulse, now))
        return uptime.with_outage(self._unsaved) if self._unsaved else uptime
