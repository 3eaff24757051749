"""A table: one game, with who sits at it, their keys and their clock."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import NamedTuple

from cardwright import Game, IllegalMove, Move, Phase
from cardwright.events import Event, GameOver, HandScored, Moved
from cardwright_api.v1.result_pb2 import ENDING_PLAYED, Ending, Result
from cardwright_service.stores.uptime import Uptime
from cardwright_service.tables.changes import Change, SeatChanged, TimedOut
from cardwright_service.tables.keys import FIRST_SEAT, INVITE, NO_KEY
from cardwright_service.tables.receipts import Receipts

LONGEST_WAIT = 7 * 24 * 60 * 60  # seconds, of a turn or of patience
_NO_OUTAGE = Uptime()


class Seat(NamedTuple):
    name: str = ""
    bot: str = ""
    player_id: str = ""

    # Only a stored game keeps the rest.
    stand_in: bool = False  # the bot plays for a person
    left: bool = False
    forfeited: bool = False
    played_out: bool = False  # its person left with no cards, in a hand that may be the last
    others_moves: int = 0  # made for the seat in this game, but not by its present person
    since: int = 0  # the version at which its present person sat down


class Person(NamedTuple):
    """Someone's part in a game."""

    seat: int
    name: str = ""
    player_id: str = ""
    moves: int = 0
    forfeited: bool = False


