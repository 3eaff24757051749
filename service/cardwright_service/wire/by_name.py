"""Filling a message from the engine's value with the same field names.

Only the message's fields are read, so nothing leaves that the contract does not name.
`matching.py` makes sure that no field is passed over by mistake.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import chain
from operator import call
from typing import Any, TypeVar

from google.protobuf import message_factory
from google.protobuf.message import Message

from cardwright import Event
from cardwright.saving.codecs import values_of
from cardwright_api.v1 import event_pb2
from cardwright_service.wire.descriptors import Descriptor, Field, is_map, is_repeated
from cardwright_service.wire.moves import demand_message, move_message

M = TypeVar("M", bound=Message)
Encode = Callable[[Any], bytes]


def event_message(event: Event) -> event_pb2.Event:
    message = event_pb2.Event()
    fill(getattr(message, event.kind), event)
    return message


# The messages that are not filled by name.
CONVERTERS: dict[str, Callable[[Any], Any]] = {
    "Event": event_message,
    "Move": move_message,
    "Demand": demand_message,
    "Cards": lambda cards: {"cards": cards},
    "HandPoints": lambda points: {"points": points},
}


def fill(message: M, value: Any) -> M:
    message.MergeFromString(encoded(message.DESCRIPTOR, value))
    return message


def encoded(descriptor: Descriptor, value: Any) -> bytes:
    """Encoded messages merge when they are joined, so each part is encoded once and reused.

    That is several times faster than building the parts for every reply.
    """
    kind: type = type(value)
    return _encoder_of(descriptor, kind)(value)


@cache
def _encoder_of(descriptor: Descriptor, kind: type) -> Encode:
    shared = [field for field in descriptor.fields if hasattr(kind, field.name)]
    single = [field for field in shared if not _is_list(field)]
    lists = [field for field in shared if _is_list(field)]
    single_values, encode_singles = values_of([f.name for f in single]), [*map(_encoder, single)]
    list_values, encode_items = values_of([f.name for f in lists]), [*map(_encoder, lists)]

    def encode(value: Any) -> bytes:
        singles = map(call, encode_singles, single_values(value))
        return b"".join(chain(singles, *map(map, encode_items, list_values(value))))

    return encode


def _is_list(field: Field) -> bool:
    return is_repeated(field) and not is_map(field)


def _encoder(field: Field) -> Encode:
    """From a value, or one item of a list, to a message that has only that."""
    make = message_factory.GetMessageClass(field.containing_type)

    @lru_cache(maxsize=1024)
    def encode(value: Any) -> bytes:
        if value is None:
            return b""
        part = _converted(field, value)
        return make(**{field.name: [part] if _is_list(field) else part}).SerializeToString()

    return encode


def _converted(field: Field, value: Any) -> Any:
    if field.enum_type:
        return field.enum_type.values[0].name.replace("UNSPECIFIED", value.upper())
    if not field.message_type or is_map(field):
        return value
    if special := CONVERTERS.get(field.message_type.name):
        return special(value)
    return fill(message_factory.GetMessageClass(field.message_type)(), value)
