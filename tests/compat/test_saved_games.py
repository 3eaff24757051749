"""What a release saved opens whole."""

import json
import secrets

import pytest

import cardwright_client
from tests.compat.running import run
from tests.support.admin import ADMIN_ENV, listed
from tests.support.doors import Grpc, refusal
from tests.support.hosting import Hosted
from tests.support.players import under_way
from tests.support.releases import released
from tests.support.stores import STORES, eventually

ONE_OF_EACH_GAME = ["hearts", "spades-standard", "makao"]
GENEROUS = ("--rate-limit", 10_000)


def test_snapshots_and_records_mean_the_same_today(release, present):
    rulesets = release.python("-c", "import cardwright; print(*cardwright.RULESETS)").split()
    written = run(release, "library.py", "write", given=rulesets)
    assert len(written["snapshots"]) > len(written["records"]) >= len(rulesets)
    read = run(present, "library.py", "read", given=written)
    assert read["contents"] == written["contents"]
    assert read["checked"] == written["checked"]


def test_a_carried_game_goes_on_at_todays_server(release, present, tmp_path):
    env = {"CARDWRIGHT_SECRETS": secrets.token_urlsafe(32)}
    with (
        release.server(tmp_path / "first", *GENEROUS, env=env) as first,
        present.server(tmp_path / "second", *GENEROUS, env=env) as second,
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


@pytest.mark.parametrize("kind", STORES)
def test_a_host_apps_tables_and_results_from_1_1_go_on_under_todays_rules(present, kind, tmp_path):
    with STORES[kind]() as store:
        flags = ("--store", store.new_url(), *GENEROUS)
        with released("1.1.0").server(tmp_path, *flags, env=ADMIN_ENV) as old, Grpc(old) as door:
            over = under_way(door, "PP", invite=True, labels={"room": "7"})
            result = over.leave(0)["view"]["lastResult"]
            in_a_hand, between_hands = (
                under_way(door, "PPBB", "hearts", invite=True) for _ in "12"
            )
            between_hands.play(until=lambda view: view["handsPlayed"])
            rematched = under_way(door, "PP", invite=True)
            rematched.play()
            rematched.call("Rematch", rematched.seats[0])
            rematched.call("SetSeat", seat=1, bot="random")
            friendly = Hosted(door, stored=True, invite=True)
        with present.server(tmp_path, *flags, env=ADMIN_ENV) as new, Grpc(new) as door:
            for table in (over, in_a_hand, between_hands, rematched, friendly):
                table.door = door
            assert over.result() == result
            results = eventually(lambda: listed(door, "ListResults", label="room=7"))
            assert results == [result | {"labels": {"room": "7"}}]
            assert refusal(over.call, "DeleteGame") == "PERMISSION_DENIED NOT_ALLOWED"
            view = rematched.view()
            assert (view["counted"], view["seats"][1]["bot"]) == (False, "tactics")
            assert not friendly.view()["rated"]

            [waiting] = eventually(
                lambda: listed(door, "ListGames", waitingFor=between_hands.ids[1])
            )
            assert waiting["waitingFor"] == [0, 1]

            view = in_a_hand.view()
            assert "patienceDeadline" in view["seats"][view["toAct"][0]]
            in_a_hand.play(until=lambda view: view["handsPlayed"])
            [hand] = json.loads(in_a_hand.call("GetRecord")["record"])["hands"]
            assert (hand["by"][0], hand["times"][0], len(hand["by"])) == (None, None, 56)
            assert hand["by"][-1] in ("person", "bot")
