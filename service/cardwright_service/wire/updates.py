"""A reply about a table: its view and events, printed for one viewer."""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from google.protobuf.message import Message

from cardwright import RULESETS, Event
from cardwright.game import common_view, own_view
from cardwright_api.v1 import view_pb2
from cardwright_service.tables.access import Viewer
from cardwright_service.tables.table import Table
from cardwright_service.wire.by_name import Joined, encloser, member_printer, members
from cardwright_service.wire.descriptors import Descriptor
from cardwright_service.wire.events import events_member
from cardwright_service.wire.formats import Format

_VIEW, _SEAT_UPDATE = view_pb2.View.DESCRIPTOR, view_pb2.SeatUpdate.DESCRIPTOR
_LISTS = ("events", "bySeat")


@dataclass(slots=True, repr=False)
class Update:
    """The table must have done changing. Print a carried one before any await: see `seal`."""

    reply: Any  # the message, with its other fields
    table: Table | None = None  # None: there is nothing to add
    viewer: Viewer = Viewer()  # noqa: RUF009
    events: Sequence[Event] = ()
    has_view: bool = True
    has_history: bool = False

    def printed(self, form: Format) -> bytes:
        if self.table is None:
            return form.whole(self.reply)
        reply, viewer = self.reply.DESCRIPTOR, self.viewer
        more = self._part(form, reply, self.table, viewer.seat)
        if "by_seat" in reply.fields_by_name:
            seats = range(self.table.game.players) if viewer.reveal_all else ()
            parts = [self._part(form, _SEAT_UPDATE, self.table, seat) for seat in seats]
            more += encloser(form, reply, "by_seat")(parts)
        return form.whole(self.reply, more, without=_LISTS)

    def _part(self, form: Format, message: Descriptor, table: Table, seat: int | None) -> bytes:
        part = b""
        if self.has_view:
            part = encloser(form, message, "view")([_view(form, table, seat, self.has_history)])
        if "events" in message.fields_by_name:
            known = [event.for_seat(seat) for event in self.events]
            part += events_member(form, message, "events", known)
        return part


def printed(reply: Message | Update, form: Format, brief: bool = False) -> bytes:
    """Any call's reply. A `brief` one has no view or events."""
    if not isinstance(reply, Update):
        return form.whole(reply)
    if brief:
        has_state = getattr(reply.reply, "state", "")
        return form.whole(reply.reply, without=_LISTS if has_state else (*_LISTS, "state"))
    return reply.printed(form)


class _TableFields(NamedTuple):
    """What the service adds to a view. Times are in milliseconds."""

    hints: bool
    last_result: bytes | None
    turn_seconds: int
    deadline: int | None
    patience_seconds: int


class _SeatFields(NamedTuple):
    name: str
    bot: str
    player_id: str
    open: bool
    left: bool
    held: bool
    patience_deadline: int | None


def _view(form: Format, table: Table, seat: int | None, has_history: bool) -> bytes:
    if form not in table.common_views:
        table.common_views[form] = _common_view(form, table)
    game = table.game
    own, game_field = own_view(game, seat), RULESETS[game.ruleset].game
    own_table = members(form, _VIEW.fields_by_name[game_field].message_type, own.table)
    history = game.view(seat).history if has_history else ()
    view = [
        table.common_views[form],
        members(form, _VIEW, own),
        encloser(form, _VIEW, game_field)([own_table]),
        events_member(form, _VIEW, "history", history),
    ]
    if table.turn_seconds or table.patience_seconds:
        view.append(member_printer(form, _VIEW, "server_time")(round(time.time() * 1000)))
    return b"".join(view)


def _common_view(form: Format, table: Table) -> bytes:
    """What the mover and every watcher are shown alike."""
    common = common_view(table.game)
    seats: Any = tuple(
        [Joined((shown, _seat_fields(table, seat))) for seat, shown in enumerate(common.seats)]
    )
    added = _TableFields(
        table.hints,
        table.last_result or None,
        table.turn_seconds,
        round(table.clock_deadline() * 1000) or None,
        table.patience_seconds,
    )
    return members(form, _VIEW, common._replace(seats=seats)) + members(form, _VIEW, added)


def _seat_fields(table: Table, seat: int) -> _SeatFields:
    sitter = table.seats[seat]
    return _SeatFields(
        sitter.name,
        sitter.bot,
        sitter.player_id,
        not (table.has_key(seat) or sitter.bot),
        sitter.left,
        table.has_person(seat),
        math.ceil(table.patience_deadline(seat) * 1000) or None,
    )
