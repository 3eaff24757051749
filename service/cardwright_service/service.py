"""The parts that one worker's calls share, and the one way that a table changes."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Protocol, TypeVar

from cardwright_service.base.debts import Debts
from cardwright_service.base.platform import Allowance, Owner, Platform
from cardwright_service.base.refusals import Unavailable
from cardwright_service.base.settings import Settings
from cardwright_service.live.hub import Hub
from cardwright_service.stores import GuardedStore, Store
from cardwright_service.tables import listings, results
from cardwright_service.tables.access import Access, ApiKeys, Caller
from cardwright_service.tables.bots import Bots, Budget
from cardwright_service.tables.draft import Draft
from cardwright_service.tables.repository import TableRepository
from cardwright_service.tables.table import Table
from cardwright_service.wire.updates import EVENTS_PER_UNIT, LONG_REPLIES, Update

T = TypeVar("T")

_ATTEMPTS = 40
_BACK_OFF_SECONDS = 0.002


class AboutGame(Protocol):
    """A request that names a game. If it can be about a carried one, it has a `state` too."""

    game_id: str


class Conflict(Exception):
    """Another change to the table was saved first."""


class Service:
    def __init__(self, settings: Settings, store: Store, platform: Platform) -> None:
        self.settings = settings
        self.api_keys = ApiKeys(settings)
        self.store = GuardedStore(store, listings.describe)
        self.tables = TableRepository(platform.sealer, self.store, bool(settings.webhook_url))
        self.hub = Hub(settings, self.tables, self.store)
        self.jobs = platform.jobs
        self.bots = Bots(platform)
        self.debts = Debts(platform.rate_limit)
        self.ready = False
        self.waiting_calls = 0
        self._rate_limit = platform.rate_limit

    def allowance(self, caller: Caller | None) -> Allowance:
        """A caller's share of costly work. With no caller, the server's own."""
        if caller is None or self._rate_limit is None:
            return Allowance("server", None)
        origin = self._rate_limit.origin(caller.address, caller.forwarded_for)
        return Allowance(origin, None if self.api_keys.is_known(caller) else self._rate_limit)

    def budget(self, caller: Caller | None) -> Budget:
        mover = caller.mover() if caller else "server"
        return Budget(self.settings.search_playouts, partial(self.allowance, caller), mover)

    def admit_work(self, caller: Caller, what: str, game_id: str = "") -> Owner:
        """Count a costly call against the rate limit. Returns whose turn it takes in the pool."""
        allowance = self.allowance(caller)
        allowance.spend(what)
        return Owner(allowance.origin, game_id)

    def admit_reply(self, caller: Caller, reply: Update) -> Update:
        """Count one that tells of the past, which can be asked for again and again."""
        if units := reply.events_to_print() // EVENTS_PER_UNIT:
            self.allowance(caller).spend(LONG_REPLIES, units)
        return reply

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

        The attempts share one budget, so that the search of them all is bounded.
        """
        budget = self.budget(caller)
        for failures in range(_ATTEMPTS):
            try:
                return await attempt(budget)
            except Conflict:
                await asyncio.sleep(random.uniform(0, failures * _BACK_OFF_SECONDS))
        raise Unavailable("TABLE_BUSY", "The table is changing too fast. Try again.")

    async def commit(self, draft: Draft, budget: Budget) -> None:
        """Finish a change: let the bots move, save, and only then tell the watchers."""
        table = draft.table
        await self.bots.play(draft, budget)
        table.version += 1
        if table.stored:
            follows, table.saved_at = table.saved_at, time.time()
            results.settle(draft)
            draft.wind_clocks()
            with self.hub.expecting(table):
                if not await self.tables.save(draft, follows):
                    raise Conflict
                self.hub.publish(table, draft.change(), follows)

    async def confirm(self, table: Table) -> None:
        """Finish a call that finds its change made, by a save that a replica may still lack."""
        if table.stored and not await self.tables.confirm(table):
            raise Conflict
