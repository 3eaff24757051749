"""Talking to one Redis server that takes writes."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from redis import ReadOnlyError, RedisError, ResponseError
from redis.asyncio import Connection, ConnectionPool

from cardwright_service.stores.base import TIMEOUT_SECONDS
from cardwright_service.stores.batcher import Batcher
from cardwright_service.stores.redis.script import Command

_WAIT_MILLISECONDS = 2000
_HICCUP_MILLISECONDS = 1000  # for replicas that all had the last write
_STRAGGLER_MILLISECONDS = 50  # for one that did not

Replicas = set[tuple[bytes, bytes]]  # by host and port


class NotReplicated(RedisError):
    """A write was applied, but a failover could still lose it."""


class Primary:
    """Commands that come together share a round trip. A reply may be an error, which is returned.

    Reads have a connection of their own, so that they do not wait for a replica.
    """

    def __init__(
        self,
        pool: ConnectionPool,
        check_role: Callable[[Connection, Replicas, int], Awaitable[None]] | None = None,
    ) -> None:
        """`check_role` is told the replicas and how many lag. It raises if a failover may be on."""
        self._pool, self._check_role = pool, check_role
        self._replicas: Replicas | None = None
        self._lagging = 0
        self._reader, self._writer = self.new_connection(), self.new_connection()
        self._writing, self._session = asyncio.Lock(), object()
        self._writer.register_connect_callback(self._begin_session)
        self._read_in = self._session
        self.read = Batcher(self._read, TIMEOUT_SECONDS).submit
        self.write = Batcher(self._write, TIMEOUT_SECONDS).submit

    @property
    def address(self) -> tuple[str, int]:
        return self._writer.host, self._writer.port

    def new_connection(self) -> Any:
        return self._pool.make_connection()  # type: ignore[no-untyped-call]

    async def session(self) -> object:
        """The same object for as long as the connection for writes is unbroken. Sends nothing."""
        async with self._writing:
            await self._pool.ensure_connection(self._writer)
        return self._session

    async def close(self) -> None:
        await self._reader.disconnect()
        await self._writer.disconnect()

    def _begin_session(self, _: Connection) -> None:
        self._session = object()

    async def _send(self, connection: Connection, commands: list[Command]) -> list[Any]:
        await self._pool.ensure_connection(connection)
        return await exchange(connection, commands)

    async def _read(self, commands: list[Command]) -> list[Any]:
        if self._read_in is not self._session:  # writes may now go to another server
            self._read_in = self._session
            await self._reader.disconnect(nowait=True)
        return await self._send(self._reader, commands)

    async def _write(self, commands: list[Command]) -> list[Any]:
        async with self._writing:
            return await self._replicate(commands)

    async def _replicate(self, commands: list[Command]) -> list[Any]:
        """Answers once a replica has the writes, if any is connected."""
        *replies, role = await self._send(self._writer, [*commands, (b"ROLE",)])
        # A provider may refuse ROLE, as it does CONFIG.
        is_primary = isinstance(role, list) and role[0] == b"master"
        if any(isinstance(reply, ReadOnlyError) for reply in replies):
            await self._writer.disconnect(nowait=True)  # its name may now lead to its successor
        replicas = {(host, port) for host, port, _ in role[2]} if is_primary else set()
        copies = waited = 0
        if self._check_role and len(replicas) > 1:
            waited = _STRAGGLER_MILLISECONDS if self._lagging else _HICCUP_MILLISECONDS
            copies = await self._copies(len(replicas), waited)
        if replicas and not copies:
            copies = await self._copies(1, _WAIT_MILLISECONDS - waited)
            if not copies:
                raise NotReplicated("No replica of Redis took a write in time.")
        lagged, self._lagging = self._lagging, max(len(replicas) - copies, 0)
        # A replica that has left, or lags, may have been promoted.
        if self._check_role and (replicas != self._replicas or lagged or self._lagging):
            try:
                await self._check_role(self._writer, replicas, self._lagging)
            except RedisError:
                self._replicas = None  # so that it hears of a replica that comes back
                await self._reader.disconnect(nowait=True)
                await self._writer.disconnect(nowait=True)
                raise
        self._replicas = replicas
        return replies

    async def _copies(self, wanted: int, milliseconds: int) -> int:
        """How many replicas have the writes, after a wait for so many."""
        [copies] = await exchange(self._writer, [(b"WAIT", wanted, milliseconds)])
        if isinstance(copies, ResponseError):
            raise NotReplicated(f"WAIT was refused: {copies}")
        return int(copies)


async def exchange(connection: Connection, commands: Sequence[Command]) -> list[Any]:
    """The connection closes itself on any failure, so no reply is left for the next caller."""
    await connection.send_packed_command(connection.pack_commands(commands), check_health=False)
    replies = []
    for _ in commands:
        try:
            replies.append(await connection.read_response())
        except ResponseError as error:
            replies.append(error)
    return replies
