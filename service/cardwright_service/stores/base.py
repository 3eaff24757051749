"""What the service asks of a store. It never looks inside a state or a change."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import ClassVar, NamedTuple

FORMAT = 1
DELETED = 0  # the version that announces the end of a game
BATCH = 200  # the most that `expire` deletes at once

Notice = Callable[[str, int], None]  # given a game's id and its new version


class Commit(NamedTuple):
    """One change, to be saved whole or not at all."""

    game_id: str
    version: int  # 1 creates the game; any other must follow the version that is stored
    state: bytes
    change: bytes
    forget: Sequence[int] = ()  # versions whose changes are no longer needed
    records: Sequence[str] = ()
    winners: Sequence[str] = ()  # sorted player ids, each of which gains a win
    deadline: float = 0


class NewerStore(Exception):
    def __init__(self, found: int) -> None:
        super().__init__(
            f"The store has format {found}, but this Cardwright knows only up to {FORMAT}. "
            "Upgrade Cardwright."
        )


def check_format(found: int) -> None:
    if found > FORMAT:
        raise NewerStore(found)


class Store(ABC):
    # What the driver raises when the store cannot be used.
    failures: ClassVar[tuple[type[Exception], ...]]

    @abstractmethod
    async def prepare(self) -> None:
        """Set up an empty store, or raise `NewerStore`. Safe to repeat, and to race."""

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def load(self, game_id: str) -> bytes | None: ...

    @abstractmethod
    async def save(self, commit: Commit) -> bool:
        """Compare and set, and announce the version. False if the comparison fails.

        Never retried within the store: a save whose answer was lost may have been applied.
        """

    @abstractmethod
    async def delete(self, game_id: str) -> None:
        """Remove a game with its changes and records, and announce it as `DELETED`."""

    @abstractmethod
    async def changes(self, game_id: str, first: int, last: int) -> list[tuple[int, bytes]]:
        """The changes that are kept from one version to another, in order."""

    @abstractmethod
    async def records(self, game_id: str, skip: int, limit: int) -> list[str]: ...

    @abstractmethod
    async def versions(self, game_ids: Sequence[str]) -> dict[str, int]:
        """The version of each of these games that exists."""

    @abstractmethod
    async def due(self, now: float, limit: int) -> list[str]:
        """Games whose deadlines have passed, the longest overdue first."""

    @abstractmethod
    async def expire(self, before: float) -> int:
        """Delete some of the games last changed before this time, and count them."""

    @abstractmethod
    async def leaders(self, limit: int) -> list[tuple[str, int]]:
        """Player ids and their wins: most first, and equals by id."""

    @abstractmethod
    async def listen(self, notice: Notice) -> None:
        """Pass on every announcement, until cancelled or cut off."""
