"""What one call did to a table: the engine's events, and the service's own."""

from dataclasses import dataclass
from typing import NamedTuple

from cardwright.events import Event, Events, Moved
from cardwright.saving import versions
from cardwright.saving.codecs import BYTE, TEXT, record, to_the_end, union
from cardwright.saving.event_codecs import EVENT


@dataclass(frozen=True, slots=True, repr=False)
class SeatChanged(Event):
    kind = "seat_changed"

    seat: int
    name: str
    bot: str


@dataclass(frozen=True, slots=True, repr=False)
class TimedOut(Event):
    """A move that the clock made for a seat."""

    kind = "moved"

    moved: Moved

    def for_seat(self, seat: int | None) -> "TimedOut":
        return TimedOut(self.moved.for_seat(seat))


class Change(NamedTuple):
    version: int
    events: Events  # with their secrets


# Later releases may only append to these.
_OWN_EVENTS = {
    SeatChanged: record(SeatChanged, seat=BYTE, name=TEXT, bot=TEXT),
    TimedOut: record(TimedOut, moved=EVENT),
}
_PLACES = {kind: place for place, kind in enumerate(_OWN_EVENTS, 1)}
_CHANGE = to_the_end(
    union([EVENT, *_OWN_EVENTS.values()], lambda event: _PLACES.get(type(event), 0))
)


def pack_change(events: Events) -> bytes:
    return versions.dump(_CHANGE, events)


def unpack_change(version: int, data: bytes) -> Change:
    """Raises `versions.Unreadable`."""
    return Change(version, versions.load(_CHANGE, data))
