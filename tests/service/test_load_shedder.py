"""The gRPC load shedder, on a clock that the test winds, so that no load on the machine matters."""

import asyncio
import selectors
from types import SimpleNamespace

import pytest

from cardwright import CardwrightError
from cardwright_service.doors import load_shedder

CAPACITY = 256
INTAKE, WORK = 0.0002, 0.0004  # seconds of CPU for gRPC to hand a call over, and to serve it


class SimulatedLoop(asyncio.SelectorEventLoop):
    """Its time passes only while it waits or works."""

    def __init__(self):
        self.now = self.cpu = 0.0
        self.share = 1  # of a core
        selector = selectors.DefaultSelector()
        selector.select = self._wait
        super().__init__(selector)

    def time(self):
        return self.now

    def work(self, seconds):
        self.now += seconds / self.share
        self.cpu += seconds

    def _wait(self, seconds):
        self.now += seconds
        return []


@pytest.fixture
def serve(monkeypatch):
    """Calls arrive at these times. Gives how long each waited, or None if it was refused."""
    loop = SimulatedLoop()
    clock = SimpleNamespace(monotonic=loop.time, process_time=lambda: loop.cpu)
    monkeypatch.setattr(load_shedder, "time", clock)
    shedder = load_shedder.LoadShedder(CAPACITY)

    async def call(arrived):
        try:
            await shedder.enter()
        except CardwrightError:
            return None
        loop.work(WORK)
        return loop.now - arrived

    async def hand_over(arrivals):
        calls = []
        for arrived in arrivals:
            await asyncio.sleep(max(arrived - loop.now, 0))
            loop.work(INTAKE)
            calls.append(asyncio.create_task(call(arrived)))
        return await asyncio.gather(*calls)

    def run(arrivals, share=1):
        loop.share = share
        return loop.run_until_complete(hand_over(arrivals))

    yield run
    loop.close()


def steady(share, calls, start=0):
    return [start + number * (INTAKE + WORK) / share for number in range(calls)]


@pytest.mark.parametrize("share", [0.1, 0.6, 0.8, 0.95])
def test_steady_traffic_is_neither_refused_nor_held(serve, share):
    waits = serve([0, *steady(share, 5000, start=60)])
    assert None not in waits
    assert max(waits) < 0.004


def test_most_of_a_backlog_is_refused_and_steady_traffic_after_it_is_not(serve):
    waits = serve([0] * 4000 + steady(0.6, 3000, start=1.5))
    assert waits[:4000].count(None) > 2500
    assert None not in waits[4000:]


def test_a_worker_that_is_starved_of_cpu_still_sheds_its_backlog(serve):
    assert serve([0] * 4000, share=0.05).count(None) > 2500


def test_a_worker_that_keeps_finding_no_call_waiting_never_pauses():
    shedder = load_shedder.LoadShedder(CAPACITY)
    for number in range(10 * CAPACITY):
        with pytest.raises(StopIteration):  # it went through without waiting
            shedder.enter().send(None)
        if number % 4 == 0:
            shedder.note_lull()
