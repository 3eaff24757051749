"""What a Makao card can do. A variant is a table of these."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from cardwright.cards import ALL_CARDS, Card
from cardwright.moves import Demand


class Effect(Enum):
    """What a card does to the turn when no attack is pending."""

    SKIP = auto()
    REVERSE = auto()
    PLAY_AGAIN = auto()
    CHAIN = auto()
    ROUND_OF_FOURS = auto()


class Parry(Enum):
    """What an answer does with an attack, other than hand it to the next seat."""

    CANCEL = auto()
    REVERSE = auto()
    AIM = auto()
    PASS_OVER = auto()


class Power(NamedTuple):
    attack: int = 0  # the cards that it makes a seat draw
    backwards: bool = False  # its attack opens on the previous seat
    answers: str = ""  # the ranks whose attacks it answers
    answer_bonus: int = 0  # what it adds as an answer, though it opens no attack
    parry: Parry | None = None
    effect: Effect | None = None
    wild: bool = False
    demands: tuple[Demand, ...] = ()
    fits_on: str = ""  # a rank of face that it fits whatever is demanded
    stands_in: bool = False


PLAIN = Power()


class Variant(NamedTuple):
    # By card ("KH") or by rank ("K"); a card's own row wins. Any other card is plain.
    table: Mapping[str, Power]
    set_ranks: str
    two_player_hand: int = 5
    scored: bool = False  # the first seat out ends the hand, and the cards left are scored

    def powers(self) -> dict[Card, Power]:
        table = self.table
        return {card: table.get(card) or table.get(card.rank, PLAIN) for card in ALL_CARDS}
