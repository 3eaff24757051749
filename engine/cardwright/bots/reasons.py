"""A suggested move, and why."""

from enum import Enum
from typing import NamedTuple

from cardwright.moves import Move


class Suggestion(NamedTuple):
    move: Move
    reason: str  # a stable code
    explanation: str  # one sentence, which names only what the seat may know
    playouts: int = 0  # the search work spent, in playouts of a standard length


class Reason(Enum):
    """A member's name is its code, and its value the sentence that explains it."""

    def suggest(self, move: Move, **details: object) -> Suggestion:
        return Suggestion(move, self.name, self.value.format(**details))


class Common(Reason):
    ONLY_MOVE = "The rules leave you no other move."
    RANDOM = "This move was picked by chance."
