"""Replies and refusals as proto3 JSON, with defaults printed."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

import orjson
from google.protobuf.descriptor import FieldDescriptor
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass
from grpc import StatusCode

from cardwright import CardwrightError
from cardwright_service.doors.schemas import TIMESTAMP, map_values
from cardwright_service.refusals import DOMAIN, code_of
from cardwright_service.wire.descriptors import Descriptor, Field, is_repeated

Convert = Callable[[Any], Any]

STATUSES = {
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
STATUSES_BY_REASON = {"TOO_SLOW": 408, "TOO_LARGE": 413}
ERROR_INFO = "google.rpc.ErrorInfo"
_KEPT_PARTS = 1024  # of each kind
_KEPT_PART_BYTES = 160


def message_object(message: Message) -> dict[str, Any]:
    printed: dict[str, Any] = _converter(message.DESCRIPTOR)(message)
    return printed


def message_json(message: Message) -> bytes:
    return orjson.dumps(_converter(message.DESCRIPTOR)(message))


def error_info(error: CardwrightError) -> dict[str, Any]:
    return {"reason": error.reason, "domain": DOMAIN, "metadata": error.details}


def error_object(error: CardwrightError) -> dict[str, Any]:
    """A google.rpc.Status as Google's REST APIs print it, with an HTTP status as its code."""
    code = code_of(error)
    return {
        "code": STATUSES_BY_REASON.get(error.reason) or STATUSES[code],
        "status": code.name,
        "message": error.message,
        "details": [{"@type": f"type.googleapis.com/{ERROR_INFO}"} | error_info(error)],
    }


@cache
def _converter(descriptor: Descriptor) -> Convert:
    """Derived once for each message, which makes it several times faster than `json_format`."""
    defaults = {f.json_name: _default(f) for f in descriptor.fields if not f.has_presence}
    plan = {field: (field.json_name, _field_converter(field)) for field in descriptor.fields}

    def convert(message: Message) -> dict[str, Any]:
        data = defaults.copy()
        for field, value in message.ListFields():
            name, convert_value = plan[field]
            data[name] = convert_value(value) if convert_value else value
        return data

    return convert


@cache
def _part_converter(descriptor: Descriptor) -> Convert:
    """For a message within a message. Seats, moves and options recur, so their JSON is kept."""
    if descriptor.full_name == TIMESTAMP:
        return lambda stamp: stamp.ToJsonString()
    kind, convert = GetMessageClass(descriptor), _converter(descriptor)

    @lru_cache(_KEPT_PARTS)
    def kept(data: bytes) -> orjson.Fragment:
        # As text, because orjson's bytes hold on to a whole buffer.
        return orjson.Fragment(orjson.dumps(convert(kind.FromString(data))).decode())

    def convert_part(part: Message) -> object:
        data = part.SerializeToString()
        return kept(data) if len(data) <= _KEPT_PART_BYTES else convert(part)

    return convert_part


def _default(field: Field) -> object:
    if is_repeated(field):
        return {} if map_values(field) else ()
    convert = _value_converter(field)
    return convert(field.default_value) if convert else field.default_value


def _field_converter(field: Field) -> Convert | None:
    if values := map_values(field):
        each = _value_converter(values) or (lambda value: value)
        return lambda pairs: {key: each(pairs[key]) for key in sorted(pairs)}
    convert = _value_converter(field)
    if not is_repeated(field):
        return convert
    # A slice is the quickest way from a repeated field to a list.
    return (lambda items: list(map(convert, items[:]))) if convert else (lambda items: items[:])


def _value_converter(field: Field) -> Convert | None:
    if field.message_type:
        return _part_converter(field.message_type)
    if field.enum_type:
        return {value.number: value.name for value in field.enum_type.values}.__getitem__
    return str if field.type == FieldDescriptor.TYPE_INT64 else None
