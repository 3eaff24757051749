"""The server's CPU for a move, beside boardgame.io's."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import AsyncExitStack
from functools import partial

from benchmarks.boardgame_io import Peer
from benchmarks.callers import SOCKETS, Caller, ConnectCaller
from benchmarks.figures import Comparison, compare
from benchmarks.load import Audience, connected, dealt_table, hands_for, measure, moves, serving
from tests.support.stores import STORES, Postgres

ROUNDS = 15
_IN_MEMORY, _ON_POSTGRES = "boardgame.io in memory", "boardgame.io on bgio-postgres"
_TARGETS = {"sqlite": 1.5, "redis": 2, "postgres": 3}
_VERSION_AFTER_A_HAND = 2 + 4 + 52


async def carried() -> list[Comparison]:
    with serving() as server:
        async with Peer() as peer, connected(ConnectCaller, server) as callers:
            rounds = []
            for _ in range(ROUNDS):
                ours = await measure([server.process.pid], await hands_for(callers, 2))
                rounds.append((ours.cpu, await peer.cpu_per_move()))
    return [compare("a carried move over Connect", _IN_MEMORY, 0.8, rounds)]


async def pushed(store_name: str) -> list[Comparison]:
    rounds: dict[tuple[str, str], list[tuple[float, float]]] = defaultdict(list)
    async with AsyncExitStack() as running:
        store = running.enter_context(STORES[store_name]())
        server = running.enter_context(serving("--store", store.new_url()))
        # The store's own server counts against us.
        pids = [part.process.pid for part in (server, store) if hasattr(part, "process")]
        peers = {_IN_MEMORY: await running.enter_async_context(Peer())}
        if store_name == "postgres":
            its_store = running.enter_context(Postgres())
            peers[_ON_POSTGRES] = await running.enter_async_context(Peer(its_store))
        for _ in range(ROUNDS):
            theirs = {name: await peer.cpu_per_move() for name, peer in peers.items()}
            for frames, kind in SOCKETS.items():
                async with connected(kind, server) as callers:
                    ours = await _watched_move(pids, callers)
                for name, cost in theirs.items():
                    rounds[name, frames].append((ours, cost))
    work = f"a move saved in {store_name} and pushed to four sockets"
    targets = {_IN_MEMORY: _TARGETS[store_name], _ON_POSTGRES: 0.25}
    return [
        compare(f"{work}, in {frames}", name, targets[name], costs)
        for (name, frames), costs in sorted(rounds.items())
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
