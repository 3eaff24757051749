"""The store as the service uses it: migrated first, and quickly UNAVAILABLE if down or slow."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import ParamSpec, TypeVar

from cardwright_service.base.logs import log
from cardwright_service.base.monitor import MONITOR
from cardwright_service.base.refusals import Unavailable, store_unavailable
from cardwright_service.base.tasks import ignore_outcome, shielded
from cardwright_service.stores.announcer import Announcer
from cardwright_service.stores.base import (
    DELETED,
    FORMAT,
    TIMEOUT_SECONDS,
    Announcement,
    Commit,
    Described,
    Notice,
    Reconnected,
    Stored,
    UnusableStore,
    check_format,
)
from cardwright_service.stores.pulse import Pulse
from cardwright_service.stores.store import Lists, Store
from cardwright_service.stores.uptime import Uptime

P = ParamSpec("P")
A = TypeVar("A")
T = TypeVar("T")
# How to list a game of an earlier format.
Describe = Callable[[Lists, Stored], Awaitable[Described]]

_BATCH = 200
_LISTING_SECONDS = 120  # for each batch
_RECONNECT_SECONDS = 1
_WAITING_ON_A_FAILURE = 4  # reads and saves, in each partition


class GuardedStore:
    def __init__(self, store: Store, describe: Describe) -> None:
        self._store, self._describe = store, describe
        self._failures: tuple[type[Exception], ...] = (TimeoutError, UnusableStore, *store.failures)
        self._prepared_at, self._prepare_at = -math.inf, -math.inf
        self._preparing: asyncio.Task[None] | None = None
        self._down, self._advice = False, ""
        self._times_failed = 0
        self.outage_found = asyncio.Event()
        self.pulses = [Pulse(store, part, self.outage_found) for part in range(store.partitions)]
        self._waiting = [0] * store.partitions
        self.posted = asyncio.Event()  # set when this worker has saved a notice
        self.announcer = Announcer(store)

        games, lists, outbox = store.games, store.lists, store.outbox
        self._read = self._guarded(games.read)
        self._save = self._guarded(games.save)
        self._delete = self._guarded(games.delete)
        self.revisions = self._guarded(games.revisions)
        self.changes = self._guarded(games.changes)
        self.records = self._guarded(games.records)
        self.last_record = self._guarded(games.last_record)
        self.idle = self._guarded(games.idle)
        self.rulesets = self._guarded(lists.rulesets)
        self.games = self._guarded(lists.games)
        self.results = self._guarded(lists.results)
        self.replace_result = self._guarded(lists.replace_result)
        self.delete_results = self._guarded(lists.delete_results)
        self.leaders = self._guarded(lists.leaders)
        self.erase_wins = self._guarded(lists.erase_wins)
        self.take_due = self._guarded(store.clocks.take_due)
        self.set_due = self._guarded(store.clocks.set_due)
        self.take_notices = self._guarded(outbox.take)
        self.settle_notice = self._guarded(outbox.settle)
        self.trim_outbox = self._guarded(outbox.trim)
        self.set_presence = self._guarded(store.workers.set_presence)
        self.presence = self._guarded(store.workers.presence)
        self.follow = store.workers.follow

    async def prepare(self) -> bool:
        """Waits for a migration, however long. False if the store is down, to be prepared later."""
        try:
            await self._prepare_once()
        except UnusableStore:
            raise
        except self._failures as error:
            self._went_down(error)
            return False
        return True

    async def close(self) -> None:
        await self.announcer.flush()
        with suppress(*self._failures):
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await self._store.close()

    async def read(self, game_id: str) -> Stored | None:
        return await self._for_a_move(game_id, self._read, game_id)

    async def save(self, commit: Commit) -> bool:
        if saved := await self._for_a_move(commit.game_id, self._save, commit):
            if commit.deadline:
                self.pulse_of(commit.game_id).clock_started()
            self._announce(
                Announcement(commit.game_id, commit.version, commit.saved_at), commit.notices
            )
            if commit.version == 1:
                MONITOR.game_created()
            if commit.ends_game:
                MONITOR.game_finished()
        return saved

    async def confirm(self, game_id: str, saved_at: float | None) -> bool:
        """Wait until a save that was read, or with None a deletion, is as safe as one answered.

        A store may show a write that no replica has. One that has a later pulse has that write too.
        False if it is not the game's last: after a failover, a later save may not have followed it.
        """
        await self.beat(self.pulse_of(game_id))
        stored = await self.read(game_id)
        return saved_at == (stored.saved_at if stored else None)

    @asynccontextmanager
    async def confirming(self) -> AsyncIterator[None]:
        """As `confirm`, for all that is read within. A failover meanwhile may have undone it."""
        await self.pulse()
        before = self._times_failed
        yield
        await self.pulse()
        if self._times_failed != before:
            raise store_unavailable()

    async def delete(
        self,
        game_id: str,
        notices: Sequence[Notice] = (),
        saved_at: float | None = None,
        spare: Sequence[int] = (),
    ) -> bool:
        if deleted := await self._delete(game_id, notices, saved_at, spare):
            self._announce(Announcement(game_id, DELETED), notices)
        return deleted

    async def edit_notices(self, edit: Callable[[bytes], bytes]) -> None:
        """Pass the body of every waiting notice through `edit`."""
        outbox = self._store.outbox
        waiting, rewrite = self._guarded(outbox.waiting), self._guarded(outbox.rewrite)
        for partition in range(self._store.partitions):
            after = ""
            while notices := await waiting(partition, after, _BATCH):
                for notice in notices:
                    body = edit(notice.body)
                    if body != notice.body and not await rewrite(notice, body):
                        break  # another edit came first, so read it again
                    after = notice.id

    def pulse_of(self, game_id: str) -> Pulse:
        return self.pulses[self._store.partition_of(game_id)]

    def uptime_of(self, game_id: str) -> Uptime:
        return self.pulse_of(game_id).uptime

    async def beat(self, pulse: Pulse, must_write: bool = True) -> None:
        """Show that moves can be saved in a partition, and learn of its outages."""
        try:
            # Only a write shows that the store is back: a full or read-only one answers reads.
            await self._guarded(self._beat)(pulse, must_write or self._down)
        except Unavailable:
            pulse.failed()
            raise
        if self._down and all(pulse.healthy for pulse in self.pulses):
            self._down, self._advice = False, ""
            MONITOR.store_down(False)
            log("store_up")

    async def pulse(self) -> None:
        await asyncio.gather(*map(self.beat, self.pulses))

    async def ago(self, pulse: Pulse, seconds: float) -> float:
        """The time since which a partition's games have lain for so long, outages apart."""
        with suppress(Unavailable):
            await self.beat(pulse)  # first, for the store may have been restored from an old backup
        return await self._guarded(pulse.ago)(seconds)

    async def _beat(self, pulse: Pulse, must_write: bool) -> None:
        try:
            await pulse.beat(must_write)
        except Reconnected as error:  # an outage that is over, so no call need fail for it
            pulse.failed()
            self._went_down(error)
            await self._guarded(pulse.beat)(True)

    async def _for_a_move(self, game_id: str, step: Callable[[A], Awaitable[T]], given: A) -> T:
        began, pulse, waiting = time.time(), self.pulse_of(game_id), self._waiting
        waiting[pulse.partition] += 1
        try:
            # Calls that wait on a hung partition would take the places of the others' calls.
            crowded = len(waiting) > 1 and waiting[pulse.partition] > _WAITING_ON_A_FAILURE
            if crowded and pulse.failing:
                raise store_unavailable()
            return await step(given)
        except Unavailable:
            pulse.move_failed(began)
            raise
        finally:
            waiting[pulse.partition] -= 1

    def _announce(self, announcement: Announcement, notices: Sequence[Notice]) -> None:
        if notices:
            self.posted.set()
        if not self._store.announces_writes:
            self.announcer.announce(announcement)

    def _guarded(self, operation: Callable[P, Awaitable[T]]) -> Callable[P, Awaitable[T]]:
        async def guarded(*args: P.args, **kwargs: P.kwargs) -> T:
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    if time.monotonic() > self._prepare_at:
                        preparing = self._prepare_once()
                        # It would wait on a partition that is down, and the others must go on.
                        if len(self.pulses) == 1 or self._prepared_at < 0:
                            await shielded(preparing)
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
        await self._list_older_games()
        self._prepared_at, self._prepare_at = time.monotonic(), math.inf

    async def _list_older_games(self) -> None:
        """A migration's second step, which any worker goes on with if another was killed."""
        lists = self._store.lists
        while games := await asyncio.wait_for(lists.unlisted(_BATCH), TIMEOUT_SECONDS):
            async with asyncio.timeout(_LISTING_SECONDS):
                await lists.enlist([await self._describe(lists, game) for game in games])

    def _went_down(self, error: Exception) -> Unavailable:
        self._times_failed += 1
        # What comes back may be another store: emptied, restored or upgraded. So prepare again.
        self._prepare_at = self._prepared_at + _RECONNECT_SECONDS
        # What the operator must mend is logged even if an outage came first.
        advice = str(error) if isinstance(error, UnusableStore) else self._advice
        if not self._down or advice != self._advice:
            self._down, self._advice = True, advice
            MONITOR.store_down(True)
            # Later lines of a driver's message can quote the data.
            cause = str(error).partition("\n")[0] or "no answer in time"
            log("store_down", "error", type=type(error).__name__, cause=cause)
        return store_unavailable()
