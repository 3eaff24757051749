"""What the service asks of a store. It never looks inside a state, change, result or notice."""

import asyncio
import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from cardwright_service.server.settings import CannotServe
from cardwright_service.stores.lists import GAME, Listing, Query, position, result_lists

FORMAT = 2
TIMEOUT_SECONDS = 2.5

# What an announcement has in place of a version.
DELETED = 0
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


class Notice(NamedTuple):
    """A webhook's message, waiting in the outbox."""

    id: str  # sorts as a full outbox drops them: expendable ones first, and then the oldest
    body: bytes

    @classmethod
    def new(cls, body: bytes, expendable: bool = False) -> "Notice":
        return cls(f"msg_{int(not expendable)}_{time.time_ns():x}_{secrets.token_hex(6)}", body)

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
    listing: Listing
    forget: Sequence[int] = ()  # versions whose changes are no longer needed
    rewrite: Sequence[tuple[int, bytes]] = ()  # kept changes to replace, by version
    records: Sequence[str] = ()
    results: Sequence[StoredResult] = ()  # each replaces any of its number
    winners: Sequence[str] = ()  # sorted player ids, each of which gains a win
    notices: Sequence[Notice] = ()
    deadline: float = 0
    ends_game: bool = False  # for the metrics


class Described(NamedTuple):
    """What a commit would have said of a game that was saved in format 1."""

    game_id: str
    version: int
    saved_at: float
    listing: Listing
    results: Sequence[StoredResult] = ()


def entries(game: Commit | Described) -> list[Entry]:
    game_id = game.game_id
    return [
        Entry(GAME, position(game.saved_at, game_id), game.listing.lists()),
        *(
            Entry(number, position(ended_at, game_id, number), result_lists(game_id, players))
            for number, ended_at, _, players in game.results
        ),
    ]


class Announcement(NamedTuple):
    """Wakes the other workers' watchers. It is sent after the write, and may be lost."""

    game_id: str
    version: int
    saved_at: float = 0

    def line(self) -> str:
        return f"{self.game_id} {self.version} {self.saved_at!r}"

    @classmethod
    def from_line(cls, line: str) -> "Announcement":
        """Format 1 gave no time."""
        game_id, version, *saved_at = line.split()
        return cls(game_id, int(version), *map(float, saved_at))


Hear = Callable[[Announcement], None]


class UnusableStore(CannotServe):
    """The store answers, but the operator must act. The message says how."""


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


def ignore_outcome(task: asyncio.Future[Any]) -> None:
    """For work that its caller may leave before it ends."""
    if not task.cancelled():
        task.exception()


class Store(ABC):
    """No write is retried in here: one whose answer was lost may have been applied."""

    # What the driver raises when the store cannot be used.
    failures: ClassVar[tuple[type[Exception], ...]]
    # Whether a save or a deletion is announced within its own write, and so needs no `announce`.
    announces_writes: ClassVar[bool] = False

    @abstractmethod
    async def connect(self) -> int:
        """Start afresh, and return the store's format: 0 if it is empty. Writes nothing."""

    @abstractmethod
    async def migrate(self) -> None:
        """Bring the store to `FORMAT`, wholly or not at all. Safe to repeat, and to race."""

    @abstractmethod
    async def close(self) -> None: ...

    # Games

    @abstractmethod
    async def read(self, game_id: str) -> Stored | None: ...

    @abstractmethod
    async def revisions(self, game_ids: Sequence[str]) -> dict[str, Revision]:
        """The revision of each of these games that exists."""

    @abstractmethod
    async def save(self, commit: Commit) -> bool:
        """Compare and set. False if the comparison fails."""

    @abstractmethod
    async def delete(self, game_id: str, notices: Sequence[Notice], saved_at: float | None) -> bool:
        """Remove a game with its changes, records and results.

        False, with no notice saved, if it is gone already or was not last saved at `saved_at`.
        """

    @abstractmethod
    async def changes(self, game_id: str, first: int, last: int) -> list[tuple[int, bytes]]:
        """The changes that are kept from one version to another, in order."""

    @abstractmethod
    async def records(self, game_id: str, skip: int, limit: int) -> list[str]: ...

    @abstractmethod
    async def last_record(self, game_id: str) -> str | None: ...

    @abstractmethod
    async def idle(self, before: float, limit: int) -> list[Stored]:
        """Games that were last saved before this time."""

    # Lists

    @abstractmethod
    async def games(self, query: Query, before: str, limit: int) -> list[tuple[str, Stored]]:
        """Games with their positions, from the highest that is below `before` downwards."""

    @abstractmethod
    async def results(self, query: Query, before: str, limit: int) -> list[tuple[str, bytes]]:
        """Likewise, results."""

    @abstractmethod
    async def unlisted(self, limit: int) -> list[Stored]:
        """Games last saved in format 1: before the migration, or by a replica that outlived it."""

    @abstractmethod
    async def enlist(self, games: Sequence[Described]) -> None:
        """List such games, except any that has changed again."""

    @abstractmethod
    async def leaders(self, limit: int) -> list[tuple[str, int]]:
        """Player ids and their wins: most first, and equals by id."""

    @abstractmethod
    async def erase_wins(self, player_id: str) -> None:
        """The last step of an erasure."""

    # Clocks

    @abstractmethod
    async def take_due(self, now: float, until: float, limit: int, newest: bool) -> list[str]:
        """The games due longest, or `newest`. Each is put off `until` then, to keep others away."""

    @abstractmethod
    async def set_due(self, game_id: str, saved_at: float, due: float) -> None:
        """Say when to look at a game's clock again (0 for never), unless it has changed."""

    @abstractmethod
    async def uptime(self) -> str:
        """What `swap_uptime` last wrote. Before that, the time of the last save, if any."""

    @abstractmethod
    async def swap_uptime(self, old: str, new: str) -> bool:
        """Compare and set."""

    # The outbox

    @abstractmethod
    async def take_notices(self, now: float, until: float, limit: int) -> list[Notice]:
        """The notices due longest, put off likewise."""

    @abstractmethod
    async def settle_notice(self, notice_id: str, retry_at: float | None) -> None:
        """Say when to send a notice again, or with None remove it."""

    @abstractmethod
    async def trim_outbox(self, most: int, limit: int) -> tuple[int, int]:
        """Drop up to `limit` of the notices beyond `most`. Counts those left, and those dropped."""

    @abstractmethod
    async def waiting_notices(self, after_id: str, limit: int) -> list[Notice]:
        """In the order of their ids."""

    @abstractmethod
    async def rewrite_notice(self, notice_id: str, body: bytes) -> None:
        """Replace the body of a notice, if it is still waiting."""

    # Between workers

    @abstractmethod
    async def set_presence(self, worker: str, seats: Mapping[str, int], until: float) -> None:
        """Record the seats of each game, as bits, that are connected to this worker."""

    @abstractmethod
    async def presence(self, game_ids: Sequence[str], but: str, now: float) -> dict[str, int]:
        """The seats of these games that are connected to any worker `but` one."""

    @abstractmethod
    async def announce(self, announcements: Sequence[Announcement]) -> None: ...

    @abstractmethod
    async def listen(self, hear: Hear) -> None:
        """Pass on every announcement, until cancelled or cut off."""
