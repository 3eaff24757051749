"""What goes into a store and comes out. A store never looks inside any of the bytes."""

import secrets
import time
from collections.abc import Callable, Collection, Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from cardwright_service.base.settings import CannotServe
from cardwright_service.stores.lists import GAME, LABELS, IndexKeys, position, result_lists

FORMAT = 3
TIMEOUT_SECONDS = 2.5

# What an announcement has in place of a version.
DELETED = UNKNOWN = 0  # either way, watchers must load the game again
PRESENCE = -1  # who is connected has changed


class Revision(NamedTuple):
    """Names one state of a game. A store that goes back gives a version out twice, but no time."""

    version: int
    saved_at: float  # seconds since 1970


class Stored(NamedTuple):
    game_id: str
    version: int
    saved_at: float
    state: bytes


class StoredResult(NamedTuple):
    number: int  # from 1
    ended_at: float
    data: bytes
    players: Collection[str]  # the ids that it is found by
    labels: Collection[str] = ()  # likewise, each as name=value


class Priority(IntEnum):
    """A full outbox drops the lowest first."""

    LOW = 0
    NORMAL = 1
    HIGH = 2


class Notice(NamedTuple):
    """A webhook's message, waiting in the outbox."""

    id: str  # sorts as a full outbox drops them: by priority, and then by age
    body: bytes
    partition: int = 0  # where it was found

    @classmethod
    def new(cls, body: bytes, priority: Priority = Priority.NORMAL) -> "Notice":
        return cls(f"msg_{priority:d}_{time.time_ns():x}_{secrets.token_hex(6)}", body)

    @property
    def made_at(self) -> float:
        return int(self.id.split("_")[2], 16) / 1e9


class Entry(NamedTuple):
    """The place of a game, or of one of its results, in the lists that it belongs to."""

    number: int
    position: str
    lists: Sequence[str]


class Commit(NamedTuple):
    """One change, to be saved whole or not at all."""

    game_id: str
    version: int  # 1 creates the game; any other must follow the version that is stored
    state: bytes
    change: bytes
    saved_at: float
    follows: float  # the `saved_at` of the state that was changed, which must be stored too
    keys: IndexKeys
    forget: Sequence[int] = ()  # versions whose changes are no longer needed
    rewrite: Sequence[tuple[int, bytes]] = ()  # kept changes to replace, by version
    records: Sequence[str] = ()
    results: Sequence[StoredResult] = ()
    winners: Sequence[str] = ()  # sorted player ids, each of which gains a win
    notices: Sequence[Notice] = ()
    deadline: float = 0
    ends_game: bool = False  # for the metrics


class Described(NamedTuple):
    """What a commit would have said of a game that was saved in an earlier format."""

    game_id: str
    saved_at: float
    keys: IndexKeys
    results: Sequence[StoredResult] = ()


def entries(game: Commit | Described) -> list[Entry]:
    """Each replaces the game's entry of that number, and the others stay."""
    game_id, keys = game.game_id, game.keys
    found = [Entry(GAME, position(game.saved_at, game_id), keys.lists())]
    if keys.labels:
        found.append(Entry(LABELS, position(keys.created_at, game_id), keys.label_lists()))
    return found + [result_entry(game_id, result) for result in game.results]


def result_entry(game_id: str, result: StoredResult) -> Entry:
    lists = result_lists(game_id, result.players, result.labels)
    return Entry(result.number, position(result.ended_at, game_id, result.number), lists)


class Announcement(NamedTuple):
    """Wakes the other workers' watchers. It is sent after the write, and may be lost."""

    game_id: str
    version: int
    saved_at: float = 0

    def line(self) -> str:
        return f"{self.game_id} {self.version} {self.saved_at!r}"

    @classmethod
    def from_line(cls, line: str) -> "Announcement":
        game_id, version, saved_at = line.split()
        return cls(game_id, int(version), float(saved_at))


Hear = Callable[[Announcement], None]


class UnusableStore(CannotServe):
    """The store answers, but the operator must act. The message says how."""


class Reconnected(ConnectionError):
    """The store answers, but may have been down since the last pulse."""


def check_format(found: int) -> None:
    if found > FORMAT:
        raise UnusableStore(
            f"The store has format {found}, but this Cardwright knows only up to {FORMAT}. "
            "Upgrade Cardwright."
        )


def seats_by_game(rows: Iterable[tuple[str, int]]) -> dict[str, int]:
    """Join the seats that several workers have of each game."""
    seats: dict[str, int] = {}
    for game_id, bits in rows:
        seats[game_id] = seats.get(game_id, 0) | bits
    return seats
