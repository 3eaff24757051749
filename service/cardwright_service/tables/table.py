"""A table: one game, with who sits at it, their keys and their clock."""

import json
from dataclasses import dataclass, field
from typing import NamedTuple

from cardwright import Game, IllegalMove, Move, Phase
from cardwright.events import Event, Events, GameOver, HandScored, Moved
from cardwright_service.tables.changes import SeatChanged, TimedOut
from cardwright_service.tables.keys import FIRST_SEAT, INVITE, NO_KEY
from cardwright_service.tables.receipts import Receipts


class Seat(NamedTuple):
    name: str = ""
    bot: str = ""
    player_id: str = ""


@dataclass(slots=True, repr=False)
class Table:
    """Loaded afresh for each call, so a call that is refused midway leaves no trace."""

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

    # What this call has done so far.
    events: list[Event] = field(default_factory=list)
    records: list[str] = field(default_factory=list)
    winners: list[str] = field(default_factory=list)  # player ids, for the leaderboard
    turn_passed: bool = False

    @property
    def by_invite(self) -> bool:
        return self.keys[INVITE] != NO_KEY

    def has_player(self, seat: int) -> bool:
        return self.keys[FIRST_SEAT + seat] != NO_KEY

    def open_seats(self) -> list[int]:
        """Seats of an invite table that have neither a player nor a bot."""
        return [
            number
            for number, seat in enumerate(self.seats)
            if not (seat.bot or self.has_player(number))
        ]

    def deal(self, hands: list[list[str]] | None = None, stock: list[str] | None = None) -> None:
        if empty := self.open_seats():
            message = "Every seat needs a player or a bot before the deal."
            raise IllegalMove("SEATS_OPEN", message, seats=" ".join(map(str, empty)))
        self.events += self.game.deal(hands, stock)
        self.person_moved = False
        self.turn_passed = True

    def move_for_person(self, seat: int, move: Move) -> None:
        self.move(seat, move)
        self.person_moved = True

    def move(self, seat: int, move: Move, timed_out: bool = False) -> None:
        self.turn_passed |= seat in self.game.to_act
        events = self.game.apply(seat, move)
        if timed_out and isinstance(events[0], Moved):
            events = (TimedOut(events[0]), *events[1:])
        self.events += events
        if self.stored and isinstance(events[-1], HandScored | GameOver):
            self._keep_results(events)

    def set_seat(self, number: int, seat: Seat) -> None:
        self.seats[number] = seat
        self.events.append(SeatChanged(number, seat.name, seat.bot))

    def rematch(self) -> None:
        self.game = self.game.rematch()
        self.person_moved = False

    def wind_clock(self, now: float) -> None:
        """Set the deadline at the end of a change."""
        phase = self.game.phase
        deserted = phase is Phase.WAITING and (not self.person_moved or self.open_seats())
        if phase is Phase.OVER or deserted:
            self.deadline = 0
        elif self.turn_passed or not self.deadline:
            self.deadline = now + self.turn_seconds

    def _keep_results(self, events: Events) -> None:
        self.records.append(record_line(self.game))
        end = events[-1]
        if isinstance(end, GameOver) and not (end.draw or self.game.arranged):
            seats = (self.seats[seat] for seat in end.winners)
            self.winners = sorted({s.player_id for s in seats if s.player_id and not s.bot})


def record_line(game: Game) -> str:
    return json.dumps(game.record(), separators=(",", ":")) + "\n"
