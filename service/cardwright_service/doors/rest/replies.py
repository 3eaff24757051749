"""Replies and refusals as proto3 JSON, with defaults printed."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import orjson
from google.protobuf.message import Message
from grpc import StatusCode

from cardwright import CardwrightError
from cardwright_service.refusals import DOMAIN, code_of
from cardwright_service.wire.descriptors import Descriptor, Field, is_repeated

Convert = Callable[[Any], Any]
Headers = list[tuple[bytes, bytes]]

_STATUSES = {
    StatusCode.INVALID_ARGUMENT: 400,
    StatusCode.FAILED_PRECONDITION: 400,
    StatusCode.UNAUTHENTICATED: 401,
    StatusCode.PERMISSION_DENIED: 403,
    StatusCode.NOT_FOUND: 404,
    StatusCode.UNIMPLEMENTED: 405,
    StatusCode.ABORTED: 409,
    StatusCode.RESOURCE_EXHAUSTED: 429,
    StatusCode.INTERNAL: 500,
    StatusCode.UNAVAILABLE: 503,
}
_STATUSES_BY_REASON = {"TOO_SLOW": 408, "TOO_LARGE": 413}
HTTP_STATUSES = sorted({*_STATUSES.values(), *_STATUSES_BY_REASON.values()})
ERROR_INFO = "type.googleapis.com/google.rpc.ErrorInfo"


class Reply(NamedTuple):
    status: int
    headers: Headers
    body: bytes


def message_json(message: Message) -> bytes:
    return orjson.dumps(_converter(message.DESCRIPTOR)(message))


def message_reply(message: Message) -> Reply:
    return _json_reply(200, message_json(message))


def refusal_reply(error: CardwrightError) -> Reply:
    code = code_of(error)
    status = _STATUSES_BY_REASON.get(error.reason) or _STATUSES[code]
    info = {"@type": ERROR_INFO, "reason": error.reason, "domain": DOMAIN}
    body = {
        "code": status,
        "status": code.name,
        "message": error.message,
        "details": [info | {"metadata": error.details}],
    }
    reply = _json_reply(status, orjson.dumps({"error": body}))
    if code is StatusCode.UNAUTHENTICATED:
        reply.headers.append((b"www-authenticate", b"Bearer"))
    elif code is StatusCode.UNIMPLEMENTED:
        reply.headers.append((b"allow", error.details["allowed"].encode()))
    elif code in (StatusCode.RESOURCE_EXHAUSTED, StatusCode.UNAVAILABLE):
        reply.headers.append((b"retry-after", error.details.get("retry_after", "1").encode()))
    return reply


def _json_reply(status: int, body: bytes) -> Reply:
    headers = [
        (b"content-type", b"application/json"),
        (b"content-length", b"%d" % len(body)),
        (b"cache-control", b"no-store"),
        (b"x-content-type-options", b"nosniff"),
    ]
    return Reply(status, headers, body)


@cache
def _converter(descriptor: Descriptor) -> Convert:
    """Derived once for each message, which makes it several times faster than `json_format`."""
    if descriptor.full_name == "google.protobuf.Timestamp":
        return lambda stamp: stamp.ToJsonString()
    defaults = {f.json_name: _default(f) for f in descriptor.fields if not f.has_presence}
    plan = {field: (field.json_name, _field_converter(field)) for field in descriptor.fields}

    def convert(message: Message) -> dict[str, Any]:
        data = defaults.copy()
        for field, value in message.ListFields():
            name, convert_value = plan[field]
            data[name] = convert_value(value) if convert_value else value
        return data

    return convert


def _default(field: Field) -> object:
    if is_repeated(field):
        return ()
    return field.enum_type.values[0].name if field.enum_type else field.default_value


def _field_converter(field: Field) -> Convert | None:
    convert: Convert
    if field.message_type:
        convert = _converter(field.message_type)
    elif field.enum_type:
        convert = {value.number: value.name for value in field.enum_type.values}.__getitem__
    else:
        # A slice is the quickest way from a repeated field to a list.
        return (lambda values: values[:]) if is_repeated(field) else None
    return (lambda values: list(map(convert, values[:]))) if is_repeated(field) else convert
