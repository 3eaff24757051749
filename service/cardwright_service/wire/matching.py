"""The start-up check that the engine's values and the contract's messages have the same fields."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import Any, get_args, get_origin, get_type_hints

from cardwright import RULESETS, CheckedGame, Event, ReviewedChoice, Rule, View, events
from cardwright.board import Board
from cardwright.registry import set_up
from cardwright.views import GameTable
from cardwright_api.v1 import board_pb2, event_pb2, explanation_pb2, game_service_pb2, view_pb2
from cardwright_service.wire.by_name import CONVERTERS
from cardwright_service.wire.descriptors import Descriptor

_TABLE_VIEWS = {
    ruleset: get_type_hints(set_up(ruleset.id, {}).rules.table_view)["return"]
    for ruleset in RULESETS.values()
}
# By ruleset, the field of a view and of `CreateGame` that has its game's own message.
TYPED_FIELDS = {r.id: r.game for r, kind in _TABLE_VIEWS.items() if kind is not GameTable}
# By the name of that field.
TABLE_VIEW_TYPES = {r.game: kind for r, kind in _TABLE_VIEWS.items() if r.id in TYPED_FIELDS}
EVENT_TYPES = {
    event.kind: event
    for event in vars(events).values()
    if is_dataclass(event) and isinstance(event, type) and issubclass(event, Event)
}

# A view has these as its `Table` does.
TABLE_SETTINGS = (
    *("hints", "turn_seconds", "patience_seconds", "deal_after_seconds"),
    *("rated", "directed", "counted"),
)

# By message: the engine's fields that are not sent, and the fields that the service fills itself.
_NOT_SENT = {
    "View": {"table"},  # it goes in the field named after its game
    "Dealt": {"stock"},
    "Restocked": {"stock"},
    "ReviewedChoice": {"hand"},
}
_FROM_THE_SERVICE = {
    "View": {
        *TABLE_VIEW_TYPES,
        *TABLE_SETTINGS,
        *("deadline", "server_time", "last_result", "board", "options", "own_phase"),
    },
    "SeatView": {"name", "bot", "player_id", "open", "left", "held", "agreed", "patience_deadline"},
    "Moved": {"timed_out"},
}


def check_fields() -> None:
    """Raise `TypeError` if filling a message by name would drop a field or leave one empty."""
    problems = [problem for pair in _pairs() for problem in mismatches(*pair)]
    if problems:
        raise TypeError(" ".join(dict.fromkeys(problems)))


def _pairs() -> Iterator[tuple[Descriptor, type]]:
    yield view_pb2.View.DESCRIPTOR, View
    yield board_pb2.Board.DESCRIPTOR, Board
    yield explanation_pb2.Rule.DESCRIPTOR, Rule
    yield game_service_pb2.ReviewedChoice.DESCRIPTOR, ReviewedChoice
    yield game_service_pb2.CheckedGame.DESCRIPTOR, CheckedGame
    for game, table_view in TABLE_VIEW_TYPES.items():
        yield view_pb2.View.DESCRIPTOR.fields_by_name[game].message_type, table_view
    for kind, event in EVENT_TYPES.items():
        yield event_pb2.Event.DESCRIPTOR.fields_by_name[kind].message_type, event


def mismatches(message: Descriptor, kind: Any) -> Iterator[str]:
    """The fields that only one of the two has, here and in their parts."""
    ours = {field.name for field in fields(kind)} if is_dataclass(kind) else set(kind._fields)
    theirs = set(message.fields_by_name)
    for name in sorted(ours - theirs - _NOT_SENT.get(message.name, set())):
        yield f"The message {message.name} has no field for {kind.__name__}.{name}."
    for name in sorted(theirs - ours - _FROM_THE_SERVICE.get(message.name, set())):
        yield f"{kind.__name__} has no field for the message's {message.name}.{name}."
    hints = get_type_hints(kind)
    for name in sorted(ours & theirs):
        part = message.fields_by_name[name].message_type
        if part and part.name not in CONVERTERS:
            for record in _records_in(hints[name]):
                yield from mismatches(part, record)


def _records_in(hint: Any) -> Iterator[type]:
    if get_origin(hint):
        for argument in get_args(hint):
            yield from _records_in(argument)
    elif hasattr(hint, "_fields") or is_dataclass(hint):
        yield hint
