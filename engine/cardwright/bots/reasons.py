"""A suggested move, and why."""

from typing import NamedTuple

from cardwright.explanations import Explanation, Sentence, Values
from cardwright.moves import Move


class Suggestion(NamedTuple):
    move: Move
    reason: str  # a stable code
    explanation: str  # one sentence, which names only what the seat may know
    playouts: int = 0  # the search work spent, in playouts of a standard length

    @property
    def values(self) -> Values:
        """Those in the sentence. No fifth field, since programs unpack the four."""
        return self.explanation.values if isinstance(self.explanation, _Text) else Values()


class _Text(str):
    values: Values


def suggestion(move: Move, why: Explanation, playouts: int = 0) -> Suggestion:
    text = _Text(why.text)
    text.values = why.values
    return Suggestion(move, why.code, text, playouts)


FORCED = Sentence("ONLY_MOVE", "The rules leave you no other move.")
BY_CHANCE = Sentence("RANDOM", "This move was picked by chance.")
# Why search left the move that the rules of thumb give. The aim is itself an explanation.
LOOK_AHEAD = Sentence(
    "LOOK_AHEAD",
    "{aim}: over many deals that fit what you have seen, {move:move} did better than {usual:move}.",
)
