"""A bot named on the command line: one of our levels, or an author's own function."""

import os
import pkgutil
import sys
import time
from functools import partial
from typing import Any

import click

from cardwright import LEVELS, Move, Suggestion, View, suggest
from cardwright.advice.arena import Choose
from cardwright.errors import either


class Entrant:
    """Plays a seat, and counts its moves and their CPU."""

    def __init__(self, name: str, choose: Choose) -> None:
        self.name, self._choose = name, choose
        self.moves = self.nanoseconds = 0

    def __call__(self, view: View[Any]) -> Move | str:
        started = time.process_time_ns()
        chosen = self._choose(view)
        self.nanoseconds += time.process_time_ns() - started
        self.moves += 1
        return chosen.move if isinstance(chosen, Suggestion) else chosen


class BotName(click.ParamType[tuple[str, Choose]]):
    name = "bot"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if value in LEVELS:
            return value, partial(suggest, level=value)
        if ":" not in value:
            self.fail(f"{value!r} is not {either([*LEVELS, 'module:function'])}.", param, ctx)
        sys.path.append(os.curdir)  # where an author's own module is, as for `python -m`
        try:
            choose = pkgutil.resolve_name(value)
        except (ImportError, AttributeError, ValueError) as error:
            self.fail(f"Cannot load {value!r}: {error}.", param, ctx)
        if not callable(choose):
            self.fail(f"{value!r} is not a function.", param, ctx)
        return value, choose
