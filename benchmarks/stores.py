"""The stores: a page of a list, a move beside the last release's, and saves on more replicas."""

import itertools
import secrets
import tempfile
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from typing import Any
from urllib.parse import quote

from benchmarks.callers import Caller, GrpcCaller
from benchmarks.figures import Comparison, compare
from benchmarks.load import Job, connected, hands_for, measure, moves, script_for
from cardwright import RULESETS, new_game
from cardwright_api.v1 import hosting_pb2 as pb
from cardwright_api.v1.game_service_pb2 import CreateGameRequest
from cardwright_service.server.settings import Settings
from cardwright_service.stores import Stored, store_for
from tests.support.admin import ADMIN, ADMIN_ENV
from tests.support.receiver import Receiver
from tests.support.releases import ROOT, Release, released
from tests.support.stores import STORES, Postgres

ROUNDS = 3
_PRESENT = Release(ROOT)
_SMALL, _LARGE = 1000, 100_000
_PAGES_A_ROUND = 40
_PLAYERS = [{"player_id": name, "name": name} for name in ("ana", "ben", "cy", "di")]
# Ana is at every table, so that her lists grow with the store. Each of these fills its page.
_PAGES: dict[str, pb.ListGamesRequest | pb.ListResultsRequest] = {
    "all games": pb.ListGamesRequest(),
    "a player's games": pb.ListGamesRequest(player_id="ana"),
    "games of one player that wait for another": pb.ListGamesRequest(
        player_id="ben", waiting_for="ana"
    ),
    "open games of one ruleset": pb.ListGamesRequest(open=True, ruleset="hearts"),
    "a player's results": pb.ListResultsRequest(player_id="ana"),
}
_SYNC_MICROSECONDS = 4000


@asynccontextmanager
async def _replica(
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
    return [store.process.pid] if hasattr(store, "process") else []


async def pages(store_name: str) -> list[Comparison | str]:
    """Each store is filled as the first release would have left it, and so is migrated too."""
    async with AsyncExitStack() as stack:
        sides = []
        for games in (_SMALL, _LARGE):
            store = stack.enter_context(STORES[store_name]())
            url = store.new_url()
            kinds = await _kinds_of_game(url)
            for game in kinds:
                copies = (secrets.token_hex(12) for _ in range(games // len(kinds)))
                store.plant(url, dict.fromkeys(copies, game.state), version=game.version)
            started = time.monotonic()
            pid, callers = await stack.enter_async_context(_replica(_PRESENT, url))
            seconds = time.monotonic() - started
            sides.append(partial(_page_cost, [pid, *_pids(store)], callers[0]))
        small, large = sides
        results: list[Comparison | str] = [
            f"starting on {_LARGE:,} unlisted games: {seconds:.0f} s"
        ]
        for name, request in _PAGES.items():
            rounds = [(await large(request), await small(request)) for _ in range(ROUNDS)]
            work = f"a page of {name}, among {_LARGE:,}"
            results.append(compare(work, f"among {_SMALL:,}", 1.5, rounds))
    return results


async def _kinds_of_game(url: str) -> list[Stored]:
    """Two each of open, passing and finished Hearts, and one of each of four other rulesets."""
    async with _replica(_PRESENT, url) as (_, [caller, *_]):
        ids = []
        bots = [seat | {"bot": "tactics"} for seat in _PLAYERS]
        kinds: list[dict[str, Any]] = [{"invite": True}, {}, {"seats": bots, "max_hands": 1}]
        for fields in 2 * kinds:
            table = await caller.create(stored=True, **{"seats": _PLAYERS} | fields)
            if "invite" not in fields:
                await caller.change(table, "Deal")
            ids.append(table.id)
        for ruleset in itertools.islice((name for name in RULESETS if "makao" in name), 4):
            game = CreateGameRequest(ruleset=ruleset, stored=True, seats=_PLAYERS)
            ids.append((await caller.stub.CreateGame(game)).game_id)
    store = store_for(Settings(store=url))
    await store.connect()
    games = [await store.read(game_id) for game_id in ids]
    await store.close()
    return [game for game in games if game]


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
        async with (
            _replica(_PRESENT, store.new_url(), *receiver.flags, env=receiver.env) as new,
            _replica(released(), old_store.new_url()) as old,
        ):
            for tables in (8, 1):
                rounds = [
                    (await _move(store, *new, tables), await _move(old_store, *old, tables))
                    for _ in range(ROUNDS)
                ]
                work = f"a move saved in {store_name}, {tables} at a time"
                comparisons.append(compare(work, "the release", 1.1, rounds))
    return comparisons


async def _move(store: Any, pid: int, callers: Sequence[Caller], tables: int) -> float:
    async def hand(caller: Caller) -> list[Job]:
        seed = secrets.token_hex(8)
        seats = [{"player_id": f"{seed}-{seat}"} for seat in range(4)]
        table = await caller.create(stored=True, seed=seed, seats=seats)
        await caller.change(table, "Deal")
        return moves(caller, table, script_for(new_game("hearts", seed=seed)))

    queues = [await hand(caller) for caller in callers[:tables]]
    if tables == 1:  # one hand is too short for the clock of CPU time
        queues[0] += await hand(callers[0])
    return (await measure([pid, *_pids(store)], queues)).cpu


async def on_more_replicas() -> list[str]:
    """PostgreSQL with a slow disk, and one table at a time on each replica."""
    lines = []
    with Postgres() as store:
        for name, release in (("now", _PRESENT), ("the release", released())):
            options = f"-c commit_delay={_SYNC_MICROSECONDS} -c commit_siblings=0"
            url = f"{store.new_url()}?options={quote(options)}"
            async with AsyncExitStack() as stack:
                callers, rates = [], []
                for _ in range(3):
                    _, [caller, *_] = await stack.enter_async_context(_replica(release, url))
                    callers.append(caller)
                    cost = await measure([], await hands_for(callers, 4, stored=True))
                    rates.append(f"{cost.per_second:.0f}")
            lines.append(f"saves a second on 1, 2 and 3 replicas, {name}: {', '.join(rates)}")
    return lines
