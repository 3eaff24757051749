"""One connection to either door, as light as can be, because it shares the server's cores."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from typing import Any

import aiohttp
import grpc
import orjson
from google.protobuf.wrappers_pb2 import StringValue

from cardwright_api.v1 import game_service_pb2 as pb
from cardwright_api.v1.game_service_pb2_grpc import GameServiceStub

KILOBYTE = "x" * 1000


class Table:
    def __init__(self, game_id: str, state: str, host: str, seats: list[str]) -> None:
        self.id, self.state, self.host, self.seats = game_id, state, host, seats


class Caller(ABC):
    """Tables are set up over gRPC, whichever door is measured."""

    def __init__(self, server: Any) -> None:
        self.channel = grpc.aio.insecure_channel(
            server.grpc, [("grpc.use_local_subchannel_pool", 1)]
        )
        self.stub: Any = GameServiceStub(self.channel)  # type: ignore[no-untyped-call]

    async def create(self, **fields: Any) -> Table:
        game = await self.stub.CreateGame(pb.CreateGameRequest(ruleset="hearts", **fields))
        return Table(game.game_id, game.state, game.host_key, list(game.seat_keys))

    async def change(self, table: Table, method: str, **fields: Any) -> None:
        request = getattr(pb, f"{method}Request")(game_id=table.id, state=table.state, **fields)
        reply = await getattr(self.stub, method)(request, metadata=_bearer(table.host))
        table.state = reply.state

    async def close(self) -> None:
        await self.channel.close()

    @abstractmethod
    async def move(self, table: Table, seat: int, move: str) -> None: ...

    @abstractmethod
    async def nothing(self) -> None: ...

    @abstractmethod
    def versions(self, table: Table, seat: int) -> AsyncIterator[int]:
        """Watch the table as a seat."""


class GrpcCaller(Caller):
    def __init__(self, server: Any) -> None:
        super().__init__(server)
        self._nothing: Any = self.channel.unary_unary("/Floor/Nothing")

    async def move(self, table: Table, seat: int, move: str) -> None:
        request = pb.MakeMoveRequest(game_id=table.id, state=table.state, move={"text": move})
        if not table.state:
            request.request_id = f"{asyncio.get_running_loop().time()} {move}"
        table.state = (await self.stub.MakeMove(request, metadata=_bearer(table.seats[seat]))).state

    async def nothing(self) -> None:
        await self._nothing(StringValue(value=KILOBYTE).SerializeToString())

    async def versions(self, table: Table, seat: int) -> AsyncIterator[int]:
        request = pb.WatchGameRequest(game_id=table.id)
        async for message in self.stub.WatchGame(request, metadata=_bearer(table.seats[seat])):
            yield message.version


class RestCaller(Caller):
    def __init__(self, server: Any) -> None:
        super().__init__(server)
        self._http = aiohttp.ClientSession(
            server.http,
            connector=aiohttp.TCPConnector(limit=0),
            timeout=aiohttp.ClientTimeout(total=600),
            headers={"content-type": "application/json"},
            raise_for_status=True,
        )

    async def move(self, table: Table, seat: int, move: str) -> None:
        body = {"state": table.state, "move": {"text": move}}
        reply = await self._post(f"/v1/games/{table.id}:move", body, _bearer(table.seats[seat]))
        table.state = reply["state"]

    async def nothing(self) -> None:
        await self._post("/v1/nothing", {"text": KILOBYTE}, ())

    async def versions(self, table: Table, seat: int) -> AsyncIterator[int]:
        path = f"/v1/games/{table.id}/events"
        async with self._http.get(path, headers=_bearer(table.seats[seat])) as response:
            async for line in response.content:
                if line.startswith(b"id:"):
                    yield int(line[3:])

    async def close(self) -> None:
        await super().close()
        await self._http.close()

    async def _post(self, path: str, body: object, headers: Any) -> Any:
        async with self._http.post(path, data=orjson.dumps(body), headers=headers) as response:
            return orjson.loads(await response.read())


def _bearer(key: str) -> tuple[tuple[str, str]]:
    return (("authorization", f"Bearer {key}"),)


CALLERS: dict[str, type[Caller]] = {"gRPC": GrpcCaller, "REST": RestCaller}
