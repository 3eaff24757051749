"""What every worker does unasked: fire clocks, follow the store, and delete old games."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial

from cardwright_service.refusals import Unavailable
from cardwright_service.server.clocks import Clocks
from cardwright_service.server.logs import log_fault
from cardwright_service.service import Service

_CLOCK_SECONDS = 0.2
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
            (
                _LISTEN_AGAIN_SECONDS,
                partial(
                    service.store.announcer.listen, lambda heard: service.hub.notice(*heard[:2])
                ),
            ),
            (min(_SWEEP_SECONDS, keep_seconds / 2), partial(_sweep, service, keep_seconds)),
        ):
            chores.create_task(_every(seconds, chore))


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except Unavailable:
            pass  # The store is down, which is logged where it is found.
        except Exception as error:
            log_fault(error)
        await asyncio.sleep(seconds)


async def _sweep(service: Service, keep_seconds: float) -> None:
    while games := await service.store.idle(time.time() - keep_seconds, 200):
        for game in games:
            await service.store.delete(game.game_id, (), game.saved_at)
