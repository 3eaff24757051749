"""A table's view and events as messages, for one viewer."""

import time
from collections.abc import Sequence
from typing import Any

from google.protobuf.timestamp_pb2 import Timestamp

from cardwright import RULESETS, Event
from cardwright_api.v1 import event_pb2, view_pb2
from cardwright_api.v1.game_service_pb2 import WatchGameResponse
from cardwright_service.tables.access import Viewer
from cardwright_service.tables.changes import Change, TimedOut
from cardwright_service.tables.table import Table
from cardwright_service.wire.by_name import fields_for

_VIEW = view_pb2.View.DESCRIPTOR
_TABLES = {field.name: field.message_type for field in _VIEW.oneofs_by_name["table"].fields}
_EVENTS = {field.name: field.message_type for field in event_pb2.Event.DESCRIPTOR.fields}


def update_fields(table: Table, viewer: Viewer, events: Sequence[Event]) -> dict[str, Any]:
    """The fields that every change's reply has."""
    fields = {
        "version": table.version,
        "view": view_message(table, viewer.seat),
        "events": event_fields(events, viewer.seat),
    }
    if viewer.reveal_all:
        fields["by_seat"] = [
            {"view": view_message(table, seat), "events": event_fields(events, seat)}
            for seat in range(table.game.players)
        ]
    return fields


def events_message(table: Table, viewer: Viewer, change: Change) -> WatchGameResponse:
    """An earlier change, whose view is gone."""
    seats = range(table.game.players if viewer.reveal_all else 0)
    return WatchGameResponse(
        version=change.version,
        events=event_fields(change.events, viewer.seat),
        by_seat=[{"events": event_fields(change.events, seat)} for seat in seats],
    )


def view_message(table: Table, seat: int | None) -> view_pb2.View:
    view = table.game.view(seat, history=False)
    game = RULESETS[view.ruleset].game
    fields = fields_for(_VIEW, view)
    fields[game] = fields_for(_TABLES[game], view.table)
    message = view_pb2.View(**fields)
    for shown, sitter in zip(message.seats, table.seats, strict=True):
        if any(sitter):
            shown.name, shown.bot, shown.player_id = sitter
    if table.by_invite:
        for number in table.open_seats():
            message.seats[number].open = True
    if table.turn_seconds:
        message.turn_seconds = table.turn_seconds
        _set_time(message.server_time, time.time())
        if table.deadline:
            _set_time(message.deadline, table.deadline)
    return message


def event_fields(events: Sequence[Event], seat: int | None) -> list[dict[str, Any]]:
    return [{event.kind: _fields(event.for_seat(seat))} for event in events]


def _fields(event: Event) -> dict[str, Any]:
    if isinstance(event, TimedOut):
        return _fields(event.moved) | {"timed_out": True}
    return fields_for(_EVENTS[event.kind], event)


def _set_time(stamp: Timestamp, seconds: float) -> None:
    stamp.FromMilliseconds(round(seconds * 1000))
