"""Events, printed as they are given: take their secrets out first."""

from collections.abc import Iterable

from cardwright.events import Event, Moved
from cardwright_api.v1 import event_pb2
from cardwright_service.tables.changes import TimedOut
from cardwright_service.wire.by_name import encloser, member_printer, members
from cardwright_service.wire.descriptors import Descriptor
from cardwright_service.wire.formats import Format

_EVENT = event_pb2.Event.DESCRIPTOR
_KINDS = {field.name: field.message_type for field in _EVENT.fields}


def events_member(form: Format, message: Descriptor, name: str, events: Iterable[Event]) -> bytes:
    return encloser(form, message, name)([_event(form, event) for event in events])


def _event(form: Format, event: Event) -> bytes:
    """Never kept whole, because two `Moved` that differ in their situation are equal."""
    kind, plain = _KINDS[event.kind], event.moved if isinstance(event, TimedOut) else event
    fields = members(form, kind, plain)
    if isinstance(plain, Moved):
        fields += member_printer(form, kind, "timed_out")(plain is not event)
    return encloser(form, _EVENT, event.kind)([fields])
