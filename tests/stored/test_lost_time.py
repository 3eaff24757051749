"""Time in which a move could not be saved is charged to neither a clock nor patience."""

import os
import signal
import sqlite3
import time
from contextlib import closing, contextmanager, nullcontext, suppress
from datetime import datetime

import psycopg
import pytest

from cardwright_service.stores.uptime import Uptime
from tests.support.admin import ADMIN_ENV
from tests.support.doors import Grpc, Refused, Rest
from tests.support.hosting import Hosted
from tests.support.players import Seated
from tests.support.releases import RELEASES, released
from tests.support.servers import Server
from tests.support.stores import eventually, once_back
from tests.support.table import cards

either_stops = pytest.mark.parametrize("what_stops", ["store", "server"])


def seconds(timestamp):
    return datetime.fromisoformat(timestamp).timestamp()


def bidding(door, **fields):
    """A table, the seat that it waits for, and the view."""
    table = Hosted(door, "spades-standard", stored=True, **fields)
    view = table.call("Deal")["view"]
    return table, view["toAct"][0], view


def bids_in_time(table, seat):
    bid = once_back(table.move, seat, "bid 5", requestId="r", ifTurn=0)
    return bid["version"] == 3 and not bid["events"][0]["moved"]["timedOut"]


@contextmanager
def stopped(what, store, server):
    stop, start = (store.interrupt, store.start) if what == "store" else (server.kill, server.start)
    stop()
    yield
    start()


@contextmanager
def pool_held_up(server):
    """As if other tables' searches had every process."""
    pool = server.children()
    assert pool
    for pid in pool:
        os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        for pid in pool:
            os.kill(pid, signal.SIGCONT)


@either_stops
def test_an_outage_is_not_charged_to_the_clock(own_store, tmp_path, what_stops):
    with Server(tmp_path, "--store", own_store.new_url()) as server, Rest(server) as door:
        table, seat, _ = bidding(door, turnSeconds=3)
        with stopped(what_stops, own_store, server):
            time.sleep(3.5)
        view = once_back(table.view)
        assert seconds(view["deadline"]) > seconds(view["serverTime"])
        time.sleep(0.7)  # in which the clock would move first
        assert bids_in_time(table, seat)
        eventually(lambda: table.call("GetView")["version"] > 3)


def test_a_stalled_worker_is_not_charged_to_patience(own_store, tmp_path):
    server = Server(tmp_path, "--store", own_store.new_url(), env=ADMIN_ENV)
    with server, Grpc(server) as door:
        table = Seated(door, invite=True, patienceSeconds=2)
        table.call("Deal")
        server.process.send_signal(signal.SIGSTOP)
        time.sleep(3)
        server.process.send_signal(signal.SIGCONT)
        refusal = table.refusal("SetSeat", table.seats[0], seat=1, bot="tactics")
        assert refusal == "PERMISSION_DENIED NOT_ALLOWED"


@pytest.mark.parametrize("load", [nullcontext, pool_held_up])
def test_a_move_that_came_in_time_is_not_beaten_by_the_clock_while_bots_think(tmp_path, load):
    """The clock would win the trick with the ace, and so have no bot to wait for."""
    hands = ["2C 4C-9C 2D-7D", "KC 8D-AD 2S-6S", "TC-QC 7S-AS 2H 3H", "3C AC 4H-AH"]
    seats = [{"bot": "search"}] * 3 + [{}]
    with Server(tmp_path) as server, Grpc(server) as door:
        table = Hosted(door, stored=True, turnSeconds=3, hearts={"passing": False}, seats=seats)
        view = table.call("Deal", hands=[{"cards": cards(hand)} for hand in hands])["view"]
        time.sleep(max(seconds(view["deadline"]) - time.time() - 1, 0))
        with load(server):
            assert table.move(3, "3C", ifTurn=0)["version"] == 3
        eventually(lambda: table.call("GetView")["version"] > 3, seconds=30)


