"""What a table is doing."""

import re
from enum import StrEnum
from functools import cache


class Phase(StrEnum):
    WAITING = "waiting"
    PASSING = "passing"
    BIDDING = "bidding"
    NAMING_TRUMP = "naming_trump"
    PLAYING = "playing"
    OVER = "over"

    def __reduce_ex__(self, protocol: object) -> tuple[object, ...]:
        return phase, (self.value,)


WAITING, PASSING, BIDDING, NAMING_TRUMP, PLAYING, OVER = Phase


@cache
def phase(name: str) -> Phase:
    """The phase of this name: one of those above, or a game's own, such as "asking"."""
    if name in tuple(Phase):
        return Phase(name)
    if not re.fullmatch("[a-z][a-z_]*", name):
        raise ValueError(f'A phase is named in small letters and _, unlike "{name}".')
    own = str.__new__(Phase, name)
    own._name_, own._value_ = name.upper(), str(name)
    return own
