"""What a game tells the bots about one choice. Search, `evaluate` and `review` all start here."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol, TypeVar

from cardwright.explanations import Explanation, Sentence
from cardwright.moves import Move

World = TypeVar("World")
Ending = TypeVar("Ending")


class Plan(NamedTuple):
    move: Move
    aim: str = ""  # how the seat goes on, where a game has more than one way, such as "moon"


class Outcome(NamedTuple):
    """Something that a playout can come to, by which a hint tells two moves apart."""

    says: Sentence
    worth: int  # to the seat, roughly, beside the game's other outcomes
    values: tuple[tuple[str, object], ...] = ()


class Lookahead(Protocol[World, Ending]):
    """One seat's choice, as its view shows it. Work is counted in steps of about a microsecond."""

    @property
    def plans(self) -> Sequence[Plan]:
        """Those worth playing out. The first is the one that the rules of thumb give."""

    @property
    def scale(self) -> int:
        """How much of a result makes one point in a hundred of the chance to win the game."""

    def imagine(self) -> tuple[World, int]:
        """The hidden cards in some way that fits the view, and the steps spent."""

    def play_out(self, world: World, plan: Plan) -> tuple[int, int, Ending]:
        """The seat's result (higher is better) of any legal move, the steps spent, and the ending.

        The world is left as it was, and gives the same luck to every plan.
        """

    def outcomes(self, ending: Ending) -> Iterable[Outcome]:
        """What a playout came to."""

    def equivalent(self, move: Move) -> Move:
        """The move in `plans` that comes to the same as this legal move, or else itself."""

    def explain(self, plan: Plan) -> Explanation | None:
        """Why to follow one of `plans`, or None if only its playouts can say."""
