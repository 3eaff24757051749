"""Taking the calls at hand through each stage together.

One call's whole path, from the framework through the engine and back, does not fit in a core's
caches. Run stage by stage, a busy worker's calls cost a fifth to a third less.
"""

import asyncio
import time
from collections.abc import Awaitable

_MOST_CALLS = 16
_QUIET_TURNS = 8  # gRPC takes a few turns of the loop to hand over a call that it already has
_LONGEST_SECONDS = 0.004


def end_stage() -> Awaitable[None]:
    """Let the other calls that this turn of the loop has read catch up."""
    return asyncio.sleep(0)


class Gatherer:
    """For gRPC, which hands over one call at a time. It sets no timer, so a lone call goes on."""

    def __init__(self) -> None:
        self._calls = 0
        self._released = asyncio.Event()

    async def join(self) -> None:
        self._calls += 1
        if self._calls > 1:
            await self._released.wait()
            return
        latest, quiet = time.monotonic() + _LONGEST_SECONDS, 0
        try:
            while quiet < _QUIET_TURNS and self._calls < _MOST_CALLS and time.monotonic() < latest:
                before = self._calls
                await asyncio.sleep(0)
                quiet = quiet + 1 if self._calls == before else 0
        finally:
            self._calls = 0
            self._released.set()
            self._released.clear()
