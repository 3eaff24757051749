"""What one call did to a table: the engine's events, and the service's own."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from cardwright.events import Event, Events, Moved
from cardwright.saving import versions
from cardwright.saving.codecs import (
    BYTE,
    FLAG,
    TEXT,
    added,
    number,
    optional,
    record,
    to_the_end,
    union,
)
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
class RematchAgreed(Event):
    kind = "rematch_agreed"

    seat: int | None  # None: the backend, for everyone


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
    RematchAgreed: record(RematchAgreed, seat=optional(BYTE)),
}
_PLACES = {kind: place for place, kind in enumerate(_OWN_EVENTS, 1)}
_EVENT = union([EVENT, *_OWN_EVENTS.values()], lambda event: _PLACES.get(type(event), 0))
# The store keeps the version.
_CHANGE = record(partial(Change, 0), events=to_the_end(_EVENT), saved_at=added(number("d"), 0))


def pack_change(change: Change) -> bytes:
    return checksums.wrap(versions.dump(_CHANGE, change))


def unpack_change(version: int, data: bytes) -> Change:
    """Raises `versions.Unreadable`."""
    change: Change = versions.load(_CHANGE, checksums.unwrap(data))
    return change._replace(version=version)
