"""All that there is to know about a game."""

from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Any, NamedTuple

from cardwright.core.hand import Hand
from cardwright.core.history import History
from cardwright.core.options import OptionValue
from cardwright.core.rules import Rules
from cardwright.core.scores import Sheet
from cardwright.phases import Phase


class Setup(NamedTuple):
    """What the table agreed on before the first deal."""

    ruleset: str
    options: tuple[tuple[str, OptionValue], ...]  # those that differ from the defaults
    max_hands: int
    rules: Rules[Any]


@dataclass(slots=True, repr=False)
class State:
    setup: Setup
    secret: bytes
    seeded: bool
    resumed: bool
    given_deal: bool  # in any hand so far
    sheet: Sheet
    turns: list[int]  # the moves made for each seat
    hand: Hand  # between hands, the last one as it ended
    history: History  # of that hand
    previous: History | None = None  # of the hand before, for its record
    thrown_in: History | None = None  # of the hand in play when the game was stopped

    @property
    def phase(self) -> Phase:
        return self.hand.phase

    def copy(self) -> "State":
        twin = State(*_fields(self))
        twin.turns, twin.history = self.turns.copy(), self.history.copy()
        twin.hand = self.setup.rules.copy_hand(self.hand)
        return twin


_fields = attrgetter(*(field.name for field in fields(State)))
