"""Evenly spaced gRPC calls that do not wait for replies, with the load shedder and without.

Callers that wait for their replies slow down with the server, and so hide a queueing fault.
"""

import asyncio
import itertools
import time
from collections.abc import Sequence
from copy import copy
from statistics import median
from typing import NamedTuple

from benchmarks.callers import Caller, GrpcCaller, Refused
from benchmarks.load import connected, dealt_table, hands_for, measure, serving

ROUNDS = 15
CALLS = 1500  # in a round


class Round(NamedTuple):
    rate: float
    refused: int
    p50: float
    p99: float


async def run() -> list[str]:
    lines = []
    with serving() as shedding, serving("--max-calls", 10**9) as patient:
        async with (
            connected(GrpcCaller, shedding) as first,
            connected(GrpcCaller, patient) as second,
        ):
            for share in (0.6, 0.8):
                sides: list[tuple[Sequence[Caller], list[Round]]] = [(first, []), (second, [])]
                for number in range(ROUNDS):
                    for callers, rounds in sides[:: 1 if number % 2 else -1]:
                        rounds.append(await _round(callers, share))
                with_it, without = (_summary(rounds) for _, rounds in sides)
                lines.append(f"{share:.0%} of capacity: {with_it}; with no shedder: {without}")
    return lines


async def _round(callers: Sequence[Caller], share: float) -> Round:
    """Capacity is measured afresh, because a shared machine's speed drifts."""
    rate = share * (await measure([], await hands_for(callers, 1))).per_second
    table, script = await dealt_table(callers[0])
    waits: list[float] = []

    async def move(caller: Caller) -> None:
        sent = time.perf_counter()
        try:
            await caller.move(copy(table), *script[0])
        except Refused:
            return
        waits.append(time.perf_counter() - sent)

    started = time.perf_counter()
    async with asyncio.TaskGroup() as calls:
        for number, caller in zip(range(CALLS), itertools.cycle(callers)):
            await asyncio.sleep(started + number / rate - time.perf_counter())
            calls.create_task(move(caller))
    waits.sort()
    return Round(rate, CALLS - len(waits), median(waits), waits[len(waits) * 99 // 100])


def _summary(rounds: Sequence[Round]) -> str:
    rate, refused, p50, p99 = zip(*rounds, strict=True)
    return (
        f"{median(rate):,.0f} a second, {sum(refused)} of {len(rounds) * CALLS:,} refused, "
        f"p50 {median(p50) * 1e3:.1f} ms, p99 {median(p99) * 1e3:.1f} ms"
    )
