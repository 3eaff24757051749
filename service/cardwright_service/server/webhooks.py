"""Posting the outbox's notices, as the Standard Webhooks specification says."""

import asyncio
import math
import random
import time
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from typing import NamedTuple

import httpx
from standardwebhooks import Webhook
from werkzeug.http import parse_date

from cardwright import __version__
from cardwright_service.base.logs import log
from cardwright_service.base.metrics import (
    NOTICES_DELIVERED,
    NOTICES_DROPPED,
    NOTICES_FAILED,
    NOTICES_WAITING,
)
from cardwright_service.base.settings import CannotServe, Settings
from cardwright_service.server.due_work import DueWork
from cardwright_service.stores import GuardedStore, Notice

_AT_ONCE = 32
_ANSWER_SECONDS = 20
_CLAIM_SECONDS = _ANSWER_SECONDS + 3
_MOST_ANSWER_BYTES = 64 * 1024
_LEAST_RETRY_SECONDS, _MOST_RETRY_SECONDS = 1, 60 * 60
_GIVE_UP_SECONDS = 3 * 24 * 60 * 60
# A failure keeps its place this long, so that a dead receiver takes little of the worker's time.
_FAILURE_SECONDS = 0.25
_BUSY_STATUSES = (429, 502, 504)
_LEAST_PAUSE_SECONDS, _MOST_PAUSE_SECONDS = 2, 300
_LOOK_SECONDS = 0.8
_LOG_EVERY_SECONDS = 10
_DROPS_AT_ONCE = 1000


class _Answer(NamedTuple):
    problem: str  # empty if it was taken. It never quotes the address, which may hold a token
    status: int = 0
    retry_after: float = 0


class _Throttle:
    """How fast this worker may send, by what the receiver has answered."""

    def __init__(self) -> None:
        self._resume_at = self._pause = 0.0
        self._batch = _AT_ONCE

    def room(self) -> int:
        return self._batch if time.monotonic() >= self._resume_at else 0

    def heed(self, answer: _Answer) -> None:
        now = time.monotonic()
        if not answer.problem:
            self._pause, self._batch = 0, min(self._batch + 1, _AT_ONCE)
        elif answer.status == httpx.codes.GONE:
            if self._resume_at < math.inf:
                log("webhook_gone", "error")
            self._resume_at = math.inf
        elif answer.retry_after or answer.status in _BUSY_STATUSES:
            if now >= self._resume_at:  # the refusals of one batch count as one
                self._pause = min(max(2 * self._pause, _LEAST_PAUSE_SECONDS), _MOST_PAUSE_SECONDS)
            self._resume_at = max(self._resume_at, now + (answer.retry_after or self._pause))
            self._batch = 1


class Webhooks:
    def __init__(self, settings: Settings, store: GuardedStore, tasks: asyncio.TaskGroup) -> None:
        self._settings, self._store = settings, store
        self._signers = [Webhook(key) for key in settings.webhook_keys()]
        self._throttle = _Throttle()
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
        now, limit = time.time(), min(limit, self._throttle.room())
        return await self._store.take_notices(now, now + _CLAIM_SECONDS, limit) if limit else []

    async def _send(self, notice: Notice) -> None:
        answer = await self._post(notice)
        self._throttle.heed(answer)
        if not answer.problem:
            NOTICES_DELIVERED.inc()
            await self._store.settle_notice(notice, None)
            return
        NOTICES_FAILED.inc()
        now = time.time()
        if now > self._quiet_until:
            self._quiet_until = now + _LOG_EVERY_SECONDS
            log("webhook_failed", "warning", cause=answer.problem)
        age = now - notice.made_at
        if age > _GIVE_UP_SECONDS:
            await self._store.settle_notice(notice, None)
            self._drop(1, "It failed for three days.")
        else:
            wait = max(_retry_seconds(age), answer.retry_after)
            await self._store.settle_notice(notice, now + wait)
        await asyncio.sleep(_FAILURE_SECONDS)

    async def _post(self, notice: Notice) -> _Answer:
        url, status, retry_after = self._settings.webhook_url, 0, ""
        try:
            async with (
                asyncio.timeout(_ANSWER_SECONDS),
                http_client().stream(
                    "POST", url, content=notice.body, headers=self._signed(notice)
                ) as answer,
            ):
                status, retry_after = answer.status_code, answer.headers.get("retry-after", "")
                async for _ in answer.aiter_raw():  # so that the connection can be used again
                    if answer.num_bytes_downloaded > _MOST_ANSWER_BYTES:
                        break
        except (httpx.HTTPError, httpx.InvalidURL, OSError) as error:
            if not status:
                return _Answer(type(error).__name__)
        problem = "" if httpx.codes.is_success(status) else f"HTTP {status}"
        return _Answer(problem, status, _seconds_until(retry_after))

    def _signed(self, notice: Notice) -> dict[str, str]:
        now, body = datetime.now(UTC), notice.body.decode()
        return {
            "webhook-id": notice.id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": " ".join(by.sign(notice.id, now, body) for by in self._signers),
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


def _seconds_until(retry_after: str) -> float:
    """The header holds seconds or a date. A slip in it must not stop notices for days."""
    date = parse_date(retry_after)
    seconds = date.timestamp() - time.time() if date else 0
    if retry_after.isdecimal():
        seconds = float(retry_after)
    return min(max(seconds, 0), _MOST_RETRY_SECONDS)
