"""Far more callers than a worker can serve: what they are told, and what it costs in memory."""

import asyncio
import time
from collections import Counter
from copy import copy

from benchmarks.callers import CALLERS, Caller, Refused, Table
from benchmarks.load import Script, connected, dealt_table, megabytes, serving

CALLS_AT_ONCE = 4000
WAVES = 4


async def run() -> list[str]:
    lines = []
    for door in ("gRPC", "REST"):  # one for each port, whose doors share its limit
        for state in ("carried", "stored"):
            with serving() as server:
                async with connected(CALLERS[door], server) as callers:
                    table, script = await dealt_table(callers[0], stored=state == "stored")
                    outcomes: Counter[str] = Counter()
                    memory, started = [], time.perf_counter()
                    for _ in range(WAVES):
                        wave = callers * (CALLS_AT_ONCE // len(callers))
                        calls = (_outcome(caller, copy(table), script) for caller in wave)
                        outcomes.update(await asyncio.gather(*calls))
                        memory.append(round(megabytes(server.process.pid)))
            seconds = (time.perf_counter() - started) / WAVES
            lines.append(
                f"{WAVES} waves of {CALLS_AT_ONCE:,} {state} moves at once over {door}: "
                f"{dict(outcomes)}, {seconds:.1f} s a wave, MB after each {memory}"
            )
    return lines


async def _outcome(caller: Caller, table: Table, script: Script) -> str:
    """A stored table takes the move once. Its refusals by the rules count as answers."""
    try:
        await caller.move(table, *script[0])
    except Refused as error:
        return str(error).replace("FAILED_PRECONDITION", "answered")
    return "answered"
