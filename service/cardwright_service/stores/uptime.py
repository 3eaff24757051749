"""When nobody could move, so that clocks, patience and expiry need not count that time."""

import time
from typing import NamedTuple

Outage = tuple[float, float]  # from and until

# A client waits up to 2 seconds to retry, so failures closer than this are one outage.
RETRY_SECONDS = 3
# After a long outage a client may also have to wait for a balancer to find the replicas.
_RECONNECT_SECONDS = 10
_KEPT_OUTAGES = 32


class Uptime(NamedTuple):
    outages: tuple[Outage, ...] = ()  # in order
    pulse: float = 0  # the last time at which a move could certainly be saved

    @classmethod
    def parse(cls, text: str) -> "Uptime":
        *times, pulse = map(float, text.split() or ["0"])
        return cls(tuple(zip(times[::2], times[1::2], strict=True)), pulse)

    def text(self) -> str:
        times = (*(time for outage in self.outages for time in outage), self.pulse)
        return " ".join(f"{time:.3f}" for time in times)

    @property
    def is_out(self) -> bool:
        """Whether the last outage has yet to end."""
        return bool(self.outages) and self.outages[-1][1] > self.pulse

    def with_outage(self, outage: Outage) -> "Uptime":
        outages: list[Outage] = []
        for start, end in sorted((*self.outages, outage)):
            if outages and start - outages[-1][1] < RETRY_SECONDS:
                outages[-1] = outages[-1][0], max(end, outages[-1][1])
            else:
                outages.append((start, end))
        if len(outages) > _KEPT_OUTAGES:  # add the oldest to the next, so that no time is lost
            (first_start, first_end), (start, end) = outages[:2]
            outages[:2] = [(start - (first_end - first_start), end)]
        return Uptime(tuple(outages), self.pulse)

    def deadline(self, deadline: float, seconds: float) -> float:
        """Put back a deadline that was set `seconds` ahead, by the outages since."""
        began = deadline - seconds
        for start, end in self.outages:
            if began < end and start < deadline:
                least_left = max(RETRY_SECONDS, min(end - start, seconds, _RECONNECT_SECONDS))
                deadline = max(deadline + end - max(start, began), end + least_left)
        return deadline

    def has_passed(self, deadline: float) -> bool:
        """Only a pulse after a deadline shows that no outage will yet put it back."""
        return 0 < deadline <= min(self.pulse, time.time())

    def ago(self, seconds: float) -> float:
        """The time since which the service has been up for so long, as of the last pulse."""
        time = self.pulse - seconds
        for start, end in reversed(self.outages):
            if time < end:
                time -= end - start
        return time
