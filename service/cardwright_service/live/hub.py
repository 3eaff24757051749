"""Tells this worker's watchers of every change, whichever replica made it."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from cardwright import CardwrightError
from cardwright_api.v1.game_service_pb2 import WatchGameRequest
from cardwright_service.base.logs import log_fault
from cardwright_service.base.monitor import MONITOR
from cardwright_service.base.platform import Allowance
from cardwright_service.base.refusals import Exhausted, shutting_down
from cardwright_service.base.settings import Settings
from cardwright_service.live.history import History
from cardwright_service.live.presence import Presence, batches
from cardwright_service.live.watchers import Watcher, read_tag
from cardwright_service.stores import DELETED, PRESENCE, Announcement, GuardedStore, Revision
from cardwright_service.tables.access import Access, Viewer
from cardwright_service.tables.changes import Change
from cardwright_service.tables.repository import KEPT_CHANGES, TableRepository
from cardwright_service.tables.table import Table

# A phone that changes network opens a new stream before its old one is seen to be dead.
_PLACES_PER_SEAT = 2
_SPECTATORS_SHARE = 0.9  # of a worker's places
_REFRESHES_AT_ONCE, _LEAST_REFRESHES_AT_ONCE = 16, 2


class Hub:
    def __init__(self, settings: Settings, tables: TableRepository, store: GuardedStore) -> None:
        self._settings = settings
        self._tables = tables
        self._store = store
        self._watchers: dict[str, list[Watcher]] = {}
        self._count = 0
        self._presence = Presence(store)
        self._expected: set[Announcement] = set()
        self._stale: set[str] = set()
        self._refreshing: dict[str, asyncio.Task[None]] = {}
        # For each partition, so that one that hangs does not hold up the others' watchers.
        slots = max(_REFRESHES_AT_ONCE // len(store.pulses), _LEAST_REFRESHES_AT_ONCE)
        self._refresh_slots = {pulse: asyncio.Semaphore(slots) for pulse in store.pulses}
        self._closed = False

    def watch(
        self, access: Access, viewer: Viewer, request: WatchGameRequest, allowance: Allowance
    ) -> Watcher:
        table, after = access.table, Revision(request.after_version, read_tag(request.after_tag))
        self._check_room(access)
        watcher = Watcher(access, viewer, allowance, self._remove)
        self._watchers.setdefault(table.id, []).append(watcher)
        self._store.follow(table.id, True)
        self._count += 1
        MONITOR.watchers_added(1)
        self._presence.add(watcher, listens=request.presence)
        if request.HasField("after_version"):
            watcher.resume(after, table)
        else:
            watcher.show(table)
        # Also finds a change that was saved after the table was loaded.
        self._refresh_soon(table.id)
        return watcher

    @contextmanager
    def expecting(self, table: Table) -> Iterator[None]:
        """Around a save. Its announcement may come first, and must not cause a load."""
        self._expected.add(expected := Announcement(table.id, table.version, table.saved_at))
        try:
            yield
        finally:
            self._expected.discard(expected)
            self.hear(expected)

    def publish(self, table: Table, change: Change, follows: float) -> None:
        """This worker has saved a change to the table that was saved at `follows`."""
        for watcher in tuple(self._watchers.get(table.id, ())):
            if watcher.revision == (table.version - 1, follows):
                watcher.give(table, change)

    def hear(self, announcement: Announcement) -> None:
        game_id, version, saved_at = announcement
        if game_id not in self._watchers or announcement in self._expected:
            return
        if version == PRESENCE:
            self._presence.changed(game_id)
        elif version == DELETED or any(
            # A later save of no higher a version means that the store has gone back.
            version > watcher.revision.version or saved_at > watcher.revision.saved_at
            for watcher in self._watchers[game_id]
        ):
            self._refresh_soon(game_id)

    async def poll(self) -> None:
        """The safety net under announcements, which can be lost. It also follows outages."""
        self._presence.poll()
        for batch in batches(self._watchers):
            revisions = await self._store.revisions(batch)
            for game_id in batch:
                stored, uptime = revisions.get(game_id), self._store.uptime_of(game_id)
                if any(
                    watcher.revision != stored or watcher.missed_outage(uptime)
                    for watcher in self._watchers.get(game_id, ())
                ):
                    self._refresh_soon(game_id)

    def close(self) -> None:
        self._closed = True
        for game_id in list(self._watchers):
            self._end(game_id, shutting_down())
        for task in self._refreshing.values():
            task.cancel()

    async def flush(self) -> None:
        """After `close`, tell the other workers that its seats have gone."""
        await self._presence.flush()

    def _check_room(self, access: Access) -> None:
        if self._closed:
            raise shutting_down()
        seat, players = access.own_seat, access.table.game.players
        limit = self._settings.max_watchers
        if self._count >= (limit * _SPECTATORS_SHARE if seat is None else limit):
            raise _no_room("server", limit)

        limit = self._settings.max_game_watchers
        held = Counter(watcher.seat for watcher in self._watchers.get(access.table.id, ()))
        each = _PLACES_PER_SEAT if limit >= 2 * _PLACES_PER_SEAT * players else 1
        entitled = seat is not None and held[seat] < each
        reserved = 0 if entitled else sum(max(each - held[other], 0) for other in range(players))
        if held.total() + reserved >= limit:
            raise _no_room("game", limit)

    def _remove(self, watcher: Watcher) -> None:
        watchers = self._watchers[watcher.game_id]
        watchers.remove(watcher)
        if not watchers:
            del self._watchers[watcher.game_id]
            self._store.follow(watcher.game_id, False)
        self._count -= 1
        MONITOR.watchers_added(-1)
        self._presence.remove(watcher)

    def _end(self, game_id: str, why: CardwrightError) -> None:
        for watcher in tuple(self._watchers.get(game_id, ())):
            watcher.close(why)

    def _refresh_soon(self, game_id: str) -> None:
        self._stale.add(game_id)
        if game_id not in self._refreshing:
            self._refreshing[game_id] = asyncio.create_task(self._keep_fresh(game_id))

    async def _keep_fresh(self, game_id: str) -> None:
        try:
            async with self._refresh_slots[self._store.pulse_of(game_id)]:
                while game_id in self._stale:
                    self._stale.remove(game_id)
                    await self._refresh(game_id)
        except CardwrightError as error:
            if error.reason != "STORE_UNAVAILABLE":  # else the streams stay open, for the poll
                self._end(game_id, error)
        except Exception as error:
            log_fault(error)
        finally:
            self._stale.discard(game_id)
            del self._refreshing[game_id]

    async def _refresh(self, game_id: str) -> None:
        # Revisions are noted before the load, because `publish` may run while it waits.
        had = {watcher: watcher.revision for watcher in self._watchers.get(game_id, ())}
        if not had:
            return
        table = await self._tables.load(game_id)
        history = await self._history_since(min(watcher.revision.version for watcher in had), table)
        for watcher, revision in had.items():
            if watcher.revision.version < table.version:
                watcher.catch_up(table, history)
            elif watcher.has(table):
                watcher.keep_up(table)
            elif watcher.revision == revision:  # it has a change that this store has not
                watcher.show(table, reset=True)

    async def _history_since(self, version: int, table: Table) -> History:
        """With that version's own, by which a watcher tells that the others go on from it."""
        if version >= table.version:
            return History([])
        first = max(version, 1, table.version - KEPT_CHANGES + 1)
        return History(await self._store.changes(table.id, first, table.version))


def _no_room(where: str, limit: int) -> Exhausted:
    message = f"This {where} has no place for another watcher."
    return Exhausted("TOO_MANY_WATCHERS", message, limit=limit)
