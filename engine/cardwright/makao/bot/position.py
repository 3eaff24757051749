"""A Makao hand as a bot holds it in mind: the real course of play, over cards that copy fast."""

from typing import Final

from cardwright.cards import ALL_CARDS, Card, Cards
from cardwright.core.card_sets import CardSet
from cardwright.events import DrawCause
from cardwright.makao.options import MakaoOptions
from cardwright.makao.powers import Powers
from cardwright.makao.turns import Turns
from cardwright.moves import Demand

# Holds the place of a card that the seat cannot see. It has no power, and never fits.
FACE_DOWN: Final = Card("??", len(ALL_CARDS))
_CARDS: Final = (*ALL_CARDS, FACE_DOWN)


def last_of(cards: CardSet) -> Card:
    return _CARDS[cards.bit_length() - 1]


class Position(Turns):
    """Nobody calls here: every seat is taken to remember."""

    def __init__(self, powers: Powers, options: MakaoOptions) -> None:
        super().__init__(powers, options)
        self.held: list[CardSet] = [0] * self.players
        self.twice: list[CardSet] = [0] * self.players  # those held from both packs
        self.counts = [0] * self.players
        self.stock: list[Card] = []  # top last
        self.discards: list[Card] = []  # top last
        self.luck = 0  # seeds its restocks; with 0 they are turned over, as after a given deal
        self.over = False

    def copy(self) -> "Position":
        twin = Position(self.powers, self.options)
        twin.resume_from(self)
        twin.held, twin.twice, twin.counts = self.held.copy(), self.twice.copy(), self.counts.copy()
        twin.stock, twin.discards = self.stock.copy(), self.discards.copy()
        twin.luck, twin.over = self.luck, self.over
        return twin

    def give(self, seat: int, card: Card) -> None:
        bit: CardSet = card.bit
        self.twice[seat] |= self.held[seat] & bit
        self.held[seat] |= bit
        self.counts[seat] += 1

    def clear_hand(self, seat: int) -> None:
        self.held[seat] = self.twice[seat] = self.counts[seat] = 0

    def lay(self, cards: Cards, faces: Cards, demand: Demand | None, target: int | None) -> None:
        """The seat on turn plays these cards, which count as `faces`."""
        seat = self.turn
        for card in cards:
            bit: CardSet = card.bit
            if self.twice[seat] & bit:
                self.twice[seat] ^= bit
            else:
                self.held[seat] ^= bit
            self.discards.append(card)
        self.counts[seat] -= len(cards)
        self.play(faces, demand, target)

    def catch(self, seat: int) -> None:
        self._draw(seat, self.options.makao_penalty, DrawCause.CAUGHT)

    def kept_after(self, cards: Cards) -> CardSet:
        """What the seat on turn would still hold."""
        kept, twice = self.held[self.turn], self.twice[self.turn]
        for card in cards:
            bit: CardSet = card.bit
            if twice & bit:
                twice ^= bit
            else:
                kept ^= bit
        return kept

    def cards(self, seat: int, among: CardSet = -1) -> list[Card]:
        """Those of the seat's cards, last first."""
        found = []
        held, twice = self.held[seat] & among, self.twice[seat]
        while held:
            card = last_of(held)
            bit: CardSet = card.bit
            found.append(card)
            if twice & bit:
                found.append(card)
            held ^= bit
        return found

    def offered(self) -> CardSet:
        """The cards that the seat on turn chooses from: its hand, or the one that it just drew."""
        return self.held[self.turn] if self.drawn is None else self.drawn.bit

    def card_count(self, seat: int) -> int:
        return self.counts[seat]

    def _draw(self, seat: int, count: int, cause: DrawCause) -> Card | None:
        first = None
        for _ in range(count):
            if not self.stock:
                if len(self.discards) <= 1:
                    break
                self._restock()
            card = self.stock.pop()
            self.give(seat, card)
            if first is None:
                first = card
        return first

    def _draw_until(self, seat: int, rank: str) -> Card | None:
        stock = self.stock
        place = len(stock) - 1
        while place >= 0 and stock[place].rank != rank:
            place -= 1
        if place < 0:
            return None
        while len(stock) > place + 1:
            self.give(seat, stock.pop())
        self.discards.append(stock.pop())
        return self.discards[-1]

    def _restock(self) -> None:
        stock, self.discards = self.discards[:-1], self.discards[-1:]
        stock.reverse()
        for place in range(1, len(stock) if self.luck else 0):
            self.luck = self.luck * 48271 % (2**31 - 1)  # Park and Miller's generator
            other = self.luck % (place + 1)
            stock[place], stock[other] = stock[other], stock[place]
        self.stock = stock

    def _end_hand(self) -> None:
        super()._end_hand()
        self.over = True
