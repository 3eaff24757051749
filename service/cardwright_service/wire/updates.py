"""A table's view and events as messages, for one viewer."""

import math
import time
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeVar

from cardwright import RULESETS, Event
from cardwright.game import common_view, own_view
from cardwright.views import SeatView
from cardwright_api.v1 import view_pb2
from cardwright_api.v1.game_service_pb2 import GetViewResponse, WatchGameResponse
from cardwright_service.tables.access import Viewer
from cardwright_service.tables.changes import Change, TimedOut
from cardwright_service.tables.table import Seat, Table
from cardwright_service.wire.by_name import fill

R = TypeVar("R")


def with_update(
    reply: R, table: Table, viewer: Viewer, events: Sequence[Event] = (), brief: bool = False
) -> R:
    """Fill the fields that every reply about a table has. The table must have done changing."""
    message: Any = reply
    message.version = table.version
    if not brief:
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
        part.view.history.extend(fill(view_pb2.View(), table.game.view(seat)).history)


def _audiences(reply: Any, table: Table, viewer: Viewer) -> list[tuple[Any, int | None]]:
    """Each part of a reply, and the seat that it is for."""
    parts = [(reply, viewer.seat)]
    if viewer.reveal_all:
        parts += [(reply.by_seat.add(), seat) for seat in range(table.game.players)]
    return parts


def _fill_view(message: view_pb2.View, table: Table, seat: int | None) -> None:
    if table.common_view is None:
        table.common_view = _common_view(table)
    message.CopyFrom(table.common_view)
    own = own_view(table.game, seat)
    fill(message, own)
    fill(getattr(message, RULESETS[table.game.ruleset].game), own.table)
    if table.turn_seconds or table.patience_seconds:
        message.server_time.FromMilliseconds(round(time.time() * 1000))


def _common_view(table: Table) -> view_pb2.View:
    """What the mover and every watcher are shown alike."""
    common = common_view(table.game)
    seats = [
        _seat_bytes(shown, sitter, table.has_key(number), table.has_person(number))
        for number, (shown, sitter) in enumerate(zip(common.seats, table.seats, strict=True))
    ]
    message = fill(view_pb2.View.FromString(b"".join(seats)), common._replace(seats=()))
    message.hints = table.hints
    if table.last_result:
        message.last_result.MergeFromString(table.last_result)
    if table.turn_seconds:
        message.turn_seconds = table.turn_seconds
        if deadline := table.clock_deadline():
            message.deadline.FromMilliseconds(round(deadline * 1000))
    if table.patience_seconds:
        message.patience_seconds = table.patience_seconds
        for seat in table.waits:
            milliseconds = math.ceil(table.patience_deadline(seat) * 1000)
            message.seats[seat].patience_deadline.FromMilliseconds(milliseconds)
    return message


@lru_cache(maxsize=8192)
def _seat_bytes(shown: SeatView, sitter: Seat, has_key: bool, held: bool) -> bytes:
    """A view with just this seat. A move changes few of them."""
    seat = view_pb2.SeatView(
        name=sitter.name,
        bot=sitter.bot,
        player_id=sitter.player_id,
        open=not (has_key or sitter.bot),
        left=sitter.left,
        held=held,
    )
    return view_pb2.View(seats=[fill(seat, shown)]).SerializeToString()


def _add_events(part: Any, events: Sequence[Event], seat: int | None) -> None:
    for event in events:
        message = getattr(part.events.add(), event.kind)
        known = event.for_seat(seat)
        if isinstance(known, TimedOut):
            message.timed_out, known = True, known.moved
        fill(message, known)
