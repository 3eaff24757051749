"""When nobody could move, so that turn clocks and expiry need not count that time.

The workers that share a store write a pulse to it. A gap between two pulses is an outage, whatever
its cause: the store was down or refused writes, every replica was down, or a backup was restored.
"""

from typing import NamedTuple

PULSE_SECONDS = 0.4
_GAP_SECONDS = 1.5
_GAP_AFTER_TROUBLE_SECONDS = 0.75
_RECONNECT_SECONDS = 3  # the least that is left of a turn after an outage
_KEPT_OUTAGES = 32


class Uptime(NamedTuple):
    outages: tuple[tuple[float, float], ...] = ()  # from and until, in order
    pulse: float = 0

    @classmethod
    def parse(cls, text: str) -> "Uptime":
        *times, pulse = map(float, text.split() or ["0"])
        return cls(tuple(zip(times[::2], times[1::2], strict=True)), pulse)

    def text(self) -> str:
        times = (*(time for outage in self.outages for time in outage), self.pulse)
        return " ".join(f"{time:.3f}" for time in times)

    def pulsed(self, now: float, after_trouble: bool) -> "Uptime":
        """A worker that has just started, or seen the store fail, believes a shorter gap."""
        outages = list(self.outages)
        gap = _GAP_AFTER_TROUBLE_SECONDS if after_trouble else _GAP_SECONDS
        if self.pulse and now - self.pulse > gap:
            outages.append((self.pulse, now))
        if len(outages) > _KEPT_OUTAGES:  # join the closest two, which errs on the players' side
            at = min(range(_KEPT_OUTAGES), key=lambda n: outages[n + 1][0] - outages[n][1])
            outages[at : at + 2] = [(outages[at][0], outages[at + 1][1])]
        return Uptime(tuple(outages), max(now, self.pulse))

    def deadline(self, deadline: float, seconds: float) -> float:
        """Put back a deadline that was set `seconds` ahead, by the outages since."""
        began = deadline - seconds
        for start, end in self.outages:
            if began < end and start < deadline:
                deadline = max(deadline + end - max(start, began), end + _RECONNECT_SECONDS)
        return deadline

    def ago(self, seconds: float) -> float:
        """The time since which the service has been up for so long, as of the last pulse."""
        time = self.pulse - seconds
        for start, end in reversed(self.outages):
            if time < end:
                time -= end - start
        return time
