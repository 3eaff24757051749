"""The tables that this worker last saved or sealed, so that their next change needs no load."""

from cardwright_service.tables.table import Table

_MOST_TABLES = 2048


class TableCache:
    """The call that takes a table changes it, so put in only one that nobody else will read."""

    def __init__(self) -> None:
        self._by_game: dict[str, tuple[str, Table]] = {}  # oldest first, each with its state

    def put(self, table: Table, state: str = "") -> None:
        self._by_game.pop(table.id, None)
        self._by_game[table.id] = state, table
        if len(self._by_game) > _MOST_TABLES:
            del self._by_game[next(iter(self._by_game))]

    def take(self, game_id: str, state: str = "") -> Table | None:
        """A carried table is the one in that very state. A stored one may be stale."""
        cached = self._by_game.pop(game_id, None)
        return cached[1] if cached and cached[0] == state else None
