"""What a seat may know. A view is built up from these fields alone, never cut down from state."""

from typing import Any, Generic, NamedTuple, TypeVar

from cardwright.cards import Cards
from cardwright.core.hand import Phase
from cardwright.core.json_data import fields_to_json
from cardwright.events import Events
from cardwright.explanations import ScoreLine
from cardwright.moves import Move

TableT = TypeVar("TableT")


class SeatView(NamedTuple):
    card_count: int
    cards: Cards  # only where hands are open
    side: int
    total: int
    bags: int
    last_points: int  # in the last hand scored here
    place: int  # 0 until the game is over


class View(NamedTuple, Generic[TableT]):
    ruleset: str
    seat: int | None  # None: anyone
    phase: Phase
    to_act: tuple[int, ...]
    hand: Cards
    legal_moves: tuple[Move, ...]
    pass_count: int  # how many cards this seat must pass now
    sets: tuple[Cards, ...]  # a listed play of a card may add others of its group
    turn: int  # the moves made for this seat
    seats: tuple[SeatView, ...]
    dealer: int  # between hands, of the next one
    hands_played: int
    max_hands: int
    winners: tuple[int, ...]
    draw: bool
    seeded: bool
    given_deal: bool
    commitment: str  # empty before the first deal, and for a given one
    table: TableT  # the game's own part; between hands, as the last one ended
    history: Events  # of this hand
    score_lines: tuple[ScoreLine, ...] = ()  # between hands, how the last one was scored

    def to_dict(self) -> dict[str, Any]:
        return fields_to_json(self)
