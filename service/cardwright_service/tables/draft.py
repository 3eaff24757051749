"""One call's change to a table, from its first step until it is saved."""

from dataclasses import dataclass, field

from cardwright import IllegalMove, Move
from cardwright.events import Event, GameOver, HandScored, Moved
from cardwright_api.v1.result_pb2 import ENDING_PLAYED, Ending
from cardwright_service.tables.audit import Mover, audited, record_line, trail_of
from cardwright_service.tables.changes import Change, SeatChanged, TimedOut
from cardwright_service.tables.receipts import Receipt
from cardwright_service.tables.table import Seat, Table


@dataclass(slots=True, repr=False)
class Draft:
    """The table is the call's own, so a call that is refused midway leaves no trace."""

    table: Table
    events: list[Event] = field(default_factory=list)
    receipt: Receipt | None = None
    movers: list[Mover] = field(default_factory=list)
    turn_passed: bool = False
    hand_ended: bool = False  # scored or thrown in
    ending: Ending | None = None
    new_wait: bool = False  # the game began to wait for a person
    records: list[str] = field(default_factory=list)
    rewritten_changes: list[Change] = field(default_factory=list)

    def change(self) -> Change:
        return Change(self.table.version, tuple(self.events), self.table.saved_at)

    def set_seat(self, number: int, seat: Seat) -> None:
        table = self.table
        if table.stored:  # a rival's move may be waiting on the bot that leaves
            table.least_grace = table.grace_seconds()
        table.seats[number] = seat
        self.events.append(SeatChanged(number, seat.name, seat.bot, seat.left, seat.player_id))

    def deal(self, hands: list[list[str]] | None = None, stock: list[str] | None = None) -> None:
        table = self.table
        if empty := table.open_seats():
            message = "Every seat needs a player or a bot before the deal."
            raise IllegalMove("SEATS_OPEN", message, seats=" ".join(map(str, empty)))
        if table.awaits_rematch_deal and table.all_agree():
            table.needs_agreement = False
        self.events += table.game.deal(hands, stock)
        table.shares_cards |= table.directed and hands is not None
        table.person_moved, table.waits = False, {}
        self.turn_passed = True

    def move(self, seat: int, move: Move, by: Mover = Mover.BOT) -> None:
        table = self.table
        self.turn_passed |= seat in table.game.to_act
        events = table.game.apply(seat, move)
        if by is Mover.CLOCK and isinstance(events[0], Moved):
            events = (TimedOut(events[0]), *events[1:])
        self.events += events
        self.movers.append(by)
        if move.takes_turn:
            table.waits.pop(seat, None)
        if by is Mover.PERSON:
            table.person_moved = True
        elif table.stored and table.person(seat):
            sitter = table.seats[seat]
            table.seats[seat] = sitter._replace(others_moves=sitter.others_moves + 1)
        if isinstance(events[-1], HandScored | GameOver):
            self.hand_ended, table.waits = True, {}
            if isinstance(events[-1], GameOver):
                self.ending = ENDING_PLAYED

    def stop(self, ending: Ending, winning_side: int | None = None) -> None:
        game = self.table.game
        self.hand_ended |= bool(game.to_act)
        self.events += game.stop(winning_side)
        self.ending = ending

    def keep_record(self) -> None:
        """At the end of a change, whose moves all have the time of its save."""
        table = self.table
        table.trail += trail_of(self.movers, table.saved_at)
        if self.hand_ended:
            line = record_line(audited(table.game.record(), table.trail, table.games_played + 1))
            self.records.append(line)
            table.trail = b""
            table.record_bytes += len(line)

    def wind_clocks(self) -> None:
        """At the end of a change, set the deadline and note who is newly waited for."""
        table = self.table
        now, seconds = table.saved_at, table.clock_seconds()
        if seconds is None:
            table.deadline = 0
        elif self.turn_passed or self.hand_ended or not table.deadline:
            table.deadline = now + seconds
        if self.turn_passed:
            table.least_grace = 0
        self.new_wait = table.note_waits()
