"""The server's CPU for a move, beside boardgame.io's."""

from collections.abc import Sequence
from functools import partial

from benchmarks.boardgame_io import Peer
from benchmarks.callers import SOCKETS, Caller, ConnectCaller
from benchmarks.figures import Comparison, compare
from benchmarks.load import Audience, connected, dealt_table, hands_for, measure, moves, serving
from tests.support.stores import STORES

ROUNDS = 15
_TARGETS = {"sqlite": 1.5, "redis": 2, "postgres": 3}
_VERSION_AFTER_A_HAND = 2 + 4 + 52


async def carried() -> list[Comparison]:
    with serving() as server:
        async with Peer() as peer, connected(ConnectCaller, server) as callers:
            rounds = []
            for _ in range(ROUNDS):
                ours = await measure([server.process.pid], await hands_for(callers, 2))
                rounds.append((ours.cpu, await peer.cpu_per_move()))
    return [compare("a carried move over Connect", "boardgame.io", 0.8, rounds)]


async def pushed(store_name: str) -> list[Comparison]:
    rounds: dict[str, list[tuple[float, float]]] = {frames: [] for frames in SOCKETS}
    with STORES[store_name]() as store, serving("--store", store.new_url()) as server:
        # The store's own server counts against us.
        pids = [part.process.pid for part in (server, store) if hasattr(part, "process")]
        async with Peer() as peer:
            for _ in range(ROUNDS):
                theirs = await peer.cpu_per_move()
                for frames, kind in SOCKETS.items():
                    async with connected(kind, server) as callers:
                        rounds[frames].append((await _watched_move(pids, callers), theirs))
    work = f"a move saved in {store_name} and pushed to four sockets"
    return [
        compare(f"{work}, in {frames}", "boardgame.io", _TARGETS[store_name], costs)
        for frames, costs in rounds.items()
    ]


async def _watched_move(pids: Sequence[int], callers: Sequence[Caller]) -> float:
    audience, queues = Audience(), []
    for caller in callers:
        table, script = await dealt_table(caller, stored=True)
        await audience.join(caller, table)
        queues.append(moves(caller, table, script))
    cost = await measure(pids, queues, then=partial(audience.reach, _VERSION_AFTER_A_HAND))
    await audience.leave()
    return cost.cpu
