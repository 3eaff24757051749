"""What a Makao card can do. A variant gives each card one of these powers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Final

from cardwright.cards import ALL_CARDS, JOKER, PACK, RANKS, Card
from cardwright.core.card_sets import CardSet, set_of
from cardwright.moves import Demand

EVERY_RANK = RANKS + JOKER
EVERY_CARD: Final = set_of(ALL_CARDS)
FACES: Final = set_of(PACK)  # what a joker can stand for
RANK_SETS: Final = {
    rank: set_of([card for card in ALL_CARDS if card.rank == rank]) for rank in EVERY_RANK
}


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


@dataclass(frozen=True)
class Power:
    attack: int = 0  # the cards that it makes a seat draw
    backwards: bool = False  # its attack opens on the previous seat
    answers: str = ""  # the ranks whose attacks it answers
    answers_suit: bool = False  # it also answers on a face of its own suit
    answer_bonus: int = 0  # what it adds as an answer, though it opens no attack
    parry: Parry | None = None
    effect: Effect | None = None
    wild: bool = False
    free: bool = False  # with no demand standing, it fits any face and any card fits on it
    demands: tuple[Demand, ...] = ()  # it may also be played on a demand of the same kind
    demands_round: bool = False  # its demand for a rank binds every seat, not just the next
    fits_on: str = ""  # a rank of face that it fits whatever is demanded
    stands_in: bool = False


PLAIN = Power()


@dataclass(frozen=True, eq=False)
class Variant:
    # By card ("KH") or by rank ("K"); a card's own row wins. Any other card is plain.
    rows: Mapping[str, Power]
    set_ranks: str
    two_player_hand: int = 5
    scored: bool = False  # the first seat out ends the hand, and the cards left are scored
    # A package's own powers. They win over the rows, so no option changes them.
    house: Mapping[Card, Power] = field(default_factory=dict)

    def power_of(self, card: Card) -> Power:
        return self.house.get(card) or self.rows.get(card) or self.rows.get(card.rank, PLAIN)


class Powers:
    """A variant's powers, by card and as the set of cards that has each."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.of = {card: variant.power_of(card) for card in ALL_CARDS}
        self.special = self._cards(lambda power: power != PLAIN)
        self.wild = self._cards(lambda power: power.wild)
        self.free = self._cards(lambda power: power.free)
        self.stand_ins = self._cards(lambda power: power.stands_in)
        self.parries = self._cards(lambda power: power.parry is not None)
        self.skips = self._cards(lambda power: power.effect is Effect.SKIP)
        self.fours = self._cards(lambda power: power.effect is Effect.ROUND_OF_FOURS)
        self.answers_in_suit = self._cards(lambda power: power.answers_suit)
        self.demand_suits = self._cards(lambda power: any(d.suit for d in power.demands))
        self.demand_ranks = self._cards(lambda power: any(d.rank for d in power.demands))
        self.demand_rounds = self._cards(lambda power: power.demands_round)
        self.answers_to = self._by_rank(lambda power: power.answers)
        self.fit_on = self._by_rank(lambda power: power.fits_on)

    def _cards(self, has: Callable[[Power], bool]) -> CardSet:
        return set_of(card for card in ALL_CARDS if has(self.of[card]))

    def _by_rank(self, ranks_of: Callable[[Power], str]) -> dict[str, CardSet]:
        return {
            rank: set_of(card for card in ALL_CARDS if rank in ranks_of(self.of[card]))
            for rank in EVERY_RANK
        }
