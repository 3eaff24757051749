"""A suggested move, and why."""

from typing import Any, NamedTuple, Self

from cardwright.explanations import Explanation, Sentence, Values
from cardwright.moves import Move


class _Suggested(NamedTuple):
    move: Move
    reason: str  # a stable code
    explanation: str  # one sentence, which names only what the seat may know
    playouts: int = 0  # the search work spent, in playouts of a standard length


class Suggestion(_Suggested):
    values = Values()  # those in the sentence. No fifth field, since programs unpack the four.

    def _replace(self, **changes: Any) -> Self:
        twin = super()._replace(**changes)
        twin.values = self.values
        return twin


def suggestion(move: Move, why: Explanation, playouts: int = 0) -> Suggestion:
    made = Suggestion(move, why.code, why.text, playouts)
    made.values = why.values
    return made


FORCED = Sentence("ONLY_MOVE", "The rules leave you no other move.")
BY_CHANCE = Sentence("RANDOM", "This move was picked by chance.")
AS_A_NOVICE = Sentence("NOVICE", "A beginner might make this move.")
# What search found. The aim is an outcome, and the figures are its shares of the playouts.
LOOK_AHEAD = Sentence(
    "LOOK_AHEAD",
    "{aim} in {share}% of the likely deals after {move:move}, against {other}% after {usual:move}.",
)
SEARCHED = Sentence(
    "SEARCHED", "Over many deals that fit what you have seen, {move:move} did best."
)

# Outcomes that any game may have.
WIN_GAME = Sentence("YOU_WIN_GAME", "You win the game with this hand")
LOSE_GAME = Sentence("YOU_LOSE_GAME", "You lose the game with this hand")
