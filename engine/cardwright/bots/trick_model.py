"""A bot's light model of a trick game, on which it both picks its card and plays hands out.

A single card is here a `CardSet` of one. Rules of thumb read only the hand of the seat on turn
and what is public, so the same rules serve a real seat and the seats of an imagined deal.
"""

from abc import ABC, abstractmethod
from functools import cache
from typing import Any, Self

from cardwright.bots.reasons import ONLY_MOVE, Reason
from cardwright.cards import ALL_CARDS
from cardwright.core.card_sets import CARDS_IN, CardSet
from cardwright.core.packs import USUAL_PACK, Pack
from cardwright.events import TrickTaken
from cardwright.moves import PLAYS, Play
from cardwright.views import View

Choice = tuple[CardSet, Reason]

_TOP_BY_LENGTH = (0, *(card.bit for card in ALL_CARDS))


def top(cards: CardSet) -> CardSet:
    """The highest of some cards of one suit."""
    return _TOP_BY_LENGTH[cards.bit_length()]


def bottom(cards: CardSet) -> CardSet:
    """The lowest of some cards of one suit."""
    return cards & -cards


def each_card(cards: CardSet) -> list[CardSet]:
    """Some cards one by one, lowest first."""
    return [card.bit for card in CARDS_IN[cards]]


class Order:
    """A pack's suits and order, looked up by a card."""

    def __init__(self, pack: Pack) -> None:
        self.suits = tuple(pack.suits.values())
        self.suit_of = {card: suit for suit in self.suits for card in each_card(suit)}
        # Both within the card's own suit.
        self.above = {card: suit & -(card << 1) for card, suit in self.suit_of.items()}
        self.below = {card: suit & (card - 1) for card, suit in self.suit_of.items()}
        # By the trump suit, if any: every card that would take a trick from this one.
        self.beaters = {
            trumps: {
                card: above if card & trumps else above | trumps
                for card, above in self.above.items()
            }
            for trumps in (0, *self.suits)
        }


order_of = cache(Order)

_USUAL = order_of(USUAL_PACK)
EACH_SUIT, SUIT_OF, ABOVE, BELOW = _USUAL.suits, _USUAL.suit_of, _USUAL.above, _USUAL.below


class TrickModel(ABC):
    def __init__(self, view: View[Any], pack: Pack, trumps: CardSet = 0) -> None:
        self.pack, self.order = pack, order_of(pack)
        self.players = len(view.seats)
        self.seat = self.turn = view.seat or 0
        self.held = [0] * self.players
        self.held[self.seat] = pack.set_of(view.hand)
        plays = [move.cards[0] for move in view.legal_moves if isinstance(move, Play)]
        self.playable = pack.set_of(plays)  # when the bot was asked
        self.taken = [0] * self.players
        self.played = [0] * self.players  # before the bot was asked
        self.lacks = [0] * self.players  # what each seat has shown that it cannot hold
        self.unplayed = pack.whole
        self.name_trumps(trumps)
        self.over = False

        self.trick: CardSet = 0
        self.led: CardSet = 0  # the whole suit
        self.winner = 0  # so far
        self.beaters: CardSet = 0  # every card that would take the trick from that seat
        self.to_come = 0  # the seats that play after the one on turn

    @abstractmethod
    def leads(self, hand: CardSet) -> CardSet:
        """What may be led from a hand."""

    def discards(self, hand: CardSet) -> CardSet:
        """What may be played from a hand that cannot follow suit."""
        return hand

    @abstractmethod
    def lead(self, cards: CardSet) -> Choice:
        """The rule of thumb for a lead, among the legal cards."""

    @abstractmethod
    def follow(self, cards: CardSet) -> Choice:
        """The same for following suit."""

    @abstractmethod
    def discard(self, cards: CardSet) -> Choice:
        """The same for a seat that cannot follow suit."""

    @abstractmethod
    def note_trick(self) -> None:
        """Take in the trick that has just been completed."""

    @abstractmethod
    def result(self) -> int:
        """How well the finished hand went for the bot's own seat. Higher is better."""

    def name_trumps(self, trumps: CardSet) -> None:
        self.trumps = trumps
        self.beaters_of = self.order.beaters[trumps]

    def catch_up(self, view: View[Any]) -> None:
        """Lay the cards played so far, noting what each says about its player's hand."""
        tricks = [event for event in view.history if type(event) is TrickTaken]
        for trick in (*tricks, view.table.trick):
            self.turn = trick.leader
            for card in [self.pack.bit_of[card.order] for card in trick.cards]:
                others = self.unplayed & ~self.led
                allowed = self.discards(others) if self.trick else self.leads(self.unplayed)
                if not card & (allowed | self.led):
                    self.lacks[self.turn] |= allowed
                self.held[self.turn] |= card
                self.played[self.turn] |= card
                self.lay(card)
        self.over = False

    def choose(self, cards: CardSet) -> Choice:
        if not cards & (cards - 1):
            return cards, ONLY_MOVE
        if not self.trick:
            return self.lead(cards)
        return self.follow(cards) if cards & self.led else self.discard(cards)

    def lay(self, card: CardSet) -> None:
        seat = self.turn
        self.held[seat] ^= card
        self.unplayed ^= card
        if not self.trick:
            self.led, self.to_come = self.order.suit_of[card], self.players - 1
            self.winner, self.beaters = seat, self.beaters_of[card]
        else:
            if card & self.beaters:
                self.winner, self.beaters = seat, self.beaters_of[card]
            if not card & self.led:
                self.lacks[seat] |= self.led
        self.trick |= card
        if self.to_come:
            self.to_come -= 1
            self.turn = (seat + 1) % self.players
        else:
            self.turn = self.winner
            self.taken[self.winner] |= self.trick
            self.over = not self.held[seat]
            self.note_trick()
            self.trick = self.led = 0

    def play_out(self) -> int:
        """Finish the hand by the rules of thumb. Returns the number of cards laid."""
        held, before = self.held, self.unplayed
        while not self.over:
            hand = held[self.turn]
            if not self.trick:
                card = self.lead(self.leads(hand))[0]
            elif cards := hand & self.led:
                card = self.follow(cards)[0] if cards & (cards - 1) else cards
            else:
                card = self.discard(self.discards(hand))[0]
            self.lay(card)
        return (before ^ self.unplayed).bit_count()

    def outstanding(self) -> CardSet:
        """The cards that the other seats hold between them."""
        return self.unplayed ^ self.held[self.turn]

    def play_of(self, card: CardSet) -> Play:
        return PLAYS[self.pack.highest(card)]

    def is_to_come(self, seat: int) -> bool:
        """Whether a seat plays to this trick after the one on turn."""
        return 0 < (seat - self.turn) % self.players <= self.to_come

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        for name, value in vars(self).items():
            setattr(twin, name, value[:] if type(value) is list else value)
        return twin
