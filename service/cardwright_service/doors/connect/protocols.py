"""How each content type wraps a request, a reply and a refusal."""

import re
from abc import ABC, abstractmethod
from base64 import b64encode
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple
from urllib.parse import quote

import orjson
from google.protobuf.message import Message
from google.rpc.error_details_pb2 import ErrorInfo

from cardwright import CardwrightError
from cardwright_service.base.refusals import InvalidArgument, StatusCode, code_of, status_bytes
from cardwright_service.doors import fast_json
from cardwright_service.doors.connect import envelopes
from cardwright_service.doors.connect.envelopes import envelope, only_message
from cardwright_service.doors.errors import ERROR_INFO, STATUSES, error_info
from cardwright_service.doors.http.exchange import Reply, Request, advice, reply_with
from cardwright_service.doors.reading import from_json, from_protobuf
from cardwright_service.wire import formats
from cardwright_service.wire.updates import Update

_CONNECT_STATUSES = STATUSES | {StatusCode.UNIMPLEMENTED: 501, StatusCode.DEADLINE_EXCEEDED: 504}
_GRPC_TIMEOUT = re.compile(r"([0-9]{1,8})([HMSmun])")
_GRPC_UNITS = {"H": 3600, "M": 60, "S": 1, "m": 1e-3, "u": 1e-6, "n": 1e-9}
_CONNECT_TIMEOUT = re.compile(r"[0-9]{1,10}")
_UNESCAPED = bytes(range(ord(" "), ord("~") + 1)).replace(b"%", b"")


class Codec(NamedTuple):
    read: Callable[[Any, bytes], Message]
    form: formats.Format


PROTO = Codec(from_protobuf, formats.PROTOBUF)
JSON = Codec(partial(from_json, loads=fast_json.loads), fast_json.JSON)


class WireProtocol(ABC):
    door = "connect"

    def __init__(self, content_type: str, codec: Codec) -> None:
        self.content_type = content_type.encode()
        self.codec = codec

    def body_limit(self, limit: int) -> int:
        """The size of a body that wraps a message of `limit` bytes."""
        return limit + envelopes.PREFIX.size

    def timeout(self, request: Request) -> float | None:
        if not (text := request.header(b"connect-timeout-ms")):
            return None
        if not _CONNECT_TIMEOUT.fullmatch(text):
            raise _bad_header("Connect-Timeout-Ms")
        return int(text) / 1000

    @abstractmethod
    def unwrap(self, request: Request, body: bytes, limit: int) -> bytes: ...

    def message(self, message: bytes) -> bytes:
        return envelope(message)

    def update(self, update: Update) -> bytes:
        return self.message(update.printed(self.codec.form))

    def end(self, error: CardwrightError | None) -> bytes:
        """What follows the last message."""
        return b""

    def reply(self, message: bytes) -> Reply:
        return reply_with(self.message(message) + self.end(None), self.content_type)

    def refusal(self, error: CardwrightError) -> Reply:
        return reply_with(self.end(error), self.content_type)


class ConnectUnary(WireProtocol):
    def body_limit(self, limit: int) -> int:
        return limit

    def unwrap(self, request: Request, body: bytes, limit: int) -> bytes:
        return envelopes.decompress(body, request.header(b"content-encoding"), limit)

    def message(self, message: bytes) -> bytes:
        return message

    def refusal(self, error: CardwrightError) -> Reply:
        status = _CONNECT_STATUSES[_code(error)]
        reply = reply_with(orjson.dumps(_connect_error(error)), b"application/json", status)
        reply.headers.extend(advice(error))
        return reply


class ConnectStream(WireProtocol):
    def unwrap(self, request: Request, body: bytes, limit: int) -> bytes:
        return only_message(body, request.header(b"connect-content-encoding"), limit)

    def end(self, error: CardwrightError | None) -> bytes:
        ending = {"error": _connect_error(error)} if error else {}
        return envelope(orjson.dumps(ending), envelopes.END_OF_STREAM)


class GrpcWeb(WireProtocol):
    door = "grpc-web"

    def timeout(self, request: Request) -> float | None:
        if not (text := request.header(b"grpc-timeout")):
            return None
        if not (parts := _GRPC_TIMEOUT.fullmatch(text)):
            raise _bad_header("Grpc-Timeout")
        return int(parts[1]) * _GRPC_UNITS[parts[2]]

    def unwrap(self, request: Request, body: bytes, limit: int) -> bytes:
        return only_message(body, request.header(b"grpc-encoding"), limit)

    def end(self, error: CardwrightError | None) -> bytes:
        trailers = "grpc-status: 0\r\n"
        if error:
            trailers = (
                f"grpc-status: {_code(error).value}\r\n"
                f"grpc-message: {quote(error.message, _UNESCAPED)}\r\n"
                f"grpc-status-details-bin: {_unpadded(status_bytes(error, _code(error)))}\r\n"
            )
        return envelope(trailers.encode(), envelopes.TRAILERS)


class GrpcWebText(GrpcWeb):
    def body_limit(self, limit: int) -> int:
        return 2 * super().body_limit(limit)  # room for base64, in however many pieces

    def unwrap(self, request: Request, body: bytes, limit: int) -> bytes:
        return super().unwrap(request, envelopes.from_base64(body), limit)

    def message(self, message: bytes) -> bytes:
        return b64encode(super().message(message))

    def end(self, error: CardwrightError | None) -> bytes:
        return b64encode(super().end(error))

    def reply(self, message: bytes) -> Reply:
        """In one piece, which the plainest base64 decoder can read."""
        return reply_with(
            b64encode(super().message(message) + super().end(None)), self.content_type
        )


def _by_content_type(*protocols: WireProtocol) -> dict[bytes, WireProtocol]:
    return {protocol.content_type: protocol for protocol in protocols}


_GRPC_WEB = (
    GrpcWeb("application/grpc-web", PROTO),
    GrpcWeb("application/grpc-web+proto", PROTO),
    GrpcWeb("application/grpc-web+json", JSON),
    GrpcWebText("application/grpc-web-text", PROTO),
    GrpcWebText("application/grpc-web-text+proto", PROTO),
)
CONNECT_JSON = ConnectUnary("application/json", JSON)
FOR_CALLS = _by_content_type(ConnectUnary("application/proto", PROTO), CONNECT_JSON, *_GRPC_WEB)
FOR_STREAMS = _by_content_type(
    ConnectStream("application/connect+proto", PROTO),
    ConnectStream("application/connect+json", JSON),
    *_GRPC_WEB,
)


def _code(error: CardwrightError) -> StatusCode:
    """Both protocols have a status of their own for a message that is too large."""
    return StatusCode.RESOURCE_EXHAUSTED if error.reason == "TOO_LARGE" else code_of(error)


def _connect_error(error: CardwrightError) -> dict[str, Any]:
    info = error_info(error)
    value = _unpadded(ErrorInfo(**info).SerializeToString())
    return {
        "code": _code(error).name.lower(),
        "message": error.message,
        "details": [{"type": ERROR_INFO, "value": value, "debug": info}],
    }


def _unpadded(data: bytes) -> str:
    return b64encode(data).decode().rstrip("=")


def _bad_header(name: str) -> InvalidArgument:
    return InvalidArgument("BAD_REQUEST", f"The header {name} is malformed.", header=name)
