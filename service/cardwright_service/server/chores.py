"""What every worker does unasked: fire clocks, follow the store, post notices, delete old games."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from cardwright_service.base.refusals import Unavailable
from cardwright_service.server.clocks import Clocks
from cardwright_service.server.due_work import TICK_SECONDS, survive
from cardwright_service.server.webhook_lease import SHARE_SECONDS, share_webhook
from cardwright_service.service import Service
from cardwright_service.stores.pulse import Pulse

_POLL_SECONDS, _QUICK_POLL_SECONDS = 5, 0.5
_LISTEN_AGAIN_SECONDS = 0.5
_TRIM_SECONDS = 2
_SWEEP_SECONDS = 60
_SWEPT_AT_ONCE = 100
_DAY = 24 * 60 * 60


async def open_store(service: Service) -> None:
    """Before serving. Raises `CannotServe`, but not for a store that is only down."""
    if await service.store.prepare():
        with suppress(Unavailable):
            await service.store.pulse()
        with suppress(Unavailable):
            await share_webhook(service)


async def close_store(service: Service) -> None:
    await service.hub.flush()
    await service.store.close()


async def do_chores(service: Service) -> None:
    """Runs until cancelled."""
    store, keep_seconds = service.store, service.settings.keep_days * _DAY
    async with asyncio.TaskGroup() as tasks:

        def every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
            tasks.create_task(_repeat(seconds, chore))

        for pulse in store.pulses:
            clocks = Clocks(service, tasks, pulse)
            every(0, clocks.keep_time)
            every(0, clocks.fire_due)
            sweep = partial(_sweep, service, pulse, keep_seconds)
            every(min(_SWEEP_SECONDS, keep_seconds / 2), sweep)
        every(_LISTEN_AGAIN_SECONDS, partial(store.announcer.listen, service.hub.hear))
        every(_QUICK_POLL_SECONDS, partial(_poll, service))
        every(SHARE_SECONDS, partial(share_webhook, service))
        if service.settings.webhook_url:
            # Imported late, since the local door has no use for an HTTP client or metrics.
            from cardwright_service.server.webhooks import Webhooks

            webhooks = Webhooks(service.settings, store, tasks)
            every(TICK_SECONDS, webhooks.send_due)
            every(_TRIM_SECONDS, webhooks.trim)


async def _repeat(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        await survive(chore())
        await asyncio.sleep(seconds)


async def _poll(service: Service) -> None:
    """Seldom while announcements get through, but often while not, and after an outage."""
    store = service.store
    store.outage_found.clear()
    await service.hub.poll()
    for _ in range(int(_POLL_SECONDS / _QUICK_POLL_SECONDS) - 1):
        if store.announcer.reliable:
            with suppress(TimeoutError):
                await asyncio.wait_for(store.outage_found.wait(), _QUICK_POLL_SECONDS)


async def _sweep(service: Service, pulse: Pulse, keep_seconds: float) -> None:
    store = service.store
    before = await store.ago(pulse, keep_seconds)
    while games := await store.idle(pulse.partition, before, _SWEPT_AT_ONCE):
        for game in games:
            await service.tables.expire(game)
