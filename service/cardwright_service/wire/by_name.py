"""Filling a message from the engine's value with the same field names.

Only the message's fields are read, so nothing leaves that the contract does not name.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from google.protobuf import message_factory
from google.protobuf.message import Message

from cardwright_service.wire.descriptors import Descriptor, Field, is_repeated
from cardwright_service.wire.moves import demand_message, move_message

Convert = Callable[[Any], Any]

_BY_MESSAGE: dict[str, Convert] = {
    "Move": move_message,
    "Demand": demand_message,
    "Cards": lambda cards: {"cards": cards},
    "HandPoints": lambda points: {"points": points},
}


def fields_for(descriptor: Descriptor, value: Any) -> dict[str, Any]:
    """The keyword arguments that build the message."""
    kind: type = type(value)
    copied, converted = _plan(descriptor, kind)
    fields = {name: getattr(value, name) for name in copied}
    for name, convert in converted:
        if (part := getattr(value, name)) is not None:
            fields[name] = convert(part)
    return fields


@cache
def _plan(descriptor: Descriptor, kind: type) -> tuple[list[str], list[tuple[str, Convert]]]:
    shared = [(f.name, _converter(f)) for f in descriptor.fields if hasattr(kind, f.name)]
    return (
        [name for name, convert in shared if convert is None],
        [(name, convert) for name, convert in shared if convert],
    )


def _converter(field: Field) -> Convert | None:
    convert: Convert
    if field.enum_type:
        prefix = field.enum_type.values[0].name.removesuffix("UNSPECIFIED")
        names = {v.name.removeprefix(prefix).lower(): v.number for v in field.enum_type.values}
        convert = names.__getitem__
    elif field.message_type:
        convert = _BY_MESSAGE.get(field.message_type.name) or _shared(field.message_type)
    else:
        return None
    return (lambda parts: list(map(convert, parts))) if is_repeated(field) else convert


@cache
def _shared(descriptor: Descriptor) -> Convert:
    """Small parts, such as options and a seat's tricks, recur from reply to reply."""
    make = message_factory.GetMessageClass(descriptor)

    @lru_cache(maxsize=1024)
    def convert(value: Any) -> Message:
        return make(**fields_for(descriptor, value))

    return convert
