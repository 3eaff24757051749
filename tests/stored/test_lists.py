"""The admin's lists, and erasing a player, on each store."""

import json
import secrets
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from tests.support.admin import ADMIN, ADMIN_ENV, listed
from tests.support.doors import Grpc, refusal
from tests.support.games import games_folder
from tests.support.hosting import BOT, Hosted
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
    waiting.call("LeaveSeat", "", headers=ADMIN, seat=0), playing.call("DeleteGame")
    assert ids(other, playerId=ann) == []


def test_results_are_listed_newest_first_and_are_deleted_with_their_game(replicas):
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


def test_games_with_a_label_come_newest_first_and_the_filters_combine(replicas):
    door, other = replicas
    labels = {"event": (event := secrets.token_hex(4) + "=é"), "round": "1"}
    find = partial(ids, other, label=f"event={event}")
    first = Seated(door, "PP", "makao", labels=labels)
    second = Hosted(door, stored=True, invite=True, labels=labels)
    Hosted(door, stored=True, labels={"event": "another"})
    ann, bo = first.ids
    first.call("Deal")
    assert find() == find(pageSize=1) == [second.id, first.id]
    assert (find(open=True), find(ruleset="makao")) == ([second.id], [first.id])
    assert find(playerId=ann) == find(waitingFor=ann) == find(waitingFor=ann, playerId=bo)
    assert (find(playerId=ann), find(waitingFor=bo)) == ([first.id], [])

    second.call("JoinGame", "", headers=ADMIN, playerId=ann)
    first.touch(1, playerId="newcomer")
    assert (find(playerId=ann), find(playerId=bo)) == ([second.id, first.id], [])
    for seat in (1, 2, 3):
        second.call("SetSeat", seat=seat, bot="tactics")
    assert find(open=True) == []
    first.call("DeleteGame")
    assert find() == [second.id]


def test_a_long_list_comes_whole_and_in_order_whatever_the_page_size(replicas):
    door, other = replicas
    event = secrets.token_hex(4)
    made = [Seated(door, "PP", "makao", labels={"event": event}) for _ in range(40)][::-1]
    for size in (1, 7, 40):
        assert ids(other, label=f"event={event}", pageSize=size) == [table.id for table in made]


def test_results_are_found_by_label_and_time_and_carry_their_labels(replicas):
    door, other = replicas
    labels = {"event": secrets.token_hex(4)}
    find = partial(listed, other, "ListResults", label=f"event={labels['event']}")
    tables = [forfeited(Seated(door, "PP", "makao", labels=labels)) for _ in range(3)][::-1]
    unlabelled = forfeited(Seated(door, "PP", "makao"))
    results = [table.result() | {"labels": labels} for table in tables]
    assert find() == find(pageSize=1) == results
    for count, result in enumerate(results, 1):
        assert find(since=result["endTime"], pageSize=1) == results[:count]
    assert find(since=unlabelled.result()["endTime"]) == []
    assert find(playerId=tables[1].ids[0]) == find(gameId=tables[1].id) == [results[1]]
    assert find(gameId=unlabelled.id) == find(gameId="no such game") == []


def test_between_hands_a_game_waits_for_the_people_who_may_deal(replicas):
    table = Seated(replicas[0], "PPBB")
    assert ids(replicas[1], waitingFor=table.ids[0]) == []
    table.call("Deal")
    table.play(until=lambda view: not view["toAct"])
    assert [ids(replicas[1], waitingFor=player) for player in table.ids[:2]] == [[table.id]] * 2


def test_a_result_that_names_a_player_outlasts_expiry_until_it_is_deleted_or_erased(
    store, tmp_path
):
    url = store.new_url()
    with Server(tmp_path, "--store", url, env=ADMIN_ENV) as server, Grpc(server) as door:
        erased, deleted = (
            forfeited(Seated(door, "PP", "makao", labels={"a": "b"})) for _ in range(2)
        )
        named = listed(door, "ListResults")
        Hosted(door, stored=True, seats=[BOT] * 4, maxHands=1, labels={"a": "b"}).call("Deal")
        assert len(listed(door, "ListResults")) == 3
    flags = ["--store", url, "--keep-days", 1 / 86_400]
    with Server(tmp_path, *flags, env=ADMIN_ENV) as server, Grpc(server) as door:
        erased.door = deleted.door = door
        eventually(lambda: not ids(door))
        assert ids(door, label="a=b") == []
        assert listed(door, "ListResults") == listed(door, "ListResults", label="a=b") == named

        assert deleted.refusal("DeleteGame") == "NOT_FOUND UNKNOWN_GAME"
        deleted.admin("DeleteGame")
        assert refusal(deleted.admin, "DeleteGame") == "NOT_FOUND UNKNOWN_GAME"
        door.call("ErasePlayer", headers=ADMIN, playerId=erased.ids[0])
        [result] = listed(door, "ListResults", label="a=b")
        assert [player["name"] for player in result["players"]] == ["", erased.names[1]]
        assert listed(door, "ListResults", playerId=erased.ids[0]) == []
        door.call("ErasePlayer", headers=ADMIN, playerId=erased.ids[1])
        assert listed(door, "ListResults") == []
        left = str([row for row in store.dump(url) if "announcements" not in row])
        assert erased.id not in left
        assert deleted.id not in left


def test_erasures_of_one_games_players_at_once_do_not_undo_each_other(replicas):
    table = Seated(replicas[0])
    table.call("Deal")
    for seat in range(3):
        table.leave(seat)

    def erase(seat):
        replicas[seat % 2].call("ErasePlayer", headers=ADMIN, playerId=table.ids[seat])

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(erase, range(4)))
    [result] = listed(replicas[0], "ListResults", gameId=table.id)
    assert {player["name"] + player["playerId"] for player in result["players"]} == {""}


def test_a_game_whose_package_is_missing_stays_listed_and_stops_an_erasure(store, tmp_path):
    flags, with_games = ["--store", store.new_url()], {"PYTHONPATH": str(games_folder())}
    with (
        Server(tmp_path / "a", *flags, env=ADMIN_ENV | with_games) as knows,
        Server(tmp_path / "b", *flags, env=ADMIN_ENV) as lacks,
        Grpc(knows) as door,
        Grpc(lacks) as other,
    ):
        seats = [{"playerId": "ann"}, {}, {}, {}]
        table = Hosted(door, "oh-hell", ADMIN, stored=True, seats=seats, labels={"a": "b"})
        for filters in ({}, {"playerId": "ann"}, {"ruleset": "oh-hell"}, {"label": "a=b"}):
            assert ids(other, **filters) == [table.id]
        erasure = {"headers": ADMIN, "playerId": "ann"}
        assert refusal(other.call, "ErasePlayer", **erasure) == "UNAVAILABLE GAME_UNREADABLE"
        door.call("ErasePlayer", **erasure)
        other.call("ErasePlayer", **erasure)


@pytest.mark.parametrize(
    ("method", "fields", "reason"),
    [
        ("ListGames", {"pageSize": 501}, "BAD_FIELD"),
        ("ListResults", {"pageSize": -1}, "BAD_FIELD"),
        ("ListGames", {"pageToken": "made up"}, "BAD_FIELD"),
        ("ListGames", {"ruleset": "bridge"}, "BAD_OPTION"),
        ("ListGames", {"waitingFor": "x" * 65}, "TOO_LONG"),
        ("ListGames", {"label": "room"}, "BAD_FIELD"),
        ("ListResults", {"label": "room=" + "x" * 200}, "TOO_LONG"),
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
