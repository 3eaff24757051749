"""One HTTP request and its answer, as a door sees them."""

from collections.abc import Callable
from http import HTTPStatus
from typing import NamedTuple, Protocol

import orjson
from starlette.types import Scope

from cardwright import CardwrightError
from cardwright_service.base.debts import Debt
from cardwright_service.base.refusals import StatusCode, code_of
from cardwright_service.doors.errors import error_object
from cardwright_service.live.watchers import Watcher
from cardwright_service.tables.access import Caller
from cardwright_service.wire.updates import Update

Headers = list[tuple[bytes, bytes]]

_PRIVATE = [(b"cache-control", b"no-store"), (b"x-content-type-options", b"nosniff")]


class Reply(NamedTuple):
    status: int
    headers: Headers
    body: bytes


class Stream(NamedTuple):
    """A watch, and how to write it."""

    watcher: Watcher
    content_type: bytes
    write_update: Callable[[Update], bytes]
    write_end: Callable[[CardwrightError | None], bytes]

    @property
    def headers(self) -> Headers:
        return [(b"content-type", self.content_type), (b"x-accel-buffering", b"no"), *_PRIVATE]


class Request:
    """The head of a request. Its body is read only once a door has said how large it may be."""

    __slots__ = ("headers", "path", "scope")

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.path: str = scope["path"]
        self.headers: dict[bytes, bytes] = {}
        for name, value in scope["headers"]:
            repeated = name in self.headers
            self.headers[name] = self.headers[name] + b"," + value if repeated else value

    def header(self, name: bytes) -> str:
        return self.headers.get(name, b"").decode("latin-1")

    def caller(self) -> Caller:
        client = self.scope["client"]
        return Caller(
            self.header(b"authorization"),
            self.header(b"x-api-key"),
            client[0] if client else "",
            self.header(b"x-forwarded-for"),
        )


class HttpDoor(Protocol):
    def body_limit(self, request: Request) -> int: ...

    async def respond(self, request: Request, body: bytes, debt: Debt) -> Reply | Stream: ...

    def refuse(self, request: Request, error: CardwrightError, started: float) -> Reply:
        """Report a request whose body could not be read, and say why in the door's own form."""


def reply_with(body: bytes, content_type: bytes, status: int = 200) -> Reply:
    headers = [(b"content-type", content_type), (b"content-length", b"%d" % len(body)), *_PRIVATE]
    return Reply(status, headers, body)


def refusal_reply(error: CardwrightError) -> Reply:
    """In REST's form, which also serves where no other door is being spoken to."""
    printed = error_object(error)
    reply = reply_with(orjson.dumps({"error": printed}), b"application/json", printed["code"])
    reply.headers.extend(advice(error))
    return reply


def refusal_bytes(error: CardwrightError) -> bytes:
    """The whole response, for a connection that is closed before any door has seen it."""
    status, headers, body = refusal_reply(error)
    lines = [f"HTTP/1.1 {status} {HTTPStatus(status).phrase}".encode()]
    lines += [b": ".join(header) for header in (*headers, (b"connection", b"close"))]
    return b"\r\n".join([*lines, b"", body])


def advice(error: CardwrightError) -> Headers:
    """The headers that HTTP expects beside a refusal."""
    code = code_of(error)
    if code is StatusCode.UNAUTHENTICATED:
        return [(b"www-authenticate", b"Bearer")]
    if code in (StatusCode.RESOURCE_EXHAUSTED, StatusCode.UNAVAILABLE):
        return [(b"retry-after", error.details.get("retry_after", "1").encode())]
    if error.reason == "WRONG_METHOD":
        return [(b"allow", error.details["allowed"].encode())]
    return []
