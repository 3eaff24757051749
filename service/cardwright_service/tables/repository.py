"""Opening or loading a table, and sealing or saving it with all that must follow a change."""

import time

from cardwright import Phase
from cardwright.saving.versions import Unreadable
from cardwright_api.v1.hosting_pb2 import GameSummary
from cardwright_api.v1.result_pb2 import Result
from cardwright_service.refusals import unknown_game
from cardwright_service.stores import Commit, Described, GuardedStore, Listing, Notice, Stored
from cardwright_service.tables import summaries
from cardwright_service.tables.changes import Change, pack_change, unpack_change
from cardwright_service.tables.kept_tables import KeptTables
from cardwright_service.tables.keys import is_game_id
from cardwright_service.tables.receipts import Receipt
from cardwright_service.tables.results import result_of, winners_of
from cardwright_service.tables.sealing import Ring, game_unreadable
from cardwright_service.tables.table import Table
from cardwright_service.tables.table_format import pack_table, unpack_table

KEPT_CHANGES = 128


class TableRepository:
    def __init__(self, ring: Ring, store: GuardedStore, sends_notices: bool) -> None:
        self._ring = ring
        self._store = store
        self._sends_notices = sends_notices
        self._kept = KeptTables()

    def open(self, game_id: str, state: str) -> Table:
        try:
            return unpack_table(game_id, self._ring.open(game_id, state), stored=False)
        except Unreadable:
            raise game_unreadable() from None

    def seal(self, table: Table) -> str:
        """The state to hand the caller; none for a stored game.

        The next call may take a carried table over, so print the reply before any await.
        """
        if table.stored:
            return ""
        state = self._ring.seal(table.id, pack_table(table))
        self._kept.keep(table, state)
        return state

    def take_kept(self, game_id: str, state: str) -> Table | None:
        """A table to change. Only a save that succeeds shows that a stored one was not stale."""
        if table := self._kept.take(game_id, state):
            table.uptime = self._store.uptime
        return table

    async def read(self, game_id: str) -> Stored:
        stored = await self._store.read(game_id) if is_game_id(game_id) else None
        if stored is None:
            raise unknown_game()
        return stored

    async def load(self, game_id: str) -> Table:
        table = self._unpacked(await self.read(game_id))
        if table is None:
            raise game_unreadable()
        return table

    async def save(self, table: Table, follows: float, receipt: Receipt | None = None) -> bool:
        """Save a table at its new version. False if another change got there first."""
        if receipt:
            table.receipts.add(receipt._replace(version=table.version))
        ended = [Result.FromString(table.last_result)] if table.ending else []
        saved = await self._store.save(
            Commit(
                game_id=table.id,
                version=table.version,
                state=pack_table(table),
                change=pack_change(Change(table.version, tuple(table.events), table.saved_at)),
                saved_at=table.saved_at,
                follows=follows,
                listing=summaries.listing_of(table),
                forget=_changes_to_forget(table),
                rewrite=[(old.version, pack_change(old)) for old in table.rewritten_changes],
                records=table.records,
                results=[*map(summaries.stored_result, table.rewritten_results + ended)],
                winners=winners_of(*ended) if ended else (),
                notices=summaries.notices_of(table) if self._sends_notices else (),
                deadline=table.deadline,
                ends_game=bool(ended),
            )
        )
        # A search is too dear to spend on a table that may be stale.
        if saved and not any(seat.bot == "search" for seat in table.seats):
            self._kept.keep(table)
        return saved

    async def changes(self, game_id: str, first: int, last: int) -> list[Change]:
        """Those that watchers can still get of the versions from `first` to `last`, in order."""
        return await self._changes(game_id, max(first, last - KEPT_CHANGES + 1), last)

    async def kept_changes(self, table: Table) -> list[Change]:
        """With those that only a retry can still get."""
        return await self._changes(table.id, 1, table.version)

    def summary(self, stored: Stored) -> GameSummary:
        """Even of a game that cannot be read, so that the admin can find it."""
        if table := self._unpacked(stored):
            return summaries.summary_of(table)
        return GameSummary(game_id=stored.game_id, version=stored.version)

    def describe(self, stored: Stored) -> Described:
        """How to list a game that the first release saved."""
        listing, results = Listing(), []
        if table := self._unpacked(stored):
            listing = summaries.listing_of(table)
            if table.game.phase is Phase.OVER:
                results = [summaries.stored_result(Result.FromString(table.last_result))]
        return Described(stored.game_id, stored.version, stored.saved_at, listing, results)

    def deletion_notices(self, stored: Stored) -> list[Notice]:
        if not self._sends_notices:
            return []
        return [summaries.notice(summaries.DELETED, self.summary(stored), time.time())]

    async def _changes(self, game_id: str, first: int, last: int) -> list[Change]:
        try:
            return [unpack_change(*row) for row in await self._store.changes(game_id, first, last)]
        except Unreadable:
            raise game_unreadable() from None

    def _unpacked(self, stored: Stored) -> Table | None:
        try:
            table = unpack_table(stored.game_id, stored.state, stored=True)
        except Unreadable:
            return None
        table.saved_at, table.uptime = stored.saved_at, self._store.uptime
        if table.game.phase is Phase.OVER and not table.last_result:  # the first release kept none
            table.last_result = result_of(table).SerializeToString()
        return table if table.version == stored.version else None


def _changes_to_forget(table: Table) -> list[int]:
    """A change outlives its turn for as long as a retry may ask for its events."""
    stale = table.version - KEPT_CHANGES
    forget = [version for version in table.receipts.dropped if version < stale]
    if stale > 0 and not table.receipts.mention(stale):
        forget.append(stale)
    return forget
