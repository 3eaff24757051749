"""Work that its caller may leave before it ends."""

import asyncio
from typing import Any, TypeVar

T = TypeVar("T")


async def shielded(task: asyncio.Task[T]) -> T:
    """As `asyncio.shield`, which from Python 3.14 logs an error that comes after a cancellation."""
    await asyncio.wait([task])
    return task.result()


def ignore_outcome(task: asyncio.Future[Any]) -> None:
    if not task.cancelled():
        task.exception()
