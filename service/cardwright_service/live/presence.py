"""Which seats have a watch open with their own key, on any replica.

Each worker leases its own seats in the store and renews them, so that those of a dead one lapse.
"""

import asyncio
import secrets
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TypeVar

from cardwright_service.base.refusals import Unavailable
from cardwright_service.live.watchers import Watcher
from cardwright_service.stores import PRESENCE, Announcement, GuardedStore

T = TypeVar("T")

_LEASE_SECONDS = 40
_RENEW_SECONDS = 10
_GATHER_SECONDS = 0.05
_BATCH = 500


class Presence:
    """Seats are bits of a number."""

    def __init__(self, store: GuardedStore) -> None:
        self._store = store
        self._worker = secrets.token_hex(8)
        self._seated: dict[str, list[int]] = {}  # of each game, a seat for each watch here
        self._listeners: dict[str, list[Watcher]] = {}
        self._unsaved: set[str] = set()  # games whose seats here have changed
        self._lapsing: set[str] = set()
        self._unread: set[str] = set()  # games whose seats elsewhere may have changed
        self._elsewhere: dict[str, int] = {}
        self._renew_at = 0.0
        self._syncing: asyncio.Task[None] | None = None

    def add(self, watcher: Watcher, listens: bool) -> None:
        game_id = watcher.game_id
        if watcher.seat is not None:
            self._seated.setdefault(game_id, []).append(watcher.seat)
            self._unsaved.add(game_id)
        if listens:
            self._listeners.setdefault(game_id, []).append(watcher)
        self.changed(game_id)

    def remove(self, watcher: Watcher) -> None:
        game_id = watcher.game_id
        if watcher.seat is not None:
            _remove(self._seated, game_id, watcher.seat)
            self._unsaved.add(game_id)
        if watcher in self._listeners.get(game_id, ()):
            _remove(self._listeners, game_id, watcher)
        if game_id not in self._listeners:
            self._elsewhere.pop(game_id, None)
        self.changed(game_id)

    def changed(self, game_id: str) -> None:
        if game_id in self._listeners:
            self._unread.add(game_id)
        self._sync_soon()

    def poll(self) -> None:
        """Nobody announces a lease that lapses."""
        self._unread.update(self._listeners)
        if time.monotonic() > self._renew_at:
            self._renew_at = time.monotonic() + _RENEW_SECONDS
            self._lapsing.update(self._seated)
        self._sync_soon()

    async def flush(self) -> None:
        if self._syncing:
            await self._syncing

    def _sync_soon(self) -> None:
        if self._behind() and (self._syncing is None or self._syncing.done()):
            self._syncing = asyncio.create_task(self._sync())

    def _behind(self) -> bool:
        return bool(self._unsaved or self._lapsing or self._unread)

    async def _sync(self) -> None:
        """What the store misses is made good by a renewal, or by the lease's end."""
        while self._behind():
            with suppress(Unavailable):
                await self._save()
            await self._read()
            await asyncio.sleep(_GATHER_SECONDS)

    async def _save(self) -> None:
        changed, lapsing = self._unsaved, self._lapsing
        self._unsaved, self._lapsing = set(), set()
        for batch in batches(changed | lapsing):
            seats = {game_id: self._here(game_id) for game_id in batch}
            await self._store.set_presence(self._worker, seats, time.time() + _LEASE_SECONDS)
            for game_id in changed.intersection(batch):
                self._store.announcer.announce(Announcement(game_id, PRESENCE))

    async def _read(self) -> None:
        # A watcher that comes during a read waits for the next, so its first list is not stale.
        listeners = {game_id: self._listeners.get(game_id, [])[:] for game_id in self._unread}
        self._unread = set()
        with suppress(Unavailable):  # what was last known stands
            for batch in batches(listeners):
                found = await self._store.presence(batch, self._worker, time.time())
                watched = self._listeners.keys() & batch
                self._elsewhere.update({game_id: found.get(game_id, 0) for game_id in watched})
        for game_id, watchers in listeners.items():
            connected = self._here(game_id) | self._elsewhere.get(game_id, 0)
            for watcher in watchers:
                watcher.tell_presence(connected)

    def _here(self, game_id: str) -> int:
        return sum(1 << seat for seat in set(self._seated.get(game_id, ())))


def batches(game_ids: Iterable[str]) -> Iterator[list[str]]:
    """As many at a time as the store is asked about."""
    listed = list(game_ids)
    return (listed[start : start + _BATCH] for start in range(0, len(listed), _BATCH))


def _remove(lists: dict[str, list[T]], game_id: str, item: T) -> None:
    lists[game_id].remove(item)
    if not lists[game_id]:
        del lists[game_id]
