"""What a seat may know. A view is built up from these fields alone, never cut down from state."""

from typing import Any, Generic, NamedTuple, TypeVar

from cardwright.board import Board
from cardwright.cards import Cards
from cardwright.events import Events
from cardwright.explanations import ScoreLine
from cardwright.json_data import fields_to_json
from cardwright.moves import Move
from cardwright.phases import Phase

TableT = TypeVar("TableT")


class SeatView(NamedTuple):
    card_count: int
    cards: Cards  # only where hands are open
    side: int
    total: int
    bags: int
    last_points: int  # in the last hand scored here
    place: int  # 0 until the game is over


class GameTable(NamedTuple):
    """A packaged game's part of a view."""

    options: Any
    board: Board


class View(NamedTuple, Generic[TableT]):
    ruleset: str
    seat: int | None  # None: anyone
    phase: Phase
    to_act: tuple[int, ...]
    hand: Cards  # by suit and rank; empty while the cards are face down
    legal_moves: tuple[Move, ...]
    pass_count: int  # how many cards this seat must pass now
    sets: tuple[Cards, ...]  # a listed play of a card may add others of its group
    turn: int  # the moves made for this seat
    seats: tuple[SeatView, ...]
    dealer: int  # between hands, of the next one
    hands_played: int  # with those before a resume
    max_hands: int
    winners: tuple[int, ...]
    draw: bool
    seeded: bool  # the game's creator chose the seed
    given_deal: bool  # some deal of this game was given, not shuffled
    commitment: str  # empty before the first deal, and for a given one
    table: TableT  # the game's own part; between hands, as the last one ended
    history: Events  # of this hand, without `hand_scored` and `game_over`
    score_lines: tuple[ScoreLine, ...] = ()  # between hands, how the last one was scored

    @property
    def hands_to_come(self) -> int:
        """At most, after any that is in play."""
        return self.max_hands - self.hands_played - bool(self.to_act)

    @property
    def board(self) -> Board:
        """For a screen that knows no game. It is worked out from the rest, each time."""
        table: Any = self.table
        return table.board if type(table) is GameTable else table.board_in(self)

    def to_dict(self) -> dict[str, Any]:
        return fields_to_json(self) | {"board": self.board.to_dict()}
