"""Reading a call's message from an HTTP request, as people really send them."""

import json
from typing import Any

import orjson
from flask import Request
from google.protobuf.message import Message

from cardwright.errors import excerpt
from cardwright_service.doors.rest.routes import Route
from cardwright_service.doors.rest.schemas import validated
from cardwright_service.refusals import InvalidArgument, bad_field
from cardwright_service.server.limits import JSON_DEPTH

_FLAGS = {"true": True, "false": False}


def read_request(route: Route, request: Request, from_path: dict[str, str]) -> Message:
    """The content type is ignored, because curl's default is not JSON."""
    descriptor = route.method.request.DESCRIPTOR
    data = _read_json(request.get_data()) if route.has_body else {}
    if request.query_string:
        data = _read_query(route, request) | data
    fields = validated(descriptor, data)
    for name, value in from_path.items():
        if fields.setdefault(name, value) not in (value, ""):
            raise bad_field(name, "differs from the one in the path")
    if route.method.streams and (resume := request.headers.get("Last-Event-ID")):
        fields |= validated(descriptor, {"after_version": resume})
    return route.method.request(**fields | from_path)


def _read_query(route: Route, request: Request) -> dict[str, Any]:
    flags = {
        spelling
        for field in route.method.request.DESCRIPTOR.fields
        if field.type == field.TYPE_BOOL
        for spelling in (field.name, field.json_name)
    }
    data: dict[str, Any] = {}
    for name, values in request.args.lists():
        if len(values) > 1:
            raise bad_field(excerpt(name), "is given twice")
        data[name] = _FLAGS.get(values[0].lower(), values[0]) if name in flags else values[0]
    return data


def _read_json(body: bytes) -> dict[str, Any]:
    try:
        if not body.startswith(b'{"'):
            # Windows tools add a byte-order mark, or write UTF-16.
            body = body.decode(json.detect_encoding(body)).strip().encode() or b"{}"
        data = orjson.loads(body)
    except UnicodeError:
        raise _bad_json("The body is not UTF-8.") from None
    except orjson.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise _bad_json(f"The body is not JSON: {error.msg} at {where}.") from None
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
