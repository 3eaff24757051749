"""The store as the service uses it: migrated first, and quickly UNAVAILABLE if down or slow."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import ParamSpec, TypeVar

from cardwright_service.refusals import Unavailable
from cardwright_service.server.logs import log
from cardwright_service.server.metrics import GAMES_CREATED, GAMES_FINISHED, STORE_DOWN
from cardwright_service.stores.announcer import Announcer
from cardwright_service.stores.base import (
    DELETED,
    FORMAT,
    TIMEOUT_SECONDS,
    Announcement,
    Commit,
    Described,
    Notice,
    Store,
    Stored,
    UnusableStore,
    check_format,
    ignore_outcome,
)
from cardwright_service.stores.uptime import PULSE_SECONDS, Uptime

P = ParamSpec("P")
T = TypeVar("T")

_BATCH = 200


class GuardedStore:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._failures: tuple[type[Exception], ...] = (TimeoutError, UnusableStore, *store.failures)
        self._prepared = False
        self._preparing: asyncio.Task[None] | None = None
        self._up: bool | None = None  # not known until the first pulse
        self.uptime = Uptime()  # as of the last pulse
        self._uptime_text = "unread"
        self._last_seen = Uptime(), time.time()  # by `ago`, and since when
        self.posted = asyncio.Event()  # set when this worker has saved a notice
        self.announcer = Announcer(store)

        self.read = self._guarded(store.read)
        self.revisions = self._guarded(store.revisions)
        self.changes = self._guarded(store.changes)
        self.records = self._guarded(store.records)
        self.last_record = self._guarded(store.last_record)
        self.idle = self._guarded(store.idle)
        self.games = self._guarded(store.games)
        self.results = self._guarded(store.results)
        self.leaders = self._guarded(store.leaders)
        self.erase_wins = self._guarded(store.erase_wins)
        self.take_due = self._guarded(store.take_due)
        self.set_due = self._guarded(store.set_due)
        self.take_notices = self._guarded(store.take_notices)
        self.settle_notice = self._guarded(store.settle_notice)
        self.trim_outbox = self._guarded(store.trim_outbox)
        self.set_presence = self._guarded(store.set_presence)
        self.presence = self._guarded(store.presence)
        self._uptime = self._guarded(store.uptime)
        self._swap_uptime = self._guarded(store.swap_uptime)
        self._save = self._guarded(store.save)
        self._delete = self._guarded(store.delete)

    async def prepare(self) -> bool:
        """Waits for a migration, however long. False if the store is down, to be prepared later."""
        try:
            await self._prepare_once()
        except UnusableStore:
            raise
        except self._failures as error:
            self._went_down(error)
        return self._prepared

    async def close(self) -> None:
        await self.announcer.flush()
        with suppress(*self._failures):
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await self._store.close()

    async def save(self, commit: Commit) -> bool:
        if saved := await self._save(commit):
            self._announce(
                Announcement(commit.game_id, commit.version, commit.saved_at), commit.notices
            )
            if commit.version == 1:
                GAMES_CREATED.inc()
            if commit.ends_game:
                GAMES_FINISHED.inc()
        return saved

    async def delete(
        self, game_id: str, notices: Sequence[Notice] = (), saved_at: float | None = None
    ) -> bool:
        if deleted := await self._delete(game_id, notices, saved_at):
            self._announce(Announcement(game_id, DELETED), notices)
        return deleted

    async def list_older_games(
        self, describe: Callable[[Stored], Described], seconds: float = TIMEOUT_SECONDS
    ) -> None:
        """Bring every game that was last saved in format 1 into the lists, a batch at a time."""
        while games := await self._guarded(self._store.unlisted, seconds)(_BATCH):
            await self._guarded(self._store.enlist, seconds)([describe(game) for game in games])
            if len(games) < _BATCH:  # a replica of format 1 may go on saving them for ever
                return

    async def edit_notices(self, edit: Callable[[bytes], bytes]) -> None:
        """Pass the body of every waiting notice through `edit`."""
        after = ""
        while notices := await self._guarded(self._store.waiting_notices)(after, _BATCH):
            for notice in notices:
                if (body := edit(notice.body)) != notice.body:
                    await self._guarded(self._store.rewrite_notice)(notice.id, body)
            after = notices[-1].id

    async def pulse(self) -> float:
        """Show that moves can be saved. Returns the time up to which `uptime` is now known."""
        while True:
            now = time.time()
            if self._up and now - self.uptime.pulse < PULSE_SECONDS:
                return now
            text = self.uptime.pulsed(now, after_trouble=not self._up).text()
            if await self._swap_uptime(self._uptime_text, text):
                self._know_uptime(text)
                break
            self._know_uptime(await self._uptime())  # another worker has pulsed
        # Only a write shows that the store is back: a full or read-only one still answers reads.
        if self._up is False:
            STORE_DOWN.set(0)
            log("store_up")
        self._up = True
        return now

    async def ago(self, seconds: float) -> float:
        """The time since which games have lain for so long, outages apart."""
        with suppress(Unavailable):
            await self.pulse()  # first, for the store may have been restored from an old backup
        uptime, now = Uptime.parse(await self._uptime()), time.time()
        # A full store takes no pulse, and needs its expiry most. Count while we watch it stand.
        if uptime != self._last_seen[0]:
            self._last_seen = uptime, now
        return uptime.ago(seconds - (now - self._last_seen[1]))

    def _know_uptime(self, text: str) -> None:
        self.uptime, self._uptime_text = Uptime.parse(text), text

    def _announce(self, announcement: Announcement, notices: Sequence[Notice]) -> None:
        if notices:
            self.posted.set()
        if not self._store.announces_writes:
            self.announcer.announce(announcement)

    def _guarded(
        self, operation: Callable[P, Awaitable[T]], seconds: float = TIMEOUT_SECONDS
    ) -> Callable[P, Awaitable[T]]:
        async def guarded(*args: P.args, **kwargs: P.kwargs) -> T:
            try:
                async with asyncio.timeout(seconds):
                    if not self._prepared:
                        await asyncio.shield(self._prepare_once())
                    return await operation(*args, **kwargs)
            except self._failures as error:
                raise self._went_down(error) from None

        return guarded

    def _prepare_once(self) -> asyncio.Task[None]:
        """Callers share one attempt, so that a store coming back is not met by a crowd."""
        if self._preparing is None or self._preparing.done():
            self._preparing = asyncio.create_task(self._prepare())
            self._preparing.add_done_callback(ignore_outcome)
        return self._preparing

    async def _prepare(self) -> None:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            found = await self._store.connect()
        check_format(found)
        if found < FORMAT:
            if found:
                log("store_migrating", found=found, format=FORMAT)
            await self._store.migrate()
        self._prepared = True

    def _went_down(self, error: Exception) -> Unavailable:
        # What comes back may be another store: emptied, restored or upgraded.
        self._prepared = False
        if self._up is not False:
            self._up = False
            STORE_DOWN.set(1)
            # Later lines of a driver's message can quote the data.
            cause = str(error).partition("\n")[0] or "no answer in time"
            log("store_down", "error", type=type(error).__name__, cause=cause)
        message = "The store did not answer. A change may yet be saved, so repeat it exactly."
        return Unavailable("STORE_UNAVAILABLE", message)
