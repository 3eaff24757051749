"""Prometheus metrics. With several workers they live in files that any worker can add up."""

import os
from functools import cache

from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
    multiprocess,
)

from cardwright_service.base.monitor import MONITOR

_CALLS = Counter(
    "cardwright_calls",
    "Calls answered, by gRPC status. A door is grpc, rest, connect, grpc-web or socket.",
    ["method", "door", "code"],
)
_SECONDS = Histogram(
    "cardwright_call_seconds",
    "Time taken to answer a call, or to open a stream.",
    ["method", "door"],
    buckets=(0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5),
)
_REFUSALS = Counter("cardwright_refusals", "Calls refused, illegal moves included.", ["reason"])
_WATCHERS = Gauge("cardwright_watchers", "Open streams.", multiprocess_mode="livesum")
_GAMES_CREATED = Counter("cardwright_games_created", "Stored games created.")
_GAMES_FINISHED = Counter("cardwright_games_finished", "Results saved, however the game ended.")
_STORE_DOWN = Gauge("cardwright_store_down", "1 while writes fail.", multiprocess_mode="livemax")
_NOTICES = Counter(
    "cardwright_webhook_notices",
    "Attempts that were delivered or failed, and notices that were dropped unsent.",
    ["outcome"],
)
NOTICES_DELIVERED, NOTICES_FAILED, NOTICES_DROPPED = (
    _NOTICES.labels(outcome) for outcome in ("delivered", "failed", "dropped")
)
NOTICES_WAITING = Gauge(
    "cardwright_webhook_backlog",
    "Notices in the store's outbox. Every replica reports the same ones.",
    multiprocess_mode="livemostrecent",
)


@cache
def _series(method: str, door: str, code: str) -> tuple[Counter, Histogram]:
    return _CALLS.labels(method, door, code), _SECONDS.labels(method, door)


def _count_call(method: str, door: str, code: str, reason: str, seconds: float) -> None:
    calls, latency = _series(method, door, code)
    calls.inc()
    latency.observe(seconds)
    if reason:
        _REFUSALS.labels(reason).inc()


def start_counting() -> None:
    MONITOR.call_answered = _count_call
    MONITOR.watchers_added = _WATCHERS.inc
    MONITOR.game_created = _GAMES_CREATED.inc
    MONITOR.game_finished = _GAMES_FINISHED.inc
    MONITOR.store_down = _STORE_DOWN.set


def exposition() -> bytes:
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)
