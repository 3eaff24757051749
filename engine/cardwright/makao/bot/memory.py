"""What a hand's history tells a viewer about the cards that it cannot see."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from cardwright.bots.chance import Chance
from cardwright.bots.unseen import Gap, Unseen
from cardwright.cards import Card
from cardwright.core.card_sets import CardSet, set_of
from cardwright.events import Dealt, DrawCause, Drew, Event, Events, Moved, Restocked
from cardwright.makao.bot.position import FACE_DOWN, Position
from cardwright.makao.options import MakaoOptions, pack_of
from cardwright.makao.powers import EVERY_CARD, RANK_SETS, Powers
from cardwright.makao.turns import Turns
from cardwright.makao.view import MakaoView
from cardwright.moves import Draw, End, Play
from cardwright.views import View

_LUCKS = 2**30


class Held(NamedTuple):
    """What one card of a hand can be."""

    possible: CardSet
    likely: CardSet  # if its holder plays whenever it can


_UNKNOWN = Held(EVERY_CARD, EVERY_CARD)


class Memory(Turns):
    """Goes through the hand again, to know what could have been played at each turn."""

    def __init__(self, powers: Powers, options: MakaoOptions, history: Events) -> None:
        super().__init__(powers, options)
        self.pack = Counter(pack_of(options))
        self.hands: list[list[Held]] = [[] for _ in range(self.players)]
        self.discards: list[Card] = []
        self.stock = EVERY_CARD  # what its cards can be
        self._draws_by_choice: set[int] = set()  # seats that were seen to
        self._draws: list[Drew] = []  # that the move being recalled led to
        for first, *following in _by_move(history):
            self._draws = [event for event in following if isinstance(event, Drew)]
            self._recall(first)
            for event in following:
                self._recall(event)

    def _recall(self, event: Event) -> None:
        match event:
            case Moved(move=Play() as play):
                self._note_play(event.seat, play)
                self.play(play.faces, play.demand, play.target)
            case Moved(move=Draw() | End()):
                self._note_no_play(event.seat)
                self.decline()
            case Drew():
                self._note_draw(event)
            case Restocked():
                self._note_restock()
            case Dealt(face=Card() as face):
                self.hands = [[_UNKNOWN] * count for count in event.counts]
                self.face, self.discards, self.turn = face, [face], self.next_seat(event.dealer)

    def _note_play(self, seat: int, play: Play) -> None:
        for card in play.cards:
            hand = self.hands[seat]
            if not any(held.likely & card.bit for held in hand):
                self._draws_by_choice.add(seat)
                hand[:] = [Held(held.possible, held.possible) for held in hand]
            # Taking it for the card that most was known of keeps the least knowledge.
            fitting = [held for held in hand if held.possible & card.bit] or hand
            hand.remove(min(fitting, key=lambda held: _vagueness(held, card)))
        self.discards += play.cards

    def _note_no_play(self, seat: int) -> None:
        if seat in self._draws_by_choice:
            return
        lacking = self.playable() & ~self.powers.wild  # a wild card may well be kept back
        hand = self.hands[seat]
        first = 0 if self.drawn is None else len(hand) - 1
        hand[first:] = [Held(held.possible, held.likely & ~lacking) for held in hand[first:]]

    def _note_draw(self, drew: Drew) -> None:
        possible = self.stock
        if drew.played:
            possible &= ~RANK_SETS[drew.played.rank]
            self.discards.append(drew.played)
        self.hands[drew.seat] += [Held(possible, possible)] * drew.count

    def _note_restock(self) -> None:
        elsewhere = set_of(self.pack - Counter(self.discards))
        for hand in self.hands:
            hand[:] = [Held(held.possible & elsewhere, held.likely & elsewhere) for held in hand]
        self.stock, self.discards = set_of(self.discards[:-1]), self.discards[-1:]

    def card_count(self, seat: int) -> int:
        return len(self.hands[seat])

    def _draw(self, seat: int, count: int, cause: DrawCause) -> Card | None:
        return FACE_DOWN if any(drew.count for drew in self._draws) else None

    def _draw_until(self, seat: int, rank: str) -> Card | None:
        played = next((drew.played for drew in self._draws if drew.played), None)
        if not played:
            self.stock &= ~RANK_SETS[rank]
        return played


def _vagueness(held: Held, card: Card) -> tuple[int, bool, int]:
    return held.possible.bit_count(), not held.likely & card.bit, held.likely.bit_count()


def _by_move(history: Events) -> Iterator[Events]:
    """The deal, and then each move with the events that followed from it."""
    starts = [place for place, event in enumerate(history) if isinstance(event, Dealt | Moved)]
    return (history[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False))


class Deals:
    """Ways to fill in a position's face-down cards that agree with the history.

    With `guessing`, a seat that played no card is also taken to have had none that it could play.
    """

    def __init__(self, position: Position, view: View[MakaoView], guessing: bool) -> None:
        memory = Memory(position.powers, position.options, view.history)
        top = view.table.top_discard
        assert top
        self._position, self._discards = position, memory.discards or [top]
        seen = Counter(self._discards)
        gaps, self._owners = [], []
        for seat, count in enumerate(position.counts):
            if not position.held[seat] & FACE_DOWN.bit:
                seen.update(position.cards(seat))
                continue
            hand = (memory.hands[seat] + [_UNKNOWN] * count)[:count]
            for can_be, size in Counter(h.likely if guessing else h.possible for h in hand).items():
                gaps.append(Gap(size, can_be))
                self._owners.append(seat)
        gaps.append(Gap(len(position.stock), memory.stock))
        # A view that has no history does not say what was discarded.
        gaps.append(Gap(len(position.discards) - len(self._discards), EVERY_CARD))
        unseen = list((memory.pack - seen).elements())
        self._unseen = Unseen(unseen, gaps)
        self.steps = len(unseen) + 4 * len(gaps)  # that one deal takes

    def deal(self, chance: Chance) -> Position:
        *held, stock, forgotten = self._unseen.deal(chance)
        position = self._position.copy()
        for seat in self._owners:
            position.clear_hand(seat)
        for seat, cards in zip(self._owners, held, strict=True):
            for card in cards:
                position.give(seat, card)
        position.stock, position.discards = stock, forgotten + self._discards
        position.luck = 1 + int(chance.fraction() * _LUCKS)
        return position
