"""One connection to a door, as light as can be, because it shares the server's cores."""

import asyncio
import itertools
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from typing import Any

import aiohttp
import grpc
import orjson
from google.protobuf.wrappers_pb2 import StringValue

from cardwright_api.v1 import game_service_pb2 as pb
from cardwright_api.v1.game_service_pb2_grpc import GameServiceStub
from cardwright_api.v1.socket_pb2 import SocketRequest, SocketResponse

KILOBYTE = "x" * 1000

_ids = itertools.count(1)


class Refused(Exception):
    """Its argument is the gRPC status's name."""


class Table:
    def __init__(self, game_id: str, state: str, host: str, seats: list[str]) -> None:
        self.id, self.state, self.host, self.seats = game_id, state, host, seats

    def move_request(self, move: str) -> dict[str, Any]:
        """A stored move has a request id, as it has from any client that may retry."""
        carries = {"state": self.state} if self.state else {"request_id": f"{next(_ids):032}"}
        return {"game_id": self.id, "move": {"text": move}, **carries}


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

    async def nothing(self) -> None:
        """The floor that benchmarks/server.py adds to gRPC and REST."""
        raise NotImplementedError

    def versions(self, table: Table, seat: int, presence: bool = False) -> AsyncIterator[int]:
        """Watch the table as a seat."""
        raise NotImplementedError


class GrpcCaller(Caller):
    def __init__(self, server: Any) -> None:
        super().__init__(server)
        self._nothing: Any = self.channel.unary_unary("/Floor/Nothing")

    async def move(self, table: Table, seat: int, move: str) -> None:
        request = pb.MakeMoveRequest(**table.move_request(move))
        try:
            reply = await self.stub.MakeMove(request, metadata=_bearer(table.seats[seat]))
        except grpc.aio.AioRpcError as error:
            raise Refused(error.code().name) from None
        table.state = reply.state

    async def nothing(self) -> None:
        await self._nothing(StringValue(value=KILOBYTE).SerializeToString())

    async def versions(self, table: Table, seat: int, presence: bool = False) -> AsyncIterator[int]:
        request = pb.WatchGameRequest(game_id=table.id, presence=presence)
        async for message in self.stub.WatchGame(request, metadata=_bearer(table.seats[seat])):
            yield message.version


class _HttpCaller(Caller):
    content_type = "application/json"

    def __init__(self, server: Any) -> None:
        super().__init__(server)
        self._http = aiohttp.ClientSession(
            server.http,
            connector=aiohttp.TCPConnector(limit=0),
            timeout=aiohttp.ClientTimeout(total=600),
            headers={"content-type": self.content_type},
        )

    async def close(self) -> None:
        await super().close()
        await self._http.close()

    async def _post(self, path: str, body: bytes, headers: Any = ()) -> bytes:
        async with self._http.post(path, data=body, headers=headers) as response:
            data: bytes = await response.read()
        if not response.ok:
            error = orjson.loads(data)
            raise Refused(error["error"]["status"] if "error" in error else error["code"].upper())
        return data


class RestCaller(_HttpCaller):
    async def move(self, table: Table, seat: int, move: str) -> None:
        fields = table.move_request(move)
        path = f"/v1/games/{fields.pop('game_id')}:move"
        reply = await self._post(path, orjson.dumps(fields), _bearer(table.seats[seat]))
        table.state = orjson.loads(reply)["state"]

    async def nothing(self) -> None:
        await self._post("/v1/nothing", orjson.dumps({"text": KILOBYTE}))

    async def versions(self, table: Table, seat: int, presence: bool = False) -> AsyncIterator[int]:
        path = f"/v1/games/{table.id}/events?presence={presence}"
        async with self._http.get(path, headers=_bearer(table.seats[seat])) as response:
            response.raise_for_status()
            async for line in response.content:
                if line.startswith(b"id:"):
                    yield int(line[3:])


class ConnectCaller(_HttpCaller):
    content_type = "application/proto"

    async def move(self, table: Table, seat: int, move: str) -> None:
        body = pb.MakeMoveRequest(**table.move_request(move)).SerializeToString()
        path = "/cardwright_api.v1.GameService/MakeMove"
        reply = await self._post(path, body, _bearer(table.seats[seat]))
        table.state = pb.MakeMoveResponse.FromString(reply).state


class SocketCaller(_HttpCaller):
    """Each player has a socket, on which it watches and makes brief moves. Frames are JSON."""

    def __init__(self, server: Any) -> None:
        super().__init__(server)
        self._sockets: dict[str, Any] = {}  # by seat key
        self._replies: dict[int, asyncio.Future[str]] = {}

    async def move(self, table: Table, seat: int, move: str) -> None:
        key, call_id = table.seats[seat], next(_ids)
        reply = self._replies[call_id] = asyncio.get_running_loop().create_future()
        frame = {"id": call_id, "method": "MakeMove", "key": key, "brief": True}
        await self._send(self._sockets[key], frame, table.move_request(move))
        if refusal := await reply:
            raise Refused(refusal)

    async def versions(self, table: Table, seat: int, presence: bool = False) -> AsyncIterator[int]:
        key = table.seats[seat]
        async with self._http.ws_connect("/v1/socket") as socket:
            self._sockets[key] = socket
            frame = {"id": 0, "method": "WatchGame", "key": key}
            await self._send(socket, frame, {"game_id": table.id, "presence": presence})
            async for message in socket:
                call_id, refusal, version = self._read(message.data)
                if call_id:
                    self._replies.pop(call_id).set_result(refusal)
                elif refusal:
                    raise Refused(refusal)
                else:
                    yield version

    async def _send(self, socket: Any, frame: dict[str, Any], request: dict[str, Any]) -> None:
        await socket.send_str(orjson.dumps(frame | {"request": request}).decode())

    def _read(self, data: Any) -> tuple[int, str, int]:
        """A frame's id, its refusal if it is one, and else its version."""
        frame = orjson.loads(data)
        if "error" in frame:
            return frame["id"], frame["error"]["status"], 0
        return frame["id"], "", frame["response"]["version"]


class BinarySocketCaller(SocketCaller):
    async def _send(self, socket: Any, frame: dict[str, Any], request: dict[str, Any]) -> None:
        message = getattr(pb, f"{frame['method']}Request")(**request).SerializeToString()
        await socket.send_bytes(SocketRequest(**frame, request=message).SerializeToString())

    def _read(self, data: Any) -> tuple[int, str, int]:
        frame = SocketResponse.FromString(data)
        version = 0 if frame.id else pb.WatchGameResponse.FromString(frame.response).version
        return frame.id, frame.error.status, version


def _bearer(key: str) -> tuple[tuple[str, str]]:
    return (("authorization", f"Bearer {key}"),)


CALLERS: dict[str, type[Caller]] = {
    "gRPC": GrpcCaller,
    "REST": RestCaller,
    "Connect": ConnectCaller,
}
SOCKETS: dict[str, type[Caller]] = {"binary": BinarySocketCaller, "JSON": SocketCaller}
