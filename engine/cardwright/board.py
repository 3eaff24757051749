"""What any screen needs to draw any game: piles of cards, and facts."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, NamedTuple

from cardwright.cards import Card, Cards, several
from cardwright.explanations import Explanation, Sentence, Values, spoken
from cardwright.json_data import fields_to_json
from cardwright.moves import Demand


class PileKind(StrEnum):
    """How a pile is drawn, and which events move its cards."""

    SPREAD = "spread"  # side by side
    STOCK = "stock"  # cards that are drawn come from here
    DISCARDS = "discards"  # cards that are played land here, on top of each other
    TRICK = "trick"  # cards that are played land here, each before its seat
    LAST_TRICK = "last_trick"


class Pile(NamedTuple):
    """Its `code`, `values` and `text` are its label."""

    kind: PileKind
    seat: int | None  # None: on the table. The last trick is at the seat that took it.
    cards: Cards  # those that are face up to the viewer, the top one last
    count: int  # type: ignore[assignment]
    played_by: tuple[int, ...]  # in a trick, the seat of each card
    code: str
    values: Values
    text: str


class FactKind(StrEnum):
    INFO = "info"
    ALERT = "alert"  # it should catch the eye
    PROMPT = "prompt"  # what is asked of its seat
    LABEL = "label"  # what its `move` comes to just now, for a button


class Fact(NamedTuple):
    kind: FactKind
    seat: int | None  # None: about the table
    move: str  # of a label, the first word of the move's text
    code: str
    values: Values
    text: str


class SetEnding(NamedTuple):
    card: Card
    demands: tuple[Demand, ...]  # open to a set that ends with it


class Board(NamedTuple):
    """The seats' hands and totals are in the view itself."""

    piles: tuple[Pile, ...]
    facts: tuple[Fact, ...]
    keeps_score: bool = True  # if not, the totals mean nothing
    trumps: Cards = ()  # the viewer's, from the top, to be shown together as one suit
    received: Cards = ()  # the viewer's cards that have just come to it
    # What the viewer may add to a listed play, beyond the view's `sets`.
    joker_sets: tuple[Cards, ...] = ()
    set_endings: tuple[SetEnding, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        return fields_to_json(self)


def pile(
    label: Explanation,
    cards: Iterable[Card],
    seat: int | None = None,
    *,
    face_up: bool = False,
    kind: str = "spread",
) -> Pile:
    """Only the count shows, unless the cards are `face_up`. Of discards, the top one shows."""
    cards = several(cards)
    shown = cards[-1:] if kind == PileKind.DISCARDS else cards
    return Pile(PileKind(kind), seat, shown if face_up else (), len(cards), (), *spoken(label))


def fact(said: Explanation, seat: int | None = None, *, kind: str = "info", move: str = "") -> Fact:
    """Every viewer may read it."""
    return Fact(FactKind.LABEL if move else FactKind(kind), seat, move, *spoken(said))


def board_of(parts: Iterable[Pile | Fact], **others: Any) -> Board:
    parts = tuple(parts)
    piles = tuple([part for part in parts if isinstance(part, Pile)])
    return Board(piles, tuple([part for part in parts if isinstance(part, Fact)]), **others)


class Trick(NamedTuple):
    """A trick as a view shows it. Its cards run clockwise from the leader's."""

    leader: int
    cards: Cards
    winner: int | None = None


def trick_piles(trick: Trick | None, last: Trick | None, players: int) -> Iterable[Pile]:
    """A trick game always has a pile for the trick, which is empty outside the play."""
    yield _trick_pile(trick or Trick(0, ()), players, PileKind.TRICK, TRICK())
    if last:
        yield _trick_pile(last, players, PileKind.LAST_TRICK, LAST_TRICK())


def _trick_pile(trick: Trick, players: int, kind: PileKind, label: Explanation) -> Pile:
    seats = tuple([(trick.leader + step) % players for step in range(len(trick.cards))])
    return Pile(kind, trick.winner, trick.cards, len(trick.cards), seats, *label)


def stock_pile(count: int) -> Pile:
    return Pile(PileKind.STOCK, None, (), count, (), *STOCK())


def goal(target: int, hands_to_come: int) -> Fact:
    """What ends a scored game."""
    return fact(TARGET(target=target) if hands_to_come else LAST_HAND())


STOCK = Sentence("BOARD_STOCK", "Stock")
DISCARDS = Sentence("BOARD_DISCARDS", "Discards")
TRICK = Sentence("BOARD_TRICK", "Trick")
LAST_TRICK = Sentence("BOARD_PREVIOUS_TRICK", "Last trick")
TRICKS = Sentence("BOARD_TRICK_COUNT", "{count:# trick}")
TRUMP = Sentence("BOARD_TRUMP", "{suit:suit} are trump")
TARGET = Sentence("BOARD_TARGET", "Game to {target}")
LAST_HAND = Sentence("BOARD_LAST_HAND", "Last hand")
CHOOSE_PASS = Sentence("BOARD_CHOOSE_PASS", "Choose {count:# card} to pass")
