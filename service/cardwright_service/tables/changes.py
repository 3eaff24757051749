"""What one call did to a table: the engine's events, and the service's own."""

from dataclasses import dataclass
from io import BytesIO
from typing import NamedTuple

from cardwright.events import Event, Events, Moved
from cardwright.saving.codecs import BYTE, TEXT, record
from cardwright.saving.event_codecs import EVENT

VERSION = 1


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


_CODECS = (
    EVENT,
    record(SeatChanged, seat=BYTE, name=TEXT, bot=TEXT),
    record(TimedOut, moved=EVENT),
)
_TAGS: dict[type[Event], int] = {SeatChanged: 1, TimedOut: 2}


def pack_change(events: Events) -> bytes:
    parts = [bytes([VERSION])]
    for event in events:
        tag = _TAGS.get(type(event), 0)
        parts += bytes([tag]), _CODECS[tag].write(event)
    return b"".join(parts)


def unpack_change(version: int, data: bytes) -> Change:
    source = BytesIO(data[1:])
    events = []
    while tag := source.read(1):
        events.append(_CODECS[tag[0]].read(source))
    return Change(version, tuple(events))
