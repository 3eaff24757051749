"""Where each card is and who has seen it, worked out from the events alone."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from cardwright.board import PileKind
from cardwright.cards import JOKER, Card, find_card
from cardwright.events import Dealt, Drew, Event, Happened, Moved, Received, Restocked, TrickTaken
from cardwright.game import Game
from cardwright.moves import Action, Pass
from cardwright.secrecy import EVERYONE, NOBODY
from cardwright.views import GameTable, View


def expect(holds: object, fault: str) -> None:
    """Unlike `assert`, it also checks under `python -O`."""
    if not holds:
        raise AssertionError(fault)


class Ledger:
    def __init__(self, dealt: Dealt) -> None:
        self.hands = [list(hand) for hand in dealt.hands]
        self.stock = list(dealt.stock)
        self.table: list[Card] = []  # such as the trick in play, or the discards
        self.passed: dict[int, list[Card]] = {}
        self.pack = Counter([*self.stock, *(card for hand in self.hands for card in hand)])
        self.open = [audience is EVERYONE for audience in dealt.audiences]
        self.face_down = [audience is NOBODY for audience in dealt.audiences]
        self.public: set[Card] = set()
        self.known: list[set[Card]] = [set() for _ in self.hands]
        self.has_own_events = False
        for seat, hand in enumerate(self.hands):
            self._show(seat, () if self.face_down[seat] else hand)
        if dealt.face:
            while (card := self.stock.pop(0)) != dealt.face:
                expect(card.rank == JOKER, "the card turned up is not the top of the stock")
                self.stock.append(card)
                self.public.add(card)
            self._lay([card])

    def unseen_by(self, viewer: int | None) -> set[Card]:
        return set(self.pack) - self.public - (set() if viewer is None else self.known[viewer])

    def note(self, event: Event) -> None:
        match event:
            case Moved(seat, Action(args=args, secret=secret)):
                # A card that is only named, as in asking for it, may then be named again.
                named = _cards_in(map(str, args))
                (self.known[seat] if secret else self.public).update(named)
            case Moved(seat, move, count) if count:
                cards = _take(self.hands[seat], getattr(move, "cards", ()), f"seat {seat}")
                expect(count == len(cards), f"{move} has the wrong count")
                if isinstance(move, Pass):
                    self.passed.setdefault(seat, []).extend(cards)
                else:
                    self._lay(cards)
            case Received(seat, giver, cards):
                if giver is not None:
                    self.hands[seat] += _take(self.passed.get(giver, []), cards, "the pass")
                self.face_down[seat] = False
                self._show(seat, cards)
            case TrickTaken(cards=cards):
                expect(self.table[-len(cards) :] == list(cards), "the trick is not what was played")
                del self.table[-len(cards) :]
            case Drew():
                self._note_draw(event)
            case Restocked(stock):
                expect(not self.stock, "a stock that had cards was replaced")
                self.stock = _take(self.table, stock, "the table")
            case Happened():
                self._note_own(event)
        for viewer in (None, *range(len(self.hands))):
            self._check_told(event, viewer)

    def check(self, game: Game) -> None:
        """Every card is where each view says that it is, and no board shows a hidden one."""
        for seat, hand in enumerate(self.hands):
            view = game.view(seat, history=False)
            held = [] if self.face_down[seat] else sorted(hand)
            fault = f"seat {seat}'s hand is not what the events left it with"
            expect((view.seats[seat].card_count, sorted(view.hand)) == (len(hand), held), fault)
            self._check_board(view)
        self._check_board(game.view(history=False))

    def _check_board(self, view: View[Any]) -> None:
        board = view.board
        for pile in board.piles:
            if pile.kind is PileKind.STOCK:
                expect(pile.count == len(self.stock), "the stock is not what the events left")
            if pile.kind is PileKind.DISCARDS and not self.has_own_events:
                shown = pile.count, list(pile.cards)
                expect(shown == (len(self.table), self.table[-1:]), "the discards are not as laid")
        if view.to_act:  # once a hand is over, a game may lay its cards open
            named = [card for pile in board.piles for card in pile.cards]
            if type(view.table) is GameTable:
                parts: list[Any] = [*board.piles, *board.facts]
                named += _cards_in(value for part in parts for value in part.values.values())
            self._check_seen(named, view.seat, "the board")

    def _check_told(self, event: Event, viewer: int | None) -> None:
        told = event.for_seat(viewer)
        if isinstance(told, Happened):
            self._check_seen([*told.cards, *_cards_in(told.values.values())], viewer, told.code)
        elif isinstance(told, Restocked):
            expect(not told.stock, "a restock shows the new stock")
        elif isinstance(told, Drew) and isinstance(event, Drew):
            may_see = self.open[told.seat] or viewer == told.seat
            expect(
                told.cards == (event.cards if may_see else ()), "a draw shows to the wrong seats"
            )

    def _check_seen(self, cards: list[Card], viewer: int | None, where: str) -> None:
        leaked = " ".join(sorted(self.unseen_by(viewer).intersection(cards)))
        expect(not leaked, f"{where} shows {leaked} to {name_of(viewer)}, who has not seen it")

    def _note_draw(self, event: Drew) -> None:
        laid = [event.played] if event.played else []
        self._from_stock([*event.cards, *laid])
        self.hands[event.seat] += event.cards
        self._show(event.seat, event.cards)
        self._lay(laid)

    def _note_own(self, event: Happened) -> None:
        self.has_own_events = True
        source, target, cards = event.from_seat, event.to_seat, list(event.cards)
        if source is None and target is None:
            self._from_stock(cards)
        else:
            _take(self.table if source is None else self.hands[source], cards, "their source")
        (self.table if target is None else self.hands[target]).extend(cards)
        if target is not None:
            self._show(target, cards)
        if event.audience is EVERYONE:
            self.public.update(cards)

    def _from_stock(self, cards: list[Card]) -> None:
        expect(cards == self.stock[: len(cards)], "cards did not come from the top of the stock")
        del self.stock[: len(cards)]

    def _show(self, seat: int, cards: Iterable[Card]) -> None:
        (self.public if self.open[seat] else self.known[seat]).update(cards)

    def _lay(self, cards: list[Card]) -> None:
        self.table += cards
        self.public.update(cards)


def name_of(viewer: int | None) -> str:
    return "a spectator" if viewer is None else f"seat {viewer}"


def _take(pile: list[Card], cards: Iterable[Card], where: str) -> list[Card]:
    for card in (taken := list(cards)):
        expect(card in pile, f"{card} was taken from {where}, which did not have it")
        pile.remove(card)
    return taken


def _cards_in(texts: Iterable[str]) -> list[Card]:
    words = (word.strip("[]{}(),'") for text in texts for word in text.split())
    return [card for word in words if (card := find_card(word)) and card == word]
