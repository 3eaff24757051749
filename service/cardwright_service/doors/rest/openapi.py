"""The OpenAPI document, from the contract's descriptors and comments."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any

from google.protobuf.descriptor_pb2 import FileDescriptorSet

from cardwright import __version__
from cardwright_service.doors.printing import STATUSES, STATUSES_BY_REASON
from cardwright_service.doors.rest.routes import ROUTES, Route
from cardwright_service.doors.schemas import TIMESTAMP, map_values
from cardwright_service.wire.descriptors import SERVICE, Descriptor, Field, is_repeated

Json = dict[str, Any]

_REFUSAL_STATUSES = sorted({*STATUSES.values(), *STATUSES_BY_REASON.values()})
_STRING = {"type": "string"}
_INT32 = {"type": "integer", "format": "int32", "minimum": -(2**31), "maximum": 2**31 - 1}
_EXAMPLES: Json = {
    "CreateGame": {"ruleset": "hearts", "stored": True, "seats": [{}, *[{"bot": "tactics"}] * 3]},
    "Deal": {"seat": 0},
    "MakeMove": {"seat": 0, "move": {"text": "2C"}},
    "PassCards": {"seat": 0, "cards": ["QS", "KS", "AH"]},
    "Play": {"seat": 0, "cards": ["2C"]},
    "Bid": {"seat": 0, "tricks": 4},
}


def _object(**properties: Json) -> Json:
    return {"type": "object", "properties": properties, "required": list(properties)}


_ERROR_INFO = _object(
    **{"@type": _STRING},
    reason=_STRING | {"description": "The stable code, such as MUST_FOLLOW_SUIT."},
    domain=_STRING,
    metadata={"type": "object", "additionalProperties": _STRING},
)
_ERROR = _object(
    error=_object(
        code=_INT32,
        status=_STRING,
        message=_STRING,
        details={"type": "array", "items": _ERROR_INFO},
    )
)


@cache
def openapi_document() -> Json:
    schemas: Json = {"Error": _ERROR}
    paths: Json = {}
    for route in ROUTES:
        fields = route.method.request.DESCRIPTOR.fields_by_name
        path = route.path.format(**{n: f"{{{fields[n].json_name}}}" for n in route.path_fields})
        paths.setdefault(path, {})[route.verb.lower()] = _operation(route, schemas)
    return {
        "openapi": "3.0.3",
        "info": {
            "title": "Cardwright",
            "version": __version__,
            "description": _comments()[SERVICE.name],
        },
        "paths": paths,
        "components": {
            "schemas": schemas,
            "responses": {"Refusal": _response("A refusal.", "application/json", _ref("Error"))},
            "securitySchemes": {
                "gameKey": {"type": "http", "scheme": "bearer"},
                "apiKey": {"type": "apiKey", "in": "header", "name": "X-Api-Key"},
            },
        },
    }


def _operation(route: Route, schemas: Json) -> Json:
    method, request = route.method, route.method.request.DESCRIPTOR
    summary, _, description = _comments()[f"{SERVICE.name}.{method.name}"].partition("\n")
    reply = method.descriptor.output_type
    media = "text/event-stream" if method.streams else "application/json"
    is_second = sum(other.method is method for other in ROUTES) > 1 and not route.has_body
    refusals = {str(status): _ref("Refusal", "responses") for status in _REFUSAL_STATUSES}
    operation = {
        "operationId": method.name + ("Stored" if is_second else ""),
        "tags": [SERVICE.name],
        "summary": summary,
        "description": description,
        "security": [{"gameKey": []}] if route.path_fields else [{}, {"apiKey": []}],
        "parameters": list(_parameters(route, schemas)),
        "responses": {
            "200": _response(_comments()[reply.name], media, _message(reply, schemas)),
            **refusals,
        },
    }
    if route.has_body:
        body = {"schema": _message(request, schemas), "example": _EXAMPLES.get(method.name, {})}
        operation["requestBody"] = {"content": {"application/json": body}}
    return operation


def _parameters(route: Route, schemas: Json) -> Iterator[Json]:
    for field in route.method.request.DESCRIPTOR.fields:
        in_path = field.name in route.path_fields
        if in_path or not (route.has_body or field.name == "state"):
            yield {
                "name": field.json_name,
                "in": "path" if in_path else "query",
                "required": in_path,
                "description": _comment_on(field),
                "schema": _value(field, schemas),
            }


def _message(descriptor: Descriptor, schemas: Json) -> Json:
    if descriptor.full_name == TIMESTAMP:
        return _STRING | {"format": "date-time"}
    if descriptor.name not in schemas:
        schema = {"type": "object", "description": _comments()[descriptor.name]}
        schemas[descriptor.name] = schema | {
            "properties": {field.json_name: _field(field, schemas) for field in descriptor.fields}
        }
        if descriptor.name.endswith("Request"):
            schemas[descriptor.name]["additionalProperties"] = False
    return _ref(descriptor.name)


def _field(field: Field, schemas: Json) -> Json:
    values = map_values(field)
    value = _value(values or field, schemas)
    if values:
        value = {"type": "object", "additionalProperties": value}
    elif is_repeated(field):
        value = {"type": "array", "items": value}
    elif "$ref" in value:
        value = {"allOf": [value]}  # a reference may have nothing beside it
    return value | {"description": _comment_on(field)}


def _value(field: Field, schemas: Json) -> Json:
    if field.message_type:
        return _message(field.message_type, schemas)
    if field.enum_type:
        return _STRING | {"enum": [value.name for value in field.enum_type.values]}
    kinds: dict[int, Json] = {
        field.TYPE_STRING: _STRING,
        field.TYPE_INT32: _INT32,
        field.TYPE_INT64: _STRING | {"format": "int64"},
        field.TYPE_DOUBLE: {"type": "number", "format": "double"},
        field.TYPE_BOOL: {"type": "boolean"},
    }
    return kinds[field.type]


def _response(description: str, media: str, schema: Json) -> Json:
    return {"description": description, "content": {media: {"schema": schema}}}


def _ref(name: str, kind: str = "schemas") -> Json:
    return {"$ref": f"#/components/{kind}/{name}"}


def _comment_on(field: Field) -> str:
    return _comments()[f"{field.containing_type.name}.{field.name}"]


@cache
def _comments() -> dict[str, str]:
    """The comment on each message, service, field and call, by "Name" or "Name.member"."""
    data = (files("cardwright_api.v1") / "comments.binpb").read_bytes()
    comments = {}
    for file in FileDescriptorSet.FromString(data).file:
        for location in file.source_code_info.location:
            if location.leading_comments:
                lines = (line.strip() for line in location.leading_comments.splitlines())
                comments[_name_at(file, location.path)] = "\n".join(lines)
    return comments


def _name_at(element: Any, path: Any) -> str:
    """A path alternates field numbers and indexes, from the file down."""
    names = []
    for number, index in zip(path[::2], path[1::2], strict=True):
        element = getattr(element, element.DESCRIPTOR.fields_by_number[number].name)[index]
        names.append(element.name)
    return ".".join(names)
