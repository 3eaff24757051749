"""A table's view, printed for one seat: the engine's fields, and the service's own."""

import math
import time
from functools import cache, lru_cache

from cardwright import RULESETS
from cardwright.core.view_builder import CommonPart, OwnPart
from cardwright.game import common_view, own_view
from cardwright.views import SeatView
from cardwright_api.v1 import view_pb2
from cardwright_service.tables.table import Seat, Table
from cardwright_service.wire.by_name import given, printer
from cardwright_service.wire.events import events_printer
from cardwright_service.wire.formats import Format
from cardwright_service.wire.matching import TABLE_VIEW_TYPES

_VIEW, _SEAT = view_pb2.View.DESCRIPTOR, view_pb2.SeatView.DESCRIPTOR


class ViewPrinter:
    """For one ruleset, in one format."""

    def __init__(self, form: Format, ruleset: str) -> None:
        game = _VIEW.fields_by_name[RULESETS[ruleset].game]
        self._form = form
        self._common = printer(form, _VIEW, CommonPart, but="seats")
        self._own = printer(form, _VIEW, OwnPart)
        self._table = printer(form, game.message_type, TABLE_VIEW_TYPES[game.name])
        self._in_table = form.enclosing(game)
        self._shown = lru_cache(1024)(printer(form, _SEAT, SeatView))
        self._in_seats = form.enclosing(_VIEW.fields_by_name["seats"])
        self._history = events_printer(form, _VIEW.fields_by_name["history"])
        self._no_history = self._history(())

    def members(self, table: Table, seat: int | None, has_history: bool) -> bytes:
        if self not in table.common_views:
            table.common_views[self] = self._common_members(table)
        own = own_view(table.game, seat)
        view = [
            table.common_views[self],
            self._own(own),
            self._in_table([self._table(own.table)]),
            self._history(table.game.view(seat).history) if has_history else self._no_history,
        ]
        if table.turn_seconds or table.patience_seconds:
            view.append(given(self._form, _VIEW, server_time=round(time.time() * 1000)))
        return b"".join(view)

    def _common_members(self, table: Table) -> bytes:
        """What the mover and every watcher are shown alike. Times go in milliseconds."""
        form, common = self._form, common_view(table.game)
        seats = [
            self._shown(shown)
            + _sitter(form, table.seats[seat], table.has_key(seat), table.has_person(seat))
            for seat, shown in enumerate(common.seats)
        ]
        added = _settings(form, table.hints, table.turn_seconds, table.patience_seconds)
        if table.last_result:
            added += given(form, _VIEW, last_result=table.last_result)
        if deadline := table.clock_deadline():
            added += given(form, _VIEW, deadline=round(deadline * 1000))
        for seat in table.waits if table.patience_seconds else ():
            milliseconds = math.ceil(table.patience_deadline(seat) * 1000)
            seats[seat] += given(form, _SEAT, patience_deadline=milliseconds)
        return self._common(common) + self._in_seats(seats) + added


view_printer = cache(ViewPrinter)


@lru_cache(maxsize=8192)
def _sitter(form: Format, sitter: Seat, has_key: bool, held: bool) -> bytes:
    return given(
        form,
        _SEAT,
        name=sitter.name,
        bot=sitter.bot,
        player_id=sitter.player_id,
        open=not (has_key or sitter.bot),
        left=sitter.left,
        held=held,
    )


@lru_cache(maxsize=256)
def _settings(form: Format, hints: bool, turn_seconds: int, patience_seconds: int) -> bytes:
    return given(
        form, _VIEW, hints=hints, turn_seconds=turn_seconds, patience_seconds=patience_seconds
    )
