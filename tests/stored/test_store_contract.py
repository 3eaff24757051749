"""What every store promises the service, when many commits come at once."""

import asyncio
import time

from cardwright_service.server.settings import Settings
from cardwright_service.stores import Commit, GuardedStore, Listing, Notice, StoredResult, store_for
from cardwright_service.stores.lists import TOP, games_with, results_with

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
        listing=Listing("hearts", players=[by]),
        forget=[1] if version == 3 else [],
        rewrite=[(2, b"rewritten " + mark.encode())] if version == 3 else [],
        records=[mark],
        results=[StoredResult(version, time.time(), mark.encode(), [by])],
        winners=[by],
        notices=[Notice.new(mark.encode())],
    )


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
            page = await store.games(games_with(player), TOP, 99)
            assert sorted(game.game_id for _, game in page) == games
        assert await store.leaders(9) == [(f"winner {version}", 20) for version in (1, 2, 3)]
        notices = await store.take_notices(time.time(), time.time() + 9, 999)
        bodies = sorted(notice.body.decode() for notice in notices)
        assert bodies == [mark for game in GAMES for mark in marks[game]]

    async def main():
        guarded = GuardedStore(store_for(Settings(store=store.new_url())))
        await guarded.prepare()
        try:
            await race(guarded)
        finally:
            await guarded.close()

    asyncio.run(main())
