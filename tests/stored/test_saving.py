"""Changes to stored games: races, retries, records, the leaderboard, and their end."""

import json
import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.admin import ADMIN
from tests.support.doors import Refused, Rest, refusal
from tests.support.hosting import BOT, ONE_SUIT_EACH, Hosted
from tests.support.servers import Server
from tests.support.stores import eventually


def dealt(door):
    table = Hosted(door, stored=True)
    table.call("Deal", hands=ONE_SUIT_EACH)
    return table


def at_once(call):
    with ThreadPoolExecutor(4) as callers:
        return list(callers.map(call, range(4)))


def test_a_stored_game_has_no_state_and_is_the_same_on_every_replica(doors):
    table = dealt(doors[0])
    assert table.state == ""
    assert table.call("GetView", seat=1, door=doors[1]) == table.call("GetView", seat=1)


@pytest.mark.parametrize("attempt", range(5))
def test_four_seats_that_pass_at_once_all_succeed(replicas, attempt):
    table = dealt(replicas[0])

    def pass_cards(seat):
        cards = ONE_SUIT_EACH[seat]["cards"][1:4]
        return table.call("PassCards", table.seats[seat], replicas[seat % 2], cards=cards)

    assert sorted(reply["version"] for reply in at_once(pass_cards)) == [3, 4, 5, 6]
    assert table.view()["phase"] == "PHASE_PLAYING"


@pytest.mark.parametrize("attempt", range(5))
def test_one_request_id_sent_four_times_at_once_is_applied_once(replicas, attempt):
    table = dealt(replicas[0])
    replies = at_once(
        lambda n: table.move(0, "pass 3C 4C 5C", door=replicas[n % 2], requestId="r", ifTurn=0)
    )
    assert all(reply == replies[0] for reply in replies)
    assert table.call("GetView")["version"] == replies[0]["version"] == 3


def test_a_repeat_returns_the_first_version_and_events_with_the_present_view(doors):
    table = dealt(doors[0])
    first = table.move(0, "pass 3C 4C 5C", requestId="r", ifTurn=0)
    table.move(1, "pass 3D 4D 5D", requestId="r")
    for _ in range(130):
        table.touch(3)
    repeat = table.move(0, "pass 3C 4C 5C", requestId="r", ifTurn=0, door=doors[1])
    assert (repeat["version"], repeat["events"]) == (first["version"], first["events"])
    assert repeat["view"]["toAct"] == [2, 3]
    reused = refusal(table.move, 0, "pass 3C 4C 6C", requestId="r")
    assert reused == "INVALID_ARGUMENT REQUEST_ID_REUSED"


def test_the_last_16_request_ids_of_a_key_are_kept(replicas):
    table = dealt(replicas[0])
    versions = [table.touch(requestId=f"r{n}")["version"] for n in range(17)]
    assert table.touch(requestId="r1")["version"] == versions[1]
    assert table.touch(requestId="r0")["version"] == versions[-1] + 1


def test_a_refused_call_changes_nothing_and_leaves_its_request_id_free(replicas):
    table = dealt(replicas[0])
    assert refusal(table.move, 0, "pass 3C", requestId="r") == "FAILED_PRECONDITION BAD_PASS"
    assert table.move(0, "pass 3C 4C 5C", requestId="r")["version"] == 3


def test_every_finished_hand_has_a_record_even_after_a_rematch(doors):
    table = Hosted(doors[0], stored=True, seats=[BOT] * 4, maxHands=2)
    table.play_out()
    totals = table.call("GetScore")["score"]["totals"]
    table.call("Rematch")
    table.call("Deal")
    record = table.call("GetRecord", table.spectator, doors[1])["record"]
    games = doors[1].call("CheckRecord", record=record)["games"]
    assert [game["over"] for game in games] == [False, True, False]
    assert games[1]["score"]["totals"] == totals
    assert table.call("GetRecord", skip=2)["record"] == record.splitlines(keepends=True)[2]


def wins(door, player_id):
    entries = door.call("GetLeaderboard", limit=1000)["entries"]
    assert entries == sorted(entries, key=lambda entry: (-entry["points"], entry["playerId"]))
    own = [entry for entry in entries if entry["playerId"][:-1] == player_id]
    return sum(entry["wins"] for entry in own), sum(entry["points"] for entry in own)


def play_hand(door, player_id, deal=None, **fields):
    """One hand for two, whose ids are this and a number. Returns how many seats won it."""
    seat = fields.pop("seat", {})
    seats = [{"playerId": f"{player_id}{number}"} | seat for number in range(2)]
    options = {"players": 2}
    table = Hosted(door, "makao-london", ADMIN, stored=True, seats=seats, makao=options, **fields)
    table.call("Deal", **deal or {})
    while (view := table.view())["toAct"]:
        seat = view["toAct"][0]
        table.call("MakeMove", seat=seat, move=table.call("GetHint", seat=seat)["move"])
    return len(view["winners"])


def test_a_win_is_ten_points_on_the_leaderboard(replicas):
    player_id = f"\0'é{uuid.uuid4()}"
    won = sum(play_hand(replicas[0], player_id, maxHands=1) == 1 for _ in range(2))
    assert wins(replicas[1], player_id) == (won, 10 * won)


@pytest.mark.parametrize(
    "fields",
    [
        {"maxHands": 1, "seed": "7"},
        {"maxHands": 2, "resume": {"handsPlayed": 1}},
        {"maxHands": 1, "deal": {"hands": [{"cards": ["9H"]}, {"cards": ["8C"]}], "stock": ["7H"]}},
        {"maxHands": 1, "seat": BOT},
    ],
)
def test_an_arranged_game_or_a_bots_win_does_not_count(replicas, fields):
    player_id = str(uuid.uuid4())
    assert play_hand(replicas[0], player_id, **fields) == 1
    assert wins(replicas[1], player_id) == (0, 0)


def test_only_the_host_deletes_a_game_and_its_watchers_are_told(doors):
    table = dealt(doors[0])
    assert table.refusal("DeleteGame", table.seats[0]) == "PERMISSION_DENIED NOT_ALLOWED"
    with table.watch(table.spectator, doors[1]) as stream:
        next(stream)
        table.call("DeleteGame")
        with pytest.raises((StopIteration, Refused)):
            next(stream)
    for method in ("GetView", "GetRecord", "DeleteGame"):
        assert table.refusal(method, door=doors[1]) == "NOT_FOUND UNKNOWN_GAME"


def test_an_untouched_game_is_deleted_and_a_played_one_is_kept(store, tmp_path):
    def idle_is_gone():
        played.touch()
        return door.http.get(f"/v1/games/{idle.id}", headers=key).status_code == 404

    server = Server(tmp_path, "--store", store.new_url(), "--keep-days", 3 / 86_400)
    with server, Rest(server) as door:
        played, idle = dealt(door), dealt(door)
        key = {"authorization": f"Bearer {idle.host}"}
        eventually(idle_is_gone)
        assert played.view()["phase"] == "PHASE_PASSING"


def test_users_text_comes_back_as_it_was_given(doors):
    name = "'); DROP TABLE games;--\n\0<b>𝄞"
    table = Hosted(doors[0], stored=True, seats=[{"name": name}] * 4)
    with table.watch(table.spectator, doors[1], afterVersion=1) as stream:
        table.touch()
        assert json.dumps(next(stream)).count(json.dumps(name)) == 5
