"""Reading a call's message from an HTTP request."""

from typing import Any

from flask import Request
from google.protobuf.message import Message

from cardwright.errors import excerpt
from cardwright_api.v1.game_service_pb2 import WatchGameResponse
from cardwright_service.base.refusals import bad_field
from cardwright_service.doors import fast_json
from cardwright_service.doors.reading import json_object
from cardwright_service.doors.rest.routes import Route
from cardwright_service.doors.schemas import validated

_FLAGS = {"true": True, "false": False}


def read_request(route: Route, request: Request, from_path: dict[str, str]) -> Message:
    """The content type is ignored, because curl's default is not JSON."""
    descriptor = route.method.request.DESCRIPTOR
    data = json_object(request.get_data(), fast_json.loads) if route.has_body else {}
    if request.query_string:
        data = _read_query(route, request) | data
    fields = validated(descriptor, data)
    for name, value in from_path.items():
        if fields.setdefault(name, value) not in (value, ""):
            raise bad_field(name, "differs from the one in the path")
    if route.method.streams and (resume := request.headers.get("Last-Event-ID")):
        version, _, tag = resume.partition(":")
        last = validated(descriptor, {"after_version": version})
        # The header wins, as a reader reconnects to the URL that it began with.
        if tag or fields.get("after_version") not in (None, last["after_version"]):
            last["after_tag"] = tag
        fields |= last
    return route.method.request(**fields | from_path)


def event_id(message: WatchGameResponse) -> str:
    """What comes back as Last-Event-ID. The tag shows whether the store has since gone back."""
    return f"{message.version}:{message.tag}"


def _read_query(route: Route, request: Request) -> dict[str, Any]:
    fields = {
        spelling: field
        for field in route.method.request.DESCRIPTOR.fields
        for spelling in (field.name, field.json_name)
    }
    data: dict[str, Any] = {}
    for name, texts in request.args.lists():
        field, values = fields.get(name), list[Any](texts)
        if field and field.type == field.TYPE_BOOL:
            values = [_FLAGS.get(text.lower(), text) for text in texts]
        if field and field.is_repeated:
            data[name] = values
        elif len(values) > 1:
            raise bad_field(excerpt(name), "is given twice")
        else:
            data[name] = values[0]
    return data
