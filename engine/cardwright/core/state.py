"""All that there is to know about a game."""

from dataclasses import dataclass, fields
from operator import attrgetter

from cardwright.core.hand import Hand, Phase
from cardwright.core.history import History
from cardwright.core.scores import Sheet
from cardwright.registry import Setup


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

    @property
    def phase(self) -> Phase:
        return self.hand.phase

    def copy(self) -> "State":
        twin = State(*_fields(self))
        twin.turns, twin.history = self.turns.copy(), self.history.copy()
        twin.hand = self.setup.rules.copy_hand(self.hand)
        return twin


_fields = attrgetter(*(field.name for field in fields(State)))
