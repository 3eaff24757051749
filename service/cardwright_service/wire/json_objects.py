"""A message as proto3 JSON data, with defaults printed."""

from collections.abc import Callable
from functools import cache
from typing import Any

from google.protobuf.descriptor import FieldDescriptor
from google.protobuf.message import Message

from cardwright_service.wire.descriptors import (
    STRUCT,
    TIMESTAMP,
    Descriptor,
    Field,
    map_values,
)

Convert = Callable[[Any], Any]


def message_object(message: Message) -> dict[str, Any]:
    printed: dict[str, Any] = _converter(message.DESCRIPTOR)(message)
    return printed


def struct_object(struct: Any) -> dict[str, Any]:
    """A `Struct` holds every number as a double. Here a whole one is an `int` again."""
    return {name: _plain(value) for name, value in sorted(struct.fields.items())}


def _plain(value: Any) -> Any:
    match kind := value.WhichOneof("kind"):
        case None | "null_value":
            return None
        case "number_value" if value.number_value.is_integer():
            return int(value.number_value)
        case "struct_value":
            return struct_object(value.struct_value)
        case "list_value":
            return [_plain(item) for item in value.list_value.values]
    return getattr(value, kind)


@cache
def _converter(descriptor: Descriptor) -> Convert:
    """Derived once for each message, which makes it several times faster than `json_format`."""
    if descriptor.full_name == TIMESTAMP:
        return lambda stamp: stamp.ToJsonString()
    if descriptor.full_name == STRUCT:
        return struct_object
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
    if field.is_repeated:
        return {} if map_values(field) else ()
    convert = _value_converter(field)
    return convert(field.default_value) if convert else field.default_value


def _field_converter(field: Field) -> Convert | None:
    if values := map_values(field):
        each = _value_converter(values) or (lambda value: value)
        return lambda pairs: {key: each(pairs[key]) for key in sorted(pairs)}
    convert = _value_converter(field)
    if not field.is_repeated:
        return convert
    # A slice is the quickest way from a repeated field to a list.
    return (lambda items: list(map(convert, items[:]))) if convert else (lambda items: items[:])


def _value_converter(field: Field) -> Convert | None:
    if field.message_type:
        return _converter(field.message_type)
    if field.enum_type:
        return {value.number: value.name for value in field.enum_type.values}.__getitem__
    return str if field.type == FieldDescriptor.TYPE_INT64 else None
