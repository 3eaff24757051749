"""The stores: a page of a list, a move beside the last release's, and saves on more replicas."""

import asyncio
import secrets
import tempfile
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from typing import Any
from urllib.parse import quote

from google.protobuf.timestamp_pb2 import Timestamp

from benchmarks.callers import Caller, GrpcCaller
from benchmarks.figures import Comparison, compare
from benchmarks.load import Job, connected, hands_for, measure, moves, script_for
from cardwright import new_game
from cardwright_api.v1 import hosting_pb2 as pb
from cardwright_api.v1.result_pb2 import PlayerResult, Result
from cardwright_service.base.settings import Settings
from cardwright_service.stores import Commit, IndexKeys
from cardwright_service.stores.choosing import store_for
from cardwright_service.tables.listings import label_keys, stored_result
from tests.support.admin import ADMIN, ADMIN_ENV
from tests.support.receiver import Receiver
from tests.support.redis_groups import ClusterStore
from tests.support.releases import ROOT, Release, released
from tests.support.stores import STORES, Postgres, Redis

ROUNDS = 3
_MOVE_ROUNDS = 5
PRESENT = Release(ROOT)
_SMALL, _LARGE = 1000, 100_000
_PAGES_A_ROUND = 40
_PLAYERS = ("ana", "ben", "cy", "di")
_SIXTEEN_LABELS = {f"label {number}": f"value {number}" for number in range(16)}
PAGED_STORES = {**STORES, "cluster": ClusterStore}
# Ana is at every table, so that her lists grow with the store. Each of these fills its page.
_PAGES: dict[str, pb.ListGamesRequest | pb.ListResultsRequest] = {
    "all games": pb.ListGamesRequest(),
    "a player's games": pb.ListGamesRequest(player_id="ana"),
    "games of one player that wait for another": pb.ListGamesRequest(
        player_id="ben", waiting_for="ana"
    ),
    "open games of one ruleset": pb.ListGamesRequest(open=True, ruleset="hearts"),
    "a player's games with a label": pb.ListGamesRequest(player_id="ana", label="room=1"),
    "a player's results": pb.ListResultsRequest(player_id="ana"),
    "results with a label, since a time": pb.ListResultsRequest(
        label="room=1", since=Timestamp(seconds=1)
    ),
}
_SYNC_MICROSECONDS = 4000


@asynccontextmanager
async def replica(
    release: Release, url: str, *flags: object, env: dict[str, str] = ADMIN_ENV
) -> AsyncIterator[tuple[int, list[Caller]]]:
    """A server's process id, and connections to it."""
    with (
        tempfile.TemporaryDirectory() as folder,
        release.server(folder, "--store", url, "--rate-limit", 10**9, *flags, env=env) as server,
    ):
        async with connected(GrpcCaller, server) as callers:
            yield server.process.pid, callers


def _pids(store: Any) -> list[int]:
    """The store's own server counts too."""
    return [server.process.pid for server in _servers(store) if hasattr(server, "process")]


def _servers(store: Any) -> list[Any]:
    return list(store.servers()) if isinstance(store, ClusterStore) else [store]


async def pages(store_name: str) -> list[Comparison]:
    async with AsyncExitStack() as stack:
        sides = []
        for games in (_SMALL, _LARGE):
            store = stack.enter_context(PAGED_STORES[store_name]())
            url = store.new_url()
            for server in _servers(store):
                if isinstance(server, Redis):  # or a snapshot of the fill is charged to some page
                    server.do("CONFIG", "SET", "save", "", "auto-aof-rewrite-percentage", 0)
            pid, [caller, *_] = await stack.enter_async_context(replica(PRESENT, url))
            await _fill(url, (await caller.create(stored=True)).id, games)
            sides.append(partial(_page_cost, [pid, *_pids(store)], caller))
        small, large = sides
        comparisons = []
        for name, request in _PAGES.items():
            rounds = [(await large(request), await small(request)) for _ in range(ROUNDS)]
            work = f"a page of {name}, among {_LARGE:,}"
            comparisons.append(compare(work, f"among {_SMALL:,}", 1.5, rounds))
    return comparisons


