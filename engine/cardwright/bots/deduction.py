"""Following a hand's history as one viewer saw it, to find a deal that would have gone the same."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from cardwright.bots.chance import Chance
from cardwright.bots.unseen import Gap, Unseen
from cardwright.cards import ALL_CARDS, Card, Cards
from cardwright.core.card_sets import CardSet, set_of
from cardwright.core.deals import Deal
from cardwright.events import Dealt, Drew, Event, Happened, Moved, Received, Restocked
from cardwright.moves import Move, Pass
from cardwright.views import View

_EVERY_CARD = set_of(ALL_CARDS)


class Contradiction(Exception):
    """No card can be where the history has it, given the guesses made so far."""


class _Unknown:
    """One card of a shuffle, followed from place to place."""

    __slots__ = ("card", "possible", "shuffle")

    def __init__(self, shuffle: Counter[Card]) -> None:
        self.shuffle = shuffle  # the cards of that shuffle which have not been placed
        self.possible: CardSet = _EVERY_CARD
        self.card: Card | None = None

    def can_be(self, card: Card) -> bool:
        if self.card:
            return self.card is card
        return bool(self.possible & card.bit and self.shuffle[card])

    def show(self, card: Card) -> None:
        if not self.can_be(card):
            raise Contradiction
        if not self.card:
            self.card, self.possible = card, card.bit
            self.shuffle[card] -= 1


class Deduction:
    """Iterate over it for the hand's events so far, as the viewer saw them.

    It follows every card that an event shows or moves, just after giving that event. A game
    adds what only its rules can tell, with `lacks`, `holds` and `drew`.
    """

    def __init__(self, view: View[Any], pack: Cards, chance: Chance) -> None:
        self._view, self._chance = view, chance
        dealt = view.history[0]
        assert isinstance(dealt, Dealt)
        self._shuffles: list[tuple[Counter[Card], list[_Unknown]]] = []
        cards = self._shuffle(pack, sum(dealt.counts) + dealt.stock_count + bool(dealt.face))
        self._hands = [[cards.pop() for _ in range(count)] for count in dealt.counts]
        self._dealt = [hand.copy() for hand in self._hands]
        self._stock, self._stocks = cards, [cards.copy()]  # top first
        self._table: list[_Unknown] = []  # all that is in no hand and no stock, oldest first
        self._laid_aside: set[_Unknown] = set()  # by a game's own events, as melds are
        self._passed: dict[int, list[_Unknown]] = {}  # and not yet received
        self._moves: list[tuple[int, Move, list[_Unknown]]] = []
        self._guesses: dict[_Unknown, Card] = {}
        self._events = self._follow()

    def __iter__(self) -> Iterator[Event]:
        return self._events

    def lacks(self, seat: int, cards: Iterable[Card]) -> None:
        """At this point the seat holds none of these cards."""
        others = ~set_of(cards)
        for held in self._hands[seat]:
            held.possible &= others

    def holds(self, seat: int, cards: Iterable[Card]) -> None:
        """At this point the seat holds at least one of these cards."""
        cards = tuple(cards)
        among, hand = set_of(cards), self._hands[seat]
        if not any(held.possible and not held.possible & ~among for held in hand):
            self._likeliest([h for h in hand if any(map(h.can_be, cards))]).possible &= among

    def drew(self, seat: int, cards: Iterable[Card]) -> None:
        """The last card to join the seat's hand is one of these."""
        self._hands[seat][-1].possible &= set_of(cards)

    def holds_all(self, seat: int, cards: Iterable[Card]) -> None:
        """At this point the seat holds each of these cards."""
        self._find(self._hands[seat], tuple(cards))

    def sample(self) -> tuple[Deal, list[tuple[int, Move, Cards]]]:
        """A deal, and its moves, each with any cards that it took unseen from its seat."""
        found = self._guesses = self._guesses or self._guess()

        def named(pile: list[_Unknown]) -> Cards:
            return tuple([one.card or found[one] for one in pile])

        stock, *restocks = map(named, self._stocks)
        hands = tuple(map(named, self._dealt))
        moves = [(seat, move, named(unseen)) for seat, move, unseen in self._moves]
        return Deal(hands, stock, "", tuple(restocks), self._view.hands_played), moves

    def reconsider(self, cards: Cards) -> bool:
        """Put one of these cards elsewhere in the next sample. False if none can move."""
        found = self._guesses
        for one in self._chance.shuffled([one for one in found if found[one] in cards]):
            for other in self._chance.shuffled(found):
                mine, theirs = found[one], found[other]
                fits = one.can_be(theirs) and other.can_be(mine) and one.shuffle is other.shuffle
                if fits and theirs not in cards:
                    found[one], found[other] = theirs, mine
                    return True
        return False

    def _guess(self) -> dict[_Unknown, Card]:
        for _ in self._events:
            pass
        found: dict[_Unknown, Card] = {}
        for left, shuffle in self._shuffles:
            alike: dict[CardSet, list[_Unknown]] = {}
            for one in shuffle:
                if not one.card:
                    alike.setdefault(one.possible, []).append(one)
            gaps = [Gap(len(group), possible) for possible, group in alike.items()]
            dealt = Unseen(list(left.elements()), gaps).deal(self._chance)
            for group, cards in zip(alike.values(), dealt, strict=True):
                found.update(zip(group, cards, strict=True))
        return found

    def _follow(self) -> Iterator[Event]:
        for event in self._view.history:
            yield event
            match event:
                case Dealt():
                    for seat, cards in enumerate(event.hands):
                        self.holds_all(seat, cards)
                    self._table += self._draw((event.face,) if event.face else (), bool(event.face))
                case Moved():
                    self._note_move(event)
                case Received(seat, None, cards):
                    self.holds_all(seat, cards)
                case Received(seat, int(giver), cards, count):
                    self._hands[seat] += self._take(self._passed[giver], cards, count)
                case Drew():
                    self._hands[event.seat] += self._draw(event.cards, event.count)
                case Happened(count=count) if count:
                    to, moved = event.to_seat, self._moved_by(event)
                    (self._table if to is None else self._hands[to]).extend(moved)
                    if to is None and event.from_seat is not None:
                        self._laid_aside.update(moved)
                case Restocked():
                    self._restock(event.count)

    def _note_move(self, moved: Moved) -> None:
        seat, move = moved.seat, moved.move
        self._moves.append((seat, move, []))
        cards = self._take_from(seat, getattr(move, "cards", ()), moved.count)
        if isinstance(move, Pass):
            self._passed.setdefault(seat, []).extend(cards)
        else:
            self._table += cards
            self._laid_aside.difference_update(cards)

    def _moved_by(self, event: Happened) -> list[_Unknown]:
        if event.from_seat is not None:
            return self._take_from(event.from_seat, event.cards, event.count)
        if event.to_seat is None:
            return self._draw(event.cards, event.count)  # turned up
        if event.cards:
            return self._take(self._table, event.cards, event.count)
        self._table, top = self._table[: -event.count], self._table[-event.count :]
        return top

    def _shuffle(self, cards: Iterable[Card], count: int) -> list[_Unknown]:
        left = Counter(cards)
        shuffle = [_Unknown(left) for _ in range(count)]
        self._shuffles.append((left, shuffle))
        return shuffle.copy()

    def _restock(self, count: int) -> None:
        discards = [one for one in self._table if one not in self._laid_aside]
        old = (discards if len(discards) >= count else self._table)[:count]
        self._table = [one for one in self._table if one not in old]
        seen = [one.card for one in old if one.card]
        never_seen = [one for one in old if not one.card]
        self._stock = self._chance.shuffled(self._shuffle(seen, len(seen)) + never_seen)
        self._stocks.append(self._stock.copy())

    def _draw(self, cards: Cards, count: int) -> list[_Unknown]:
        drawn, self._stock = self._stock[:count], self._stock[count:]
        for one, card in zip(drawn, cards, strict=False):
            one.show(card)
        return drawn

    def _take_from(self, seat: int, cards: Cards, count: int) -> list[_Unknown]:
        taken = self._take(self._hands[seat], cards, count)
        if not cards and self._moves and self._moves[-1][0] == seat:
            self._moves[-1][2].extend(taken)
        return taken

    def _take(self, pile: list[_Unknown], cards: Cards, count: int) -> list[_Unknown]:
        """The cards named or, where the viewer did not see them, any."""
        if not count:
            return []
        taken = self._find(pile, cards) if cards else self._chance.shuffled(pile)[:count]
        for one in taken:
            pile.remove(one)
        return taken

    def _find(self, pile: list[_Unknown], cards: Cards) -> list[_Unknown]:
        found: list[_Unknown] = []
        for card in cards:
            found.append(self._likeliest([o for o in pile if o.can_be(card) and o not in found]))
            found[-1].show(card)
        return found

    def _likeliest(self, fitting: list[_Unknown]) -> _Unknown:
        """The one that most is known of, which leaves the others the most room."""
        if not fitting:
            raise Contradiction
        ordered = self._chance.shuffled(fitting)
        return min(ordered, key=lambda one: (not one.card, one.possible.bit_count()))
