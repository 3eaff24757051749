"""Neither a `search` bot's time nor its cost tells a forced move from a free one."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from cardwright_service.tables.pace import Pace
from tests.support.doors import Grpc
from tests.support.hosting import ONE_SUIT_EACH, Hosted
from tests.support.servers import Server


def before_the_lead(door, clubs, **fields):
    """Seat 0 is to lead the 2C, and the bot after it holds these clubs."""
    hands = [{"cards": list(hand["cards"])} for hand in ONE_SUIT_EACH]
    for club in clubs:
        place = hands[0]["cards"].index(club)
        hands[0]["cards"][place], hands[1]["cards"][place] = hands[1]["cards"][place], club
    seats = [{}, {"bot": "search"}, {}, {}]
    table = Hosted(door, seats=seats, hearts={"passing": False}, **fields)
    table.call("Deal", hands=hands)
    return table


@pytest.mark.parametrize("stored", [False, True])
def test_a_forced_move_is_waited_for_and_charged_as_a_free_one_is(tmp_path, stored):
    with Server(tmp_path, "--rate-limit", 5) as server, Grpc(server) as door:
        for clubs in (["3C", "9C", "KC"], ["KC"]):
            table, started = before_the_lead(door, clubs, stored=stored), time.time()
            view = table.move(0, "2C")["view"]
            assert time.time() - started > 0.99  # the pace of a worker that has just started
            assert view["toAct"] == [2]
        assert table.refusal("SetSeat", seat=3, bot="search") == "RESOURCE_EXHAUSTED RATE_LIMITED"


def test_a_watcher_hears_of_a_forced_move_no_sooner(tmp_path):
    with Server(tmp_path) as server, Grpc(server) as door, ThreadPoolExecutor() as threads:
        table = before_the_lead(door, ["KC"], stored=True)
        with table.watch(table.spectator) as stream:
            next(stream)
            started = time.time()
            threads.submit(table.move, 0, "2C")
            assert next(stream)["view"]["toAct"] == [2]
            assert time.time() - started > 0.99


def test_the_pace_covers_real_searches_and_is_moved_by_neither_forced_moves_nor_one_stall():
    pace = Pace()
    for playouts, seconds in [(2500, 0.15), (1000, 0.07), (2500, 0.17), (2500, 0.16)]:
        pace.note("hearts", playouts, seconds)
    slot = pace.seconds("hearts", 2500)
    assert 0.25 < slot < 0.4
    for playouts, seconds in [(0, 0.001)] * 100 + [(2500, 9), (2500, 0.14)]:
        pace.note("hearts", playouts, seconds)
    assert pace.seconds("hearts", 2500) == slot
    assert pace.seconds("spades", 2500) == 1
    assert pace.seconds("spades", 10**6) == 6
