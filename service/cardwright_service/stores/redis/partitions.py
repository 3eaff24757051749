"""Running scripts on the partitions. Each is a whole small store, with a share of the games."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from redis.exceptions import AskError, MovedError, NoScriptError, ResponseError, TryAgainError

from cardwright_service.base.tasks import shielded
from cardwright_service.stores.base import Commit, Described, Stored, entries
from cardwright_service.stores.redis.script import Call
from cardwright_service.stores.redis.topology import FAILURES, Topology

T = TypeVar("T")

_REDIRECTS = (AskError, MovedError, TryAgainError)
_STRAGGLER_SECONDS = 0.75


class Partitions:
    def __init__(self, topology: Topology) -> None:
        self.topology = topology
        self.all = range(len(topology.keys))

    def of(self, game_id: str) -> int:
        return int(game_id, 16) % len(self.all)

    def split(self, items: Iterable[T], game_id: Callable[[T], str] = str) -> dict[int, list[T]]:
        shares = defaultdict(list)
        for item in items:
            shares[self.of(game_id(item))].append(item)
        return shares

    def read(self, partition: int, call: Call) -> Awaitable[Any]:
        """Also for a write that may be lost."""
        return self._run(partition, call, durably=False)

    def write(self, partition: int, call: Call) -> Awaitable[Any]:
        return self._run(partition, call, durably=True)

    async def session(self, partition: int) -> object:
        with self._relocating():
            return await self.topology.primary(partition).session()

    async def on_those_up(
        self, partitions: Iterable[int], work: Callable[[int], Awaitable[T]]
    ) -> dict[int, T]:
        """Leaves out any that fails or lags, so that the rest go on. Raises if all fail."""
        if len(self.all) == 1:
            return {partition: await work(partition) for partition in partitions}
        done: dict[int, T] = {}
        failures: list[Exception] = []

        async def attempt(partition: int) -> None:
            try:
                done[partition] = await work(partition)
            except FAILURES as error:
                failures.append(error)

        tasks = [asyncio.create_task(attempt(partition)) for partition in partitions]
        try:
            if tasks:
                await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                await asyncio.wait(tasks, timeout=_STRAGGLER_SECONDS)
        finally:
            for task in tasks:
                task.cancel()
        # Any other error, such as a shard that is not durable, is raised here.
        await asyncio.gather(*(task for task in tasks if task.done() and not task.cancelled()))
        if len(failures) == len(self.all):
            raise failures[0]
        return done

    async def _run(self, partition: int, call: Call, durably: bool) -> Any:
        """A command is sent again only after a reply which says that it did not run."""
        topology, with_text = self.topology, False
        while True:
            with self._relocating():
                primary = topology.primary(partition)
                command = call.command(topology.keys[partition], with_text)
                reply = await (primary.write if durably else primary.read)(command)
                if isinstance(reply, NoScriptError):
                    with_text = True
                elif isinstance(reply, _REDIRECTS) and (relocating := topology.relocate()):
                    await shielded(relocating)
                elif isinstance(reply, ResponseError):
                    raise reply
                else:
                    return reply

    @contextmanager
    def _relocating(self) -> Iterator[None]:
        """A server that fails, or takes too long, may have been replaced."""
        try:
            yield
        except (asyncio.CancelledError, *FAILURES):
            self.topology.relocate()
            raise


class Part:
    """One concern of the store. Most of its operations are one script on one partition."""

    def __init__(self, partitions: Partitions) -> None:
        self._partitions = partitions


def as_stored(game_id: bytes, version: int, saved_at: bytes, state: bytes) -> Stored:
    return Stored(game_id.decode(), version, float(saved_at), state)


def as_listed(game: Commit | Described) -> dict[str, object]:
    """What the scripts' `list` takes."""
    return {
        "id": game.game_id,
        "ruleset": game.keys.ruleset,
        "entries": [entry._asdict() for entry in entries(game)],
        "results": [{"number": result.number, "data": result.data} for result in game.results],
    }
