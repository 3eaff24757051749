"""What every worker does unasked: fire clocks, follow the store, and delete old games."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable
from functools import partial

from cardwright import suggest
from cardwright_service.logs import log_fault
from cardwright_service.refusals import Refusal
from cardwright_service.service import Conflict, Service
from cardwright_service.tables.table import Table

_CLOCK_SECONDS = 0.2
_CLOCKS_AT_ONCE = 32
_POLL_SECONDS = 5
_LISTEN_AGAIN_SECONDS = 0.5
_SWEEP_SECONDS = 60
_DAY = 24 * 60 * 60


async def do_chores(service: Service) -> None:
    """Runs until cancelled."""
    keep_seconds = service.settings.keep_days * _DAY
    clocks = Clocks(service)
    async with asyncio.TaskGroup() as chores:
        for seconds, chore in (
            (_CLOCK_SECONDS, partial(clocks.fire_due, chores)),
            (_POLL_SECONDS, service.hub.poll),
            (_LISTEN_AGAIN_SECONDS, partial(service.store.listen, service.hub.notice)),
            (min(_SWEEP_SECONDS, keep_seconds / 2), partial(_sweep, service, keep_seconds)),
        ):
            chores.create_task(_every(seconds, chore))


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        await _attempt(chore())
        await asyncio.sleep(seconds)


async def _attempt(chore: Awaitable[None]) -> None:
    try:
        # What a lost race or an absent store interrupts is done by another, or next time.
        with contextlib.suppress(Conflict, Refusal):
            await chore
    except Exception as error:
        log_fault(error)


async def _sweep(service: Service, keep_seconds: float) -> None:
    while await service.store.expire(time.time() - keep_seconds):
        pass


class Clocks:
    """Every replica may try the same deadline. The compare-and-set lets one of them fire it."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._firing: set[str] = set()
        self._room = asyncio.Semaphore(_CLOCKS_AT_ONCE)

    async def fire_due(self, chores: asyncio.TaskGroup) -> None:
        # Each in its own task, so that one table's slow bots delay no other table's clock.
        for game_id in await self._service.store.due(time.time()):
            if game_id not in self._firing:
                await self._room.acquire()
                self._firing.add(game_id)
                chores.create_task(_attempt(self._fire(game_id)))

    async def _fire(self, game_id: str) -> None:
        try:
            table = await self._service.keeper.load(game_id)
            if not 0 < table.deadline <= time.time():
                return
            if late := table.game.to_act:
                for seat in late:
                    _take_turn(table, seat)
            else:
                table.deal()
            await self._service.commit(table)
        finally:
            self._firing.discard(game_id)
            self._room.release()


def _take_turn(table: Table, seat: int) -> None:
    """A look, call or catch comes first, so that it does not buy an absent seat more time."""
    while True:
        move = suggest(table.game.view(seat), "tactics").move
        table.move(seat, move, timed_out=True)
        if move.takes_turn:
            return
