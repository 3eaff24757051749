"""What the service reads from the contract's descriptors."""

from functools import cache
from typing import Any, NamedTuple

from google.protobuf import message_factory
from google.protobuf.message import Message

from cardwright_api.v1 import game_service_pb2

# Protobuf's C and Python descriptors share no base class.
Descriptor = Any
Field = Any

TIMESTAMP = "google.protobuf.Timestamp"
STRUCT = "google.protobuf.Struct"
SERVICE = game_service_pb2.DESCRIPTOR.services_by_name["GameService"]


class Method(NamedTuple):
    name: str
    request: type[Message]
    streams: bool
    descriptor: Descriptor


METHODS = {
    method.name: Method(
        method.name,
        message_factory.GetMessageClass(method.input_type),
        method.server_streaming,
        method,
    )
    for method in SERVICE.methods
}


@cache
def is_map(field: Field) -> bool:
    return bool(field.message_type and field.message_type.GetOptions().map_entry)


def map_values(field: Field) -> Field | None:
    """If the field is a map, the field that describes its values."""
    return field.message_type.fields_by_name["value"] if is_map(field) else None


@cache
def has_items(field: Field) -> bool:
    """Whether it is a list that is printed item by item. Numbers are packed into one."""
    return field.is_repeated and not (is_map(field) or field.is_packed)


def optional(message: Any, name: str) -> Any:
    """An optional field's value, or None if it is unset."""
    return getattr(message, name) if message.HasField(name) else None
