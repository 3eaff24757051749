"""Another game at the same table, and who has agreed to it."""

from cardwright import IllegalMove
from cardwright_service.tables.changes import RematchAgreed, Rematched
from cardwright_service.tables.draft import Draft
from cardwright_service.tables.table import Table

# A table's records last as long as it does, so its rematches have an end.
MOST_GAMES = 1000
MOST_RECORD_BYTES = 8 * 1024 * 1024


def rematch(draft: Draft, seat: int | None, by_backend: bool) -> None:
    """Start the next game or, if a player has started it and it is not yet dealt, agree to it."""
    table = draft.table
    if by_backend and table.awaits_rematch_deal and table.needs_agreement:
        table.needs_agreement = False
        draft.events.append(RematchAgreed(None))
    elif seat is None or not table.awaits_rematch_deal:
        _start(draft, by_backend)
    elif not table.seats[seat].agreed:
        draft.events.append(RematchAgreed(seat))
    if seat is not None and table.stored:
        table.seats[seat] = table.seats[seat]._replace(agreed=True)


def ask_again(table: Table) -> None:
    """Someone has seated themselves, so a rated rematch is no longer the one that was agreed."""
    if table.rated and table.awaits_rematch_deal:
        table.needs_agreement = True
        table.seats = [seat._replace(agreed=False) for seat in table.seats]


def _start(draft: Draft, by_backend: bool) -> None:
    table = draft.table
    game = table.game.rematch()
    if table.stored:
        _check_room(table)
        table.needs_agreement = not by_backend
    table.game = game
    table.seats = [
        seat._replace(forfeited=False, played_out=False, others_moves=0, agreed=False)
        for seat in table.seats
    ]
    table.earlier, table.host_removed, table.person_moved = (), False, False
    draft.events.append(Rematched())


def _check_room(table: Table) -> None:
    games = table.games_played
    if games >= MOST_GAMES or table.record_bytes >= MOST_RECORD_BYTES:
        message = "This table holds as many games as it can. Create another."
        raise IllegalMove("TOO_MANY_REMATCHES", message, games=games)
