"""Trick-taking for a packaged game. It trades the speed of `core.tricks` for plain cards."""

from collections.abc import Iterable, Sequence
from typing import Any

from cardwright.board import TRICKS, TRUMP, Fact, Pile, Trick, fact, trick_piles
from cardwright.cards import SUIT_NAMES, Card, Cards
from cardwright.errors import IllegalMove, either
from cardwright.events import TrickTaken
from cardwright.kit.hand import Hand
from cardwright.moves import PLAYS, Move, Play
from cardwright.phases import PLAYING


class TrickHand(Hand):
    """In the phase `playing`, each seat plays a card, and the best one leads to the next trick."""

    def __init__(self, options: Any) -> None:
        super().__init__(options)
        self.trump = ""  # a suit, if there is one
        self.trick: list[Card] = []
        self.tricks = [0] * self.players  # the count that each seat has taken
        self.taken: list[Cards] = [()] * self.players  # and their cards
        self._last_trick: tuple[int, Cards, int] | None = None

    # What a game may write

    def suit_of(self, card: Card) -> str:
        return card.suit

    def strength(self, card: Card) -> int:
        """Within its suit. Of equal cards, the first played wins."""
        return card.order

    def playable(self, held: Cards, trick: Sequence[Card]) -> Sequence[Card]:
        """The rule for leading and following. Here: follow suit if you can."""
        led = self.suit_of(trick[0]) if trick else None
        return [card for card in held if self.suit_of(card) == led] or held

    # What a game may call

    def best_card(self, trick: Sequence[Card]) -> Card:
        """The card that is winning a trick."""
        trumps = [card for card in trick if self.trump and self.suit_of(card) == self.trump]
        led = self.suit_of(trick[0])
        return max(trumps or [c for c in trick if self.suit_of(c) == led], key=self.strength)

    def lead(self, seat: int) -> None:
        """Start the play."""
        self.phase, self.turn = PLAYING, seat

    # What a game extends, if it has more than tricks

    def moves(self, seat: int) -> Iterable[Move]:
        if self.phase != PLAYING:
            return ()
        return [PLAYS[card] for card in self.playable(self.held[seat], self.trick)]

    def refusal(self, seat: int, move: Move) -> IllegalMove | None:
        if self.phase != PLAYING or not (isinstance(move, Play) and move.bit and self.trick):
            return None
        led, cards = self.suit_of(self.trick[0]), self.playable(self.held[seat], self.trick)
        if self.suit_of(move.cards[0]) == led or any(self.suit_of(card) != led for card in cards):
            return None
        message = f"You must follow {SUIT_NAMES.get(led, 'suit')}. You can play {either(cards)}."
        return IllegalMove("MUST_FOLLOW_SUIT", message, suit=led, cards=" ".join(cards))

    def make(self, seat: int, move: Move) -> None:
        assert isinstance(move, Play)
        self.trick += move.cards
        self.turn = leader = self.left_of(seat)
        if len(self.trick) < self.players:
            return
        cards, self.trick = tuple(self.trick), []
        self.turn = winner = (leader + cards.index(self.best_card(cards))) % self.players
        self.tricks[winner] += 1
        self.taken[winner] += cards
        self._last_trick = leader, cards, winner
        self._events.append(TrickTaken(winner, leader, cards))
        if not self.held[winner]:
            self.finish()

    def board(self, viewer: int | None) -> Iterable[Pile | Fact]:
        leader = self.turn - len(self.trick) if self.to_act else 0
        last = Trick(*self._last_trick) if self._last_trick else None
        yield from trick_piles(Trick(leader, tuple(self.trick)), last, self.players)
        if self.trump:
            yield fact(TRUMP(suit=self.trump))
        if self.phase == PLAYING or last:
            yield from (fact(TRICKS(count=count), seat) for seat, count in enumerate(self.tricks))

    def check_deal(self, hands: Sequence[Cards], stock: Cards, hands_played: int) -> str | None:
        size = self.hand_size(hands_played)
        return None if {*map(len, hands)} == {size} else f"Give each seat {size} cards."
