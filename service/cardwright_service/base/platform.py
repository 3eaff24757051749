"""What the calls need of the place where they run: a server, a program or a browser."""

from collections.abc import Callable
from typing import NamedTuple, Protocol, TypeVar, TypeVarTuple

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Sealer(Protocol):
    """Between a carried table and the state that its caller holds."""

    def seal(self, game_id: str, data: bytes) -> str: ...

    def open(self, game_id: str, state: str) -> bytes: ...


class Owner(NamedTuple):
    """Whom a job is for."""

    caller: str  # callers take turns
    game_id: str = ""
    mover: str = ""  # each has a share of its own, so that no hint or rival keeps out its moves


class Jobs(Protocol):
    """Runs long computations. Each gets a copy of its arguments, and may change it."""

    async def run(
        self, owner: Owner, job: Callable[[*Arguments], T], *arguments: *Arguments
    ) -> T: ...


class Limit(Protocol):
    """How much costly work each origin may ask for."""

    def origin(self, address: str, forwarded_for: str) -> str: ...

    def spend(self, origin: str, what: str, count: int) -> None: ...

    def charge(self, origin: str, what: str, count: int) -> None: ...


class Platform(NamedTuple):
    sealer: Sealer
    jobs: Jobs
    rate_limit: Limit | None
    paces_bots: bool  # whether a reply's time must tell nothing of a bot's cards


class Allowance(NamedTuple):
    """One caller's part of the rate limit."""

    origin: str
    limit: Limit | None  # none for a caller with an API key

    def spend(self, what: str, count: int = 1) -> None:
        if self.limit:
            self.limit.spend(self.origin, what, count)

    def charge(self, what: str, count: int) -> None:
        if self.limit:
            self.limit.charge(self.origin, what, count)
