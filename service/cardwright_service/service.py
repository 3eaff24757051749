"""The parts that one worker's calls share, and the one way that a table changes."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Protocol, TypeVar

from cardwright_service.live.hub import Hub
from cardwright_service.refusals import Unavailable
from cardwright_service.server.process_pool import Owner, ProcessPool
from cardwright_service.server.rate_limit import Allowance, RateLimit
from cardwright_service.server.settings import Settings
from cardwright_service.stores import GuardedStore, store_for
from cardwright_service.tables import results
from cardwright_service.tables.access import Access, ApiKeys, Caller
from cardwright_service.tables.bots import Bots, Budget
from cardwright_service.tables.receipts import Receipt
from cardwright_service.tables.repository import TableRepository
from cardwright_service.tables.sealing import Ring
from cardwright_service.tables.table import Table

T = TypeVar("T")

_ATTEMPTS = 40
_BACK_OFF_SECONDS = 0.002


class AboutGame(Protocol):
    """A request that names a game. If it can be about a carried one, it has a `state` too."""

    game_id: str


class Conflict(Exception):
    """Another change to the table was saved first."""


class Service:
    def __init__(self, settings: Settings, rate_limit: RateLimit) -> None:
        self.settings = settings
        self.api_keys = ApiKeys(settings.api_keys, settings.admin_keys)
        self.store = GuardedStore(store_for(settings))
        self.tables = TableRepository(
            Ring(settings.secrets), self.store, bool(settings.webhook_url)
        )
        self.hub = Hub(settings, self.tables, self.store)
        self.process_pool = ProcessPool(settings.workers)
        self.bots = Bots(self.process_pool)
        self.ready = False
        self.waiting_calls = 0
        self._rate_limit = rate_limit

    def allowance(self, caller: Caller | None) -> Allowance:
        """A caller's share of costly work. With no caller, the server's own."""
        if caller is None:
            return Allowance("server", None)
        origin = self._rate_limit.origin(caller.address, caller.forwarded_for)
        return Allowance(origin, None if self.api_keys.is_known(caller) else self._rate_limit)

    def budget(self, caller: Caller | None) -> Budget:
        return Budget(self.settings.search_playouts, partial(self.allowance, caller))

    def admit_work(self, caller: Caller, what: str, game_id: str = "") -> Owner:
        """Count a costly call against the rate limit. Returns whose turn it takes in the pool."""
        allowance = self.allowance(caller)
        allowance.spend(what)
        return Owner(allowance.origin, game_id)

    async def access(self, caller: Caller, request: AboutGame) -> Access:
        """Open or load the request's table, and check the caller's key against it."""
        if state := getattr(request, "state", ""):
            key = caller.game_key()
            return Access(self.tables.open(request.game_id, state), key)
        stored_key = self.stored_key(caller)
        return Access(await self.tables.load(request.game_id), stored_key)

    def stored_key(self, caller: Caller) -> str | None:
        """The key that the caller brings to a stored game. The admin needs none."""
        if not caller.authorization and self.api_keys.is_admin(caller):
            return None
        return caller.game_key()

    async def until_saved(
        self, attempt: Callable[[Budget], Awaitable[T]], caller: Caller | None = None
    ) -> T:
        """Repeat a change from the load on, for as long as others are saved before it.

        The attempts share one budget, or quick changes could keep out one with search for ever.
        """
        budget = self.budget(caller)
        for failures in range(_ATTEMPTS):
            try:
                return await attempt(budget)
            except Conflict:
                await asyncio.sleep(random.uniform(0, failures * _BACK_OFF_SECONDS))
        raise Unavailable("TABLE_BUSY", "The table is changing too fast. Try again.")

    async def commit(self, table: Table, budget: Budget, receipt: Receipt | None = None) -> None:
        """Finish a change: let the bots move, save, and only then tell the watchers."""
        await self.bots.play(table, budget)
        table.version += 1
        if table.stored:
            follows, table.saved_at = table.saved_at, time.time()
            results.settle(table)
            table.wind_clocks()
            with self.hub.expecting(table):
                if not await self.tables.save(table, follows, receipt):
                    raise Conflict
                self.hub.publish(table, follows)
