"""Printing the engine's value as the message with the same field names.

Only the message's fields are read, so nothing leaves that the contract does not name.
`matching.py` makes sure that no field is passed over by mistake.
"""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from operator import call
from typing import Any, TypeVar

from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass
from google.protobuf.timestamp_pb2 import Timestamp

from cardwright.saving.codecs import values_of
from cardwright_api.v1.result_pb2 import Result
from cardwright_service.wire.descriptors import Descriptor, Field, has_items, is_map, is_repeated
from cardwright_service.wire.formats import PROTOBUF, Format
from cardwright_service.wire.moves import demand_message, move_message

M = TypeVar("M", bound=Message)
Print = Callable[[Any], bytes]

_KEPT = 1024  # members of each field, and as many items

# The messages that are not printed by name.
CONVERTERS: dict[str, Callable[[Any], Any]] = {
    "Move": move_message,
    "Demand": demand_message,
    "Cards": lambda cards: {"cards": cards},
    "HandPoints": lambda points: {"points": points},
    "Result": Result.FromString,
    "Timestamp": lambda ms: Timestamp(seconds=ms // 1000, nanos=ms % 1000 * 10**6),
}


class Joined(tuple[Any, ...]):
    """Values that make one message between them."""

    __slots__ = ()


def fill(message: M, value: Any) -> M:
    message.MergeFromString(members(PROTOBUF, message.DESCRIPTOR, value))
    return message


def members(form: Format, descriptor: Descriptor, value: Any) -> bytes:
    """Those of a message's fields that the value has too."""
    kind: type = type(value)
    return _members_printer(form, descriptor, kind)(value)


@cache
def member_printer(form: Format, descriptor: Descriptor, name: str) -> Print:
    """From a field's value to its member. Equal values must print alike, as both are kept."""
    field = descriptor.fields_by_name[name]
    item, join = _item_printer(form, field), form.joining(field)
    if has_items(field):
        kept_item = lru_cache(_KEPT)(item)
        return lru_cache(_KEPT)(lambda values: join(map(kept_item, values)))
    may_be_absent = field.has_presence
    return lru_cache(_KEPT)(
        lambda value: b"" if value is None and may_be_absent else join([item(value)])
    )


@cache
def encloser(form: Format, descriptor: Descriptor, name: str) -> Callable[[Iterable[bytes]], bytes]:
    """From the members of each message in a field, to the field's own member."""
    field = descriptor.fields_by_name[name]
    nest, join = form.nesting(field), form.joining(field)
    return lambda messages: join(map(nest, messages))


@cache
def _members_printer(form: Format, descriptor: Descriptor, kind: type) -> Print:
    if kind is Joined:
        return lambda values: b"".join([members(form, descriptor, value) for value in values])
    names = [field.name for field in descriptor.fields if hasattr(kind, field.name)]
    values, printers = values_of(names), [member_printer(form, descriptor, name) for name in names]
    return lambda value: b"".join(map(call, printers, values(value)))


def _item_printer(form: Format, field: Field) -> Print:
    part = field.message_type
    if part and part.name not in CONVERTERS and not is_map(field):
        nest = form.nesting(field)
        return lambda value: nest(members(form, part, value))
    make = GetMessageClass(field.containing_type)

    def item(value: Any) -> bytes:
        if value is None:
            return form.item(make(), field)
        if is_repeated(field) and not is_map(field):
            parts = [_converted(field, each) for each in ([value] if has_items(field) else value)]
            return form.item(make(**{field.name: parts}), field)
        return form.item(make(**{field.name: _converted(field, value)}), field)

    return item


def _converted(field: Field, value: Any) -> Any:
    if field.enum_type:
        return field.enum_type.values[0].name.replace("UNSPECIFIED", value.upper())
    special = field.message_type and CONVERTERS.get(field.message_type.name)
    return special(value) if special else value
