"""A table's view, printed for one seat: the engine's fields, and the service's own."""

import math
import time
from functools import cache, lru_cache, partial
from operator import attrgetter

from cardwright import RULESETS, Phase
from cardwright.board import Board
from cardwright.core.options import OptionValue
from cardwright.core.view_builder import CommonPart, OwnPart
from cardwright.game import common_view, own_view
from cardwright.views import SeatView
from cardwright_api.v1 import board_pb2, view_pb2
from cardwright_service.tables.phases import own_phase, shared_phase
from cardwright_service.tables.table import Seat, Table
from cardwright_service.wire.by_name import Print, given, printer
from cardwright_service.wire.events import events_printer
from cardwright_service.wire.formats import Format
from cardwright_service.wire.matching import TABLE_SETTINGS, TABLE_VIEW_TYPES, TYPED_FIELDS

_VIEW, _SEAT = view_pb2.View.DESCRIPTOR, view_pb2.SeatView.DESCRIPTOR
_settings_of = attrgetter(*TABLE_SETTINGS)


class ViewPrinter:
    """For one ruleset, in one format."""

    def __init__(self, form: Format, ruleset: str) -> None:
        self._form = form
        self._common = printer(form, _VIEW, CommonPart, but=("seats", "phase"))
        self._own = printer(form, _VIEW, OwnPart)
        self._typed = _typed_printer(form, TYPED_FIELDS.get(ruleset))
        self._board = printer(form, board_pb2.Board.DESCRIPTOR, Board)
        self._in_board = form.enclosing(_VIEW.fields_by_name["board"])
        self._options = lru_cache(256)(partial(_options, form))
        self._option_names = [option.name for option in RULESETS[ruleset].options]
        self._shown = lru_cache(1024)(printer(form, _SEAT, SeatView))
        self._in_seats = form.enclosing(_VIEW.fields_by_name["seats"])
        self._history = events_printer(form, _VIEW.fields_by_name["history"])
        self._no_history = self._history(())
        self._cached_common = lru_cache(256)(lambda table, _: self._common_members(table))

    def members(self, table: Table, seat: int | None, has_history: bool, has_board: bool) -> bytes:
        own = own_view(table.game, seat)
        view = [
            self._cached_common(table, table.version),
            self._own(own),
            self._history(table.game.view(seat).history) if has_history else self._no_history,
        ]
        if self._typed:
            view.append(self._typed(own.table))
            if has_board or table.board:
                view.append(self._for_any_screen(table.game.view(seat, history=False).board, own))
        else:
            view.append(self._for_any_screen(own.table.board, own))
        if table.turn_seconds or table.patience_seconds or table.deadline:
            view.append(given(self._form, _VIEW, server_time=round(time.time() * 1000)))
        return b"".join(view)

    def _for_any_screen(self, board: Board, own: OwnPart) -> bytes:
        options = [(name, getattr(own.table.options, name)) for name in self._option_names]
        in_force = tuple([(name, value) for name, value in options if value is not None])
        return self._in_board([self._board(board)]) + self._options(in_force)

    def _common_members(self, table: Table) -> bytes:
        """What the mover and every watcher are shown alike. Times go in milliseconds."""
        form, common = self._form, common_view(table.game)
        seats = [
            self._shown(shown)
            + _sitter(form, table.seats[seat], table.has_key(seat), table.has_person(seat))
            for seat, shown in enumerate(common.seats)
        ]
        added = _settings(form, common.phase, _settings_of(table))
        if table.last_result:
            added += given(form, _VIEW, last_result=table.last_result)
        if deadline := table.clock_deadline():
            added += given(form, _VIEW, deadline=round(deadline * 1000))
        for seat in table.waits if table.patience_seconds else ():
            if milliseconds := math.ceil(table.patience_deadline(seat) * 1000):
                seats[seat] += given(form, _SEAT, patience_deadline=milliseconds)
        return self._common(common) + self._in_seats(seats) + added


view_printer = cache(ViewPrinter)


def _typed_printer(form: Format, name: str | None) -> Print | None:
    """For the game's own part of a view, if it has a message."""
    if name is None:
        return None
    field = _VIEW.fields_by_name[name]
    members, enclose = (
        printer(form, field.message_type, TABLE_VIEW_TYPES[name]),
        form.enclosing(field),
    )
    return lambda table_view: enclose([members(table_view)])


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
        agreed=sitter.agreed,
    )


@lru_cache(maxsize=256)
def _settings(form: Format, phase: Phase, values: tuple[object, ...]) -> bytes:
    settings = dict(zip(TABLE_SETTINGS, values, strict=True))
    return given(form, _VIEW, phase=shared_phase(phase), own_phase=own_phase(phase), **settings)


def _options(form: Format, in_force: tuple[tuple[str, OptionValue], ...]) -> bytes:
    """Cached for each ruleset apart, because one's 1 equals another's True."""
    field = _VIEW.fields_by_name["options"]
    view = view_pb2.View()
    view.options.SetInParent()
    view.options.update(dict(in_force))
    return form.joining(field)([form.item(view, field)])
