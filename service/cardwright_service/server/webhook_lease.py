"""How a replica with no webhook learns that another has one, and so saves notices for it."""

import time

from cardwright_service.base.logs import log
from cardwright_service.service import Service

# The lease is kept as presence at a game that does not exist.
_NO_GAME, _HOLDER = "0" * 24, "webhook"
_LEASE_SECONDS = 60 * 60  # it outlasts a restart of the replicas that send
SHARE_SECONDS = 10


async def share_webhook(service: Service) -> None:
    store, tables, now = service.store, service.tables, time.time()
    if service.settings.webhook_url:
        await store.set_presence(_HOLDER, {_NO_GAME: 1}, now + _LEASE_SECONDS)
    elif await store.presence([_NO_GAME], "", now):
        if not tables.saves_notices:
            log("webhook_elsewhere", "warning")
        tables.saves_notices_until = now + _LEASE_SECONDS  # through any outage of its shard
