"""What the service reads from the contract's descriptors."""

from typing import Any, NamedTuple

from google.protobuf import message_factory
from google.protobuf.message import Message

from cardwright_api.v1 import game_service_pb2

# Protobuf's C and Python descriptors share no base class.
Descriptor = Any
Field = Any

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


def is_repeated(field: Field) -> bool:
    # Protobuf 6.32 added `is_repeated`, and 7 removed `label`.
    if hasattr(field, "is_repeated"):
        return bool(field.is_repeated)
    return bool(field.label == field.LABEL_REPEATED)


def is_map(field: Field) -> bool:
    return bool(field.message_type and field.message_type.GetOptions().map_entry)


def optional(message: Any, name: str) -> Any:
    """An optional field's value, or None if it is unset."""
    return getattr(message, name) if message.HasField(name) else None
