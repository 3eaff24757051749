"""The table in a stored game. What release 1.0 or 1.1 did not save is worked out from the rest."""

from cardwright import Phase
from cardwright.saving.versions import Unreadable
from cardwright_api.v1.result_pb2 import ENDING_PLAYED
from cardwright_service.stores import Stored
from cardwright_service.tables import seating
from cardwright_service.tables.results import result_of
from cardwright_service.tables.table import STAND_IN, Table
from cardwright_service.tables.table_format import unpack_table


def table_in(stored: Stored) -> Table:
    """Raises `Unreadable`."""
    table = unpack_table(stored.game_id, stored.state, stored=True)
    if table.version != stored.version:
        raise Unreadable
    table.saved_at = stored.saved_at
    if not table.created_at:
        _upgrade(table)
    return table


def _upgrade(table: Table) -> None:
    table.created_at = table.saved_at
    if table.game.phase is Phase.OVER and not table.last_result:
        table.last_result = result_of(table, ENDING_PLAYED).SerializeToString()
    if table.former_players or any(seat.player_id for seat in table.seats):
        seating.rate(table)
    if table.rated and table.by_invite:  # any player may have begun a rematch, or chosen a stand-in
        table.needs_agreement = table.awaits_rematch_deal
        table.seats = [
            seat._replace(bot=STAND_IN) if seat.stand_in else seat for seat in table.seats
        ]
    table.note_waits()
