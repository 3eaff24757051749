"""Tells this worker's watchers of every change, whichever replica made it."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from cardwright import CardwrightError
from cardwright_service.live.watchers import Watcher
from cardwright_service.refusals import (
    Exhausted,
    NotFound,
    Unavailable,
    shutting_down,
    unknown_game,
)
from cardwright_service.server.logs import log_fault
from cardwright_service.server.metrics import WATCHERS
from cardwright_service.server.settings import Settings
from cardwright_service.stores import DELETED, GuardedStore
from cardwright_service.tables.access import Access, Viewer
from cardwright_service.tables.changes import Change
from cardwright_service.tables.repository import TableRepository
from cardwright_service.tables.table import Table

# A phone that changes network opens a new stream before its old one is seen to be dead.
_PLACES_PER_SEAT = 2
_SPECTATORS_SHARE = 0.9  # of a worker's places
_POLL_BATCH = 500
_REFRESHES_AT_ONCE = 16


class Hub:
    def __init__(self, settings: Settings, tables: TableRepository, store: GuardedStore) -> None:
        self._settings = settings
        self._tables = tables
        self._store = store
        self._watchers: dict[str, list[Watcher]] = {}
        self._count = 0
        self._expected: list[tuple[str, int]] = []
        self._stale: set[str] = set()
        self._refreshing: dict[str, asyncio.Task[None]] = {}
        self._refresh_slots = asyncio.Semaphore(_REFRESHES_AT_ONCE)
        self._closed = False

    def watch(self, access: Access, viewer: Viewer, after_version: int | None) -> Watcher:
        table = access.table
        self._check_room(access)
        watcher = Watcher(table.id, access.own_seat, viewer, self._remove)
        self._watchers.setdefault(table.id, []).append(watcher)
        self._count += 1
        WATCHERS.inc()
        if after_version is None:
            watcher.show(table)
        else:
            watcher.version = after_version
        # Also finds a change that was saved after the table was loaded.
        self._refresh_soon(table.id)
        return watcher

    @contextmanager
    def expecting(self, table: Table) -> Iterator[None]:
        """Around a save. The store's notice of it may come first, and must not cause a load."""
        self._expected.append(expected := (table.id, table.version))
        try:
            yield
        finally:
            self._expected.remove(expected)
            self.notice(*expected)

    def publish(self, table: Table) -> None:
        """This worker has saved a change."""
        changes = [Change(table.version, tuple(table.events))]
        for watcher in tuple(self._watchers.get(table.id, ())):
            if watcher.version == table.version - 1:
                watcher.catch_up(table, changes)

    def notice(self, game_id: str, version: int) -> None:
        """Some replica has saved this version, or deleted the game."""
        watchers = self._watchers.get(game_id, ())
        behind = any(version == DELETED or watcher.version < version for watcher in watchers)
        if behind and (game_id, version) not in self._expected:
            self._refresh_soon(game_id)

    async def poll(self) -> None:
        """The safety net under the store's notices, which can be lost."""
        game_ids = list(self._watchers)
        for start in range(0, len(game_ids), _POLL_BATCH):
            batch = game_ids[start : start + _POLL_BATCH]
            versions = await self._store.revisions(batch)
            for game_id in batch:
                version = versions[game_id].version if game_id in versions else DELETED
                if any(watcher.version != version for watcher in self._watchers.get(game_id, ())):
                    self._refresh_soon(game_id)

    def close(self) -> None:
        self._closed = True
        for game_id in list(self._watchers):
            self._end(game_id, shutting_down())
        for task in self._refreshing.values():
            task.cancel()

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
        self._count -= 1
        WATCHERS.dec()

    def _end(self, game_id: str, why: CardwrightError) -> None:
        for watcher in tuple(self._watchers.get(game_id, ())):
            watcher.close(why)

    def _refresh_soon(self, game_id: str) -> None:
        self._stale.add(game_id)
        if game_id not in self._refreshing:
            self._refreshing[game_id] = asyncio.create_task(self._keep_fresh(game_id))

    async def _keep_fresh(self, game_id: str) -> None:
        try:
            async with self._refresh_slots:
                while game_id in self._stale:
                    self._stale.remove(game_id)
                    await self._refresh(game_id)
        except NotFound:
            self._end(game_id, unknown_game())
        except Unavailable:
            pass  # The streams stay open, and the poll tries again.
        except Exception as error:
            log_fault(error)
        finally:
            self._stale.discard(game_id)
            del self._refreshing[game_id]

    async def _refresh(self, game_id: str) -> None:
        # Versions are noted before the load, because `publish` may run while it waits.
        had = {watcher: watcher.version for watcher in self._watchers.get(game_id, ())}
        if not had:
            return
        table = await self._tables.load(game_id)
        oldest = min(watcher.version for watcher in had)
        changes = []
        if oldest < table.version:
            changes = await self._tables.changes(game_id, oldest + 1, table.version)
        for watcher, version in had.items():
            if watcher.version < table.version:
                watcher.catch_up(table, changes)
            elif version > table.version:  # it names a version that this store never had
                watcher.show(table, reset=True)


def _no_room(where: str, limit: int) -> Exhausted:
    message = f"This {where} has no place for another watcher."
    return Exhausted("TOO_MANY_WATCHERS", message, limit=limit)
