"""Events, printed as they are given: take their secrets out first."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from cardwright.events import Event, Moved
from cardwright_api.v1 import event_pb2
from cardwright_service.tables.changes import TimedOut
from cardwright_service.wire.by_name import Print, given, printer
from cardwright_service.wire.descriptors import Field
from cardwright_service.wire.formats import Format


@cache
def events_printer(form: Format, field: Field) -> Callable[[Iterable[Event]], bytes]:
    def members(event: Event) -> bytes:
        if type(event) is TimedOut:
            return _event_printer(form, Moved, timed_out=True)(event.moved)
        kind: type = type(event)
        return _event_printer(form, kind)(event)

    enclose = form.enclosing(field)
    return lambda events: enclose(map(members, events))


@cache
def _event_printer(form: Format, kind: Any, timed_out: bool = False) -> Print:
    """No event is cached whole, because two `Moved` that differ in their situation are equal."""
    field = event_pb2.Event.DESCRIPTOR.fields_by_name[kind.kind]
    members, enclose = printer(form, field.message_type, kind), form.enclosing(field)
    added = given(form, field.message_type, timed_out=timed_out) if kind is Moved else b""
    return lambda event: enclose([members(event) + added])
