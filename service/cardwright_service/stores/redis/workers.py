"""Presence and announcements. Each game has a channel, so a worker hears only what it watches."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import chain

from redis import ConnectionError as RedisConnectionError
from redis.asyncio import Connection

from cardwright_service.stores.base import (
    PRESENCE,
    UNKNOWN,
    Announcement,
    Hear,
    UnusableStore,
    seats_by_game,
)
from cardwright_service.stores.redis.partitions import Part, Partitions
from cardwright_service.stores.redis.script import Script
from cardwright_service.stores.redis.topology import FAILURES
from cardwright_service.stores.store import Workers

_WORKERS = Script("workers")
_RETRY_SECONDS = 1
_LOOK_SECONDS = 2  # whether the partition has moved, which its old server may be too dead to say


class RedisWorkers(Part, Workers):
    def __init__(self, partitions: Partitions) -> None:
        super().__init__(partitions)
        self._hear: Hear = lambda _: None
        self._followed: dict[int, set[str]] = defaultdict(set)
        self._changed: dict[int, asyncio.Event] = defaultdict(asyncio.Event)
        self._listening: dict[int, asyncio.Task[None]] = {}
        self._failures: asyncio.Queue[Exception] = asyncio.Queue(1)

    async def set_presence(self, worker: str, seats: Mapping[str, int], until: float) -> None:
        partitions = self._partitions
        ids, lease = (
            partitions.split(seats),
            {"worker": worker, "expiry": until, "now": time.time()},
        )
        calls = {
            each: _WORKERS("set_presence", seats={game: seats[game] for game in games}, **lease)
            for each, games in ids.items()
        }
        await partitions.on_those_up(calls, lambda each: partitions.read(each, calls[each]))

    async def presence(self, game_ids: Sequence[str], but: str, now: float) -> dict[str, int]:
        partitions = self._partitions
        ids = partitions.split(game_ids)
        found = await partitions.on_those_up(
            ids, lambda at: partitions.read(at, _WORKERS("presence", ids=ids[at], but=but, now=now))
        )
        return seats_by_game((game.decode(), seats) for game, seats in chain(*found.values()))

    async def announce(self, announcements: Sequence[Announcement]) -> None:
        partitions, publish = self._partitions, self._partitions.topology.publish
        calls = {
            at: _WORKERS("announce", publish=publish, lines=[each.line() for each in news])
            for at, news in partitions.split(announcements, lambda each: each.game_id).items()
        }
        await partitions.on_those_up(calls, lambda each: partitions.read(each, calls[each]))

    async def listen(self, hear: Hear) -> None:
        """Raises when one partition is cut off. The others are still heard."""
        self._hear = hear
        raise await self._failures.get()

    def follow(self, game_id: str, watched: bool) -> None:
        partition = self._partitions.of(game_id)
        games = self._followed[partition]
        (games.add if watched else games.discard)(game_id)
        self._changed[partition].set()
        if partition not in self._listening:
            self._listening[partition] = asyncio.create_task(self._keep_listening(partition))

    def close(self) -> None:
        for task in self._listening.values():
            task.cancel()

    async def _keep_listening(self, partition: int) -> None:
        try:
            while self._followed[partition]:
                try:
                    await self._listen(partition)
                except (UnusableStore, *FAILURES) as error:
                    self._partitions.topology.relocate()
                    with suppress(asyncio.QueueFull):
                        self._failures.put_nowait(RedisConnectionError(str(error)))
                    await asyncio.sleep(_RETRY_SECONDS)
        finally:
            del self._listening[partition]

    async def _listen(self, partition: int) -> None:
        """Until the partition moves."""
        topology = self._partitions.topology
        primary, changed = topology.primary(partition), self._changed[partition]
        connection, subscribed = primary.new_connection(), set[str]()
        await connection.connect()
        reading = asyncio.create_task(self._read(connection))
        reading.add_done_callback(lambda _: changed.set())
        address, channel = primary.address, topology.keys[partition][0].decode() + "game:"
        try:
            while topology.primary(partition).address == address:
                if reading.done():
                    reading.result()
                changed.clear()
                wanted = set(self._followed[partition])
                for command, games in (
                    (topology.subscribe, wanted - subscribed),
                    (topology.unsubscribe, subscribed - wanted),
                ):
                    if games:
                        await connection.send_command(command, *(channel + game for game in games))
                subscribed = wanted
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), _LOOK_SECONDS)
        finally:
            reading.cancel()
            await connection.disconnect(nowait=True)

    async def _read(self, connection: Connection) -> None:
        while True:
            kind, channel, data = await connection.read_response()
            game_id = channel.decode().rpartition(":")[2]
            if kind.endswith(b"message"):
                self._hear(Announcement.from_line(data.decode()))
            elif b"unsubscribe" not in kind:  # whatever came before this was missed
                self._hear(Announcement(game_id, UNKNOWN))
                self._hear(Announcement(game_id, PRESENCE))
            elif game_id in self._followed[self._partitions.of(game_id)]:
                self._partitions.topology.relocate()  # a slot that moves takes its channels along
