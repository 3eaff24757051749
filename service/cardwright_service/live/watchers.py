"""One open stream on a stored game."""

import asyncio
import random
import struct
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from cardwright import CardwrightError
from cardwright.saving.versions import Unreadable
from cardwright_api.v1.game_service_pb2 import WatchGameResponse
from cardwright_service.base.debts import Debt
from cardwright_service.base.platform import Allowance
from cardwright_service.base.refusals import Exhausted, Unavailable, bad_field
from cardwright_service.live.history import History
from cardwright_service.stores import Revision
from cardwright_service.stores.uptime import Uptime
from cardwright_service.tables.access import Access, Viewer, bad_key
from cardwright_service.tables.changes import Change, pack_change, unpack_change
from cardwright_service.tables.repository import KEPT_CHANGES
from cardwright_service.tables.table import Table
from cardwright_service.wire.updates import EVENTS_PER_UNIT, LONG_REPLIES, Update

HEARTBEAT_SECONDS = 15
_LAST_WRITE_SECONDS = 60
_BACKLOG = 2 * KEPT_CHANGES
_VIEWS = 4  # a backlog holds tables only for its newest changes
_ENTRY_BYTES = 128  # that a packed change takes beyond its own
_TAG = struct.Struct(">d")


class _Due(NamedTuple):
    change: Change
    table: Table | None  # for its view
    reset: bool = False


