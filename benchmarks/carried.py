"""A carried move: beside a do-nothing call, late in a long game, and at full speed."""

from copy import copy

import cardwright
from benchmarks.callers import CALLERS, Caller, GrpcCaller, Table
from benchmarks.figures import Comparison, compare
from benchmarks.load import (
    Script,
    connected,
    hands_for,
    measure,
    megabytes,
    moves,
    script_for,
    serving,
)

ROUNDS = 15
HANDS = 2  # for each connection in a round


async def beside_nothing() -> list[Comparison]:
    comparisons = []
    with serving() as server:
        pids = [server.process.pid]
        for door in ("gRPC", "REST"):
            rounds = []
            async with connected(CALLERS[door], server) as callers:
                for _ in range(ROUNDS):
                    queues = await hands_for(callers, HANDS)
                    idle = [[caller.nothing] * len(queues[0]) for caller in callers]
                    rounds.append(
                        ((await measure(pids, queues)).cpu, (await measure(pids, idle)).cpu)
                    )
            work = f"a carried move over {door}"
            comparisons.append(compare(work, "a do-nothing call", 2.3, rounds))
    return comparisons


async def late_in_a_game() -> list[Comparison]:
    with serving() as server:
        async with connected(GrpcCaller, server) as callers:
            hands = [await _table_at_hand(callers[0], number) for number in (400, 1)]
            rounds = []
            for _ in range(ROUNDS):
                costs = []
                for table, script in hands:
                    queues = [
                        [job for _ in range(HANDS) for job in moves(caller, copy(table), script)]
                        for caller in callers
                    ]
                    costs.append((await measure([server.process.pid], queues)).cpu)
                rounds.append((costs[0], costs[1]))
    return [compare("a move in hand 400", "in hand 1", 1.5, rounds)]


async def _table_at_hand(caller: Caller, number: int) -> tuple[Table, Script]:
    game = cardwright.new_game("hearts", seed="long", target_score=10_000)
    bots = [{"bot": "random"}] * 4
    table = await caller.create(seed="long", hearts={"target_score": 10_000}, seats=bots)
    for _ in range(number - 1):
        await caller.change(table, "Deal")
        script_for(game)  # it plays other cards than the bots, but the seed fixes each deal
    for seat in range(4):
        await caller.change(table, "SetSeat", seat=seat)
    await caller.change(table, "Deal")
    return table, script_for(game)


async def throughput() -> list[str]:
    lines = []
    for workers in (1, 2):
        with serving("--workers", workers) as server:
            pid = server.process.pid
            for door, kind in CALLERS.items():
                for state, hands in (("carried", 2 * HANDS), ("stored", HANDS)):
                    async with connected(kind, server) as callers:
                        queues = await hands_for(callers, hands, stored=state == "stored")
                        cost = await measure([pid], queues)
                    lines.append(
                        f"{workers} worker(s), {door}, {state}: {cost.per_second:,.0f} moves a "
                        f"second, p50 {cost.p50 * 1e3:.1f} ms, p99 {cost.p99 * 1e3:.1f} ms"
                    )
            if workers == 1:
                lines.append(f"one worker after that load: {megabytes(pid):.0f} MB")
    return lines
