"""Reading a call's request from protobuf, or from JSON as people really send it."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from google.protobuf.message import DecodeError, Message

from cardwright.errors import excerpt
from cardwright_service.base.limits import JSON_DEPTH, request_limit, too_large
from cardwright_service.base.refusals import InvalidArgument, Unimplemented
from cardwright_service.doors.schemas import validated
from cardwright_service.wire.descriptors import METHODS, Method

M = TypeVar("M", bound=Message)
Loads = Callable[[bytes], Any]

UNKNOWN_METHOD = "unknown"  # in the log and the metrics, where no caller's text may go


def method_named(name: str) -> Method:
    if name not in METHODS:
        name = excerpt(name)
        raise Unimplemented("UNKNOWN_METHOD", f'There is no call "{name}".', method=name)
    return METHODS[name]


def check_size(method: Method, size: int) -> None:
    if size > (limit := request_limit(method.name)):
        raise too_large("request", limit)


def from_protobuf(kind: type[M], data: bytes) -> M:
    try:
        return kind.FromString(data)
    except DecodeError:
        raise InvalidArgument("BAD_MESSAGE", f"The request is not a {kind.__name__}.") from None


def from_json(kind: type[M], data: bytes, loads: Loads) -> M:
    return from_object(kind, json_object(data, loads))


def from_object(kind: type[M], fields: dict[str, Any]) -> M:
    return kind(**validated(kind.DESCRIPTOR, fields))


def json_object(body: bytes, loads: Loads) -> dict[str, Any]:
    try:
        if not body.startswith(b'{"'):
            # Windows tools add a byte-order mark, or write UTF-16.
            body = body.decode(json.detect_encoding(body)).strip().encode() or b"{}"
        data = loads(body)
    except UnicodeError:
        raise _bad_json("The body is not UTF-8.") from None
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise _bad_json(f"The body is not JSON: {error.msg} at {where}.") from None
    except (ValueError, RecursionError):
        raise _bad_json("The body holds a number or a nesting that is out of range.") from None
    if not isinstance(data, dict):
        raise _bad_json("The body must be a JSON object.")
    if body.count(b"{") + body.count(b"[") > JSON_DEPTH and _too_deep(data):
        raise _bad_json(f"The body nests deeper than {JSON_DEPTH} levels.")
    return data


def _too_deep(data: dict[str, Any]) -> bool:
    level: list[Any] = [data]
    for _ in range(JSON_DEPTH):
        parts = (p for v in level for p in (v.values() if isinstance(v, dict) else v))
        level = [part for part in parts if isinstance(part, dict | list)]
    return bool(level)


def _bad_json(message: str) -> InvalidArgument:
    return InvalidArgument("BAD_JSON", message)
