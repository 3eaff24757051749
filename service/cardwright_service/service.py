"""The parts that one worker's calls share, and the one way that a table changes."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from typing import Protocol, TypeVar

from cardwright_service.live.hub import Hub
from cardwright_service.refusals import Unauthenticated, Unavailable
from cardwright_service.server.process_pool import ProcessPool
from cardwright_service.server.rate_limit import RateLimit
from cardwright_service.server.settings import Settings
from cardwright_service.stores import GuardedStore, store_for
from cardwright_service.tables.access import Access, Caller
from cardwright_service.tables.bots import Bots, Budget
from cardwright_service.tables.keys import key_hash
from cardwright_service.tables.receipts import Receipt
from cardwright_service.tables.repository import TableRepository
from cardwright_service.tables.sealing import Ring
from cardwright_service.tables.table import Table

T = TypeVar("T")

_ATTEMPTS = 40
_BACK_OFF_SECONDS = 0.002


class AboutGame(Protocol):
    """A request that names a game, with its state if it is carried."""

    game_id: str
    state: str


class Conflict(Exception):
    """Another change to the table was saved first."""


class Service:
    def __init__(self, settings: Settings, rate_limit: RateLimit) -> None:
        self.settings = settings
        self.store = GuardedStore(store_for(settings))
        self.tables = TableRepository(Ring(settings.secrets), self.store)
        self.hub = Hub(settings, self.tables, self.store)
        self.process_pool = ProcessPool(settings.workers)
        self.bots = Bots(self.process_pool)
        self.ready = False
        self.waiting_calls = 0
        self._rate_limit = rate_limit
        self._api_keys = {key_hash(key) for key in settings.api_keys}

    def require_api_key(self, caller: Caller) -> None:
        if self._api_keys and key_hash(caller.api_key) not in self._api_keys:
            message = "This server needs one of its API keys, sent as X-Api-Key."
            raise Unauthenticated("BAD_API_KEY", message)

    def limit_rate(self, caller: Caller, what: str) -> None:
        if key_hash(caller.api_key) not in self._api_keys:
            self._rate_limit.spend(caller, what)

    async def access(self, caller: Caller, request: AboutGame) -> Access:
        """Open or load the request's table, and check the caller's key against it."""
        if request.state:
            key = caller.game_key()
            return Access(self.tables.open(request.game_id, request.state), key)
        return await self.stored_access(caller, request.game_id)

    async def stored_access(self, caller: Caller, game_id: str) -> Access:
        key = caller.game_key()
        return Access(await self.tables.load(game_id), key)

    async def until_saved(self, attempt: Callable[[Budget], Awaitable[T]]) -> T:
        """Repeat a change from the load on, for as long as others are saved before it.

        The attempts share one budget, or quick changes could keep out one with search for ever.
        """
        budget = Budget(self.settings.search_playouts)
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
            if table.turn_seconds:
                table.wind_clock(time.time())
            with self.hub.expecting(table):
                if not await self.tables.save(table, receipt):
                    raise Conflict
                self.hub.publish(table)
