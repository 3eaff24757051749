"""Calls over gRPC."""

from collections.abc import Callable, Generator
from typing import Any

import grpc
from google.protobuf.message import Message
from google.rpc import error_details_pb2, status_pb2

from cardwright_api.v1 import game_service_pb2 as api
from cardwright_api.v1.game_service_pb2_grpc import GameServiceStub
from cardwright_client.errors import CardwrightError
from cardwright_client.transport import SILENCE_SECONDS, Cancel, Headers, ReplyT, method_of

_CHANNEL_OPTIONS = (
    # By default a channel waits up to two minutes to try a server that has come back.
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1000),
    ("grpc.keepalive_time_ms", SILENCE_SECONDS * 1000),
    ("grpc.http2.ping_timeout_ms", 10_000),
)
# The service explains each refusal. With no explanation, these mean a connection cut mid-call.
_CUT_OFF = frozenset({"CANCELLED", "INTERNAL", "UNKNOWN"})


class GrpcTransport:
    def __init__(self, target: str, tls: bool, ca: str | None, timeout: float) -> None:
        if tls:
            credentials = grpc.ssl_channel_credentials(ca.encode() if ca else None)
            self._channel = grpc.secure_channel(target, credentials, _CHANNEL_OPTIONS)
        else:
            self._channel = grpc.insecure_channel(target, _CHANNEL_OPTIONS)
        self._stub = GameServiceStub(self._channel)  # type: ignore[no-untyped-call]
        self._timeout = timeout

    def call(self, request: Message, reply_type: type[ReplyT], headers: Headers) -> ReplyT:
        send: Callable[..., ReplyT] = getattr(self._stub, method_of(request).name)
        try:
            return send(request, metadata=tuple(headers.items()), timeout=self._timeout)
        except grpc.RpcError as failure:
            raise _error(failure) from None

    def watch(
        self, request: api.WatchGameRequest, headers: Headers, opened: Callable[[Cancel], None]
    ) -> Generator[api.WatchGameResponse, None, None]:
        stream = self._stub.WatchGame(request, metadata=tuple(headers.items()))
        try:
            opened(stream.cancel)
            yield from stream
        except grpc.RpcError as failure:
            raise _error(failure) from None
        finally:
            stream.cancel()

    def close(self) -> None:
        self._channel.close()


def _error(failure: Any) -> CardwrightError:
    status, message = failure.code().name, failure.details() or ""
    trailer = dict(failure.trailing_metadata() or ()).get("grpc-status-details-bin", b"")
    info = error_details_pb2.ErrorInfo()
    for detail in status_pb2.Status.FromString(trailer).details:
        if detail.Unpack(info):
            return CardwrightError(status, message, info.reason, info.metadata)
    return CardwrightError("UNAVAILABLE" if status in _CUT_OFF else status, message)
