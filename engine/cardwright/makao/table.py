"""Where the cards of a Makao hand lie, what is pending, and how cards are drawn."""

from enum import StrEnum

from cardwright.cards import Card, Cards, in_order
from cardwright.core.hand import Hand
from cardwright.core.secrecy import EVERYONE, OWNER, Audience
from cardwright.core.shuffle import shuffled
from cardwright.errors import IllegalMove
from cardwright.events import DrawCause, Drew, Event, Restocked
from cardwright.makao.options import MakaoOptions
from cardwright.makao.powers import Power, Variant
from cardwright.moves import Demand


class Pending(StrEnum):
    """What the seat on turn must deal with."""

    NONE = "none"
    ATTACK = "attack"
    SKIP = "skip"
    FOURS = "fours"
    CHAIN = "chain"


NOTHING, ATTACK, SKIP, FOURS, CHAIN = Pending


class MakaoTable(Hand):
    def __init__(self, variant: Variant, options: MakaoOptions, powers: dict[Card, Power]) -> None:
        super().__init__(options.players)
        self.variant = variant
        self.options = options
        self.powers = powers

        self.held: list[Cards] = [()] * self.players  # each in order
        self.stock: Cards = ()  # top first
        self.discards: list[Card] = []  # top last
        self.seed = ""  # empty after a given deal
        self.restock_count = 0
        self.recorded_restocks: tuple[Cards, ...] = ()  # only while a record is replayed

        self.face: Card | None = None
        self.demand: Demand | None = None
        self.turn = 0
        self.clockwise = True
        self.pending = NOTHING
        self.amount = 0  # the cards of an attack, or the 4s of a skip or a round
        self.attack_rank = ""  # of the card that opened it
        self.backwards = False  # the attack runs against the direction of play
        self.opener = 0  # the seat that opened the attack, or played the round's last 4
        self.extra_turns = 0  # won in a round of fours, and still to come after this one
        self.drawn: Card | None = None  # the seat on turn may still play it

        self.owed = [0] * self.players
        self.called = [False] * self.players
        self.out: list[int] = []  # in the order that they went out
        self.moves_made = 0

    def cards(self, seat: int) -> Cards:
        return self.held[seat]

    def audience(self, seat: int) -> Audience:
        return EVERYONE if self.options.open_hands else OWNER

    def seats_in(self) -> list[int]:
        return [seat for seat, cards in enumerate(self.held) if cards]

    def next_seat(self, seat: int, backwards: bool = False) -> int:
        """The next seat still in, in the direction of play or against it."""
        step = 1 if self.clockwise != backwards else -1
        seat = (seat + step) % self.players
        while not self.held[seat]:
            seat = (seat + step) % self.players
        return seat

    def call_due(self, seat: int) -> bool:
        return len(self.held[seat]) == 1 and not self.called[seat]

    def _draw(self, seat: int, count: int, cause: DrawCause, events: list[Event]) -> Cards:
        """Draw `count` cards, or what there is."""
        cards, self.stock = self.stock[:count], self.stock[count:]
        missing = count - len(cards)
        if missing and len(self.discards) > 1:
            # Two draws with the restock between, so that no screen draws from an empty stock.
            if cards:
                events.append(self._add_to_hand(seat, cards, cause))
            events.append(self._restock())
            return cards + self._draw(seat, missing, cause, events)
        events.append(self._add_to_hand(seat, cards, cause))
        return cards

    def _draw_until(self, seat: int, wanted: Card) -> Drew:
        """Draw down to a card of the stock, which is played at once."""
        depth = self.stock.index(wanted)
        cards, self.stock = self.stock[:depth], self.stock[depth + 1 :]
        self.discards.append(wanted)
        self.face = wanted
        return self._add_to_hand(seat, cards, DrawCause.DEMAND, wanted)

    def _add_to_hand(
        self, seat: int, cards: Cards, cause: DrawCause, played: Card | None = None
    ) -> Drew:
        self.held[seat] = in_order(self.held[seat] + cards)
        if len(self.held[seat]) > 1:
            self.called[seat] = False
        return Drew(seat, cards, len(cards), cause, self.audience(seat), played)

    def _restock(self) -> Restocked:
        cards, self.discards = self.discards[:-1], self.discards[-1:]
        if self.seed:
            self.stock = tuple(shuffled(cards, self.seed, f"restock {self.restock_count}"))
        elif self.restock_count < len(self.recorded_restocks):
            self.stock = self.recorded_restocks[self.restock_count]
            if in_order(self.stock) != in_order(cards):
                raise IllegalMove("WRONG_RESTOCK", "The restock is not the cards discarded.")
        else:
            self.stock = tuple(cards)
        self.restock_count += 1
        return Restocked(self.stock, len(self.stock))
