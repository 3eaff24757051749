"""Firing the turn clocks of stored games."""

import asyncio
import time
from functools import partial
from itertools import cycle

from cardwright import CardwrightError
from cardwright_service.base.logs import log, log_fault
from cardwright_service.base.refusals import NotFound
from cardwright_service.server.due_work import DueWork, survive
from cardwright_service.service import Service
from cardwright_service.stores.pulse import Pulse
from cardwright_service.tables.audit import Mover
from cardwright_service.tables.bots import Budget
from cardwright_service.tables.draft import Draft
from cardwright_service.tables.table import STAND_IN

_AT_ONCE, _LEAST_AT_ONCE = 64, 8
_CLAIM_SECONDS = 5
_LEAST_REST_SECONDS, _MOST_REST_SECONDS = 10, 600


class Clocks:
    """Those of one partition.

    A worker claims a deadline for a while. Should two try it, the compare-and-set lets one.
    """

    def __init__(self, service: Service, tasks: asyncio.TaskGroup, pulse: Pulse) -> None:
        self._service, self._store, self._pulse = service, service.store, pulse
        # From each end in turn, so that a crowd of deadlines holds up neither new ones nor old.
        self._newest = cycle((False, True))
        at_once = max(_AT_ONCE // len(self._store.pulses), _LEAST_AT_ONCE)
        self._due = DueWork(tasks, at_once, self._take, self._fire)

    async def keep_time(self) -> None:
        await survive(self._store.beat(self._pulse, must_write=False))
        await self._pulse.rest()

    async def fire_due(self) -> None:
        await self._pulse.due.wait()
        self._pulse.due.clear()
        await self._due.catch_up()

    async def _take(self, limit: int) -> list[str]:
        """The clocks stand still between pulses, since an outage may have begun."""
        pulse, now = self._pulse, time.time()
        return await self._store.take_due(
            pulse.partition,
            min(pulse.uptime.pulse, now),
            now + _CLAIM_SECONDS,
            limit,
            next(self._newest),
        )

    async def _fire(self, game_id: str) -> None:
        try:
            await self._service.until_saved(partial(self._run_out, game_id))
        except NotFound:
            pass
        except CardwrightError as error:
            log("clock_delayed", "warning", game=game_id, reason=error.reason)
            if error.reason not in ("STORE_UNAVAILABLE", "TABLE_BUSY", "OVERLOADED"):
                await self._rest(game_id)
        except Exception as error:
            log_fault(error)
            await self._rest(game_id)

    async def _run_out(self, game_id: str, budget: Budget) -> None:
        table = await self._service.tables.load(game_id)
        due = table.deadline and table.clock_deadline() + table.grace_seconds()
        if not table.uptime.has_passed(due):
            await self._store.set_due(game_id, table.saved_at, due)
            return
        draft = Draft(table)
        if late := table.game.to_act:
            for seat in late:
                await self._take_turn(draft, seat, budget)
        else:
            draft.deal()
        await self._service.commit(draft, budget)

    async def _rest(self, game_id: str) -> None:
        """Leave a failing clock for as long again as its game has been stuck."""
        if stored := await self._store.read(game_id):
            now = time.time()
            rest = min(max(now - stored.saved_at, _LEAST_REST_SECONDS), _MOST_REST_SECONDS)
            await self._store.set_due(game_id, stored.saved_at, now + rest)

    async def _take_turn(self, draft: Draft, seat: int, budget: Budget) -> None:
        """A look, call or catch comes first, so that it does not buy an absent seat more time."""
        game, owner = draft.table.game, budget.owner(draft.table.id)
        while True:
            advise = partial(self._service.bots.advise, game.view(seat), STAND_IN, owner)
            advice = await budget.once(game, seat, advise)
            draft.move(seat, advice.move, Mover.CLOCK)
            if advice.move.takes_turn:
                return
