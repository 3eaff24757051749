"""What all transports have in common: one attempt at a call of the contract."""

from collections.abc import AsyncGenerator, Callable, Generator
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeVar

from google.protobuf.descriptor import MethodDescriptor
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

from cardwright_api.v1 import game_service_pb2 as api
from cardwright_client.errors import CardwrightError

ReplyT = TypeVar("ReplyT", bound=Message)
Headers = dict[str, str]
Cancel = Callable[[], object]

SERVICE = api.DESCRIPTOR.services_by_name["GameService"]
# A watch has a heartbeat every 15 seconds. Only its absence shows that a stream is dead, since a
# proxy answers keepalive pings itself.
SILENCE_SECONDS = 18

_METHODS = {method.input_type.full_name: method for method in SERVICE.methods}


def method_of(request: Message) -> MethodDescriptor:
    """Each call has a request message of its own, so the request names the call."""
    return _METHODS[request.DESCRIPTOR.full_name]


def reply_type_of(request: Message) -> Any:
    return GetMessageClass(method_of(request).output_type)


def stream_ended() -> CardwrightError:
    return CardwrightError("UNAVAILABLE", "The stream ended, or fell silent.")


class Endpoint(NamedTuple):
    address: str
    authority: str  # HOST:PORT
    grpc: bool
    tls: bool
    ca: str | None  # as PEM
    timeout: float


class Local(NamedTuple):
    """No server: the service runs in this process."""

    folder: Path | None  # for its stored games


class Transport(Protocol):
    """Each method raises `CardwrightError`, and nothing of its own library's."""

    def call(self, request: Message, reply_type: type[ReplyT], headers: Headers) -> ReplyT: ...

    def watch(
        self, request: api.WatchGameRequest, headers: Headers, opened: Callable[[Cancel], None]
    ) -> Generator[api.WatchGameResponse, None, None]:
        """One stream, heartbeats included, which ends only by raising.

        `opened` is handed a way to end it from any thread.
        """

    def close(self) -> None: ...


class AsyncTransport(Protocol):
    """A `Transport` for asyncio."""

    async def call(
        self, request: Message, reply_type: type[ReplyT], headers: Headers
    ) -> ReplyT: ...

    def watch(
        self, request: api.WatchGameRequest, headers: Headers
    ) -> AsyncGenerator[api.WatchGameResponse, None]: ...

    async def close(self) -> None: ...
