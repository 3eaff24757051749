"""What gRPC and REST have in common: one attempt at a call of the contract."""

from collections.abc import Callable, Generator
from typing import Protocol, TypeVar

from google.protobuf.descriptor import MethodDescriptor
from google.protobuf.message import Message

from cardwright_api.v1 import game_service_pb2 as api

ReplyT = TypeVar("ReplyT", bound=Message)
Headers = dict[str, str]
Cancel = Callable[[], object]

SERVICE = api.DESCRIPTOR.services_by_name["GameService"]
# A stream that misses three heartbeats is dead, though nothing has closed it.
SILENCE_SECONDS = 45

_METHODS = {method.input_type.full_name: method for method in SERVICE.methods}


def method_of(request: Message) -> MethodDescriptor:
    """Each call has a request message of its own, so the request names the call."""
    return _METHODS[request.DESCRIPTOR.full_name]


class Transport(Protocol):
    """Each method raises `CardwrightError`, and nothing of its own library's."""

    def call(self, request: Message, reply_type: type[ReplyT], headers: Headers) -> ReplyT: ...

    def watch(
        self, request: api.WatchGameRequest, headers: Headers, opened: Callable[[Cancel], None]
    ) -> Generator[api.WatchGameResponse, None, None]:
        """One stream, heartbeats included. `opened` is handed a way to end it from any thread."""

    def close(self) -> None: ...
