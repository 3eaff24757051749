"""Draws the table and reads lines. It only ever appends, so a pipe gets the same game."""

import codecs
import contextlib
import io
import sys
from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Any

from rich import box
from rich.console import Console, Group, RenderableType
from rich.markup import escape
from rich.panel import Panel
from rich.table import Table

from cardwright import RULESETS, Rule, Score, View
from cardwright.cards import RANKS, SUITS, Card, Cards
from cardwright_service.cli.terminal.boards import hand_line, seat_rows, table_lines
from cardwright_service.cli.terminal.choices import offer
from cardwright_service.cli.terminal.words import SUIT_SYMBOLS, card, name, said

_SUIT_LETTERS = {symbol: letter for letter, symbol in SUIT_SYMBOLS.items()}


class Screen:
    def __init__(self) -> None:
        _tolerate_any_encoding()
        self._console = Console(highlight=False, emoji=False)
        self.interactive = sys.stdin.isatty() and sys.stdout.isatty()
        if self.interactive:
            with contextlib.suppress(ImportError):
                import readline  # noqa: F401  (importing it gives `input` editing and history)

    def say(self, *parts: RenderableType) -> None:
        self._console.print(*parts)

    def ask(self, prompt: str) -> str:
        """A line from the player. Raises EOFError when there are no more."""
        line = " ".join(input(prompt).split())
        if not self.interactive:
            self.say(escape(line))
        return line

    def heading(self, title: str) -> None:
        self._console.rule(f"[bold]{title}[/]", style="green")

    def list(self, rows: Iterable[Sequence[str]]) -> None:
        grid = Table.grid(padding=(0, 2))
        grid.add_column(style="cyan", no_wrap=True)
        for row in rows:
            grid.add_row(*row)
        self.say(grid)

    def show_turn(self, view: View[Any]) -> None:
        table = Group(seat_rows(view), "", *table_lines(view), "", hand_line(view))
        title = f"{escape(RULESETS[view.ruleset].name)}, hand {view.hands_played + 1}"
        self.say(Panel(table, title=title, title_align="left", border_style="green", expand=False))
        for line in offer(view):
            self.say(line)

    def show_ending(self, view: View[Any]) -> None:
        self.heading(f"After hand {view.hands_played}")
        self.say(seat_rows(view))
        self.list(
            (_side(line.side, view), f"{line.points:+}", said(line.text))
            for line in view.score_lines
        )

    def show_rules(self, rules: Iterable[Rule]) -> None:
        self.list(
            (_about(rule.cards) or ("" if place else topic.capitalize()), escape(rule.text))
            for topic, group in groupby(rules, attrgetter("topic"))
            for place, rule in enumerate(group)
        )

    def show_score(self, score: Score, view: View[Any]) -> None:
        sheet = Table("", box=box.SIMPLE_HEAD)
        for seat in range(len(view.seats)):
            sheet.add_column(name(seat).capitalize(), justify="right")
        # A game that keeps no score has only places to show.
        if view.board.keeps_score or not score.places:
            for number, points in enumerate(score.hands, 1):
                sheet.add_row(f"Hand {number}", *map(str, points))
            sheet.add_row("Total", *map(str, score.totals), style="bold")
        if any(score.bags):
            sheet.add_row("Bags", *map(str, score.bags))
        if score.places:
            sheet.add_row("Place", *map(str, score.places), style="bold")
        self.say(sheet)


def _about(named: Cards) -> str:
    """The cards that a rule is about, with all four of a rank or all of a suit as one word."""

    def word(held: Card) -> str:
        if sum(other.suit == held.suit for other in named) == len(RANKS):
            return SUIT_SYMBOLS[held.suit]
        if sum(other.rank == held.rank for other in named) == len(SUITS):
            return held.rank.replace("T", "10")
        return card(held)

    return " ".join(dict.fromkeys(map(word, named)))


def _side(side: int, view: View[Any]) -> str:
    seats = [name(seat) for seat, shown in enumerate(view.seats) if shown.side == side]
    return " and ".join(seats).capitalize()


def _tolerate_any_encoding() -> None:
    """Where the output has no suit symbols, they become their letters."""
    codecs.register_error("suit_letters", _suit_letter)
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "suit_letters")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def _suit_letter(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return _SUIT_LETTERS.get(error.object[error.start], "?"), error.start + 1
