"""Calls over REST, by the routes that the contract's descriptors give."""

import json
import socket
import ssl
from collections.abc import AsyncGenerator, Callable, Generator, Iterator
from contextlib import aclosing, closing, contextmanager, suppress
from functools import cache, partial
from string import Formatter
from typing import Any, NamedTuple
from urllib.parse import quote

import httpx
from google.api import annotations_pb2
from google.protobuf import json_format
from google.protobuf.descriptor import MethodDescriptor
from google.protobuf.message import Message

from cardwright_api.v1 import game_service_pb2 as api
from cardwright_client.errors import CardwrightError, NotSent
from cardwright_client.transport import (
    SILENCE_SECONDS,
    Cancel,
    Endpoint,
    Headers,
    ReplyT,
    method_of,
    stream_ended,
)

_Http = httpx.Client | httpx.AsyncClient

# What a proxy means by an answer of its own.
_PROXY_STATUSES = {429: "RESOURCE_EXHAUSTED"} | dict.fromkeys((502, 503, 504), "UNAVAILABLE")


class _Route(NamedTuple):
    verb: str
    path: str  # such as "/v1/games/{game_id}:deal"
    path_fields: tuple[str, ...]
    has_body: bool


class RestTransport:
    def __init__(self, endpoint: Endpoint) -> None:
        self._http = httpx.Client(**_settings(endpoint))

    def call(self, request: Message, reply_type: type[ReplyT], headers: Headers) -> ReplyT:
        with _reaching(self._http):
            return _reply(self._http.send(_request(self._http, request, headers)), reply_type)

    def watch(
        self, request: api.WatchGameRequest, headers: Headers, opened: Callable[[Cancel], None]
    ) -> Generator[api.WatchGameResponse, None, None]:
        sent, events = _request(self._http, request, headers), _EventStream()
        with _reaching(self._http), closing(self._http.send(sent, stream=True)) as response:
            if not response.is_success:
                response.read()
                raise _refusal(response)
            opened(partial(_hang_up, response))
            for chunk in response.iter_bytes():
                yield from events.feed(chunk)
        raise stream_ended()

    def close(self) -> None:
        self._http.close()


class AsyncRestTransport:
    def __init__(self, endpoint: Endpoint) -> None:
        self._http = httpx.AsyncClient(**_settings(endpoint))

    async def call(self, request: Message, reply_type: type[ReplyT], headers: Headers) -> ReplyT:
        with _reaching(self._http):
            return _reply(await self._http.send(_request(self._http, request, headers)), reply_type)

    async def watch(
        self, request: api.WatchGameRequest, headers: Headers
    ) -> AsyncGenerator[api.WatchGameResponse, None]:
        sent, events = _request(self._http, request, headers), _EventStream()
        with _reaching(self._http):
            async with aclosing(await self._http.send(sent, stream=True)) as response:
                if not response.is_success:
                    await response.aread()
                    raise _refusal(response)
                async for chunk in response.aiter_bytes():
                    for message in events.feed(chunk):
                        yield message
        raise stream_ended()

    async def close(self) -> None:
        await self._http.aclose()


class _EventStream:
    """It splits lines itself, as httpx would also break at a U+2028 in a player's name."""

    _rest = b""

    def feed(self, chunk: bytes) -> Iterator[api.WatchGameResponse]:
        *lines, self._rest = (self._rest + chunk).split(b"\n")
        for line in lines:
            if line.startswith(b"data:"):
                yield _parse(line.removeprefix(b"data:"), api.WatchGameResponse)
            elif line.startswith(b":"):
                yield api.WatchGameResponse(heartbeat=True)


def _settings(endpoint: Endpoint) -> dict[str, Any]:
    return dict(
        base_url=endpoint.address,
        verify=ssl.create_default_context(cadata=endpoint.ca) if endpoint.ca else True,
        timeout=endpoint.timeout,
        # Each watch holds a connection, and must not starve the moves.
        limits=httpx.Limits(max_connections=None),
    )


def _request(http: _Http, request: Message, headers: Headers) -> httpx.Request:
    method = method_of(request)
    route = _route(method)
    fields = json_format.MessageToDict(request, preserving_proto_field_name=True)
    path = route.path.format_map(
        {name: quote(fields.pop(name, ""), safe="") for name in route.path_fields}
    )
    extra: dict[str, Any] = {"json" if route.has_body else "params": fields}
    if method.server_streaming:
        extra["timeout"] = httpx.Timeout(http.timeout.connect, read=SILENCE_SECONDS)
    return http.build_request(route.verb, path, headers=headers, **extra)


@contextmanager
def _reaching(http: _Http) -> Iterator[None]:
    try:
        yield
    except httpx.RequestError as failure:
        late = isinstance(failure, httpx.TimeoutException)
        message = f"No answer from {http.base_url}: {failure}"
        unsent = isinstance(failure, httpx.ConnectError | httpx.ConnectTimeout)
        kind = NotSent if unsent else CardwrightError
        raise kind("DEADLINE_EXCEEDED" if late else "UNAVAILABLE", message) from None


@cache
def _route(method: MethodDescriptor) -> _Route:
    rule: Any = method.GetOptions().Extensions[annotations_pb2.http]
    verb = rule.WhichOneof("pattern")
    path = getattr(rule, verb)
    names = tuple(name for _, name, _, _ in Formatter().parse(path) if name)
    return _Route(verb.upper(), path, names, bool(rule.body))


def _hang_up(response: httpx.Response) -> None:
    """Unlike closing the response, this wakes a thread that is reading it."""
    if not response.is_closed:
        line = response.extensions["network_stream"].get_extra_info("socket")
        with suppress(OSError):
            line.shutdown(socket.SHUT_RDWR)


def _reply(response: httpx.Response, reply_type: type[ReplyT]) -> ReplyT:
    if not response.is_success:
        raise _refusal(response)
    return _parse(response.content, reply_type)


def _parse(text: bytes, reply_type: type[ReplyT]) -> ReplyT:
    try:
        return json_format.Parse(text, reply_type(), ignore_unknown_fields=True)
    except (json_format.ParseError, UnicodeDecodeError):
        raise CardwrightError("UNKNOWN", "The reply is not from a Cardwright service.") from None


def _refusal(response: httpx.Response) -> CardwrightError:
    try:
        error = json.loads(response.content)["error"]
        info = next(detail for detail in error["details"] if "reason" in detail)
        return CardwrightError(
            error["status"], error["message"], info["reason"], info.get("metadata")
        )
    except (ValueError, LookupError, TypeError, StopIteration):
        code = response.status_code
        message = f"HTTP {code} {response.reason_phrase}, and not from a Cardwright service."
        return CardwrightError(_PROXY_STATUSES.get(code, "UNKNOWN"), message)
