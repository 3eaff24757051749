"""A packaged game, which is one class: a hand of it, from the deal to the score."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, Self, final

from cardwright.board import Fact, Pile, stock_pile
from cardwright.bots.deduction import Deduction
from cardwright.cards import PACK, Card, Cards, in_order, several
from cardwright.core import hand as core
from cardwright.core.deals import Deal, bad_deal, new_stock
from cardwright.core.move_text import parse_move
from cardwright.core.verbs import Verb
from cardwright.errors import BadInput, IllegalMove, either, excerpt
from cardwright.events import (
    Dealt,
    DrawCause,
    Drew,
    Event,
    Events,
    Happened,
    Moved,
    Received,
    Restocked,
)
from cardwright.explanations import Explanation, Rule, ScoreLine, Sentence, spoken
from cardwright.moves import Action, Bid, Move, Pass, Play
from cardwright.phases import PLAYING
from cardwright.secrecy import EVERYONE, OWNER

TURNED_UP = Sentence("TURNED_UP", "{card:card} is turned up.")
MOST_MOVES = 5000  # then a hand is scored as it stands, or bots could play a deadlock for ever
_MOVES_NAMED = 12  # in a refusal


class NoOptions(NamedTuple):
    def __getattr__(self, name: str) -> Any:
        raise AttributeError(
            f"There is no option {name}. Put `options: Options` in the game's class."
        )


class Hand(core.Hand):
    """Every attribute is saved and copied, so each is plain data, made in `__init__`."""

    options: Any = NoOptions()  # a game annotates it with its own named tuple
    players = 4  # unless an option has this name
    pack: Cards = PACK
    verbs: Sequence[Verb] = ()
    sides: Sequence[int] = ()  # of each seat; none: each for itself
    lowest_wins = False
    hand_limit: int | None = None

    def __init__(self, options: Any) -> None:
        super().__init__(getattr(options, "players", self.players))
        self.options = options
        self.hands_played = 0
        self.totals: tuple[int, ...] = ()  # before this hand
        self.dealer = 0
        self.held: list[Cards] = [()] * self.players  # each in order
        self.stock: Cards = ()  # top first
        self.turned_up: Card | None = None  # the last card that was
        self._seed = ""
        self._restocks: tuple[Cards, ...] = ()  # from a record
        self._restock_count = 0
        self._moves_made = 0
        self._events: list[Event] = []  # of the move being made

    # What a game writes

    @abstractmethod
    def hand_size(self, hands_played: int) -> int:
        """The cards dealt to each seat. The rest are the stock."""

    def begin(self) -> None:
        """The cards are dealt, the phase is `playing`, and the dealer's left is on turn."""

    @abstractmethod
    def moves(self, seat: int) -> Iterable[Move]:
        """Those open to a seat that is waited for. Every other move is refused."""

    def refusal(self, seat: int, move: Move) -> IllegalMove | None:
        """Why a move that is not open is refused, if there is more to say."""
        return None

    @abstractmethod
    def make(self, seat: int, move: Move) -> None:
        """Carry out an open move. The cards of a `Play` or a `Pass` have left the seat's hand."""

    @abstractmethod
    def score(self) -> Iterable[ScoreLine]:
        """Of the finished hand."""

    def ends_game(self, totals: Sequence[int]) -> bool:
        """Without this or a `hand_limit`, a game is one hand."""
        return False

    @abstractmethod
    def describe(self) -> Iterable[Rule]: ...

    def board(self, viewer: int | None) -> Iterable[Pile | Fact]:
        """What lies on the table, as a seat (None: anyone) may see it."""
        if self.stock:
            yield stock_pile(len(self.stock))

    def deduce(self, seen: Deduction) -> None:
        """The hook for search: go through `seen`, and say what each event shows of a hand."""

    def check_deal(self, hands: Sequence[Cards], stock: Cards, hands_played: int) -> str | None:
        """What is wrong with a deal that a caller gives, if anything."""
        return None if all(hands) else "Give each seat one card or more."

    # What a game calls

    @property
    def turn(self) -> int:
        """The seat that is waited for. To wait for several at once, set `to_act`."""
        return self.to_act[0]

    @turn.setter
    def turn(self, seat: int) -> None:
        self.to_act = (seat,)

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    def tell(self, said: Explanation, seat: int | None = None) -> None:
        """An event of the game's own, which every viewer reads."""
        self._events.append(Happened(seat, *spoken(said)))

    def move_cards(
        self,
        said: Explanation,
        cards: Iterable[Card],
        from_seat: int | None = None,
        to_seat: int | None = None,
        *,
        face_up: bool = False,
    ) -> None:
        """An event in which cards leave a hand, join one, or both. None is the table."""
        if from_seat is None and to_seat is None:
            raise ValueError("Give from_seat, to_seat or both. Within the table, use `tell`.")
        cards = several(cards)
        if from_seat is not None:
            self._take(from_seat, cards)
        if to_seat is not None:
            self._give(to_seat, cards)
        seat = to_seat if from_seat is None else from_seat
        audience = EVERYONE if face_up else OWNER
        self._events.append(
            Happened(seat, *spoken(said), cards, len(cards), audience, from_seat, to_seat)
        )

    def receive(self, seat: int, cards: Iterable[Card], from_seat: int) -> None:
        """A seat picks up the cards of another's `Pass`."""
        cards = several(cards)
        self._give(seat, cards)
        self._events.append(Received(seat, from_seat, cards, len(cards)))

    def draw(self, seat: int, count: int = 1) -> Cards:
        """From the stock, as many as it has."""
        cards, self.stock = self.stock[:count], self.stock[count:]
        if cards:
            self._give(seat, cards)
            self._events.append(Drew(seat, cards, len(cards), DrawCause.TURN, self.audience(seat)))
        return cards

    def turn_up(self) -> Card:
        """Take the top of the stock, and show it to everyone."""
        if not self.stock:
            raise bad_deal("Give a stock, with a card to turn up.")
        card = self.turned_up = self.stock[0]
        self.stock = self.stock[1:]
        said = TURNED_UP(card=card)
        self._events.append(Happened(None, *spoken(said), (card,), 1, EVERYONE))
        return card

    def restock(self, cards: Iterable[Card]) -> None:
        """Shuffle cards from the table into a new stock."""
        if self.stock:
            raise ValueError("Only an empty stock can be made again.")
        self.stock = new_stock(tuple(cards), self._seed, self._restocks, self._restock_count)
        self._restock_count += 1
        self._events.append(Restocked(self.stock, len(self.stock)))

    # What the engine calls

    @final
    def start(self, deal: Deal, hands_played: int, totals: Sequence[int]) -> Events:
        self.hands_played, self.totals = hands_played, tuple(totals)
        self.dealer = core.dealer_of(hands_played, self.players)
        hands = tuple([in_order(cards) for cards in deal.hands])
        self.held, self.stock = list(hands), deal.stock
        self._seed, self._restocks = deal.seed, deal.restocks
        self.phase, self.turn = PLAYING, self.left_of(self.dealer)
        audiences = tuple(map(self.audience, range(self.players)))
        self.begin()
        events, face = self._flush(), None
        if events and isinstance(events[0], Happened) and events[0].code == TURNED_UP.code:
            face, events = events[0].cards[0], events[1:]
        left = len(deal.stock) - bool(face)
        counts = tuple(map(len, hands))
        return Dealt(self.dealer, hands, counts, audiences, deal.stock, left, face), *events

    @final
    def cards(self, seat: int) -> Cards:
        return self.held[seat]

    @final
    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        moves = tuple(self.moves(seat)) if seat in self.to_act else ()
        for move in moves:
            if not isinstance(move, Move):
                raise TypeError(
                    f"moves() must give kit.play(card), VERB(...) or such, not {move!r}."
                )
        return tuple(dict.fromkeys(moves))

    @final
    def apply(self, seat: int, move: Move) -> Events:
        if not self.to_act:
            raise self._wrong_phase(move)
        self._check_turn(seat)
        if not isinstance(move, Action | Play):
            move = self.read_move(move)
        if isinstance(move, Pass) and (count := self.pass_count(seat)):
            if len(move.cards) != count:
                raise IllegalMove("BAD_PASS", f"Pass {count} cards.", count=count)
            self._check_held(seat, move.cards)
            return self.carry_out(seat, move)
        for listed in self.moves(seat):
            if listed == move:  # the caller's own may equal it, and yet not be marked secret
                return self.carry_out(seat, listed)
        raise self._refusal(seat, move)

    @final
    def carry_out(self, seat: int, move: Move) -> Events:
        """Make a move that is known to be open."""
        cards = move.cards if isinstance(move, Play | Pass) else ()
        self._take(seat, cards)
        self.make(seat, move)
        self._moves_made += 1
        if self._moves_made >= MOST_MOVES:
            self.finish()
        return Moved(seat, move, len(cards)), *self._flush()

    @final
    def read_move(self, move: object) -> Move:
        """The game's own verbs come first, so its `bid 0` need not be Spades' nil."""
        text = f"bid {move.tricks}" if isinstance(move, Bid) and not move.blind else move
        if isinstance(text, str | Move):
            word = str(text).lower().split()[:1]
            if verbs := [verb for verb in self.verbs if word == [verb.word]]:
                for verb in verbs[1:]:
                    with suppress(BadInput):
                        return verb.read(str(text))
                return verbs[0].read(str(text))
        if isinstance(move, Move):
            return move
        known = parse_move(move, [verb.form for verb in self.verbs])
        return self.read_move(known)

    @final
    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = _copied(vars(self))
        return twin

    def _flush(self) -> Events:
        events, self._events = tuple(self._events), []
        return events

    def _give(self, seat: int, cards: Cards) -> None:
        self.held[seat] = in_order(self.held[seat] + cards)

    def _take(self, seat: int, cards: Cards) -> None:
        if cards:
            held = list(self.held[seat])
            for card in cards:
                if card not in held:
                    raise ValueError(f"Seat {seat} does not hold a card that the game moved.")
                held.remove(card)
            self.held[seat] = tuple(held)

    def _check_held(self, seat: int, cards: Cards) -> None:
        for card in cards:
            if cards.count(card) > self.held[seat].count(card):
                raise core.card_not_held(card)

    def _refusal(self, seat: int, move: Move) -> IllegalMove:
        if isinstance(move, Play):
            self._check_held(seat, move.cards)
        if own := self.refusal(seat, move):
            return own
        moves = self.legal_moves(seat)
        if all(move.verb != other.verb for other in moves):
            return self._wrong_phase(move)
        shown = excerpt(str(move))
        choose = f" Choose {either(moves)}." if len(moves) <= _MOVES_NAMED else ""
        return IllegalMove("MOVE_NOT_OPEN", f'"{shown}" is not open to you.{choose}', move=shown)


def _copied(value: Any) -> Any:
    kind = type(value)
    if kind is dict:
        return {key: _copied(item) for key, item in value.items()}
    if kind is list or (kind is tuple and not _CONTAINERS.isdisjoint(map(type, value))):
        return kind([_copied(item) if type(item) in _CONTAINERS else item for item in value])
    return value.copy() if kind is set else value


_CONTAINERS = {list, tuple, dict, set}
