"""What happens at the table. An event holds its secrets until `for_seat` takes them out."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, ClassVar, NamedTuple

from cardwright.cards import Card, Cards
from cardwright.explanations import ScoreLine, Values
from cardwright.json_data import fields_to_json
from cardwright.moves import Action, Demand, Move, Pass
from cardwright.secrecy import OWNER, Audience, may_see, seen


class Event:
    __slots__ = ()

    kind: ClassVar[str]

    def for_seat(self, seat: int | None) -> "Event":
        """This event as a seat (None: anyone) may know it. Hidden cards leave a count."""
        return self

    def for_history(self) -> "Event":
        """This event as a hand's history keeps it."""
        return self

    def to_dict(self) -> dict[str, Any]:
        return {"kind": self.kind, **fields_to_json(self)}

    def __repr__(self) -> str:
        # Events end up in logs, so they print only what is public.
        public = fields_to_json(self.for_seat(None))
        shown = ", ".join(f"{name}={value!r}" for name, value in public.items())
        return f"{type(self).__name__}({shown})"


@dataclass(frozen=True, slots=True, repr=False)
class Dealt(Event):
    """The cards were dealt. In Makao, `face` was then turned up from the stock."""

    kind = "dealt"

    dealer: int
    hands: tuple[Cards, ...]
    counts: tuple[int, ...]
    audiences: tuple[Audience, ...]
    stock: Cards = ()  # as dealt, top first
    stock_count: int = 0  # once the face is turned up
    face: Card | None = None

    def for_seat(self, seat: int | None) -> "Dealt":
        hands = tuple(
            seen(cards, owner, seat, self.audiences[owner])
            for owner, cards in enumerate(self.hands)
        )
        return Dealt(
            self.dealer, hands, self.counts, self.audiences, (), self.stock_count, self.face
        )


class Pending(StrEnum):
    """What the seat on turn must deal with in Makao."""

    NONE = "none"
    ATTACK = "attack"
    SKIP = "skip"
    FOURS = "fours"
    CHAIN = "chain"


class Situation(NamedTuple):
    """How a hand of Makao stands after a move and all that follows from it, as in its view."""

    face: Card | None
    top_discard: Card
    demand: Demand | None
    clockwise: bool
    pending: Pending
    amount: int
    backwards: bool
    extra_turns: int
    called: tuple[int, ...]  # the seats whose call stands


@dataclass(frozen=True, slots=True, repr=False)
class Moved(Event):
    """A seat made a move, with which `count` cards left its hand. A pass hides its cards."""

    kind = "moved"

    seat: int
    move: Move
    count: int = 0
    # For a screen that shows moves one by one. It follows from them, so no history keeps it.
    situation: Situation | None = field(default=None, compare=False)

    def for_history(self) -> "Moved":
        return Moved(self.seat, self.move, self.count) if self.situation else self

    def for_seat(self, seat: int | None) -> "Moved":
        move = self.move
        if type(move) is Pass:
            return Moved(self.seat, Pass(seen(move.cards, self.seat, seat)), self.count)
        if type(move) is Action and move.secret and not may_see(self.seat, seat, OWNER):
            return Moved(self.seat, Action(move.verb, secret=True))
        return self


@dataclass(frozen=True, slots=True, repr=False)
class Received(Event):
    """A seat picked up the cards passed by `from_seat`, or (None) its own face-down hand."""

    kind = "received"

    seat: int
    from_seat: int | None
    cards: Cards
    count: int

    def for_seat(self, seat: int | None) -> "Received":
        return Received(self.seat, self.from_seat, seen(self.cards, self.seat, seat), self.count)


@dataclass(frozen=True, slots=True, repr=False)
class TrickTaken(Event):
    """A seat took the trick. Its cards run clockwise from the leader's."""

    kind = "trick_taken"

    seat: int
    leader: int
    cards: Cards


class DrawCause(StrEnum):
    TURN = "turn"
    ATTACK = "attack"
    DEMAND = "demand"  # until the rank demanded came
    CAUGHT = "caught"
    CHAIN = "chain"  # the seat's last card would have started one


@dataclass(frozen=True, slots=True, repr=False)
class Drew(Event):
    """A seat drew cards. `played` is a further one, of the rank demanded, laid at once."""

    kind = "drew"

    seat: int
    cards: Cards
    count: int
    cause: DrawCause
    audience: Audience
    played: Card | None = None

    def for_seat(self, seat: int | None) -> "Drew":
        cards = seen(self.cards, self.seat, seat, self.audience)
        return Drew(self.seat, cards, self.count, self.cause, self.audience, self.played)


@dataclass(frozen=True, slots=True, repr=False)
class Restocked(Event):
    """All discards but the top one became the stock. A draw that spans this is two events."""

    kind = "restocked"

    stock: Cards  # top first
    count: int

    def for_seat(self, seat: int | None) -> "Restocked":
        return Restocked((), self.count)


@dataclass(frozen=True, slots=True, repr=False)
class TurnMissed(Event):
    """A seat missed a turn, and still owes `turns_owed` more."""

    kind = "turn_missed"

    seat: int
    turns_owed: int


@dataclass(frozen=True, slots=True, repr=False)
class WentOut(Event):
    """A seat played its last card."""

    kind = "went_out"

    seat: int
    place: int


@dataclass(frozen=True, slots=True, repr=False)
class Happened(Event):
    """An event of a packaged game's own. Its sentence is public, and its cards may not be.

    `count` cards leave the hand of `from_seat` and join that of `to_seat`. None is the table.
    """

    kind = "happened"

    seat: int | None  # the one that it is about
    code: str
    values: Values
    text: str
    cards: Cards = ()
    count: int = 0
    audience: Audience = OWNER  # either seat counts as an owner
    from_seat: int | None = None
    to_seat: int | None = None

    def for_seat(self, seat: int | None) -> "Happened":
        owners = [owner for owner in (self.from_seat, self.to_seat) if owner is not None]
        if not self.cards or any(may_see(owner, seat, self.audience) for owner in owners or [-1]):
            return self
        return replace(self, cards=())


@dataclass(frozen=True, slots=True, repr=False)
class HandScored(Event):
    kind = "hand_scored"

    points: tuple[int, ...]
    totals: tuple[int, ...]
    bags: tuple[int, ...]
    lines: tuple[ScoreLine, ...] = ()  # a side's add up to its points


@dataclass(frozen=True, slots=True, repr=False)
class GameOver(Event):
    kind = "game_over"

    places: tuple[int, ...]
    winners: tuple[int, ...]
    draw: bool


Events = tuple[Event, ...]
