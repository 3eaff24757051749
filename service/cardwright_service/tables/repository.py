"""Opening or loading a table, and sealing or saving it."""

from cardwright.saving.versions import Unreadable
from cardwright_service.refusals import unknown_game
from cardwright_service.stores import Commit, GuardedStore
from cardwright_service.tables.changes import Change, pack_change, unpack_change
from cardwright_service.tables.keys import is_game_id
from cardwright_service.tables.receipts import Receipt
from cardwright_service.tables.sealing import Ring, game_unreadable
from cardwright_service.tables.table import Table
from cardwright_service.tables.table_format import pack_table, unpack_table

KEPT_CHANGES = 128


class TableRepository:
    def __init__(self, ring: Ring, store: GuardedStore) -> None:
        self._ring = ring
        self._store = store

    def open(self, game_id: str, state: str) -> Table:
        try:
            return unpack_table(game_id, self._ring.open(game_id, state), stored=False)
        except Unreadable:
            raise game_unreadable() from None

    def seal(self, table: Table) -> str:
        """The state to hand the caller; none for a stored game."""
        return "" if table.stored else self._ring.seal(table.id, pack_table(table))

    async def load(self, game_id: str) -> Table:
        packed = await self._store.load(game_id) if is_game_id(game_id) else None
        if packed is None:
            raise unknown_game()
        try:
            return unpack_table(game_id, packed, stored=True)
        except Unreadable:
            raise game_unreadable() from None

    async def save(self, table: Table, receipt: Receipt | None = None) -> bool:
        """Save a table at its new version. False if another change got there first."""
        dropped = table.receipts.add(receipt._replace(version=table.version)) if receipt else None
        # A change outlives its turn for as long as a retry may ask for its events.
        stale = table.version - KEPT_CHANGES
        forget = [stale] if stale > 0 and not table.receipts.mention(stale) else []
        if dropped and dropped.version < stale:
            forget.append(dropped.version)
        return await self._store.save(
            Commit(
                game_id=table.id,
                version=table.version,
                state=pack_table(table),
                change=pack_change(tuple(table.events)),
                forget=forget,
                records=table.records,
                winners=table.winners,
                deadline=table.deadline,
            )
        )

    async def changes(self, game_id: str, first: int, last: int) -> list[Change]:
        """Those still kept of the versions from `first` to `last`, in order."""
        first = max(first, last - KEPT_CHANGES + 1)
        try:
            return [unpack_change(*row) for row in await self._store.changes(game_id, first, last)]
        except Unreadable:
            raise game_unreadable() from None
