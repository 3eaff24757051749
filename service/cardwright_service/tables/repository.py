"""Opening or loading a table, and sealing or saving it with all that must follow a change."""

import math
import time

from cardwright.saving.versions import Unreadable
from cardwright_api.v1.hosting_pb2 import GameSummary
from cardwright_api.v1.result_pb2 import Result
from cardwright_service.base.platform import Sealer
from cardwright_service.base.refusals import game_unreadable, unknown_game
from cardwright_service.stores import Commit, GuardedStore, Notice, Stored
from cardwright_service.tables import listings, summaries
from cardwright_service.tables.cache import TableCache
from cardwright_service.tables.changes import Change, SeatChanged, pack_change, unpack_change
from cardwright_service.tables.draft import Draft
from cardwright_service.tables.keys import is_game_id
from cardwright_service.tables.results import winners_of
from cardwright_service.tables.stored_results import StoredResults
from cardwright_service.tables.table import Table
from cardwright_service.tables.table_format import MissingRuleset, pack_table, unpack_table
from cardwright_service.tables.upgrading import table_in

KEPT_CHANGES = 128


class TableRepository:
    def __init__(self, sealer: Sealer, store: GuardedStore, sends_notices: bool) -> None:
        self._sealer = sealer
        self._store = store
        self.saves_notices_until = math.inf if sends_notices else 0
        self.cache = TableCache()
        self.results = StoredResults(store)

    @property
    def saves_notices(self) -> bool:
        return time.time() < self.saves_notices_until

    def open(self, game_id: str, state: str) -> Table:
        try:
            return unpack_table(game_id, self._sealer.open(game_id, state), stored=False)
        except Unreadable as why:
            raise game_unreadable(_missing_ruleset(why)) from None

    def seal(self, table: Table) -> str:
        """The state to hand the caller; none for a stored game."""
        return "" if table.stored else self._sealer.seal(table.id, pack_table(table))

    def take_cached(self, game_id: str, state: str) -> Table | None:
        """A table to change. Only a save that succeeds shows that a stored one was not stale."""
        if table := self.cache.take(game_id, state):
            table.uptime = self._store.uptime_of(game_id)
        return table

    async def read(self, game_id: str) -> Stored:
        stored = await self._store.read(game_id) if is_game_id(game_id) else None
        if stored is None:
            raise unknown_game()
        return stored

    async def load(self, game_id: str) -> Table:
        try:
            return self._unpacked(await self.read(game_id))
        except Unreadable as why:
            raise game_unreadable(_missing_ruleset(why)) from None

    async def has_only_results(self, game_id: str) -> bool:
        """Whether the game has expired, and left results."""
        return await self.results.exist(game_id) and not await self._store.read(game_id)

    async def save(self, draft: Draft, follows: float) -> bool:
        """Save a table at its new version. False if another change got there first."""
        table = draft.table
        if draft.receipt:
            table.receipts.add(draft.receipt._replace(version=table.version))
        ended = [table.last_result] if draft.ending else []
        reseated = table.version == 1 or SeatChanged in map(type, draft.events)
        saved = await self._store.save(
            Commit(
                game_id=table.id,
                version=table.version,
                state=pack_table(table),
                change=pack_change(draft.change()),
                saved_at=table.saved_at,
                follows=follows,
                keys=listings.index_keys(table, with_labels=reseated),
                forget=_changes_to_forget(table),
                rewrite=[(old.version, pack_change(old)) for old in draft.rewritten_changes],
                records=draft.records,
                results=[listings.labelled_result(data, table) for data in ended],
                winners=winners_of(Result.FromString(*ended)) if ended else (),
                notices=summaries.notices_of(draft) if self.saves_notices else (),
                deadline=table.deadline,
                ends_game=bool(ended),
            )
        )
        # A search is too dear to spend on a table that may be stale.
        if saved and not any(seat.bot == "search" for seat in table.seats):
            self.cache.put(table.copy())  # watchers go on reading this one
        return saved

    async def confirm(self, table: Table) -> bool:
        """Wait until the save that was loaded is safe. False if a failover has lost it."""
        if await self._store.confirm(table.id, table.saved_at):
            return True
        # A busy table has moved on meanwhile. Its changes show whether from that save.
        changes = await self._changes(table.id, table.version, table.version)
        return [change.saved_at for change in changes] == [table.saved_at]

    async def changes(self, game_id: str, first: int, last: int) -> list[Change]:
        """Those that watchers can still get of the versions from `first` to `last`, in order."""
        return await self._changes(game_id, max(first, last - KEPT_CHANGES + 1), last)

    async def kept_changes(self, table: Table) -> list[Change]:
        """With those that only a retry can still get."""
        return await self._changes(table.id, 1, table.version)

    def summary(self, stored: Stored) -> GameSummary:
        """Even of a game that cannot be read, so that the admin can find it."""
        try:
            return summaries.summary_of(self._unpacked(stored))
        except Unreadable as why:
            ruleset = _missing_ruleset(why)
            return GameSummary(game_id=stored.game_id, version=stored.version, ruleset=ruleset)

    async def expire(self, stored: Stored) -> None:
        """Unless it has changed since it was read."""
        spare = await self.results.lasting(stored.game_id)
        notices = self.deletion_notices(stored)
        await self._store.delete(stored.game_id, notices, stored.saved_at, spare)

    def deletion_notices(self, stored: Stored) -> list[Notice]:
        if not self.saves_notices:
            return []
        return [summaries.notice(summaries.DELETED, self.summary(stored), time.time())]

    async def _changes(self, game_id: str, first: int, last: int) -> list[Change]:
        try:
            return [unpack_change(*row) for row in await self._store.changes(game_id, first, last)]
        except Unreadable:
            raise game_unreadable() from None

    def _unpacked(self, stored: Stored) -> Table:
        table = table_in(stored)
        table.uptime = self._store.uptime_of(table.id)
        return table


def _missing_ruleset(why: Unreadable) -> str:
    return why.ruleset if isinstance(why, MissingRuleset) else ""


def _changes_to_forget(table: Table) -> list[int]:
    """A change outlives its turn for as long as a retry may ask for its events."""
    stale = table.version - KEPT_CHANGES
    forget = [version for version in table.receipts.dropped if version < stale]
    if stale > 0 and not table.receipts.mention(stale):
        forget.append(stale)
    return forget
