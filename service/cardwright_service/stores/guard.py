"""Turns a store that is down, slow or too new into a quick UNAVAILABLE."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, ParamSpec, TypeVar

from cardwright_service.refusals import Unavailable
from cardwright_service.server.logs import log
from cardwright_service.stores.base import NewerStore, Notice, Store

P = ParamSpec("P")
T = TypeVar("T")

TIMEOUT_SECONDS = 2.5


class GuardedStore:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._failures: tuple[type[Exception], ...] = (TimeoutError, *store.failures)
        self._prepared = False
        self._preparing: asyncio.Task[None] | None = None
        self._up = True
        self.load = self._guarded(store.load)
        self.save = self._guarded(store.save)
        self.delete = self._guarded(store.delete)
        self.changes = self._guarded(store.changes)
        self.records = self._guarded(store.records)
        self.versions = self._guarded(store.versions)
        self.due = self._guarded(store.due)
        self.expire = self._guarded(store.expire)
        self.leaders = self._guarded(store.leaders)

    async def prepare(self) -> None:
        """Raises `NewerStore`. A store that is down is prepared once it is back."""
        try:
            await self._prepare_once()
        except self._failures as error:
            self._went_down(error)

    async def listen(self, notice: Notice) -> None:
        if self._prepared:
            try:
                await self._store.listen(notice)
            except self._failures as error:
                raise self._went_down(error) from None

    async def close(self) -> None:
        try:
            await _in_time(self._store.close())
        except self._failures as error:
            self._went_down(error)

    def _guarded(self, operation: Callable[P, Awaitable[T]]) -> Callable[P, Awaitable[T]]:
        async def prepare_and_run(*args: P.args, **kwargs: P.kwargs) -> T:
            if not self._prepared:
                await asyncio.shield(self._prepare_once())
            return await operation(*args, **kwargs)

        async def guarded(*args: P.args, **kwargs: P.kwargs) -> T:
            try:
                result = await _in_time(prepare_and_run(*args, **kwargs))
            except NewerStore as error:
                raise self._went_down(error) from None
            except self._failures as error:
                raise self._went_down(error) from None
            if not self._up:
                self._up = True
                log("store_up")
            return result

        return guarded

    def _prepare_once(self) -> asyncio.Task[None]:
        """Callers share one attempt, so that a store coming back is not met by a crowd."""

        async def prepare() -> None:
            await _in_time(self._store.prepare())
            self._prepared = True

        if self._preparing is None or self._preparing.done():
            self._preparing = asyncio.create_task(prepare())
            self._preparing.add_done_callback(_ignore_outcome)
        return self._preparing

    def _went_down(self, error: Exception) -> Unavailable:
        # What comes back may be another store: emptied, restored or upgraded.
        self._prepared = False
        if self._up:
            self._up = False
            # Later lines of a driver's message can quote the data.
            cause = str(error).partition("\n")[0]
            log("store_down", "error", type=type(error).__name__, cause=cause)
        message = "The store did not answer. A change may yet be saved, so repeat it exactly."
        return Unavailable("STORE_UNAVAILABLE", message)


async def _in_time(work: Awaitable[T]) -> T:
    """Unlike `asyncio.timeout`, this does not wait while a driver cleans up after a dead peer."""
    task = asyncio.ensure_future(work)
    try:
        await asyncio.wait([task], timeout=TIMEOUT_SECONDS)
    finally:
        if not task.done():
            task.cancel()
            task.add_done_callback(_ignore_outcome)
    if not task.done():
        raise TimeoutError(f"no answer in {TIMEOUT_SECONDS} seconds")
    return task.result()


def _ignore_outcome(task: asyncio.Future[Any]) -> None:
    if not task.cancelled():
        task.exception()
