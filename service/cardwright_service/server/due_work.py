"""Working through what is due in the store, which hands each item to one worker."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, Generic, TypeVar

from cardwright_service.base.logs import log_fault
from cardwright_service.base.refusals import Unavailable

T = TypeVar("T")

TICK_SECONDS = 0.2


class DueWork(Generic[T]):
    """An item whose work fails, or whose worker dies, comes due again by itself."""

    def __init__(
        self,
        tasks: asyncio.TaskGroup,
        at_once: int,
        take: Callable[[int], Awaitable[list[T]]],
        work: Callable[[T], Coroutine[Any, Any, None]],
    ) -> None:
        self._tasks, self._at_once = tasks, at_once
        self._take, self._work = take, work
        self._working: set[asyncio.Task[None]] = set()

    async def catch_up(self) -> None:
        """Returns once all that is due has been begun."""
        while True:
            room = self._at_once - len(self._working)
            taken = await self._take(room)
            for item in taken:
                task = self._tasks.create_task(survive(self._work(item)))
                self._working.add(task)
                task.add_done_callback(self._working.remove)
            if len(taken) < room:
                return
            if self._working:
                await asyncio.wait(self._working, timeout=TICK_SECONDS)


async def survive(chore: Awaitable[None]) -> None:
    try:
        await chore
    except Unavailable:
        pass  # The store is down, which is logged where it is found.
    except Exception as error:
        log_fault(error)
