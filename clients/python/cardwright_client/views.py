"""A served view as the library's own, so that a bot written for the library can sit at a table.

Only this module of the client needs the engine.
"""

from dataclasses import fields, is_dataclass
from enum import StrEnum
from functools import cached_property
from types import NoneType
from typing import Any, get_args, get_origin, get_type_hints

from google.protobuf.json_format import MessageToDict
from google.protobuf.message import Message

from cardwright import BadInput, Card, Event, Game, Move, View, events, new_game, parse_card
from cardwright.board import Board
from cardwright.explanations import Values
from cardwright.moves import Action, Demand, Pass
from cardwright.phases import phase
from cardwright.views import GameTable
from cardwright_api.v1 import move_pb2, view_pb2

Field = Any  # protobuf's C and Python descriptors share no base class

_EVENT_TYPES = {
    event.kind: event
    for event in vars(events).values()
    if is_dataclass(event) and isinstance(event, type) and issubclass(event, Event)
}


def read_view(message: view_pb2.View) -> View[Any]:
    """What `game.view(seat)` gave the service. Ask `GetView` for the `history`: bots need it.

    A packaged game must be installed here too.
    """
    reader = _Reader(message)
    view: View[Any] = reader.record(message, View)
    blank = reader.game.view().table
    if typed := message.WhichOneof("table"):
        return view._replace(table=reader.record(getattr(message, typed), type(blank)))
    table = GameTable(blank.options, reader.record(message.board, Board))
    return view._replace(table=table, phase=phase(message.own_phase or view.phase))


class _Reader:
    def __init__(self, view: view_pb2.View) -> None:
        self._view = view

    @cached_property
    def game(self) -> Game:
        """A new one like the view's, which knows its kind of table, its options and its moves."""
        sent = MessageToDict(self._view.options)  # in which every number is a double
        options: Any = {name: int(v) if type(v) is float else v for name, v in sent.items()}
        return new_game(self._view.ruleset, **options)

    def record(self, message: Message, kind: Any) -> Any:
        """A field that is never sent holds hidden cards, and so is empty."""
        names = [field.name for field in fields(kind)] if is_dataclass(kind) else kind._fields
        hints, sent = get_type_hints(kind), message.DESCRIPTOR.fields_by_name
        return kind(*(self._field(message, sent[n], hints[n]) if n in sent else () for n in names))

    def _field(self, message: Any, field: Field, hint: Any) -> Any:
        if field.has_presence and not message.HasField(field.name):
            return None
        value = getattr(message, field.name)
        if hint is Values:
            return Values(value)
        if get_origin(hint) is tuple:
            return tuple(self._value(item, field, get_args(hint)[0]) for item in value)
        return self._value(value, field, hint)

    def _value(self, value: Any, field: Field, hint: Any) -> Any:
        if NoneType in get_args(hint):
            hint = get_args(hint)[0]
        if field.message_type:
            return self._part(value, hint)
        if field.enum_type and issubclass(hint, StrEnum):
            prefix = field.enum_type.values[0].name.removesuffix("UNSPECIFIED")
            return hint(field.enum_type.values_by_number[value].name.removeprefix(prefix).lower())
        if hint is Card:
            return parse_card(value) if value else None
        return value

    def _part(self, message: Any, hint: Any) -> Any:
        match message.DESCRIPTOR.name:
            case "Event":
                kind = message.WhichOneof("kind")
                return self.record(getattr(message, kind), _EVENT_TYPES[kind])
            case "Move":
                return self._move(message)
            case "Demand":
                return Demand(message.rank, message.suit)
            case "Cards":
                return tuple(map(parse_card, message.cards))
        return self.record(message, hint)

    def _move(self, message: move_pb2.Move) -> Move:
        try:
            return self.game.read_move(message.text)
        except BadInput:  # another seat's secret move has only its verb
            is_pass = message.HasField("pass_cards")
            return Pass(()) if is_pass else Action(message.action.verb, secret=True)
