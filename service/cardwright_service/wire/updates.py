"""A table's view and events as messages, for one viewer."""

import math
import time
from collections.abc import Sequence
from typing import Any, TypeVar

from cardwright import RULESETS, Event
from cardwright_api.v1.game_service_pb2 import GetViewResponse, WatchGameResponse
from cardwright_api.v1.view_pb2 import View
from cardwright_service.tables.access import Viewer
from cardwright_service.tables.changes import Change, TimedOut
from cardwright_service.tables.table import Table
from cardwright_service.wire.by_name import fill

R = TypeVar("R")


def with_update(
    reply: R, table: Table, viewer: Viewer, events: Sequence[Event] = (), brief: bool = False
) -> R:
    """Fill the fields that every reply about a table has."""
    message: Any = reply
    message.version = table.version
    if brief:
        return reply
    for part, seat in _audiences(message, table, viewer):
        _fill_view(part.view, table, seat)
        _add_events(part, events, seat)
    return reply


def earlier_update(table: Table, viewer: Viewer, change: Change) -> WatchGameResponse:
    """A change whose view is gone."""
    message = WatchGameResponse(version=change.version)
    for part, seat in _audiences(message, table, viewer):
        _add_events(part, change.events, seat if change.version >= viewer.since else None)
    return message


def add_history(reply: GetViewResponse, table: Table, viewer: Viewer) -> None:
    for part, seat in _audiences(reply, table, viewer):
        part.view.history.extend(fill(View(), table.game.view(seat)).history)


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
    open_seats = table.open_seats() if table.by_invite else ()
    for number, (shown, sitter) in enumerate(zip(message.seats[:], table.seats, strict=True)):
        shown.name, shown.bot, shown.player_id = sitter.name, sitter.bot, sitter.player_id
        shown.open, shown.left, shown.held = (
            number in open_seats,
            sitter.left,
            table.has_person(number),
        )
        if deadline := table.patience_deadline(number):
            shown.patience_deadline.FromMilliseconds(math.ceil(deadline * 1000))
    message.hints = table.hints
    if table.last_result:
        message.last_result.MergeFromString(table.last_result)
    if table.turn_seconds or table.patience_seconds:
        message.turn_seconds, message.patience_seconds = table.turn_seconds, table.patience_seconds
        message.server_time.FromMilliseconds(round(time.time() * 1000))
        if deadline := table.clock_deadline():
            message.deadline.FromMilliseconds(round(deadline * 1000))


def _add_events(part: Any, events: Sequence[Event], seat: int | None) -> None:
    for event in events:
        message = getattr(part.events.add(), event.kind)
        known = event.for_seat(seat)
        if isinstance(known, TimedOut):
            message.timed_out, known = True, known.moved
        fill(message, known)
