"""A table: one game, with who sits at it, their keys and their clock."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import NamedTuple

from cardwright import Game, Phase
from cardwright_api.v1.result_pb2 import Result
from cardwright_service.stores.uptime import Uptime
from cardwright_service.tables.keys import FIRST_SEAT, INVITE, NO_KEY
from cardwright_service.tables.pace import thinking_seconds
from cardwright_service.tables.receipts import Receipts

LONGEST_WAIT = 7 * 24 * 60 * 60  # seconds, of a turn or of patience
STAND_IN = "tactics"  # the bot that plays for someone who did not choose one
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
    agreed: bool = False  # its person asked for this rematch


class Person(NamedTuple):
    """Someone's part in a game."""

    seat: int
    name: str = ""
    player_id: str = ""
    moves: int = 0
    forfeited: bool = False


@dataclass(slots=True, repr=False, eq=False)
class Table:
    """What is saved or sealed. It changes only through a `Draft`."""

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
    board: bool = False  # its views have one, whether or not a call asks

    # Only a stored game keeps these.
    created_at: float = 0
    saved_at: float = 0
    uptime: Uptime = _NO_OUTAGE  # not saved: the service's, as of the load
    patience_seconds: int = 0
    deal_after_seconds: int | None = None
    turn_notices: bool = False
    hand_notices: bool = False
    rated: bool = False
    directed: bool = False
    shares_cards: bool = False  # it is directed, and has had a seed or a given deal
    labels: Mapping[str, str] = field(default_factory=dict)
    waits: dict[int, float] = field(default_factory=dict)  # since when each seat is waited for
    least_grace: float = 0  # for bots that have had a seat in this turn
    earlier: tuple[Person, ...] = ()  # who had a part in this game, and gave up their seats
    former_players: tuple[str, ...] = ()  # ids that once had a seat, for an erasure to find
    host_removed: bool = False  # an invite table's host removed a player from this game
    unvouched: bool = False  # the invite key alone took a seat that was kept for an id
    needs_agreement: bool = False  # a player began this rematch, and not all agreed by its deal
    last_result: bytes = b""  # a `Result` message
    trail: bytes = b""  # of the hand in play: see `audit`
    record_bytes: int = 0

    def copy(self) -> "Table":
        twin = Table(*_values(self))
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

    @property
    def awaits_rematch_deal(self) -> bool:
        return bool(self.last_result) and self.game.phase is Phase.WAITING and not self.under_way

    @property
    def games_played(self) -> int:
        return int(Result.FromString(self.last_result).number)

    @property
    def counted(self) -> bool:
        """Whether a result of this game can be rated, as things stand."""
        game = self.game
        # Only the admin can choose the cards of a directed invite table, and it plays no seat.
        arranged = game.resumed if self.directed and self.by_invite else game.arranged
        agreed = not self.needs_agreement or (self.awaits_rematch_deal and self.all_agree())
        return self.stored and agreed and not (arranged or self.host_removed or self.unvouched)

    def all_agree(self) -> bool:
        return all(self.seats[seat].agreed for seat in self.people())

    def people(self) -> list[int]:
        return [seat for seat in range(len(self.seats)) if self.has_person(seat)]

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

    def waiting_for(self) -> Sequence[int]:
        """The seats that must move or, between two hands, the people who may deal."""
        if self.game.to_act or self.directed or not self.under_way or self.open_seats():
            return self.game.to_act
        return self.people()

    def note_waits(self) -> bool:
        """Date each wait that has no time from the last save. True if a person is newly awaited."""
        if not (self.patience_seconds or self.turn_notices):
            return False
        before, waiting = self.waits, self.waiting_for()
        self.waits = {
            seat: before.get(seat, self.saved_at) for seat in waiting or self.open_seats()
        }
        return any(seat not in before for seat in waiting)

    def clock_seconds(self) -> int | None:
        """How long the clock waits before it moves or deals; None if it has nothing to do."""
        if self.game.to_act:
            return self.turn_seconds or None
        if self.game.phase is Phase.OVER or not self.person_moved or self.open_seats():
            return None
        if self.deal_after_seconds is None and not self.directed:
            return self.turn_seconds or None
        return self.deal_after_seconds

    def clock_deadline(self) -> float:
        """The deadline, put back by any time in which nobody could move."""
        return self.deadline and self.uptime.deadline(self.deadline, self.clock_seconds() or 0)

    def grace_seconds(self) -> float:
        """A move is saved with the bots' replies, so one that came in time may be this late."""
        if not self.game.to_act:
            return 0
        levels = (seat.bot for seat in self.seats)
        return max(thinking_seconds(self.game.ruleset, levels), self.least_grace)

    def patience_deadline(self, seat: int) -> float:
        """From when the other players may give this seat to a bot; 0 if they may not."""
        patience = self.patience_seconds
        holds_up = self.game.to_act or not self.has_key(seat)  # between hands, anyone can deal
        if since := patience and holds_up and self.waits.get(seat):
            return self.uptime.deadline(since + patience, patience) + self.grace_seconds()
        return 0


_values = attrgetter(*(field.name for field in fields(Table)))