@dataclass(slots=True, repr=False)
class Table:
    """A call changes a table of its own, so one that is refused midway leaves no trace."""

    id: str
    stored: bool
    game: Game
    seats: list[Seat]
    keys: list[bytes]  # hashes, in the order of `keys.HOST` and the rest
    version: int = 1
    turn_seconds: int = 0
    deadline: float = 0  # seconds since 1970; 0 while the clock is stopped
    person_moved: bool = False  # in this hand
    receipts: Receipts = field(default_factory=Receipts)
    hints: bool = True

    # Only a stored game keeps these.
    saved_at: float = 0
    uptime: Uptime = _NO_OUTAGE  # not saved: the service's, as of the load
    patience_seconds: int = 0
    turn_notices: bool = False
    labels: Mapping[str, str] = field(default_factory=dict)
    waits: dict[int, float] = field(default_factory=dict)  # since when each seat is waited for
    earlier: tuple[Person, ...] = ()  # who had a part in this game, and gave up their seats
    former_players: tuple[str, ...] = ()  # ids that once had a seat, for an erasure to find
    host_removed: bool = False  # an invite table's host removed a player from this game
    last_result: bytes = b""  # a `Result` message
    record_bytes: int = 0

    # What this call has done so far.
    events: list[Event] = field(default_factory=list)
    records: list[str] = field(default_factory=list)
    rewritten_changes: list[Change] = field(default_factory=list)
    rewritten_results: list[Result] = field(default_factory=list)
    ending: Ending | None = None
    turn_passed: bool = False
    new_wait: bool = False  # the game began to wait for a person
    # By printer, each printed for the first who is shown this table.
    common_views: dict[object, bytes] = field(default_factory=dict)

    def for_next_call(self) -> "Table":
        """The table as a load would give it. Watchers go on reading a stored one's game."""
        twin = Table(*_lasting_fields(self))
        if self.stored:
            twin.game, twin.receipts = self.game.copy(), Receipts(self.receipts.packed)
        twin.seats, twin.keys, twin.waits = self.seats.copy(), self.keys.copy(), self.waits.copy()
        return twin

    @property
    def by_invite(self) -> bool:
        return self.keys[INVITE] != NO_KEY

    @property
    def under_way(self) -> bool:
        """From the first deal to the end."""
        game = self.game
        return bool(game.to_act or (game.phase is Phase.WAITING and game.score().hands))

    def has_key(self, seat: int) -> bool:
        return self.keys[FIRST_SEAT + seat] != NO_KEY

    def has_person(self, seat: int) -> bool:
        """Whether or not a bot stands in. Except at an invite table, a mere bot has a key too."""
        sitter = self.seats[seat]
        return self.has_key(seat) and (not sitter.bot or sitter.stand_in or self.by_invite)

    def person(self, seat: int) -> Person | None:
        """Who has this seat, or has left it to a bot."""
        sitter = self.seats[seat]
        if not (sitter.stand_in or self.has_person(seat)):
            return None
        moves = self.game.turn(seat) - sitter.others_moves
        forfeited = sitter.forfeited and not sitter.played_out
        return Person(seat, sitter.name, sitter.player_id, moves, forfeited)

    def open_seats(self) -> list[int]:
        """Seats of an invite table that have neither a player nor a bot."""
        return [
            number
            for number, seat in enumerate(self.seats)
            if not (seat.bot or self.has_key(number))
        ]

    def clock_deadline(self) -> float:
        """The deadline, put back by any time in which nobody could move."""
        return self.deadline and self.uptime.deadline(self.deadline, self.turn_seconds)

    def patience_deadline(self, seat: int) -> float:
        """From when the other players may give this seat to a bot; 0 if they may not."""
        patience = self.patience_seconds
        since = patience and self.waits.get(seat)
        return self.uptime.deadline(since + patience, patience) if since else 0

    def set_seat(self, number: int, seat: Seat) -> None:
        self.seats[number] = seat
        self.events.append(SeatChanged(number, seat.name, seat.bot, seat.left, seat.player_id))

    def deal(self, hands: list[list[str]] | None = None, stock: list[str] | None = None) -> None:
        if empty := self.open_seats():
            message = "Every seat needs a player or a bot before the deal."
            raise IllegalMove("SEATS_OPEN", message, seats=" ".join(map(str, empty)))
        self.events += self.game.deal(hands, stock)
        self.person_moved = False
        self.turn_passed = True

    def move_for_person(self, seat: int, move: Move) -> None:
        self._apply(seat, move)
        self.person_moved = True

    def move(self, seat: int, move: Move, timed_out: bool = False) -> None:
        """A bot's move, or the clock's."""
        self._apply(seat, move, timed_out)
        if self.stored and self.person(seat):
            sitter = self.seats[seat]
            self.seats[seat] = sitter._replace(others_moves=sitter.others_moves + 1)

    def wind_clocks(self) -> None:
        """At the end of a change, set the deadline and note who is newly waited for."""
        now = self.saved_at
        if self.turn_seconds:
            phase = self.game.phase
            deserted = phase is Phase.WAITING and (not self.person_moved or self.open_seats())
            if phase is Phase.OVER or deserted:
                self.deadline = 0
            elif self.turn_passed or not self.deadline:
                self.deadline = now + self.turn_seconds
        if self.patience_seconds or self.turn_notices:
            to_act = self.game.to_act
            self.new_wait = any(seat not in self.waits for seat in to_act)
            self.waits = {seat: self.waits.get(seat, now) for seat in to_act or self.open_seats()}

    def _apply(self, seat: int, move: Move, timed_out: bool = False) -> None:
        self.turn_passed |= seat in self.game.to_act
        events = self.game.apply(seat, move)
        if timed_out and isinstance(events[0], Moved):
            events = (TimedOut(events[0]), *events[1:])
        self.events += events
        if move.takes_turn:
            self.waits.pop(seat, None)
        if self.stored and isinstance(events[-1], HandScored | GameOver):
            self.records.append(record_line(self.game))
            self.record_bytes += len(self.records[-1])
            if isinstance(events[-1], GameOver):
                self.ending = ENDING_PLAYED


_FIELDS = [field.name for field in fields(Table)]
_lasting_fields = attrgetter(*_FIELDS[: _FIELDS.index("events")])


def record_line(game: Game) -> str:
    return json.dumps(game.record(), separators=(",", ":")) + "\n"
