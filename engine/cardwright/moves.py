"""The moves of every game. `str(move)` is the text form, which `parse_move` reads back."""

from dataclasses import dataclass, field
from typing import Any, ClassVar

from cardwright.cards import ALL_CARDS, Card, Cards, parse_card, parse_cards
from cardwright.errors import BadInput, whole


class Move:
    """Something that a seat does."""

    __slots__ = ()

    # The card's bit if this is one card played with nothing added, and otherwise 0.
    bit: int = 0
    # What the seat does, for a message such as "You cannot bid now."
    verb: str
    # False for a move that a seat may make in turn or not.
    takes_turn: ClassVar[bool] = True

    def __str__(self) -> str:
        return self.verb

    def __repr__(self) -> str:
        return f"<Move {self}>"


@dataclass(frozen=True, slots=True)
class Demand:
    """What a Makao jack or ace asks for: a rank, a suit, or with neither, any card."""

    rank: str = ""
    suit: str = ""

    def __str__(self) -> str:
        if self.rank:
            return f"rank={self.rank}"
        return f"suit={self.suit}" if self.suit else "any"


@dataclass(frozen=True, slots=True, repr=False)
class Play(Move):
    """Lay a card, or a Makao set in the order given."""

    verb = "play"

    cards: Cards
    # Empty, or for each card what it stands for (None: itself).
    stand_ins: tuple[Card | None, ...] = ()
    demand: Demand | None = None
    target: int | None = None
    call: bool = False
    bit: int = field(init=False, compare=False)

    def __post_init__(self) -> None:
        cards = parse_cards(self.cards)
        stand_ins = tuple(card and parse_card(card) for card in self.stand_ins)
        if any(stand_ins) and len(stand_ins) != len(cards):
            raise BadInput("BAD_MOVE", "Give no stand-ins, or one entry for each card.")
        added = any(stand_ins) or self.demand or self.target is not None or self.call
        object.__setattr__(self, "cards", cards)
        object.__setattr__(self, "target", whole(self.target))
        object.__setattr__(self, "stand_ins", stand_ins if any(stand_ins) else ())
        object.__setattr__(self, "bit", cards[0].bit if len(cards) == 1 and not added else 0)

    @property
    def faces(self) -> Cards:
        """The cards as they count, with each stand-in in its joker's place."""
        if not self.stand_ins:
            return self.cards
        return tuple(face or card for card, face in zip(self.cards, self.stand_ins, strict=True))

    def __str__(self) -> str:
        words: list[str] = list(self.cards)
        for place, face in enumerate(self.stand_ins):
            if face:
                words[place] += f"={face}"
        if self.demand:
            words.append(str(self.demand))
        if self.target is not None:
            words.append(f"target={self.target}")
        if self.call:
            words.append("makao")
        return str(" ".join(words))


@dataclass(frozen=True, slots=True, repr=False)
class Pass(Move):
    """Pass cards before a hand of Hearts."""

    verb = "pass"

    cards: Cards

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", parse_cards(self.cards))

    def __str__(self) -> str:
        return " ".join(("pass", *self.cards))


@dataclass(frozen=True, slots=True, repr=False)
class Bid(Move):
    """Bid in Spades. No tricks is nil."""

    verb = "bid"

    tricks: int
    blind: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "tricks", whole(self.tricks))

    def __str__(self) -> str:
        bid = f"bid {self.tricks}" if self.tricks else "nil"
        return f"blind {bid}" if self.blind else bid


@dataclass(frozen=True, slots=True, repr=False)
class Look(Move):
    """Pick up a face-down hand, and so give up blind nil."""

    verb = "look"
    takes_turn = False


@dataclass(frozen=True, slots=True, repr=False)
class NameTrump(Move):
    """Name trump after winning the auction."""

    verb = "name trump"

    suit: str

    def __str__(self) -> str:
        return f"trump {self.suit}"


@dataclass(frozen=True, slots=True, repr=False)
class Draw(Move):
    """Draw from the stock, or take an attack."""

    verb = "draw"


@dataclass(frozen=True, slots=True, repr=False)
class End(Move):
    """Accept a skip, add no four, or keep a drawn card."""

    verb = "end the turn"

    def __str__(self) -> str:
        return "end"


@dataclass(frozen=True, slots=True, repr=False)
class Call(Move):
    """Call "Makao!" while holding one card."""

    verb = "call makao"
    takes_turn = False

    def __str__(self) -> str:
        return "makao"


@dataclass(frozen=True, slots=True, repr=False)
class Catch(Move):
    """Catch a seat that holds one card and has not called."""

    verb = "catch"
    takes_turn = False

    seat: int

    def __post_init__(self) -> None:
        object.__setattr__(self, "seat", whole(self.seat))

    def __str__(self) -> str:
        return f"catch {self.seat}"


@dataclass(frozen=True, slots=True, repr=False)
class Action(Move):
    """A move of a packaged game's own, such as `ask 2 K`. Its `Verb` makes it."""

    verb: str
    args: tuple[Any, ...] = ()  # numbers, ranks, suits, cards, or last a tuple of cards
    kinds: tuple[str, ...] = ()  # of each, such as "seat"
    secret: bool = field(default=False, compare=False)  # other seats see it without its `args`

    def __str__(self) -> str:
        words = [" ".join(arg) if isinstance(arg, tuple) else str(arg) for arg in self.args]
        return " ".join([self.verb, *words])


def play(*cards: Card) -> Play:
    return PLAYS[cards[0]] if len(cards) == 1 else Play(cards)


PLAYS = {card: Play((card,)) for card in ALL_CARDS}
BIDS = tuple(Bid(tricks) for tricks in range(14))
NIL, BLIND_NIL = BIDS[0], Bid(0, blind=True)
LOOK, DRAW, END, CALL = Look(), Draw(), End(), Call()
ANY_CARD = Demand()
