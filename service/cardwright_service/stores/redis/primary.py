"""Talking to one Redis server that takes writes."""

import asyncio
from collections.abc import Sequence
from typing import Any

from redis import ReadOnlyError, RedisError, ResponseError
from redis.asyncio import Connection, ConnectionPool

from cardwright_service.stores.base import TIMEOUT_SECONDS
from cardwright_service.stores.batcher import Batcher
from cardwright_service.stores.redis.script import Command

_WAIT_MILLISECONDS = 2000


class NotReplicated(RedisError):
    """A write was applied, but a failover could still lose it."""


class Primary:
    """Commands that come together share a round trip. A reply may be an error, which is returned.

    Reads have a connection of their own, so that they do not wait for a replica.
    """

    def __init__(self, pool: ConnectionPool) -> None:
        self._pool = pool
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
            replies = await self._replicate(commands)
            if any(isinstance(reply, ReadOnlyError) for reply in replies):
                await self._writer.disconnect(nowait=True)  # its name may now lead to its successor
            return replies

    async def _replicate(self, commands: list[Command]) -> list[Any]:
        """Answers once a replica has the writes, if any is connected."""
        *replies, role = await self._send(self._writer, [*commands, (b"ROLE",)])
        if replicas_in(role):
            [copies] = await exchange(self._writer, [(b"WAIT", 1, _WAIT_MILLISECONDS)])
            if isinstance(copies, ResponseError):
                raise NotReplicated(f"WAIT was refused: {copies}")
            if not copies:
                raise NotReplicated("No replica of Redis took a write in time.")
        return replies


def replicas_in(role: Any) -> dict[object, int]:
    """Each one's offset, by its address. A provider may refuse `ROLE`, as it does `CONFIG`."""
    is_primary = isinstance(role, list) and role[0] == b"master"
    return {(host, port): int(offset) for host, port, offset in role[2]} if is_primary else {}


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
