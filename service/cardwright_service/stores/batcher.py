"""Sharing one round trip, and one sync of the disk, among the callers that come together."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

T = TypeVar("T")
R = TypeVar("R")


class Batcher(Generic[T, R]):
    """What arrives while one batch is under way goes in the next, so nothing waits for a timer.

    Nobody is answered before the batch is done, and a failure fails them all.
    """

    def __init__(
        self, run: Callable[[list[T]], Awaitable[Sequence[R]]], seconds: float | None = None
    ) -> None:
        self._run, self._seconds = run, seconds
        self._waiting: list[tuple[T, asyncio.Future[R]]] = []
        self._draining: asyncio.Task[None] | None = None

    def submit(self, item: T) -> asyncio.Future[R]:
        result: asyncio.Future[R] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, result))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return result

    async def flush(self) -> None:
        if self._draining:
            await self._draining

    async def _drain(self) -> None:
        while batch := [(item, result) for item, result in self._waiting if not result.cancelled()]:
            self._waiting = []
            try:
                async with asyncio.timeout(self._seconds):
                    values = await self._run([item for item, _ in batch])
            except Exception as error:
                for _, result in batch:
                    if not result.cancelled():
                        result.set_exception(error)
            else:
                for (_, result), value in zip(batch, values, strict=True):
                    if not result.cancelled():
                        result.set_result(value)
        self._waiting = []
