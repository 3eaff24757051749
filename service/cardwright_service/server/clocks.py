"""Firing the turn clocks of stored games."""

import asyncio
import time
from functools import partial
from itertools import cycle

from cardwright import CardwrightError, suggest
from cardwright_service.refusals import NotFound
from cardwright_service.server.due_work import DueWork
from cardwright_service.server.logs import log, log_fault
from cardwright_service.service import Service
from cardwright_service.tables.bots import Budget
from cardwright_service.tables.table import Table

_AT_ONCE = 64
_CLAIM_SECONDS = 5
_LEAST_REST_SECONDS, _MOST_REST_SECONDS = 10, 600


class Clocks:
    """A worker claims a deadline for a while. Should two try it, the compare-and-set lets one."""

    def __init__(self, service: Service, tasks: asyncio.TaskGroup) -> None:
        self._service, self._store = service, service.store
        self._now = 0.0  # the clocks stand still between pulses, since an outage may have begun
        # From each end in turn, so that a crowd of deadlines holds up neither new ones nor old.
        self._newest = cycle((False, True))
        self.fire_due = DueWork(tasks, _AT_ONCE, self._take, self._fire).catch_up

    async def _take(self, limit: int) -> list[str]:
        now = self._now = await self._store.pulse()
        return await self._store.take_due(now, now + _CLAIM_SECONDS, limit, next(self._newest))

    async def _fire(self, game_id: str) -> None:
        try:
            await self._service.until_saved(partial(self._run_out, game_id))
        except NotFound:
            pass
        except CardwrightError as error:
            log("clock_delayed", "warning", game=game_id, reason=error.reason)
            if error.reason not in ("STORE_UNAVAILABLE", "TABLE_BUSY"):
                await self._rest(game_id)
        except Exception as error:
            log_fault(error)
            await self._rest(game_id)

    async def _run_out(self, game_id: str, budget: Budget) -> None:
        table = await self._service.tables.load(game_id)
        deadline = self._store.uptime.deadline(table.deadline, table.turn_seconds)
        if not 0 < deadline <= self._now:
            await self._store.set_due(game_id, table.saved_at, deadline)
            return
        if late := table.game.to_act:
            for seat in late:
                _take_turn(table, seat)
        else:
            table.deal()
        await self._service.commit(table, budget)

    async def _rest(self, game_id: str) -> None:
        """Leave a failing clock for as long again as its game has been stuck."""
        if stored := await self._store.read(game_id):
            now = time.time()
            rest = min(max(now - stored.saved_at, _LEAST_REST_SECONDS), _MOST_REST_SECONDS)
            await self._store.set_due(game_id, stored.saved_at, now + rest)


def _take_turn(table: Table, seat: int) -> None:
    """A look, call or catch comes first, so that it does not buy an absent seat more time."""
    while True:
        move = suggest(table.game.view(seat), "tactics").move
        table.move(seat, move, timed_out=True)
        if move.takes_turn:
            return
