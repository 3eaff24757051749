"""What every store promises the service, when many commits come at once."""

import asyncio
import time
from operator import methodcaller

import pytest

from cardwright_service.base.refusals import Unavailable
from cardwright_service.base.settings import Settings
from cardwright_service.stores import (
    Commit,
    GuardedStore,
    IndexKeys,
    Notice,
    StoredResult,
)
from cardwright_service.stores.choosing import store_for
from cardwright_service.stores.lists import TOP, games_with, results_with
from cardwright_service.tables.listings import describe

GAMES = [f"{number:024x}" for number in range(20)]


def commit(game_id, version, follows, by):
    """Every part of it says whose it is."""
    mark = f"{game_id} {by}"
    return Commit(
        game_id,
        version,
        state=mark.encode(),
        change=mark.encode(),
        saved_at=time.time(),
        follows=follows,
        keys=IndexKeys("hearts", players=[by]),
        forget=[1] if version == 3 else [],
        rewrite=[(2, b"rewritten " + mark.encode())] if version == 3 else [],
        records=[mark],
        results=[StoredResult(version, time.time(), mark.encode(), [by])],
        winners=[by],
        notices=[Notice.new(mark.encode())],
    )


def run_on(store, race):
    async def main():
        guarded = GuardedStore(store_for(Settings(store=store.new_url())), describe)
        await guarded.prepare()
        try:
            await race(guarded)
        finally:
            await guarded.close()

    asyncio.run(main())


def test_a_commit_that_wins_is_saved_whole_and_one_that_loses_leaves_nothing(store):
    async def race(store):
        follows = dict.fromkeys(GAMES, 0)
        for version in (1, 2, 3):
            wins = [commit(game, version, follows[game], f"winner {version}") for game in GAMES]
            late = [commit(game, version, follows[game], "loser") for game in GAMES]
            stale = [commit(game, version + 1, 1.5, "loser") for game in GAMES]
            mixed = [each for three in zip(wins, late, stale, strict=True) for each in three]
            assert await asyncio.gather(*map(store.save, mixed)) == [True, False, False] * 20
            follows = {each.game_id: each.saved_at for each in wins}

        marks = {game: [f"{game} winner {version}" for version in (1, 2, 3)] for game in GAMES}
        for game, (*_, last) in marks.items():
            assert await store.read(game) == (game, 3, follows[game], last.encode())
            changes = [(2, b"rewritten " + last.encode()), (3, last.encode())]
            assert await store.changes(game, 1, 4) == changes
            assert await store.records(game, 0, 9) == marks[game]
            assert await store.last_record(game) == last
            results = await store.results(results_with(game_id=game), TOP, 9)
            assert [data.decode() for _, data in results] == marks[game][::-1]
        for player, games in {"winner 3": GAMES, "winner 2": [], "loser": []}.items():
            page = await store.games(games_with(["hearts"], player), TOP, 99)
            assert sorted(game.game_id for _, game in page) == games
        assert await store.leaders(9) == [(f"winner {version}", 20) for version in (1, 2, 3)]
        notices = await store.take_notices(time.time(), time.time() + 9, 999)
        bodies = sorted(notice.body.decode() for notice in notices)
        assert bodies == [mark for game in GAMES for mark in marks[game]]

    run_on(store, race)


def test_erasures_at_once_do_not_put_a_name_back_in_a_notice(store):
    async def race(store):
        for game in GAMES:
            await store.save(commit(game, 1, 0, "Ann Bo Cy"))
        edits = (methodcaller("replace", name, b"") for name in (b"Ann", b"Bo", b"Cy"))
        await asyncio.gather(*map(store.edit_notices, edits))
        notices = await store.take_notices(time.time(), time.time() + 9, 999)
        assert sorted(notice.body.decode().strip() for notice in notices) == GAMES

    run_on(store, race)


@pytest.mark.parametrize("own_store", ["redis", "postgres"], indirect=True)
def test_a_save_that_a_failover_lost_is_not_confirmed_by_a_later_one(own_store):
    async def race(store):
        lost = commit(GAMES[0], 1, 0, "Ann")
        later = lost._replace(saved_at=lost.saved_at + 1)
        assert await store.save(later)
        assert not await store.confirm(lost.game_id, lost.saved_at)
        assert await store.confirm(later.game_id, later.saved_at)

    run_on(own_store, race)


@pytest.mark.parametrize("own_store", ["redis"], indirect=True)
def test_what_was_read_before_a_possible_failover_is_not_confirmed(own_store):
    async def cut_off():
        own_store.do("CLIENT", "KILL", "TYPE", "normal")
        await asyncio.sleep(0.1)

    async def read(store):
        await store.pulse()
        await cut_off()
        async with store.confirming():
            assert not await store.read(GAMES[0])
        with pytest.raises(Unavailable):
            async with store.confirming():
                await cut_off()

    run_on(own_store, read)
