"""What a release saved opens whole, and it can read a new game that uses nothing new."""

import json
import secrets

import pytest

import cardwright_client
from tests.compat.running import run
from tests.support.stores import STORES, eventually

ONE_OF_EACH_GAME = ["hearts", "spades-standard", "makao"]
GENEROUS = ("--rate-limit", 10_000)


def test_snapshots_and_records_mean_the_same_to_both(release, both):
    writer, reader = both
    rulesets = release.python("-c", "import cardwright; print(*cardwright.RULESETS)").split()
    written = run(writer, "library.py", "write", given=rulesets)
    assert len(written["snapshots"]) > len(written["records"]) >= len(rulesets)
    read = run(reader, "library.py", "read", given=written)
    assert read["contents"] == written["contents"]
    assert read["checked"] == written["checked"]


def test_a_carried_game_goes_on_at_the_other_server(release, both, tmp_path):
    env = {"CARDWRIGHT_SECRETS": secrets.token_urlsafe(32)}
    with (
        both[0].server(tmp_path / "first", *GENEROUS, env=env) as first,
        both[1].server(tmp_path / "second", *GENEROUS, env=env) as second,
    ):
        wanted = {"rulesets": ONE_OF_EACH_GAME, "stored": False}
        saved = run(release, "client.py", "start", first.http, given=wanted)
        before, after = (
            run(release, "client.py", "look", each.http, given=saved) for each in (first, second)
        )
        assert after == before
        assert run(release, "client.py", "finish", second.http, given=saved) == [True] * 10


@pytest.mark.parametrize("kind", STORES)
def test_a_releases_stored_games_open_whole_are_listed_and_go_on(release, present, kind, tmp_path):
    admin_key = secrets.token_urlsafe(32)
    with STORES[kind]() as store:
        flags = ("--store", store.new_url(), *GENEROUS)
        with release.server(tmp_path, *flags) as old:
            wanted = {"rulesets": ONE_OF_EACH_GAME, "stored": True}
            saved = run(release, "client.py", "start", old.http, given=wanted)
            before = run(release, "client.py", "look", old.http, given=saved)
            assert before[0], "The leaderboard has the win."
        with (
            present.server(tmp_path, *flags, env={"CARDWRIGHT_ADMIN_KEYS": admin_key}) as new,
            cardwright_client.connect(new.http, api_key=admin_key) as admin,
        ):
            assert run(release, "client.py", "look", new.http, given=saved) == before
            ids = {json.loads(table)["game_id"] for table in saved}
            eventually(lambda: {game.game_id for game in admin.games(player_id="east")} == ids)
            assert run(release, "client.py", "finish", new.http, given=saved) == [True] * 10
