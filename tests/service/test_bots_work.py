"""Bots' work is charged to its caller, and shared out fairly."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from cardwright_service.base.platform import Owner
from cardwright_service.base.process_pool import ProcessPool, usable_cpus
from cardwright_service.base.refusals import Exhausted
from tests.support.doors import Grpc, refusal
from tests.support.hosting import Hosted
from tests.support.servers import Server
from tests.support.stores import eventually

RATE_LIMITED = "RESOURCE_EXHAUSTED RATE_LIMITED"


def bids(door, level, **fields):
    seats = [{"bot": level}] * 3 + [{}]
    return Hosted(door, "spades-standard", seed="4", seats=seats, **fields).call("Deal")["events"]


def test_past_its_rate_a_caller_cannot_call_search_in_but_its_games_go_on(tmp_path):
    server = Server(tmp_path, "--rate-limit", 2, "--search-playouts", 1)
    with server, Grpc(server) as door:
        table = Hosted(door)
        state = table.call("Deal")["state"]
        table.call("SetSeat", table.seats[0], state=state, bot="search")
        assert table.refusal("SetSeat", table.seats[0], state=state, bot="search") == RATE_LIMITED
        assert table.call("SetSeat", table.seats[0], state=state, bot="tactics")["events"]
        assert bids(door, "search") == bids(door, "tactics")


def test_a_search_is_charged_though_its_caller_leaves(tmp_path):
    def is_abandoned():
        door.abandon("Deal", table.host, gameId=table.id, state=table.state)
        return any(line.get("code") == "CANCELLED" for line in server.log_lines())

    with Server(tmp_path, "--rate-limit", 10) as server, Grpc(server) as door:
        table = Hosted(door, "spades-standard", seed="4", seats=[{"bot": "search"}] * 4)
        eventually(is_abandoned)
        assert table.refusal("SetSeat", seat=0, bot="search") == RATE_LIMITED


def test_a_long_run_of_bots_moves_alike_in_the_pool_and_is_rate_limited(tmp_path):
    api_key = {"x-api-key": "k"}
    server = Server(tmp_path, "--rate-limit", 2, env={"CARDWRIGHT_API_KEYS": "k"})
    with server, Grpc(server) as door:
        seats, options = [{"bot": "random"}] * 10, {"players": 10}
        table = Hosted(door, "makao", api_key, seed="1", seats=seats, makao=options)
        state = table.state
        events = table.call("Deal", state=state)["events"]
        assert sum("moved" in event for event in events) > 256
        assert refusal(table.call, "Deal", state=state) == RATE_LIMITED
        with ThreadPoolExecutor(6) as callers:  # more than a game's share of the pool
            deals = callers.map(
                lambda _: table.call("Deal", state=state, headers=api_key), range(6)
            )
            assert [deal["events"] for deal in deals] == [events] * 6


def test_a_flood_of_search_is_never_refused_and_shuts_out_nobody(tmp_path):
    def replay(_):
        return table.call("SetSeat", table.seats[0], state=state, bot="search")["version"]

    server = Server(tmp_path, "--search-playouts", 1)
    with server, Grpc(server) as door, ThreadPoolExecutor(72) as callers:
        table = Hosted(door)
        state = table.call("Deal")["state"]
        flood = callers.map(replay, range(144))
        assert len(bids(door, "search")) == 4
        assert set(flood) == {3}


def test_callers_take_turns_and_a_full_queue_drops_the_greediest():
    async def run(caller):
        try:
            await pool.run(Owner(caller), time.sleep, 0)
            done.append(caller)
        except Exhausted:
            dropped.append(caller)

    async def crowd():
        await asyncio.gather(*map(run, ["greedy"] * 34 + ["modest"] * 2))

    pool, done, dropped = ProcessPool(workers=1000), [], []
    try:
        asyncio.run(crowd())
    finally:
        pool.close()
    assert dropped == ["greedy"] * 3
    assert done[:5] == ["greedy", "greedy", "modest", "greedy", "modest"]


def test_a_move_does_not_wait_behind_the_hints_of_its_address():
    async def run(owner):
        await pool.run(owner, time.sleep, 0)
        done.append(owner)

    async def crowd():
        await asyncio.gather(*map(run, [Owner("shared")] * 20 + [move]))

    pool, done, move = ProcessPool(workers=1000), [], Owner("shared", "game", "seat")
    try:
        asyncio.run(crowd())
    finally:
        pool.close()
    assert done.index(move) == 2


@pytest.mark.parametrize(
    ("files", "quota"),
    [
        ({"cpu.max": "50000 100000\n"}, 1),
        ({"cpu.max": "max 100000\n"}, None),
        ({"cpu/cpu.cfs_quota_us": "100000\n", "cpu/cpu.cfs_period_us": "100000\n"}, 1),
        ({"cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n"}, None),
    ],
)
def test_the_pool_is_sized_by_the_containers_quota(tmp_path, files, quota):
    (tmp_path / "cpu").mkdir()
    cores = usable_cpus(tmp_path)
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert usable_cpus(tmp_path) == (quota or cores)