@pytest.mark.parametrize("limit", ["turnSeconds", "patienceSeconds"])
def test_a_move_waits_for_a_busy_pool_no_longer_than_the_grace(tmp_path, limit):
    """However long its turn is, since a client that gave up would begin the wait again."""
    with Server(tmp_path, env=ADMIN_ENV) as server, Grpc(server) as door:
        table = Seated(door, "PBPB", "spades-standard", invite=True, **{limit: 600})
        for seat in (1, 3):
            table.admin("SetSeat", seat=seat, bot="search")
        table.call("Deal")
        [seat] = table.play(until=lambda view: view["phase"] == "PHASE_PLAYING")["toAct"]
        move = table.call("GetHint", table.seats[seat])["move"]
        with pool_held_up(server):
            sent = time.time()
            moved = table.call("MakeMove", table.seats[seat], move=move)["view"]
        assert moved["toAct"] in ([0], [2])
        assert sent + 4.9 < seconds(moved["serverTime"]) < sent + 6


def test_patience_allows_for_the_time_that_bots_think(tmp_path):
    with Server(tmp_path, env=ADMIN_ENV) as server, Grpc(server) as door:
        table = Seated(door, invite=True, patienceSeconds=600)
        before = table.call("Deal")["view"]["seats"][1]["patienceDeadline"]
        table.call("SetSeat", table.seats[0], seat=0, bot="search")
        longer = table.view()["seats"][1]["patienceDeadline"]
        assert seconds(longer) > seconds(before) + 5.9
        table.call("SetSeat", table.seats[0], seat=0, bot="")  # a move may be waiting on that bot
        assert table.view()["seats"][1]["patienceDeadline"] == longer
        table.play(until=lambda view: view["phase"] == "PHASE_PLAYING")
        view = table.view()
        deadline = view["seats"][view["toAct"][0]]["patienceDeadline"]
        assert seconds(deadline) < seconds(view["serverTime"]) + 601


def test_a_rival_who_takes_a_seat_back_from_search_does_not_hasten_the_clock(tmp_path):
    with Server(tmp_path, env=ADMIN_ENV) as server, Grpc(server) as door:
        table = Seated(door, invite=True, turnSeconds=3, hearts={"passing": False})
        view = table.call("Deal")["view"]
        rival = (view["toAct"][0] + 1) % 4
        for bot in ("search", ""):
            table.call("SetSeat", table.seats[rival], seat=rival, bot=bot)
        moved = eventually(lambda: (now := table.view())["toAct"] != view["toAct"] and now)
        assert seconds(moved["serverTime"]) > seconds(view["deadline"]) + 5.9


def test_a_rival_who_retries_through_an_outage_must_still_wait_out_the_patience(
    own_store, tmp_path
):
    def take_seat():
        try:
            return table.call("SetSeat", table.seats[0], seat=1, bot="tactics") and "taken"
        except Refused as refused:
            return refused.reason

    server = Server(tmp_path, "--store", own_store.new_url(), env=ADMIN_ENV)
    with server, Grpc(server) as door:
        table = Seated(door, invite=True, patienceSeconds=2)
        table.call("Deal")
        with stopped("store", own_store, server):
            time.sleep(2.5)
        assert eventually(lambda: {take_seat()} - {"STORE_UNAVAILABLE"}, every=0) == {"NOT_ALLOWED"}
        deadline = seconds(table.view()["seats"][1]["patienceDeadline"])
        time.sleep(deadline - time.time() + 0.01)
        assert take_seat() == "taken"


@pytest.mark.parametrize("own_store", ["postgres"], indirect=True)
@pytest.mark.parametrize("locked", ["changes", "outbox"])
def test_clocks_stand_still_while_a_table_of_the_save_is_locked(own_store, tmp_path, locked):
    url = own_store.new_url()
    with Server(tmp_path, "--store", url) as server, Grpc(server) as door:
        table, seat, _ = bidding(door, turnSeconds=2)
        with psycopg.connect(url) as db:
            db.execute(f"LOCK cardwright_{locked} IN SHARE MODE")
            time.sleep(3.5)
        time.sleep(0.7)
        assert bids_in_time(table, seat)


