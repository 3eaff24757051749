"""Posting the outbox's notices, as the Standard Webhooks specification says."""

import asyncio
import base64
import hmac
import random
import time
from contextlib import suppress
from functools import cache

import httpx

from cardwright import __version__
from cardwright_service.server.due_work import DueWork
from cardwright_service.server.logs import log
from cardwright_service.server.metrics import (
    NOTICES_DELIVERED,
    NOTICES_DROPPED,
    NOTICES_FAILED,
    NOTICES_WAITING,
)
from cardwright_service.server.settings import CannotServe, Settings
from cardwright_service.stores import GuardedStore, Notice

_AT_ONCE = 32
_ANSWER_SECONDS = 10
_CLAIM_SECONDS = _ANSWER_SECONDS + 3
_MOST_ANSWER_BYTES = 64 * 1024
_LEAST_RETRY_SECONDS, _MOST_RETRY_SECONDS = 1, 60 * 60
_GIVE_UP_SECONDS = 3 * 24 * 60 * 60
# A failure keeps its place this long, so that a dead receiver takes little of the worker's time.
_FAILURE_SECONDS = 0.25
_LOOK_SECONDS = 0.8
_LOG_EVERY_SECONDS = 10
_DROPS_AT_ONCE = 1000


class Webhooks:
    def __init__(self, settings: Settings, store: GuardedStore, tasks: asyncio.TaskGroup) -> None:
        self._settings, self._store = settings, store
        self._keys = settings.webhook_keys()
        self._quiet_until = 0.0
        self._due = DueWork(tasks, _AT_ONCE, self._take, self._send)

    async def send_due(self) -> None:
        """Then wait for this worker's next notice, or for it to be time to look for retries."""
        self._store.posted.clear()
        await self._due.catch_up()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._store.posted.wait(), _LOOK_SECONDS)

    async def trim(self) -> None:
        """Keep the outbox within its bound."""
        while True:
            left, dropped = await self._store.trim_outbox(
                self._settings.max_notices, _DROPS_AT_ONCE
            )
            NOTICES_WAITING.set(left)
            if not dropped:
                return
            self._drop(dropped, "The outbox is full.")

    async def _take(self, limit: int) -> list[Notice]:
        now = time.time()
        return await self._store.take_notices(now, now + _CLAIM_SECONDS, limit)

    async def _send(self, notice: Notice) -> None:
        problem = await self._post(notice)
        if not problem:
            NOTICES_DELIVERED.inc()
            await self._store.settle_notice(notice.id, None)
            return
        NOTICES_FAILED.inc()
        now = time.time()
        if now > self._quiet_until:
            self._quiet_until = now + _LOG_EVERY_SECONDS
            log("webhook_failed", "warning", cause=problem)
        age = now - notice.made_at
        if age > _GIVE_UP_SECONDS:
            await self._store.settle_notice(notice.id, None)
            self._drop(1, "It failed for three days.")
        else:
            await self._store.settle_notice(notice.id, now + _retry_seconds(age))
        await asyncio.sleep(_FAILURE_SECONDS)

    async def _post(self, notice: Notice) -> str:
        """What went wrong, if anything. It never quotes the address, which may hold a token."""
        url, status = self._settings.webhook_url, 0
        try:
            async with (
                asyncio.timeout(_ANSWER_SECONDS),
                http_client().stream(
                    "POST", url, content=notice.body, headers=self._signed(notice)
                ) as answer,
            ):
                status = answer.status_code
                async for _ in answer.aiter_raw():  # so that the connection can be used again
                    if answer.num_bytes_downloaded > _MOST_ANSWER_BYTES:
                        break
        except (httpx.HTTPError, httpx.InvalidURL, OSError) as error:
            if not status:
                return type(error).__name__
        return "" if httpx.codes.is_success(status) else f"HTTP {status}"

    def _signed(self, notice: Notice) -> dict[str, str]:
        timestamp = str(int(time.time()))
        content = f"{notice.id}.{timestamp}.".encode() + notice.body
        digests = (base64.b64encode(hmac.digest(key, content, "sha256")) for key in self._keys)
        return {
            "webhook-id": notice.id,
            "webhook-timestamp": timestamp,
            "webhook-signature": " ".join(f"v1,{digest.decode()}" for digest in digests),
        }

    def _drop(self, count: int, why: str) -> None:
        NOTICES_DROPPED.inc(count)
        log("notices_dropped", "error", count=count, cause=why)


@cache
def http_client() -> httpx.AsyncClient:
    headers = {"content-type": "application/json", "user-agent": f"cardwright/{__version__}"}
    try:
        return httpx.AsyncClient(headers=headers, timeout=None, follow_redirects=False)
    except (ImportError, OSError, ValueError, httpx.InvalidURL):
        message = "The webhook's client cannot use SSL_CERT_FILE, or one of the *_PROXY variables."
        raise CannotServe(message) from None


def _retry_seconds(age: float) -> float:
    """A quarter of the time that it has waited, give or take, so that retries thin out."""
    return min(max(age / 4, _LEAST_RETRY_SECONDS), _MOST_RETRY_SECONDS) * random.uniform(0.8, 1.2)
