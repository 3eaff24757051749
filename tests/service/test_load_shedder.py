"""The gRPC load shedder, before a queue that the test fills, so that no speed matters."""

import asyncio
from collections import deque

import pytest

from cardwright import CardwrightError
from cardwright_service.doors.load_shedder import LoadShedder

CAPACITY = 256
CALL, MARKER = "call", "marker"


def serve(*spells):
    """For each number in turn, tops the queue up to it and hands one call over. True if served."""
    queue = deque()

    async def send_marker():
        queue.append(MARKER)

    async def hand_over():
        shedder, served = LoadShedder(CAPACITY, send_marker), []
        for waiting in (waiting for spell in spells for waiting in spell):
            queue.extend([CALL] * (waiting - len(queue)))
            while queue and queue.popleft() == MARKER:
                shedder.came_out()
            try:
                shedder.admit()
                served.append(True)
            except CardwrightError as error:
                assert error.reason == "OVERLOADED"
                served.append(False)
            await asyncio.sleep(0)
        return served

    return asyncio.run(hand_over())


@pytest.mark.parametrize("waiting", [1, 16, CAPACITY])
def test_traffic_without_a_lull_is_served_while_its_queue_is_within_the_capacity(waiting):
    assert all(serve([waiting] * 5000))


def test_most_of_a_backlog_is_refused_and_steady_traffic_after_it_is_not():
    served = serve(range(4000, 0, -1), [4] * 3000)
    assert CAPACITY < served[:4000].count(True) < 2 * CAPACITY
    assert all(served[4000:])


def test_under_lasting_overload_calls_go_on_being_served():
    served = serve([2000] * 20_000)
    for start in range(0, 20_000, 2500):
        assert CAPACITY < served[start : start + 2500].count(True) < 1000
