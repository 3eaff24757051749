"""The OpenAPI document's schemas: one for each message as it is sent, and as it is printed."""

from collections.abc import Iterator
from typing import Any

from google.protobuf.descriptor import FieldDescriptor

from cardwright_service.doors.rest.comments import comment_on, comments
from cardwright_service.wire.descriptors import (
    METHODS,
    STRUCT,
    TIMESTAMP,
    Descriptor,
    Field,
    map_values,
)

Json = dict[str, Any]

_STRING = {"type": "string"}
_INT32 = {"type": "integer", "format": "int32", "minimum": -(2**31), "maximum": 2**31 - 1}
_SCALARS: dict[int, Json] = {
    FieldDescriptor.TYPE_STRING: _STRING,
    FieldDescriptor.TYPE_INT32: _INT32,
    FieldDescriptor.TYPE_INT64: _STRING | {"format": "int64"},
    FieldDescriptor.TYPE_DOUBLE: {"type": "number", "format": "double"},
    FieldDescriptor.TYPE_BOOL: {"type": "boolean"},
}
# Protobuf cannot say that a message within a message is always there. A call's own reply has all
# of its messages, unless they are marked `optional`. So do these.
_ALWAYS_SET = {
    "CheckedGame.score",
    "GameSummary.update_time",
    "HeartsView.options",
    "MakaoView.options",
    "Moved.move",
    "Result.end_time",
    "ReviewedChoice.best",
    "ReviewedChoice.move",
    "SpadesView.options",
}
_REPLIES = {method.descriptor.output_type for method in METHODS.values() if not method.streams}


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


class Components:
    """Collects the schemas that are referred to."""

    def __init__(self) -> None:
        self.schemas: Json = {"Error": _ERROR}
        requests = (method.descriptor.input_type for method in METHODS.values())
        self._sent = {part for request in requests for part in _parts(request)}

    def message(self, descriptor: Descriptor, printed: bool) -> Json:
        """A request may leave out what a reply always has, so a message of both has two schemas."""
        if descriptor.full_name == TIMESTAMP:
            return _STRING | {"format": "date-time"}
        if descriptor.full_name == STRUCT:
            return {"type": "object", "additionalProperties": True}
        name = ("Printed" if printed and descriptor in self._sent else "") + descriptor.name
        if name not in self.schemas:
            self.schemas[name] = {
                "type": "object",
                "description": comments()[descriptor.name],
                "properties": {f.json_name: self._property(f, printed) for f in descriptor.fields},
            }
            always = [field.json_name for field in descriptor.fields if _always_printed(field)]
            if printed and always:
                self.schemas[name]["required"] = always
            if name.endswith("Request"):
                self.schemas[name]["additionalProperties"] = False
        return ref(name)

    def field(self, field: Field, printed: bool) -> Json:
        if values := map_values(field):
            return {"type": "object", "additionalProperties": self._value(values, printed)}
        value = self._value(field, printed)
        return {"type": "array", "items": value} if field.is_repeated else value

    def _property(self, field: Field, printed: bool) -> Json:
        schema = self.field(field, printed)
        if "$ref" in schema:
            schema = {"allOf": [schema]}  # a reference may have nothing beside it
        return schema | {"description": comment_on(field)}

    def _value(self, field: Field, printed: bool) -> Json:
        if field.message_type:
            return self.message(field.message_type, printed)
        if field.enum_type:
            return _STRING | {"enum": [value.name for value in field.enum_type.values]}
        return _SCALARS[field.type]


def ref(name: str, kind: str = "schemas") -> Json:
    return {"$ref": f"#/components/{kind}/{name}"}


def _always_printed(field: Field) -> bool:
    message = field.containing_type
    if message in _REPLIES and not field.containing_oneof:
        return True
    return not field.has_presence or f"{message.name}.{field.name}" in _ALWAYS_SET


def _parts(descriptor: Descriptor) -> Iterator[Descriptor]:
    yield descriptor
    for field in descriptor.fields:
        if field.message_type and field.message_type.full_name != STRUCT:
            yield from _parts(field.message_type)
