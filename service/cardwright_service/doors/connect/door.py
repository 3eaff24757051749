"""The Connect and gRPC-Web door, at /cardwright_api.v1.GameService/METHOD."""

import asyncio
from collections.abc import Awaitable
from typing import Any

from cardwright import CardwrightError
from cardwright_service.base.debts import Debt
from cardwright_service.base.limits import request_limit
from cardwright_service.base.refusals import Refusal, StatusCode, Unimplemented
from cardwright_service.calls import report
from cardwright_service.doors.answering import answer
from cardwright_service.doors.batching import end_stage
from cardwright_service.doors.connect.protocols import (
    CONNECT_JSON,
    FOR_CALLS,
    FOR_STREAMS,
    WireProtocol,
)
from cardwright_service.doors.http.compression import PUBLIC_CALL, compressed
from cardwright_service.doors.http.exchange import Reply, Request, Stream
from cardwright_service.doors.intake import Intake
from cardwright_service.doors.reading import UNKNOWN_METHOD, method_named
from cardwright_service.service import Service
from cardwright_service.wire.descriptors import METHODS, SERVICE, Method

PREFIX = f"/{SERVICE.full_name}/"
_PROTOCOLS = FOR_CALLS | FOR_STREAMS
# What Connect's specification asks for, where the request never became a call.
_STATUSES_BY_REASON = {"UNKNOWN_METHOD": 404, "WRONG_METHOD": 405, "BAD_CONTENT_TYPE": 415}


class _DeadlineExceeded(Refusal):
    code = StatusCode.DEADLINE_EXCEEDED


class ConnectDoor:
    def __init__(self, service: Service, intake: Intake) -> None:
        self._service = service
        self._intake = intake

    def body_limit(self, request: Request) -> int:
        return _protocol(request).body_limit(request_limit(_method_name(request)))

    async def respond(self, request: Request, body: bytes, debt: Debt) -> Reply | Stream:
        method, protocol = method_named(_method_name(request)), _protocol(request)
        _check_head(request, method)
        self._intake.admit()
        seconds = protocol.timeout(request)
        data = protocol.unwrap(request, body, request_limit(method.name))
        with self._intake.holding(len(data) - len(body)):  # what gzip has added
            message = protocol.codec.read(method.request, data)
            await end_stage()
            caller, form = request.caller(), protocol.codec.form
            call = answer(self._service, protocol.door, method.name, caller, message, form, debt)
            try:
                reply = await (call if seconds is None else _within(seconds, call))
            except CardwrightError as error:
                return protocol.refusal(error)
        if method.streams:
            return Stream(reply, protocol.content_type, protocol.update, protocol.end)
        reply = protocol.reply(reply)
        return compressed(request, reply) if method.name == PUBLIC_CALL else reply

    def refuse(self, request: Request, error: CardwrightError, started: float) -> Reply:
        name, protocol = _method_name(request), _protocol(request)
        report(protocol.door, name if name in METHODS else UNKNOWN_METHOD, started, "", error)
        status = _STATUSES_BY_REASON.get(error.reason)
        if status is None or (error.reason == "UNKNOWN_METHOD" and protocol.door == "grpc-web"):
            return protocol.refusal(error)
        return CONNECT_JSON.refusal(error)._replace(status=status)


def _method_name(request: Request) -> str:
    return request.path.removeprefix(PREFIX)


def _content_type(request: Request) -> bytes:
    return request.headers.get(b"content-type", b"").partition(b";")[0].strip().lower()


def _protocol(request: Request) -> WireProtocol:
    return _PROTOCOLS.get(_content_type(request), CONNECT_JSON)


def _check_head(request: Request, method: Method) -> None:
    if request.scope["method"] != "POST":
        raise Unimplemented("WRONG_METHOD", "This path takes POST.", allowed="POST")
    protocols = FOR_STREAMS if method.streams else FOR_CALLS
    if _content_type(request) not in protocols:
        allowed = b", ".join(protocols).decode()
        message = f"{method.name} takes one of these content types: {allowed}."
        raise Unimplemented("BAD_CONTENT_TYPE", message, allowed=allowed)


async def _within(seconds: float, call: Awaitable[Any]) -> Any:
    """Bounds a call, or the opening of a watch. A client ends an open watch itself."""
    try:
        async with asyncio.timeout(seconds):
            return await call
    except TimeoutError:
        message = "The call's deadline passed. A stored change may yet be saved."
        raise _DeadlineExceeded("DEADLINE_EXCEEDED", message) from None
