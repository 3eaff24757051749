"""Searches that take longer than a turn allows. In process, a test can say how long they take."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

from cardwright_client import connect
from cardwright_service.local import parts, threaded
from tests.support.table import cards


def test_a_change_saved_while_bots_think_gives_them_no_more_time(monkeypatch):
    """The clock would win the trick with the ace, and so have no bot to wait for."""
    delay = 0

    async def slowly(job, *arguments):
        await asyncio.sleep(delay)
        return job(*arguments)

    monkeypatch.setattr(threaded, "local_platform", lambda _: parts.local_platform(slowly))
    hands = ["2C 4C-9C 2D-7D", "KC 8D-AD 2S-6S", "TC-QC 7S-AS 2H 3H", "3C AC 4H-AH"]
    seats = [{"bot": "search"}] * 3 + [{}]
    with connect("local:") as client, ThreadPoolExecutor() as threads:
        table = client.create_game(
            "hearts", seats=seats, stored=True, turn_seconds=1, passing=False
        )
        table.deal(hands=[cards(hand) for hand in hands])
        delay = 4.5
        moved = threads.submit(table.move, 3, "3C", if_turn=0)
        time.sleep(1)
        table.set_seat(2, bot="tactics")
        assert moved.result().version == 4
