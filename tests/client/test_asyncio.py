"""The asyncio form. It shares the blocking form's calls, so these are about how it waits."""

import asyncio

import pytest

from cardwright_api.v1.view_pb2 import PHASE_OVER, PHASE_PLAYING
from cardwright_client import AsyncTable, connect_async
from tests.client.playing import AGAINST_BOTS, refused, step
from tests.client.relay import relay_to

pytestmark = pytest.mark.anyio

NAME = "marked player"
SEATS = [{"name": NAME}, *AGAINST_BOTS[1:]]


@pytest.fixture(scope="module", autouse=True)
async def one_loop(anyio_backend):
    """gRPC's last word on one test's calls must not meet a closed loop during the next."""
    yield


@pytest.fixture
async def client(address):
    async with connect_async(address) as client:
        yield client


async def test_many_watched_games_are_played_at_once_on_one_thread(client):
    async def play(seed):
        table = await client.create_game(
            "hearts", seats=AGAINST_BOTS, seed=seed, stored=True, max_hands=1, passing=False
        )
        versions = []
        async with table.watch(0) as watch:
            async for update in watch:
                versions.append(update.version)
                if update.view.phase == PHASE_OVER:
                    break
                await step(table, update.view)
        [checked] = await client.check_record(await table.record())
        return versions, checked.over

    assert await asyncio.gather(*map(play, range(5))) == [(list(range(1, 16)), True)] * 5


async def test_tasks_that_share_a_carried_table_lose_no_move(client):
    table = await client.create_game("hearts")
    await table.deal()
    await asyncio.gather(*(step(table, view) for view in await table.views()))
    assert (await client.restore(table.save()).view()).phase == PHASE_PLAYING


async def test_a_refusal_has_its_reason(client):
    host = await client.create_game("hearts", stored=True, invite=True)
    table = await host.join("North")
    assert isinstance(table, AsyncTable)
    with refused("WRONG_PHASE", "FAILED_PRECONDITION"):
        await table.move(None, "2C")
    with refused("BAD_KEY"):
        await anext(client.table(host.game_id, "wrong").watch())


async def test_a_lost_reply_is_asked_for_again_and_a_cut_watch_resumes(address, client):
    table = await client.create_game("hearts", seats=SEATS, stored=True)
    with relay_to(address) as relay:
        async with connect_async(relay.address) as distant:
            far = distant.restore(table.save())
            relay.lose_reply_with(NAME.encode())
            assert (await far.deal()).version == 2
            watch = far.watch()
            assert (await anext(watch)).version == 2
            relay.lose_reply_with(NAME.encode())
            await step(table, await table.view(0))
            assert (await anext(watch)).version == 3
    assert relay.cuts == 2


async def test_a_read_that_times_out_loses_no_change(client):
    table = await client.create_game("hearts", stored=True)
    async with table.watch() as watch:
        await anext(watch)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(anext(watch), 0.01)
        await table.deal()
        assert (await anext(watch)).events[0].HasField("dealt")


@pytest.mark.parametrize("closed", ["watch", "client"])
async def test_another_task_may_end_a_watch(client, closed):
    watch = (await client.create_game("hearts", stored=True)).watch()
    await anext(watch)
    waiting = asyncio.ensure_future(anext(watch, "ended"))
    await asyncio.sleep(0.01)
    await {"watch": watch, "client": client}[closed].close()
    assert await waiting == "ended"


async def test_waiting_for_a_server_that_is_down_leaves_the_loop_free(dead_address):
    async with connect_async(dead_address, retry_for=1) as client:
        calling = asyncio.ensure_future(client.list_rulesets())
        for _ in range(3):
            await asyncio.sleep(0)
        assert not calling.done()
        with refused("UNAVAILABLE"):
            await calling


def test_a_client_may_be_made_before_its_loop_runs(address):
    client = connect_async(address)

    async def use():
        async with client:
            return await client.list_rulesets()

    assert "tactics" in asyncio.run(use()).bot_levels