class Watcher:
    """Messages queue here until the door takes them. Whoever opens one must close it.

    Each is built when it is sent, so that a long backlog costs neither memory nor a stall. A door
    iterates over it, or else sets `on_news` and then `take`s them, which needs no task.
    """

    __slots__ = (
        "_allowance",
        "_beat_due",
        "_connected",
        "_end",
        "_first",
        "_heartbeat",
        "_key",
        "_key_hash",
        "_newest",
        "_older",
        "_older_bytes",
        "_on_close",
        "_reader",
        "_resumed_at",
        "_told_connected",
        "_uncharged",
        "_uptime",
        "_viewer",
        "debt",
        "game_id",
        "has_board",
        "on_news",
        "revision",
        "seat",
    )

    def __init__(
        self,
        access: Access,
        viewer: Viewer,
        allowance: Allowance,
        on_close: Callable[["Watcher"], None],
    ) -> None:
        self.game_id = access.table.id
        self.seat = access.own_seat
        self.has_board = False
        self.revision = Revision(0, 0)  # the newest that it has been given; no time if not known
        self.on_news: Callable[[], None] = lambda: None  # it must not take at once
        self.debt: Debt | None = None  # for its packed changes; its door sets it
        self._key, self._key_hash = access.key, access.table.keys[access.key]
        self._viewer, self._allowance = viewer, allowance
        self._resumed_at = 0  # the changes up to this version count against its rate limit
        self._uncharged = 0  # their events, short of a unit
        # What its deadlines were worked out from; None if it was shown none.
        self._uptime: Uptime | None = Uptime()
        self._on_close = on_close
        # The backlog, in order: a view to start from, packed changes, and the newest changes.
        self._first: _Due | None = None
        self._older: deque[tuple[int, bytes]] = deque()
        self._older_bytes = 0
        self._newest: list[_Due] = []
        self._connected: int | None = None  # seats, as bits
        self._told_connected: int | None = None
        self._beat_due = False
        self._reader: asyncio.Task[object] | None = None
        self._end: CardwrightError | StopAsyncIteration | None = None
        # The first beat comes early by chance, so that streams opened together beat apart.
        self._heartbeat = self._beat_in(HEARTBEAT_SECONDS * random.uniform(0.5, 1))

    def resume(self, after: Revision, table: Table) -> None:
        self.revision = after
        if self.has(table):
            self.revision = revision_of(table)
            self._beat_due = True  # a browser waits for a stream's first byte
            return
        self._resumed_at = table.version
        try:
            self._allowance.spend(LONG_REPLIES, 0)  # messages count as they are sent
        except Exhausted:  # a refusal would let a rival at its address keep it from the table
            self.show(table, reset=True)

    def has(self, table: Table) -> bool:
        version, saved_at = self.revision
        return version == table.version and saved_at in (table.saved_at, 0)

    def show(self, table: Table, reset: bool = False) -> None:
        """Give it the present view, with no events."""
        if self._admit(table):
            self._clear()
            self._first = _Due(Change(table.version, (), table.saved_at), table, reset)

    def missed_outage(self, uptime: Uptime) -> bool:
        return bool(self._uptime and self._uptime.outages != uptime.outages and not uptime.is_out)

    def keep_up(self, table: Table) -> None:
        """It `has` this table. Give it the view again if an outage has put a deadline back."""
        shown = replace(table, uptime=self._uptime or table.uptime)
        if self._admit(table) and _deadlines(shown) != _deadlines(table):
            # Marked as a reset, because clients pass over any other message of a known version.
            self._put(_Due(Change(table.version, (), table.saved_at), table, reset=True))

    def give(self, table: Table, change: Change) -> None:
        """Give it the change that made this table out of the one that it has."""
        if self._admit(table):
            self._put(_Due(change, table))

    def catch_up(self, table: Table, history: History) -> None:
        """Give it the changes that it lacks, if they go on from the one that it has."""
        missed = range(self.revision.version + 1, table.version + 1)
        try:
            whole = self._goes_on(history) and all(version in history.packed for version in missed)
            newest = [history.change(version) for version in missed[-_VIEWS:] if whole]
        except Unreadable:
            newest = []
        if not newest:
            self.show(table, reset=True)
        elif self._admit(table):
            for version in missed[:-_VIEWS]:
                self._pack_all_but(0)
                self._put_older(version, history.packed[version])
            for change in newest[:-1]:
                self._put(_Due(change, None))
            self._put(_Due(newest[-1]._replace(saved_at=table.saved_at), table))

    def tell_presence(self, connected: int) -> None:
        self._connected = connected
        if connected != self._told_connected:
            self.on_news()

    def close(self, why: CardwrightError | None = None) -> None:
        """With a reason, its backlog is still sent. With none, its reader has gone."""
        if why is None:
            self._clear()
        if self._end is None:
            self._end = why or StopAsyncIteration()
            self._heartbeat.cancel()
            self.on_news()
            self._on_close(self)

    def __aiter__(self) -> "Watcher":
        self._reader = asyncio.current_task()
        return self

    async def __anext__(self) -> Update:
        if self._newest:
            await asyncio.sleep(0)
        while (update := self.take()) is None:
            news = asyncio.Event()
            self.on_news = news.set
            await news.wait()
        return update

    def take(self) -> Update | None:
        """The next message, if one is due. After the last, it raises what ended the stream."""
        if first := self._first:
            self._first = None
            return self._message(first)
        if self._older:
            return self._message(self._take_older())
        if self._newest:
            return self._message(self._newest.pop(0))
        if self._end:
            self._reader = None
            raise self._end
        if self._beat_due:
            self._beat_due = False
            return self._no_change(WatchGameResponse(heartbeat=True))
        if self._connected is not None and self._connected != self._told_connected:
            bits = self._told_connected = self._connected
            seats = [seat for seat in range(bits.bit_length()) if bits >> seat & 1]
            return self._no_change(WatchGameResponse(presence={"connected": seats}))
        return None

    def _message(self, due: _Due) -> Update:
        change, table, reset = due
        message = WatchGameResponse(version=change.version, reset=reset, tag=_tag(change.saved_at))
        if table:
            update = Update(message, table, self._viewer, change.events, has_board=self.has_board)
        else:
            viewer = self._viewer if change.version >= self._viewer.since else Viewer()
            # A backlog always ends with a view.
            update = Update(message, self._newest[-1].table, viewer, change.events, has_view=False)
        if change.version <= self._resumed_at:
            events = self._uncharged + update.events_to_print()
            units, self._uncharged = divmod(events, EVENTS_PER_UNIT)
            self._allowance.charge(LONG_REPLIES, units)
        return update

    def _no_change(self, message: WatchGameResponse) -> Update:
        message.version, message.tag = self.revision.version, _tag(self.revision.saved_at)
        return Update(message)

    def _admit(self, table: Table) -> bool:
        """Every table comes this way, so that none is shown to a key that it has replaced."""
        if table.keys[self._key] != self._key_hash:
            self._cut_off(bad_key())
        self.revision = revision_of(table)
        self._uptime = table.uptime if table.deadline or table.patience_seconds else None
        self.on_news()
        return self._end is None

    def _goes_on(self, history: History) -> bool:
        version, saved_at = self.revision
        if not saved_at:
            return True
        return version in history.packed and history.change(version).saved_at in (saved_at, 0)

    def _put(self, due: _Due) -> None:
        if self._end is None:
            self._newest.append(due)
            self._pack_all_but(_VIEWS)

    def _pack_all_but(self, newest: int) -> None:
        while len(self._newest) > newest:
            change = self._newest.pop(0).change
            self._put_older(change.version, pack_change(change))

    def _put_older(self, version: int, packed: bytes) -> None:
        if len(self._older) >= _BACKLOG:
            self._cut_off(_fell_behind())
        if self._end is None:
            self._older.append((version, packed))
            self._hold(self._older_bytes + len(packed) + _ENTRY_BYTES)

    def _take_older(self) -> _Due:
        version, packed = self._older.popleft()
        self._hold(self._older_bytes - len(packed) - _ENTRY_BYTES)
        try:
            return _Due(unpack_change(version, packed), None)
        except Unreadable:
            change, table, _ = self._newest[-1]
            self._clear()
            return _Due(change._replace(events=()), table, reset=True)

    def _hold(self, older_bytes: int) -> None:
        self._older_bytes = older_bytes
        try:
            if self.debt:
                self.debt.owe(older_bytes)
        except Unavailable:
            self._cut_off(_fell_behind())

    def _cut_off(self, why: CardwrightError) -> None:
        """End it without its backlog."""
        self._clear()
        if self._end is None and self._reader:  # it may be stuck in a write that nobody will read
            asyncio.get_running_loop().call_later(_LAST_WRITE_SECONDS, self._stop_reader)
        self.close(why)

    def _stop_reader(self) -> None:
        if self._reader:
            self._reader.cancel()

    def _clear(self) -> None:
        self._first = None
        self._older.clear()
        self._hold(0)
        self._newest.clear()

    def _beat_in(self, seconds: float) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(seconds, self._beat)

    def _beat(self) -> None:
        self._heartbeat = self._beat_in(HEARTBEAT_SECONDS)
        self._beat_due = True
        self.on_news()


def _fell_behind() -> Exhausted:
    return Exhausted("FELL_BEHIND", "The stream was read too slowly. Resume it.")


def revision_of(table: Table) -> Revision:
    return Revision(table.version, table.saved_at)


def _deadlines(table: Table) -> list[float]:
    return [table.clock_deadline(), *map(table.patience_deadline, table.waits)]


def _tag(saved_at: float) -> str:
    return _TAG.pack(saved_at).hex() if saved_at else ""


def read_tag(tag: str) -> float:
    try:
        return float(_TAG.unpack(bytes.fromhex(tag))[0]) if tag else 0
    except (ValueError, struct.error):
        raise bad_field("after_tag", "must be the tag of a message of this stream") from None
