"""A served view as the library's own, so that a bot written for the library can sit at a table."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from enum import StrEnum
from types import NoneType
from typing import Any, get_args, get_origin, get_type_hints

from google.protobuf.message import Message

from cardwright import Card, Event, View, parse_card
from cardwright.explanations import Values
from cardwright_api.v1 import view_pb2
from cardwright_service.wire.descriptors import Field
from cardwright_service.wire.matching import EVENT_TYPES, TABLE_VIEW_TYPES
from cardwright_service.wire.moves import read_demand, read_typed_move


def read_view(message: view_pb2.View) -> View[Any]:
    """What `game.view(seat)` gave the service. Ask `GetView` for the `history`: bots need it."""
    game = str(message.WhichOneof("table"))
    view: View[Any] = _record(message, View)
    return view._replace(table=_record(getattr(message, game), TABLE_VIEW_TYPES[game]))


def _event(message: Any) -> Event:
    kind = message.WhichOneof("kind")
    event: Event = _record(getattr(message, kind), EVENT_TYPES[kind])
    return event


_READERS: dict[str, Callable[[Any], Any]] = {
    "Event": _event,
    "Move": read_typed_move,
    "Demand": read_demand,
    "Cards": lambda message: tuple(map(parse_card, message.cards)),
}


def _record(message: Message, kind: Any) -> Any:
    """A field that is never sent holds hidden cards, and so is empty."""
    names = [field.name for field in fields(kind)] if is_dataclass(kind) else kind._fields
    hints, sent = get_type_hints(kind), message.DESCRIPTOR.fields_by_name
    return kind(
        *(_field(message, sent[name], hints[name]) if name in sent else () for name in names)
    )


def _field(message: Any, field: Field, hint: Any) -> Any:
    if field.has_presence and not message.HasField(field.name):
        return None
    value = getattr(message, field.name)
    if hint is Values:
        return Values(value)
    if get_origin(hint) is tuple:
        return tuple(_value(item, field, get_args(hint)[0]) for item in value)
    return _value(value, field, hint)


def _value(value: Any, field: Field, hint: Any) -> Any:
    if NoneType in get_args(hint):
        hint = get_args(hint)[0]
    if field.message_type:
        read = _READERS.get(field.message_type.name)
        return read(value) if read else _record(value, hint)
    if field.enum_type and issubclass(hint, StrEnum):
        prefix = field.enum_type.values[0].name.removesuffix("UNSPECIFIED")
        return hint(field.enum_type.values_by_number[value].name.removeprefix(prefix).lower())
    if hint is Card:
        return parse_card(value) if value else None
    return value