@pytest.mark.parametrize("own_store", ["sqlite"], indirect=True)
def test_clocks_stand_still_while_moves_fail_and_the_pulse_does_not(own_store, tmp_path):
    url = own_store.new_url()
    with (
        Server(tmp_path / "a", "--store", url) as first,
        Server(tmp_path / "b", "--store", url),
        Grpc(first) as door,
        closing(sqlite3.connect(url.removeprefix("sqlite:///"), timeout=30)) as db,
    ):
        table, seat, before = bidding(door, turnSeconds=4)
        db.execute("CREATE TRIGGER full BEFORE INSERT ON changes BEGIN SELECT RAISE(FAIL, ''); END")
        for _ in range(4):
            with suppress(Refused):
                table.move(seat, "bid 5")
            time.sleep(1)
        db.execute("DROP TRIGGER full")
        assert seconds(table.view()["deadline"]) >= seconds(before["deadline"]) + 3
        time.sleep(0.7)
        assert bids_in_time(table, seat)


@either_stops
def test_watchers_get_the_view_with_its_new_deadlines(own_store, tmp_path, what_stops):
    server = Server(tmp_path, "--store", own_store.new_url(), env=ADMIN_ENV)
    with server, Rest(server) as door:
        clock, _, before = bidding(door, turnSeconds=600)
        patience = Seated(door, invite=True, patienceSeconds=600)
        waiting = patience.call("Deal")["view"]["seats"][1]["patienceDeadline"]
        untimed, _, _ = bidding(door)
        tables = [clock, patience, untimed]
        streams = [table.watch(table.spectator) for table in tables]
        firsts = [next(stream) for stream in streams]
        with stopped(what_stops, own_store, server):
            time.sleep(2)
        if what_stops == "server":
            streams = [
                table.watch(table.spectator, afterVersion=first["version"], afterTag=first["tag"])
                for table, first in zip(tables, firsts, strict=True)
            ]
        with streams[0], streams[1], streams[2]:
            timed, patient = next(streams[0]), next(streams[1])
            assert (timed["version"], timed["reset"], timed["events"]) == (2, True, [])
            assert seconds(timed["view"]["deadline"]) > seconds(before["deadline"]) + 1.9
            assert timed["view"]["deadline"] == clock.view()["deadline"]
            assert seconds(patient["view"]["seats"][1]["patienceDeadline"]) > seconds(waiting) + 1.9
            untimed.touch()
            assert next(streams[2])["version"] == 3


@pytest.mark.before_clusters
@pytest.mark.parametrize("release", RELEASES)
def test_an_upgrade_that_stops_the_old_replicas_first_costs_no_turn(store, tmp_path, release):
    url = store.new_url()
    with released(release).server(tmp_path, "--store", url) as old, Rest(old) as door:
        table, seat, _ = bidding(door, turnSeconds=3)
    time.sleep(2)
    with Server(tmp_path, "--store", url) as new, Rest(new) as table.door:
        time.sleep(1)
        assert bids_in_time(table, seat)


def test_a_long_outage_leaves_time_to_find_the_replicas_again():
    assert Uptime(((100, 160),)).deadline(101, seconds=30) == 170
    assert Uptime(((100, 160),)).deadline(101, seconds=5) == 165
    assert Uptime(((100, 160),)).deadline(120, seconds=30) == 180


def test_many_outages_put_a_weeks_patience_back_by_their_sum_and_no_more():
    week, uptime = 7 * 24 * 3600, Uptime()
    for hour in range(1, 101):
        uptime = uptime.with_outage((hour * 3600, hour * 3600 + 10))
    assert len(uptime.text()) < 1000
    assert uptime.deadline(week, week) == week + 100 * 10
