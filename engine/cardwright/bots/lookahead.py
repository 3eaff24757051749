"""What a game tells the bots about one choice. Search, `evaluate` and `review` all start here."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, TypeVar

from cardwright.explanations import Explanation
from cardwright.moves import Move

World = TypeVar("World")


class Plan(NamedTuple):
    move: Move
    aim: str = ""  # how the seat goes on, where a game has more than one way, such as "moon"


class Lookahead(Protocol[World]):
    """One seat's choice, as its view shows it. Work is counted in steps of about a microsecond."""

    @property
    def plans(self) -> Sequence[Plan]:
        """Those worth playing out. The first is the one that the rules of thumb give."""

    @property
    def scale(self) -> int:
        """How much of a result makes one point in a hundred of the chance to win the game."""

    def imagine(self) -> tuple[World, int]:
        """The hidden cards in some way that fits the view, and the steps spent."""

    def play_out(self, world: World, plan: Plan) -> tuple[int, int]:
        """The result for the seat (higher is better) of any legal move, and the steps spent.

        The world is left as it was, and gives the same luck to every plan.
        """

    def equivalent(self, move: Move) -> Move:
        """The move in `plans` that comes to the same as this legal move, or else itself."""

    def explain(self, plan: Plan) -> Explanation:
        """Why to follow one of `plans`."""
