"""A bot's light model of a trick game, on which it both picks its card and plays hands out.

A single card is here a `CardSet` of one. Rules of thumb read only the hand of the seat on turn
and what is public, so the same rules serve a real seat and the seats of an imagined deal.
"""

from abc import ABC, abstractmethod
from functools import cache
from typing import Any, Final, Self

from cardwright.bots.reasons import FORCED
from cardwright.cards import ALL_CARDS
from cardwright.core.card_sets import CARDS_IN, CardSet
from cardwright.core.packs import USUAL_PACK, Pack
from cardwright.events import TrickTaken
from cardwright.explanations import Explanation, Sentence
from cardwright.moves import PLAYS, Play
from cardwright.views import View

Choice = tuple[CardSet, Sentence]  # a card, and why

STEPS_TO_LAY: Final = 2
STEPS_TO_SCORE: Final = 25
# A careless seat's luck is Park and Miller's generator, which is as quick as a playout needs.
MOST_LUCK: Final = 2**31 - 2
_LUCK_FACTOR: Final = 48271

_TOP_BY_LENGTH: Final = [0] + [card.bit for card in ALL_CARDS]


def top(cards: CardSet) -> CardSet:
    """The highest of some cards of one suit."""
    return _TOP_BY_LENGTH[cards.bit_length()]


def bottom(cards: CardSet) -> CardSet:
    """The lowest of some cards of one suit."""
    return cards & -cards


def each_card(cards: CardSet) -> list[CardSet]:
    """Some cards one by one, lowest first."""
    return [card.bit for card in CARDS_IN[cards]]


class ImaginedDeal:
    """Every seat's cards, and who plays them at random. Each playout of it has the same luck."""

    def __init__(self, hands: list[CardSet], careless: list[bool], luck: int) -> None:
        self.hands, self.careless, self.luck = hands, careless, luck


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
EACH_SUIT: Final = _USUAL.suits
SUIT_OF: Final = _USUAL.suit_of
ABOVE: Final = _USUAL.above
BELOW: Final = _USUAL.below


class TrickModel(ABC):
    def __init__(self, view: View[Any], pack: Pack, trumps: CardSet = 0) -> None:
        self.pack = pack
        self.order: Order = order_of(pack)
        self.players = len(view.seats)
        self.seat = self.turn = view.seat or 0
        self.held: list[CardSet] = [0] * self.players
        self.held[self.seat] = pack.set_of(view.hand)
        plays = [move.cards[0] for move in view.legal_moves if isinstance(move, Play)]
        self.playable = pack.set_of(plays)  # when the bot was asked
        self.taken = [0] * self.players
        self.played = [0] * self.players  # before the bot was asked
        self.lacks = [0] * self.players  # what each seat has shown that it cannot hold
        self.unplayed = pack.whole
        self.trumps = trumps
        self.beaters_of = self.order.beaters[trumps]
        self.over = False
        self.careless = [False] * self.players  # in a playout
        self.luck = 1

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

    def explain(self, card: CardSet, reason: Sentence) -> Explanation:
        """A rule of thumb's reason for a card, with its values."""
        return FORCED() if card == self.playable else reason(card=self.pack.highest(card))

    def name_trumps(self, trumps: CardSet) -> None:
        self.trumps = trumps
        self.beaters_of = self.order.beaters[trumps]

    def catch_up(self, view: View[Any]) -> None:
        """Lay the cards played so far, noting what each says about its player's hand."""
        tricks: list[Any] = [event for event in view.history if type(event) is TrickTaken]
        for trick in (*(tricks or [view.table.last_trick]), view.table.trick):
            if trick:
                self.turn = trick.leader
                for card in trick.cards:
                    self._recall(self.pack.bit_of[card.order], bool(view.history))
        self.over = False

    def _recall(self, card: CardSet, knows_all_before: bool) -> None:
        if knows_all_before and not card & self.led:
            others = self.unplayed & ~self.led
            allowed = self.discards(others) if self.trick else self.leads(self.unplayed)
            if not card & allowed:
                self.lacks[self.turn] |= allowed
        self.held[self.turn] |= card
        self.played[self.turn] |= card
        self.lay(card)

    def restart(self, origin: Self, deal: ImaginedDeal) -> None:
        """Stand as `origin`, a model of the same view, does, but with an imagined deal.

        A game adds whatever else its playouts change.
        """
        self.held, self.careless, self.luck = deal.hands.copy(), deal.careless, deal.luck
        self.taken, self.lacks = origin.taken.copy(), origin.lacks.copy()
        self.trumps, self.beaters_of = origin.trumps, origin.beaters_of
        self.turn, self.unplayed, self.over = origin.turn, origin.unplayed, origin.over
        self.trick, self.led, self.to_come = origin.trick, origin.led, origin.to_come
        self.winner, self.beaters = origin.winner, origin.beaters

    def legal_cards(self) -> CardSet:
        hand = self.held[self.turn]
        if not self.trick:
            return self.leads(hand)
        return hand & self.led or self.discards(hand)

    def choose(self, cards: CardSet) -> Choice:
        if not cards & (cards - 1):  # one card alone
            return cards, FORCED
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

    def finish(self, card: CardSet = 0) -> tuple[int, int]:
        """Lay the card, if any, and play on to the end. Returns the result and the steps spent."""
        if card:
            self.lay(card)
        laid = 0
        while not self.over:
            card = cards = self.legal_cards()
            if cards & (cards - 1):  # more than one
                card = self._any_of(cards) if self.careless[self.turn] else self.choose(cards)[0]
            self.lay(card)
            laid += 1
        return self.result(), STEPS_TO_LAY * laid + STEPS_TO_SCORE

    def _any_of(self, cards: CardSet) -> CardSet:
        self.luck = self.luck * _LUCK_FACTOR % (MOST_LUCK + 1)
        for _ in range(self.luck % cards.bit_count()):
            cards ^= bottom(cards)
        return bottom(cards)

    def outstanding(self) -> CardSet:
        """The cards that the other seats hold between them."""
        return self.unplayed ^ self.held[self.turn]

    def play_of(self, card: CardSet) -> Play:
        return PLAYS[self.pack.highest(card)]

    def is_to_come(self, seat: int) -> bool:
        """Whether a seat plays to this trick after the one on turn."""
        return 0 < (seat - self.turn) % self.players <= self.to_come