async def _fill(url: str, model_id: str, games: int) -> None:
    """With copies of a game, each of which has a result and a label. They are listed variously."""
    store = store_for(Settings(store=url))
    await store.connect()
    model = await store.games.read(model_id)
    assert model

    def commit(number: int) -> Commit:
        game_id, now, labels = secrets.token_hex(12), time.time(), {"room": str(number % 7)}
        ruleset = ("hearts", "spades", "makao")[number % 3]
        waiting = [_PLAYERS[number % 4]]
        keys = IndexKeys(ruleset, number % 5 == 0, _PLAYERS, waiting, (), label_keys(labels), now)
        players = [PlayerResult(player_id=player) for player in _PLAYERS]
        result = Result(game_id=game_id, number=1, players=players, labels=labels)
        result.end_time.GetCurrentTime()
        return Commit(game_id, 1, model.state, b"", now, 0, keys, results=[stored_result(result)])

    for start in range(0, games, 100):
        await asyncio.gather(*(store.games.save(commit(n)) for n in range(start, start + 100)))
    await store.close()


async def _page_cost(
    pids: Sequence[int], caller: Caller, request: pb.ListGamesRequest | pb.ListResultsRequest
) -> float:
    call = getattr(caller.stub, type(request).__name__.removesuffix("Request"))

    async def page() -> None:
        reply = await call(request, metadata=tuple(ADMIN.items()))
        assert reply.next_page_token, "The page is not full."

    return (await measure(pids, [[page] * _PAGES_A_ROUND])).cpu


async def beside_the_release(store_name: str) -> list[Comparison]:
    """With a webhook, and a player id in each seat, so that a move rewrites all its entries."""
    comparisons, kind = [], STORES[store_name]
    with kind() as store, kind() as old_store, Receiver() as receiver:
        flags, env = receiver.flags, receiver.env
        async with (
            replica(PRESENT, store.new_url(), *flags, env=env) as (new_pid, new),
            replica(released(), old_store.new_url(), *flags, env=env) as (old_pid, old),
        ):
            for tables, labels in ((8, {}), (8, _SIXTEEN_LABELS), (1, {})):
                sides = [(new, [new_pid, *_pids(store)]), (old, [old_pid, *_pids(old_store)])]
                rounds = []
                for _ in range(_MOVE_ROUNDS):
                    ours, theirs = [
                        await measure(pids, await rated_hands(callers[:tables], labels))
                        for callers, pids in sides
                    ]
                    rounds.append((ours.cpu, theirs.cpu))
                work = f"a move saved in {store_name}, {tables} at a time, {len(labels)} labels"
                comparisons.append(compare(work, "the release", 1.1, rounds))
    return comparisons


async def rated_hands(callers: Sequence[Caller], labels: dict[str, str]) -> list[list[Job]]:
    """A queue of moves for each caller."""

    async def hand(caller: Caller) -> list[Job]:
        seed = secrets.token_hex(8)
        seats = [{"player_id": f"{seed}-{seat}"} for seat in range(4)]
        table = await caller.create(stored=True, seed=seed, seats=seats, labels=labels)
        await caller.change(table, "Deal")
        return moves(caller, table, script_for(new_game("hearts", seed=seed)))

    queues = [await hand(caller) for caller in callers]
    if len(callers) == 1:  # one hand is too short for the clock of CPU time
        queues[0] += await hand(callers[0]) + await hand(callers[0])
    return queues


async def on_more_replicas() -> list[str]:
    """PostgreSQL with a slow disk, and one table at a time on each replica."""
    lines = []
    with Postgres() as store:
        for name, release in (("now", PRESENT), ("the release", released())):
            options = f"-c commit_delay={_SYNC_MICROSECONDS} -c commit_siblings=0"
            url = f"{store.new_url()}?options={quote(options)}"
            async with AsyncExitStack() as stack:
                callers, rates = [], []
                for _ in range(3):
                    _, [caller, *_] = await stack.enter_async_context(replica(release, url))
                    callers.append(caller)
                    cost = await measure([], await hands_for(callers, 4, stored=True))
                    rates.append(f"{cost.per_second:.0f}")
            lines.append(f"saves a second on 1, 2 and 3 replicas, {name}: {', '.join(rates)}")
    return lines
