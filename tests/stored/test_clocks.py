"""Turn clocks, with two replicas that both try to fire them."""

import time
from datetime import datetime, timedelta

from tests.support.doors import Grpc
from tests.support.hosting import BOT, ONE_SUIT_EACH, Hosted, kinds
from tests.support.servers import Server
from tests.support.stores import eventually


def timed_out(message):
    moves = (event["moved"] for event in message["events"] if "moved" in event)
    return [moved["seat"] for moved in moves if moved["timedOut"]]


def makao(door, first_hand, **fields):
    table = Hosted(door, "makao-london", stored=True, makao={"players": 2}, **fields)
    hands = [{"cards": first_hand}, {"cards": ["8C"]}]
    table.call("Deal", hands=hands, stock=["7H", "6S", "6D", "6C"])
    return table


def test_the_clock_starts_at_the_deal_and_restarts_only_on_a_move_in_turn(replicas):
    waiting = Hosted(replicas[1], stored=True, turnSeconds=600).view()
    assert "deadline" not in waiting
    table = makao(replicas[1], ["9H", "9C"], turnSeconds=600)
    view = table.view()
    left = datetime.fromisoformat(view["deadline"]) - datetime.fromisoformat(view["serverTime"])
    assert timedelta(seconds=500) < left <= timedelta(seconds=600)
    assert table.move(1, "makao")["view"]["deadline"] == view["deadline"]
    assert table.touch(1)["view"]["deadline"] == view["deadline"]
    assert table.move(0, "9H")["view"]["deadline"] != view["deadline"]


def test_the_clock_moves_once_for_every_seat_that_is_waited_for(replicas):
    table = Hosted(replicas[0], stored=True, turnSeconds=1, seats=[{}, {}, BOT, {}])
    table.call("Deal", hands=ONE_SUIT_EACH)
    with table.watch(table.spectator, replicas[1], afterVersion=2) as stream:
        passes, play = next(stream), next(stream)
    table.call("DeleteGame")
    assert timed_out(passes) == [0, 1, 3]
    assert {event["moved"]["move"]["text"] for event in passes["events"][:3]} == {"pass"}
    assert (play["version"], len(timed_out(play))) == (4, 1)


def test_the_clock_deals_the_next_hand_unless_no_person_moved_in_the_last(replicas):
    played = makao(replicas[0], ["9H"], turnSeconds=2)
    played.move(0, "9H")
    deserted = makao(replicas[0], ["9H"], turnSeconds=1)
    with deserted.watch(deserted.host, afterVersion=2) as stream:
        message = next(stream)
    moves = [event["moved"]["move"]["text"] for event in message["events"] if "moved" in event]
    assert (moves, timed_out(message)) == (["makao", "catch 1", "9H"], [0, 0, 0])
    assert kinds(message["events"])[-1] == "handScored"
    with played.watch(played.host, afterVersion=3) as stream:
        assert kinds(next(stream)["events"]) == ["dealt"]
    played.call("DeleteGame")
    assert "deadline" not in deserted.view()
    assert "deadline" in deserted.call("Deal")["view"]
    deserted.call("DeleteGame")


def test_a_deadline_survives_a_restart(store, tmp_path):
    with Server(tmp_path, "--store", store.new_url()) as server:
        with Grpc(server) as door:
            table = makao(door, ["9H"], turnSeconds=1)
        server.kill()
        time.sleep(1)
        with Grpc(server.start()) as door, table.watch(table.host, door, afterVersion=2) as stream:
            assert set(timed_out(stream.until(3)[-1])) == {0}


def test_the_clock_starts_again_when_an_opened_seat_is_filled(replicas):
    fields = {"stored": True, "invite": True, "turnSeconds": 600}
    table = Hosted(replicas[0], seats=[{}, BOT, BOT, BOT], **fields)
    key = table.call("JoinGame", table.invite)["seatKey"]
    table.call("Deal")
    table.call("MakeMove", key, move=table.call("GetHint", key)["move"])
    assert "deadline" in table.call("SetSeat", key, bot="tactics")["view"]
    assert "deadline" not in table.call("SetSeat", seat=1, bot="")["view"]
    assert "deadline" in table.call("JoinGame", table.invite)["view"]


def test_a_stream_of_quick_changes_cannot_hold_off_the_clock(tmp_path):
    with Server(tmp_path, "--search-playouts", 2000) as server, Grpc(server) as door:
        seats = [{}, *[{"bot": "search"}] * 3]
        table = Hosted(door, "spades-standard", stored=True, turnSeconds=1, seats=seats)
        table.call("Deal")
        assert eventually(lambda: table.touch()["view"]["turn"])


def test_5000_clocks_that_fail_hold_up_no_other(store, tmp_path):
    url = store.new_url()
    with Server(tmp_path, "--store", url) as server, Grpc(server) as door:
        from_a_later_release = {f"{number:024x}": b"\x63" for number in range(5000)}
        store.plant(url, from_a_later_release, deadline=1)
        table = makao(door, ["9H"], turnSeconds=1)
        assert eventually(lambda: table.view()["handsPlayed"])
        assert table.refusal("GetView", gameId="0" * 24) == "UNAVAILABLE GAME_UNREADABLE"


def test_two_replicas_do_not_take_the_same_deadline(store, tmp_path):
    def tried():
        lines = first.log_lines() + second.log_lines()
        return [line["game"] for line in lines if line["event"] == "clock_delayed"]

    url, games = store.new_url(), {f"{number:024x}": b"\x63" for number in range(300)}
    with Server(tmp_path, "--store", url) as first, Server(tmp_path, "--store", url) as second:
        store.plant(url, games, deadline=1)
        assert sorted(eventually(lambda: len(tried()) >= len(games) and tried())) == sorted(games)


def test_a_replica_that_restarts_buys_nobody_time(tmp_path):
    with Server(tmp_path) as lasting, Grpc(lasting) as door:
        table = makao(door, ["9H"], turnSeconds=600)
        deadline = table.view()["deadline"]
        for _ in range(2):
            with Server(tmp_path) as restarting, Grpc(restarting) as other:
                assert table.call("GetView", door=other)["view"]["deadline"] == deadline
