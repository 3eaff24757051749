"""The admin's lists, and erasing a player, on each store."""

import json

import pytest

from tests.support.admin import ADMIN, ADMIN_ENV, listed
from tests.support.doors import Grpc, refusal
from tests.support.hosting import Hosted
from tests.support.players import Seated, wins
from tests.support.receiver import Receiver
from tests.support.servers import Server
from tests.support.stores import eventually


def ids(door, **filters):
    return [game["gameId"] for game in listed(door, "ListGames", **filters)]


def forfeited(table):
    """Seat 0 wins a game of two, having made its moves itself."""
    table.play(until=lambda _: table.call("GetView", table.seats[0])["view"]["turn"])
    table.leave(1)
    return table


def test_games_are_listed_by_their_last_change_and_the_filters_combine(replicas):
    door, other = replicas
    playing = Seated(door, "PP", "makao")
    ann, bo = playing.ids
    waiting = Hosted(door, stored=True, invite=True)
    waiting.call("JoinGame", "", headers=ADMIN, playerId=ann)
    assert ids(other, playerId=ann) == [waiting.id, playing.id]
    playing.call("Deal")
    assert ids(other, playerId=ann) == ids(other, playerId=ann, pageSize=1)
    assert ids(other, playerId=ann) == [playing.id, waiting.id]
    assert ids(other, playerId=ann, open=True) == [waiting.id]
    assert ids(other, playerId=ann, ruleset="makao") == [playing.id]
    assert ids(other, playerId=ann, ruleset="makao", open=True) == []
    assert ids(other, waitingFor=ann) == ids(other, waitingFor=ann, playerId=bo) == [playing.id]
    assert ids(other, waitingFor=bo) == ids(other, waitingFor=ann, playerId="nobody") == []
    assert waiting.id in ids(other, open=True)
    waiting.call("LeaveSeat", seat=0), playing.call("DeleteGame")
    assert ids(other, playerId=ann) == []


def test_results_are_listed_newest_first_and_last_as_long_as_their_game(replicas):
    door, other = replicas
    table = forfeited(Seated(door, "PP", "makao"))
    first = table.result()
    table.call("Rematch"), table.touch(1, playerId="newcomer")
    both = [forfeited(table).result(), first]
    assert listed(other, "ListResults", gameId=table.id, pageSize=1) == both
    assert listed(other, "ListResults", playerId=table.ids[0]) == both
    assert listed(other, "ListResults", playerId=table.ids[1], gameId=table.id) == [first]
    table.call("DeleteGame")
    assert listed(other, "ListResults", playerId=table.ids[0]) == []


@pytest.mark.parametrize(
    ("method", "fields", "reason"),
    [
        ("ListGames", {"pageSize": 501}, "BAD_FIELD"),
        ("ListResults", {"pageSize": -1}, "BAD_FIELD"),
        ("ListGames", {"pageToken": "made up"}, "BAD_FIELD"),
        ("ListGames", {"ruleset": "bridge"}, "BAD_OPTION"),
        ("ListGames", {"waitingFor": "x" * 65}, "TOO_LONG"),
        ("ErasePlayer", {}, "BAD_FIELD"),
    ],
)
def test_a_bad_request_is_refused(replicas, method, fields, reason):
    refused = refusal(replicas[1].call, method, headers=ADMIN, **fields)
    assert refused == f"INVALID_ARGUMENT {reason}"


def test_an_erased_player_leaves_no_id_or_name_behind(store, tmp_path):
    def everything():
        said = [listed(door, "ListGames"), listed(door, "ListResults"), wins(door)]
        for table in tables:
            with table.watch(table.spectator, afterVersion=0) as stream:
                said.append(stream.until(table.call("GetView")["version"]))
        return json.dumps(said) + str(store.dump(url)).lower()

    url, status = store.new_url(), 500
    with (
        Receiver(lambda: status) as receiver,
        Server(tmp_path, "--store", url, *receiver.flags, env=ADMIN_ENV | receiver.env) as server,
        Grpc(server) as door,
    ):
        won = forfeited(Seated(door, "PP", "makao", invite=True))
        person = {"playerId": won.ids[0], "name": won.names[0]}
        won.leave(0)
        passed_by = Hosted(door, stored=True, invite=True)
        passed_by.call(
            "LeaveSeat", passed_by.call("JoinGame", "", headers=ADMIN, **person)["seatKey"]
        )
        playing, replaced = Seated(door), Seated(door)
        for table in (playing, replaced):
            table.touch(**person)
            table.play(until=lambda view: view["toAct"] == [1, 2, 3])
        playing.touch(name="an-earlier-name"), playing.touch(**person)
        replaced.touch(playerId="successor")
        tables, traces = [won, passed_by, playing, replaced], [*person.values(), "an-earlier-name"]
        assert won.ids[0] in wins(door)
        assert all(trace in everything() for trace in traces)

        for _ in range(2):
            door.call("ErasePlayer", headers=ADMIN, playerId=won.ids[0])
        assert playing.refusal("GetView", playing.seats[0]) == "UNAUTHENTICATED BAD_KEY"
        assert playing.view()["seats"][0]["left"]
        replaced.leave(1), replaced.leave(2), replaced.leave(3)
        left = everything()
        assert not [trace for trace in traces if trace in left or trace.encode().hex() in left]
        assert won.names[1] in left
        status = 204
        over = eventually(lambda: receiver.taken(won.id, "game.over"), seconds=60)[0]
        assert [player["name"] for player in over["data"]["result"]["players"]] == [
            "",
            won.names[1],
        ]
