"""What a worker takes in at once, through all the doors of its HTTP port."""

import asyncio
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from cardwright_service.base.limits import KIB, REQUEST_BYTES
from cardwright_service.base.refusals import overloaded

ARRIVAL_SECONDS = 10  # for a request's head, for its body, and for a socket's frame
_LARGE_REQUESTS_BYTES = 16 * 1024 * KIB
_ORDINARY = nullcontext()


class Intake:
    def __init__(self, most_calls: int) -> None:
        self._most_calls = most_calls
        self._calls = 0
        self._large_bytes = 0

    def admit(self) -> None:
        """The loop reads every ready connection in each turn, so one turn's calls are its queue."""
        if not self._calls:
            asyncio.get_running_loop().call_soon(self._next_turn)
        self._calls += 1
        if self._calls > self._most_calls:
            raise overloaded()

    def resize(self, before: int, after: int) -> bool:
        """Note that a request in memory has changed size, and say if there is room for it.

        Those that outgrow an ordinary request share one allowance.
        """
        self._large_bytes += max(after - REQUEST_BYTES, 0) - max(before - REQUEST_BYTES, 0)
        return after <= REQUEST_BYTES or self._large_bytes <= _LARGE_REQUESTS_BYTES

    def holding(self, size: int) -> AbstractContextManager[None]:
        """Around a call whose request keeps so many bytes in memory."""
        return self._holding_large(size) if size > REQUEST_BYTES else _ORDINARY

    @contextmanager
    def _holding_large(self, size: int) -> Iterator[None]:
        try:
            if not self.resize(0, size):
                raise overloaded()
            yield
        finally:
            self.resize(size, 0)

    def _next_turn(self) -> None:
        self._calls = 0
