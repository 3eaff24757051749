"""What every worker does unasked: fire clocks, follow the store, post notices, delete old games."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from cardwright_service.refusals import Unavailable
from cardwright_service.server.clocks import Clocks
from cardwright_service.server.due_work import TICK_SECONDS, survive
from cardwright_service.server.webhooks import Webhooks, http_client
from cardwright_service.service import Service

_POLL_SECONDS = 5
_LISTEN_AGAIN_SECONDS = 0.5
_LIST_SECONDS = 1
_MIGRATING_SECONDS = 120  # for each batch
_MIGRATING_ATTEMPTS = 20
_TRIM_SECONDS = 2
_SWEEP_SECONDS = 60
_SWEPT_AT_ONCE = 100
_DAY = 24 * 60 * 60


async def open_store(service: Service) -> None:
    """Before serving. Raises `CannotServe`, but not for a store that is only down."""
    if service.settings.webhook_url:
        http_client()  # so that a bad proxy or certificate stops the start, not the chores
    if not await service.store.prepare():
        return
    with suppress(Unavailable):
        for _ in range(_MIGRATING_ATTEMPTS):
            with suppress(Unavailable):
                await service.store.list_older_games(service.tables.describe, _MIGRATING_SECONDS)
                break
            await service.store.pulse()  # go on if it was only locked, by others that migrate
        await service.store.pulse()


async def close_store(service: Service) -> None:
    await service.hub.flush()
    await service.store.close()


async def do_chores(service: Service) -> None:
    """Runs until cancelled."""
    store, keep_seconds = service.store, service.settings.keep_days * _DAY
    async with asyncio.TaskGroup() as tasks:

        def every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
            tasks.create_task(_repeat(seconds, chore))

        every(TICK_SECONDS, Clocks(service, tasks).fire_due)
        every(_LISTEN_AGAIN_SECONDS, partial(store.announcer.listen, service.hub.hear))
        every(1, partial(_poll, service))
        every(_LIST_SECONDS, partial(store.list_older_games, service.tables.describe))
        every(min(_SWEEP_SECONDS, keep_seconds / 2), partial(_sweep, service, keep_seconds))
        if service.settings.webhook_url:
            webhooks = Webhooks(service.settings, store, tasks)
            every(TICK_SECONDS, webhooks.send_due)
            every(_TRIM_SECONDS, webhooks.trim)


async def _repeat(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        await survive(chore())
        await asyncio.sleep(seconds)


async def _poll(service: Service) -> None:
    """Seldom while announcements get through, and every second while they do not."""
    await service.hub.poll()
    for _ in range(_POLL_SECONDS - 1):
        if service.store.announcer.reliable:
            await asyncio.sleep(1)


async def _sweep(service: Service, keep_seconds: float) -> None:
    store, tables = service.store, service.tables
    while games := await store.idle(await store.ago(keep_seconds), _SWEPT_AT_ONCE):
        for game in games:
            await store.delete(game.game_id, tables.deletion_notices(game), game.saved_at)
