"""What an earlier release sealed or stored still opens, whole.

The samples are never regenerated. The stores each hold the same invite table: a finished game
with a join, a retry's receipt, a move by the clock, a record and a win. From format 2 they also
hold its result, its places in the lists, and notices that are waiting. In format 3 each store has
its own games: a labelled one in its second game, and the result of one that has expired.
"""

import json
from pathlib import Path

import pytest

from tests.support.admin import ADMIN_ENV, listed
from tests.support.doors import Rest
from tests.support.receiver import Receiver
from tests.support.servers import Server
from tests.support.stores import eventually

SAMPLES = Path(__file__).parents[1] / "samples"


def sample(name):
    return json.loads((SAMPLES / name).read_text())


def holds(found, expected):
    """Whether a reply says all that it said then. Later releases may add fields."""
    if isinstance(expected, dict):
        return all(name in found and holds(found[name], part) for name, part in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(holds, found, expected))
    return found == expected


def test_a_state_sealed_in_format_1_opens_and_plays_on(tmp_path):
    sealed = sample("seal-v1.json")
    with (
        Server(tmp_path, env={"CARDWRIGHT_SECRETS": sealed["secret"]}) as server,
        Rest(server) as door,
    ):
        for game in sealed["games"]:
            fields = {"gameId": game["gameId"], "state": game["state"]}
            assert holds(door.call("GetView", game["seatKey"], **fields)["view"], game["view"])
            move = door.call("GetHint", game["seatKey"], **fields)["move"]
            assert door.call("MakeMove", game["seatKey"], move=move, **fields)["events"]


@pytest.mark.before_clusters
@pytest.mark.parametrize("name", ["store-v1.json", "store-v2.json"])
def test_a_store_keeps_its_games_changes_receipts_records_and_wins(store, tmp_path, name):
    kept, url = sample(name), store.new_url()
    store.restore(url, kept["contents"][store.name])
    key, game = kept["seatKey"], {"gameId": kept["gameId"]}
    with Server(tmp_path, "--store", url, "--keep-days", 36_500) as server, Rest(server) as door:
        assert holds(door.call("GetView", key, **game)["view"], kept["view"])
        assert door.call("GetRecord", key, **game)["record"] == kept["record"]
        assert holds(door.call("GetLeaderboard"), kept["leaderboard"])
        with door.watch(key, afterVersion=0, **game) as stream:
            changes = stream.until(len(kept["changes"]))
        assert holds([change["events"] for change in changes], kept["changes"])
        assert door.call("Deal", key, requestId="first", **game)["version"] == kept["dealtAt"]
        assert door.call("Rematch", key, **game)["version"] == len(kept["changes"]) + 1


@pytest.mark.before_clusters
def test_a_store_of_format_2_keeps_its_lists_results_and_waiting_notices(store, tmp_path):
    kept, url = sample("store-v2.json"), store.new_url()
    store.restore(url, kept["contents"][store.name])
    with Receiver() as receiver:
        flags = ["--store", url, "--keep-days", 36_500, *receiver.flags]
        with Server(tmp_path, *flags, env=ADMIN_ENV | receiver.env) as server, Rest(server) as door:
            for filters in ({}, {"playerId": "p0", "ruleset": "makao"}):
                assert holds(listed(door, "ListGames", **filters), kept["games"])
            for filters in ({}, {"playerId": "p0", "gameId": kept["gameId"]}):
                assert holds(listed(door, "ListResults", **filters), kept["results"])
            eventually(lambda: len(receiver.taken()) == len(kept["notices"]))
    assert {attempt.id: attempt.notice for attempt in receiver.attempts} == kept["notices"]


def test_a_store_of_format_3_keeps_its_labels_and_the_results_of_expired_games(store, tmp_path):
    kept, url = sample("store-v3.json")[store.name], store.new_url()
    store.restore(url, kept["contents"])
    with Receiver() as receiver:
        flags = ["--store", url, "--keep-days", 36_500, *receiver.flags]
        with Server(tmp_path, *flags, env=ADMIN_ENV | receiver.env) as server, Rest(server) as door:
            for filters in ({}, {"label": "event=cup"}, {"label": "event=cup", "playerId": "p0"}):
                assert holds(listed(door, "ListGames", **filters), kept["games"])
                assert holds(listed(door, "ListResults", **filters), kept["results"])
            assert holds(door.call("GetLeaderboard"), kept["leaderboard"])
            eventually(lambda: len(receiver.taken()) == len(kept["notices"]))
            assert {each.id: each.notice for each in receiver.attempts} == kept["notices"]
            key, game = kept["seatKey"], {"gameId": kept["games"][0]["gameId"]}
            assert holds(door.call("GetView", key, **game)["view"], kept["view"])
            assert door.call("GetRecord", key, **game)["record"] == kept["record"]
            assert door.call("LeaveSeat", key, **game)["view"]["lastResult"]["number"] == 2
