"""A reply about a table: its view and events, printed for one viewer."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from google.protobuf.message import Message

from cardwright import Event
from cardwright_api.v1.view_pb2 import SeatUpdate
from cardwright_service.tables.access import Viewer
from cardwright_service.tables.table import Table
from cardwright_service.wire.descriptors import Descriptor
from cardwright_service.wire.events import events_printer
from cardwright_service.wire.formats import Format
from cardwright_service.wire.table_views import view_printer

LONG_REPLIES = "long histories"
EVENTS_PER_UNIT = 1000  # of the rate limit, since they are printed on the event loop
_ANYONE = Viewer()
_LISTS = ("events", "bySeat")


@dataclass(slots=True, repr=False)
class Update:
    """A reply that is yet to be printed, in the format of its door."""

    message: Any  # with its other fields
    table: Table | None = None  # None: there is nothing to add
    viewer: Viewer = _ANYONE
    events: Sequence[Event] = ()
    has_view: bool = True
    has_history: bool = False
    has_board: bool = False  # even if the table has none

    def events_to_print(self) -> int:
        if self.table is None:
            return 0
        game, viewer = self.table.game, self.viewer
        events = len(game.view(viewer.seat).history if self.has_history else self.events)
        return events * (1 + game.players * viewer.reveal_all)

    def printed(self, form: Format) -> bytes:
        table = self.table
        if table is None:
            return form.whole(self.message)
        fields = _fields(form, self.message.DESCRIPTOR)
        more = self._part(form, fields, table, self.viewer.seat)
        if self.viewer.reveal_all:
            of_seat, seats = _fields(form, SeatUpdate.DESCRIPTOR), range(table.game.players)
            more += fields["by_seat"]([self._part(form, of_seat, table, seat) for seat in seats])
        elif "by_seat" in fields:
            more += fields["by_seat"](())
        return form.whole(self.message, more, without=_LISTS)

    def _part(self, form: Format, fields: dict[str, Any], table: Table, seat: int | None) -> bytes:
        part = b""
        if self.has_view:
            printer = view_printer(form, table.game.ruleset)
            view = printer.members(table, seat, self.has_history, self.has_board)
            part = fields["view"]([view])
        if "events" in fields:
            part += fields["events"]([event.for_seat(seat) for event in self.events])
        return part


def printed(reply: Message | Update, form: Format, brief: bool = False) -> bytes:
    """Any call's reply. A `brief` one has no view or events."""
    if not isinstance(reply, Update):
        return form.whole(reply)
    if brief:
        has_state = getattr(reply.message, "state", "")
        return form.whole(reply.message, without=_LISTS if has_state else (*_LISTS, "state"))
    return reply.printed(form)


@cache
def _fields(form: Format, message: Descriptor) -> dict[str, Any]:
    """What prints each of an update's fields, for those that this message has."""
    fields = message.fields_by_name
    events: Any = partial(events_printer, form)
    makers = {"view": form.enclosing, "by_seat": form.enclosing, "events": events}
    return {name: make(fields[name]) for name, make in makers.items() if name in fields}
