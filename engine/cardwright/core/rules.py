"""What a game gives the engine: its rulesets, and its rules with the options settled."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from cardwright.cards import Cards
from cardwright.core.deals import Deal, given_deal, shuffled_deal
from cardwright.core.hand import Hand
from cardwright.core.move_text import parse_move
from cardwright.explanations import Rule, ScoreLine
from cardwright.moves import Move
from cardwright.saving.codecs import Layout

HandT = TypeVar("HandT", bound=Hand)
Figures = tuple[int, ...]  # one for each seat


class Scoring(NamedTuple):
    lines: tuple[ScoreLine, ...]
    bags: Figures  # carried on

    def points(self, sides: Figures) -> Figures:
        """Each seat has the sum of its side's lines."""
        sums = [0] * len(sides)
        for line in self.lines:
            sums[line.side] += line.points
        return tuple([sums[side] for side in sides])


class Rules(ABC, Generic[HandT]):
    """Never changed once made, so every game with the same options shares one."""

    layout: Layout  # how a snapshot holds a hand

    players: int
    sides: Figures  # the side that each seat plays for
    pack: Cards
    hand_size: int
    keeps_score = True
    hand_limit: int | None = None  # the game is over after this many hands
    bag_limit: int | None = None  # None: the game has no count of bags

    @abstractmethod
    def new_hand(self) -> HandT: ...

    @abstractmethod
    def check_deal(self, deal: Deal) -> None:
        """Refuse a given deal that this game cannot start from."""

    @abstractmethod
    def describe(self) -> Iterable[Rule]:
        """The aim, the play, the scoring and each special card, under these options."""

    @abstractmethod
    def score_hand(self, hand: HandT, totals: Figures, bags: Figures) -> Scoring:
        """Score a finished hand, given the totals and the bags from before it."""

    @abstractmethod
    def ends_game(self, totals: Figures) -> bool: ...

    @abstractmethod
    def standings(self, hand: HandT, totals: Figures) -> Sequence[int]:
        """A figure for each seat at the end of the game: the lower, the better."""

    @abstractmethod
    def table_view(self, hand: HandT, viewer: int | None) -> Any:
        """This game's part of a view: a named tuple of what the viewer may know."""

    def read_move(self, move: object) -> Move:
        """A move, or its text, as this game has it."""
        return move if isinstance(move, Move) else parse_move(move)

    def hand_size_after(self, hands_played: int) -> int:
        """The cards dealt to each seat, which some games change from hand to hand."""
        return self.hand_size

    def shuffled_deal(self, seed: str, hands_played: int) -> Deal:
        hand_size = self.hand_size_after(hands_played)
        return shuffled_deal(self.pack, self.players, hand_size, seed, hands_played)

    def given_deal(self, hands: object, stock: object, hands_played: int) -> Deal:
        deal = given_deal(self.pack, self.players, hands, stock, hands_played)
        self.check_deal(deal)
        return deal

    def copy_hand(self, hand: HandT) -> HandT:
        """A compiled hand has attributes outside any `__dict__`, but its layout names them."""
        twin = self.new_hand()
        for name in getattr(hand, "__dict__", {}) | self.layout.codecs:
            value = getattr(hand, name)
            setattr(twin, name, value.copy() if type(value) is list else value)
        return twin

    @cached_property
    def undealt(self) -> HandT:
        """The table before the first deal. It refuses every move, so games can share it."""
        return self.new_hand()
