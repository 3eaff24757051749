"""What a watcher that nobody reads holds on to."""

import asyncio
import gc

from cardwright import new_game
from cardwright_api.v1.game_service_pb2 import WatchGameResponse
from cardwright_service.base.platform import Allowance
from cardwright_service.live.watchers import Watcher
from cardwright_service.tables.access import Access, Viewer
from cardwright_service.tables.changes import Change, SeatChanged
from cardwright_service.tables.keys import FIRST_SEAT, NO_KEY
from cardwright_service.tables.table import Seat, Table
from cardwright_service.wire.formats import PROTOBUF


def table_at(version):
    keys = [NO_KEY] * (FIRST_SEAT + 4)
    return Table("stalled", True, new_game("hearts"), [Seat()] * 4, keys, version)


def test_a_stalled_watcher_holds_a_few_tables_and_still_gets_every_change():
    async def stall_and_read():
        watcher = Watcher(Access(table_at(1), None), Viewer(), Allowance("", None), lambda _: None)
        for version in range(2, 202):
            watcher.give(table_at(version), Change(version, (SeatChanged(0, str(version), ""),)))
        gc.collect()
        tables = [each for each in gc.get_objects() if type(each) is Table and each.id == "stalled"]
        return len(tables), [update.printed(PROTOBUF) for update in iter(watcher.take, None)]

    held, printed = asyncio.run(stall_and_read())
    messages = list(map(WatchGameResponse.FromString, printed))
    assert held <= 4
    assert [int(m.events[0].seat_changed.name) for m in messages] == list(range(2, 202))
    assert messages[-1].HasField("view")
