"""Firing the turn clocks of stored games."""

import asyncio
import time
from functools import partial

from cardwright import CardwrightError, suggest
from cardwright_service.server.logs import log, log_fault
from cardwright_service.service import Service
from cardwright_service.tables.bots import Budget
from cardwright_service.tables.table import Table

_AT_ONCE = 128
_REST_SECONDS = 5


class Clocks:
    """Every replica may try the same deadline. The compare-and-set lets one of them fire it."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._firing: set[str] = set()
        # Games whose clocks failed, and until when they are left, so that they hide no others.
        self._resting: dict[str, float] = {}

    async def fire_due(self, chores: asyncio.TaskGroup) -> None:
        now = time.time()
        self._resting = {game: until for game, until in self._resting.items() if until > now}
        for game_id in await self._service.store.take_due(now, now + 1, _AT_ONCE):
            taken = game_id in self._firing or game_id in self._resting
            if not taken and len(self._firing) < _AT_ONCE:
                self._firing.add(game_id)
                chores.create_task(self._fire(game_id))

    async def _fire(self, game_id: str) -> None:
        try:
            await self._service.until_saved(partial(self._run_out, game_id))
        except Exception as error:
            self._resting[game_id] = time.time() + _REST_SECONDS
            if isinstance(error, CardwrightError):
                log("clock_delayed", "warning", game=game_id, reason=error.reason)
            else:
                log_fault(error)
        finally:
            self._firing.remove(game_id)

    async def _run_out(self, game_id: str, budget: Budget) -> None:
        table = await self._service.tables.load(game_id)
        if not 0 < table.deadline <= time.time():
            return
        if late := table.game.to_act:
            for seat in late:
                _take_turn(table, seat)
        else:
            table.deal()
        await self._service.commit(table, budget)


def _take_turn(table: Table, seat: int) -> None:
    """A look, call or catch comes first, so that it does not buy an absent seat more time."""
    while True:
        move = suggest(table.game.view(seat), "tactics").move
        table.move(seat, move, timed_out=True)
        if move.takes_turn:
            return
