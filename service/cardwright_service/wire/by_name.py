"""Printing the engine's value as the message with the same field names.

Only the message's fields are read, so nothing leaves that the contract does not name.
`matching.py` makes sure that no field is passed over by mistake.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from operator import call
from typing import Any, TypeVar

from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass
from google.protobuf.timestamp_pb2 import Timestamp

from cardwright.saving.codecs import values_of
from cardwright_api.v1.result_pb2 import Result
from cardwright_service.wire.descriptors import Descriptor, Field, has_items, is_map
from cardwright_service.wire.formats import PROTOBUF, Format
from cardwright_service.wire.moves import demand_message, move_message

M = TypeVar("M", bound=Message)
Print = Callable[[Any], bytes]

_CACHED = 1024  # members of each field, and as many items

# The messages that are not printed by name.
CONVERTERS: dict[str, Callable[[Any], Any]] = {
    "Move": move_message,
    "Demand": demand_message,
    "Cards": lambda cards: {"cards": cards},
    "HandPoints": lambda points: {"points": points},
    "Result": Result.FromString,
    "Timestamp": lambda ms: Timestamp(seconds=ms // 1000, nanos=ms % 1000 * 10**6),
}


def fill(message: M, value: Any) -> M:
    message.MergeFromString(_members(PROTOBUF, message.DESCRIPTOR, value))
    return message


@cache
def printer(form: Format, message: Descriptor, kind: type, but: tuple[str, ...] = ()) -> Print:
    """From a value of this kind, to the members of the fields that it shares with the message."""
    fields = [f for f in message.fields if hasattr(kind, f.name) and f.name not in but]
    values = values_of([field.name for field in fields])
    printers = [_member_printer(form, field) for field in fields]
    return lambda value: b"".join(map(call, printers, values(value)))


def given(form: Format, message: Descriptor, **values: Any) -> bytes:
    """The members of the fields named."""
    fields = message.fields_by_name
    return b"".join([_member_printer(form, fields[name])(value) for name, value in values.items()])


def _members(form: Format, message: Descriptor, value: Any) -> bytes:
    kind: type = type(value)
    return printer(form, message, kind)(value)


@cache
def _member_printer(form: Format, field: Field) -> Print:
    """Equal values must print alike, because what they print is cached."""
    item, join = _item_printer(form, field), form.joining(field)
    if has_items(field):
        cached_item = lru_cache(_CACHED)(item)
        return lru_cache(_CACHED)(lambda values: join(map(cached_item, values)))
    may_be_absent = field.has_presence
    return lru_cache(_CACHED)(
        lambda value: b"" if value is None and may_be_absent else join([item(value)])
    )


def _item_printer(form: Format, field: Field) -> Print:
    part = field.message_type
    if part and part.name not in CONVERTERS and not is_map(field):
        nest = form.nesting(field)
        return lambda value: nest(_members(form, part, value))
    make = GetMessageClass(field.containing_type)

    def item(value: Any) -> bytes:
        if value is None:
            return form.item(make(), field)
        if field.is_repeated and not is_map(field):
            parts = [_converted(field, each) for each in ([value] if has_items(field) else value)]
            return form.item(make(**{field.name: parts}), field)
        return form.item(make(**{field.name: _converted(field, value)}), field)

    return item


def _converted(field: Field, value: Any) -> Any:
    if field.enum_type:
        return field.enum_type.values[0].name.replace("UNSPECIFIED", value.upper())
    special = field.message_type and CONVERTERS.get(field.message_type.name)
    return special(value) if special else value
