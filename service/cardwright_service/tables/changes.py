"""What one call did to a table: the engine's events, and the service's own."""

import struct
from dataclasses import dataclass
from typing import NamedTuple

from cardwright.events import Event, Events, Moved
from cardwright.saving import versions
from cardwright.saving.codecs import BYTE, FLAG, TEXT, added, record, to_the_end, union
from cardwright.saving.event_codecs import EVENT
from cardwright_service.tables import checksums


@dataclass(frozen=True, slots=True, repr=False)
class SeatChanged(Event):
    kind = "seat_changed"

    seat: int
    name: str
    bot: str
    left: bool = False
    player_id: str = ""  # not sent: it tells an erasure whose the name is


@dataclass(frozen=True, slots=True, repr=False)
class Rematched(Event):
    kind = "rematched"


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
    saved_at: float = 0  # the first release did not keep it


# Later releases may only append to these.
_OWN_EVENTS = {
    SeatChanged: record(
        SeatChanged,
        seat=BYTE,
        name=TEXT,
        bot=TEXT,
        left=added(FLAG, False),
        player_id=added(TEXT, ""),
    ),
    TimedOut: record(TimedOut, moved=EVENT),
    Rematched: record(Rematched),
}
_PLACES = {kind: place for place, kind in enumerate(_OWN_EVENTS, 1)}
_EVENT = union([EVENT, *_OWN_EVENTS.values()], lambda event: _PLACES.get(type(event), 0))
_EVENTS = to_the_end(_EVENT)
_TIME = struct.Struct("<d")


def pack_change(change: Change) -> bytes:
    """The store keeps its version."""
    return checksums.wrap(versions.dump(_EVENTS, change.events) + _TIME.pack(change.saved_at))


def unpack_change(version: int, packed: bytes) -> Change:
    """Raises `versions.Unreadable`."""
    data, saved_at = checksums.unwrap(packed), 0.0
    if checksums.is_wrapped(packed):
        data, (saved_at,) = data[: -_TIME.size], _TIME.unpack(data[-_TIME.size :])
    return Change(version, versions.load(_EVENTS, data), saved_at)
