"""A table's view and events as messages, for one viewer."""

import time
from collections.abc import Sequence
from typing import Any, TypeVar

from cardwright import RULESETS, Event
from cardwright_api.v1.game_service_pb2 import WatchGameResponse
from cardwright_api.v1.view_pb2 import View
from cardwright_service.tables.access import Viewer
from cardwright_service.tables.changes import Change, TimedOut
from cardwright_service.tables.table import Table
from cardwright_service.wire.by_name import fill

R = TypeVar("R")


def with_update(reply: R, table: Table, viewer: Viewer, events: Sequence[Event] = ()) -> R:
    """Fill the fields that every reply about a table has."""
    message: Any = reply
    message.version = table.version
    for part, seat in _audiences(message, table, viewer):
        _fill_view(part.view, table, seat)
        _add_events(part, events, seat)
    return reply


def earlier_update(table: Table, viewer: Viewer, change: Change) -> WatchGameResponse:
    """A change whose view is gone."""
    message = WatchGameResponse(version=change.version)
    for part, seat in _audiences(message, table, viewer):
        _add_events(part, change.events, seat)
    return message


def _audiences(reply: Any, table: Table, viewer: Viewer) -> list[tuple[Any, int | None]]:
    """Each part of a reply, and the seat that it is for."""
    parts = [(reply, viewer.seat)]
    if viewer.reveal_all:
        parts += [(reply.by_seat.add(), seat) for seat in range(table.game.players)]
    return parts


def _fill_view(message: View, table: Table, seat: int | None) -> None:
    view = table.game.view(seat, history=False)
    fill(message, view)
    fill(getattr(message, RULESETS[view.ruleset].game), view.table)
    for shown, (name, bot, player_id) in zip(message.seats[:], table.seats, strict=True):
        shown.name, shown.bot, shown.player_id = name, bot, player_id
    if table.by_invite:
        for number in table.open_seats():
            message.seats[number].open = True
    if table.turn_seconds:
        message.turn_seconds = table.turn_seconds
        message.server_time.FromMilliseconds(round(time.time() * 1000))
        if table.deadline:
            message.deadline.FromMilliseconds(round(table.deadline * 1000))


def _add_events(part: Any, events: Sequence[Event], seat: int | None) -> None:
    for event in events:
        message = getattr(part.events.add(), event.kind)
        known = event.for_seat(seat)
        if isinstance(known, TimedOut):
            message.timed_out, known = True, known.moved
        fill(message, known)
