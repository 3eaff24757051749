"""What the service asks of a store, one concern at a time.

No write is retried in a store: one whose answer was lost may have been applied.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar

from cardwright_service.stores.base import (
    Announcement,
    Commit,
    Described,
    Hear,
    Notice,
    Revision,
    Stored,
    StoredResult,
)
from cardwright_service.stores.lists import Query


class Games(ABC):
    """The games, with their recent changes and their records."""

    @abstractmethod
    async def read(self, game_id: str) -> Stored | None: ...

    @abstractmethod
    async def revisions(self, game_ids: Sequence[str]) -> dict[str, Revision]:
        """The revision of each of these games that exists."""

    @abstractmethod
    async def save(self, commit: Commit) -> bool:
        """Compare and set. False if the comparison fails."""

    @abstractmethod
    async def delete(
        self, game_id: str, notices: Sequence[Notice], saved_at: float | None, spare: Sequence[int]
    ) -> bool:
        """Remove a game with its changes, its records and its results, but for those to `spare`.

        False, with nothing done, if it is gone, is changing, or was not last saved at `saved_at`.
        """

    @abstractmethod
    async def changes(self, game_id: str, first: int, last: int) -> list[tuple[int, bytes]]:
        """The changes that are still stored from one version to another, in order."""

    @abstractmethod
    async def records(self, game_id: str, skip: int, limit: int) -> list[str]: ...

    @abstractmethod
    async def last_record(self, game_id: str) -> str | None: ...

    @abstractmethod
    async def idle(self, partition: int, before: float, limit: int) -> list[Stored]:
        """Games that were last saved before this time."""


class Lists(ABC):
    """The indexes of games, the results and the leaderboard."""

    @abstractmethod
    async def rulesets(self) -> list[str]:
        """Those that any game has been listed under."""

    @abstractmethod
    async def games(self, query: Query, before: str, limit: int) -> list[tuple[str, Stored]]:
        """Games with their positions, from the highest that is below `before` downwards."""

    @abstractmethod
    async def results(self, query: Query, before: str, limit: int) -> list[tuple[str, bytes]]:
        """Likewise, results."""

    @abstractmethod
    async def replace_result(self, game_id: str, old: bytes, new: StoredResult) -> bool:
        """Compare and set."""

    @abstractmethod
    async def delete_results(self, game_id: str, spare: Sequence[int]) -> None:
        """Remove the results of a game that is gone, but for those to `spare`."""

    @abstractmethod
    async def leaders(self, limit: int) -> list[tuple[str, int]]:
        """Player ids and their wins: most first, and equals by id."""

    @abstractmethod
    async def erase_wins(self, player_id: str) -> None:
        """The last step of an erasure."""

    @abstractmethod
    async def unlisted(self, limit: int) -> list[Stored]:
        """Games that a migration has yet to list."""

    @abstractmethod
    async def enlist(self, games: Sequence[Described]) -> None:
        """List such games, except any that another worker has listed meanwhile."""


class Clocks(ABC):
    """The deadlines, and the record of when the store was up."""

    @abstractmethod
    async def pulse(self, partition: int, old: str, new: str) -> tuple[str, float]:
        """Compare and set the uptime, in one request that waits or fails wherever a save would.

        Returns the uptime that is then stored, and the earliest deadline, or 0.
        """

    @abstractmethod
    async def uptime(self, partition: int) -> str:
        """What `pulse` last wrote. Before that, the time of the last save, if any."""

    @abstractmethod
    async def take_due(
        self, partition: int, now: float, until: float, limit: int, newest: bool
    ) -> list[str]:
        """The games due longest, or `newest`. Each is put off `until` then, to keep others away."""

    @abstractmethod
    async def set_due(self, game_id: str, saved_at: float, due: float) -> None:
        """Say when to look at a game's clock again (0 for never), unless it has changed."""


class Outbox(ABC):
    """The notices that wait for the webhook."""

    @abstractmethod
    async def take(self, now: float, until: float, limit: int) -> list[Notice]:
        """The notices due longest. Each is put off `until` then, to keep other workers away."""

    @abstractmethod
    async def settle(self, notice: Notice, retry_at: float | None) -> None:
        """Say when to send a notice again, or with None remove it."""

    @abstractmethod
    async def trim(self, most: int, limit: int) -> tuple[int, int]:
        """Drop up to `limit` of the notices beyond `most`. Counts those left, and those dropped."""

    @abstractmethod
    async def waiting(self, partition: int, after_id: str, limit: int) -> list[Notice]:
        """In the order of their ids."""

    @abstractmethod
    async def rewrite(self, notice: Notice, body: bytes) -> bool:
        """Compare and set the body of a notice. False if it has changed or gone."""


class Workers(ABC):
    """What workers tell each other."""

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
        """Pass on announcements, of followed games at least, until cancelled or cut off."""

    def follow(self, game_id: str, watched: bool) -> None:  # noqa: B027
        """This worker has begun or ceased to watch a game."""


class Store(ABC):
    games: Games
    lists: Lists
    clocks: Clocks
    outbox: Outbox
    workers: Workers

    # What the driver raises when the store cannot be used.
    failures: ClassVar[tuple[type[Exception], ...]]
    # Whether a save or a deletion is announced within its own write, and so needs no `announce`.
    announces_writes: ClassVar[bool] = False
    # Each partition has its own games, deadlines and uptime, and may be down while the rest go on.
    partitions = 1

    @property
    def idle_pulse_seconds(self) -> float:
        """How seldom to pulse a partition that has no deadline. It changes as shards are added."""
        return 0

    def partition_of(self, game_id: str) -> int:
        return 0

    @abstractmethod
    async def connect(self) -> int:
        """Start afresh, and return the store's format: 0 if it is empty. Writes nothing."""

    @abstractmethod
    async def migrate(self) -> None:
        """Bring the store to `FORMAT`, wholly or not at all. Safe to repeat, and to race."""

    @abstractmethod
    async def close(self) -> None: ...
