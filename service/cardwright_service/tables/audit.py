"""The records of a stored game's hands, with when each move was made, and by what."""

from collections.abc import Iterable
from enum import IntEnum
from typing import Any

from cardwright_service.base import plain_json

_ENTRY_SIZE = 6  # bytes, of the milliseconds times the number of movers, plus the mover


class Mover(IntEnum):
    PERSON, BOT, CLOCK = range(3)


_MOVERS = len(Mover)


def trail_of(movers: Iterable[Mover], time: float) -> bytes:
    """The entries for the moves of one change. A table keeps those of its hand in play."""
    base = round(time * 1000) * _MOVERS
    return b"".join([(base + mover).to_bytes(_ENTRY_SIZE) for mover in movers])


def audited(record: dict[str, Any], trail: bytes, game_number: int) -> dict[str, Any]:
    [hand] = record["hands"]
    starts = range(0, len(trail), _ENTRY_SIZE)
    entries = [divmod(int.from_bytes(trail[at : at + _ENTRY_SIZE]), _MOVERS) for at in starts]
    unknown = [None] * (len(hand["moves"]) - len(entries))  # made before release 1.2
    hand["times"] = [*unknown, *(time for time, _ in entries)]
    hand["by"] = [*unknown, *(Mover(mover).name.lower() for _, mover in entries)]
    return record | {"number": game_number}


def record_line(record: dict[str, Any]) -> str:
    return plain_json.dumps(record).decode() + "\n"
