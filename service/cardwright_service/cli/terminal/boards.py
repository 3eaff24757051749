"""A view's board as text: a row for each seat, lines about the table, and the player's hand."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from typing import Any

from rich.table import Table

from cardwright import View
from cardwright.board import Board, Fact, FactKind, Pile, PileKind
from cardwright_service.cli.terminal.choices import plays_by_card
from cardwright_service.cli.terminal.words import YOU, card, cards, count, name, said

_STYLES = {FactKind.INFO: "{}", FactKind.ALERT: "[yellow]{}[/]"}
_TRICKS = (PileKind.TRICK, PileKind.LAST_TRICK)


def seat_rows(view: View[Any]) -> Table:
    """A column with only empty cells is not shown."""
    board, seats = view.board, range(len(view.seats))
    trick = next((pile for pile in board.piles if pile.kind is PileKind.TRICK), None)
    columns = {
        "Plays": [_played(trick, seat) if trick else "" for seat in seats],
        "Cards": ["" if trick else str(seat.card_count) for seat in view.seats],
        "Total": [str(seat.total) if board.keeps_score else "" for seat in view.seats],
        "Holds": [cards(seat.cards) for seat in view.seats],
        "": [", ".join(_notes(board, seat)) for seat in seats],
    }
    shown = {heading: cells for heading, cells in columns.items() if any(cells)}
    rows = Table("", *shown, box=None, pad_edge=False, header_style="dim")
    for seat, *cells in zip(seats, *shown.values(), strict=True):
        rows.add_row(_label(seat, view), *cells, style="bold" if seat == YOU else "")
    return rows


def table_lines(view: View[Any]) -> list[str]:
    board = view.board
    prompts = [fact for fact in _facts(board, YOU) if fact.kind is FactKind.PROMPT]
    return [*_notes(board, None), *(f"[bold]{said(fact.text)}[/]" for fact in prompts)]


def hand_line(view: View[Any]) -> str:
    """By suit, with the trumps as one. The cards that can be played are underlined."""
    if not view.hand:
        return "Your cards are face down." if view.seats[YOU].card_count else "You have no cards."
    trumps, playable = view.board.trumps, plays_by_card(view)
    others = [held for held in view.hand if held not in trumps]
    suits = [list(suit) for _, suit in groupby(others, attrgetter("suit"))]
    suits.append([held for held in reversed(trumps) if held in view.hand])
    lifted, resting = "[bold underline]{}[/]", "{}"
    return "   ".join(
        " ".join((lifted if held in playable else resting).format(card(held)) for held in suit)
        for suit in suits
        if suit
    )


def _label(seat: int, view: View[Any]) -> str:
    partner = seat != YOU and view.seats[seat].side == view.seats[YOU].side
    return name(seat).capitalize() + (" (partner)" if partner else "")


def _played(trick: Pile, seat: int) -> str:
    played = card(trick.cards[trick.played_by.index(seat)]) if seat in trick.played_by else ""
    return f"{played} led" if trick.played_by[:1] == (seat,) else played


def _facts(board: Board, seat: int | None) -> list[Fact]:
    return [fact for fact in board.facts if fact.seat == seat]


def _notes(board: Board, seat: int | None) -> Iterator[str]:
    """The facts and piles at a seat, or on the table."""
    for fact in _facts(board, seat):
        if fact.kind in _STYLES:
            yield _STYLES[fact.kind].format(said(fact.text))
    for pile in board.piles:
        if pile.seat == seat and pile.kind not in _TRICKS:
            yield _pile(pile)


def _pile(pile: Pile) -> str:
    if pile.cards:
        return f"{said(pile.text)}: {cards(pile.cards)}"
    if "count" in pile.values and not pile.count:  # its label says so: "0 books"
        return said(pile.text)
    return f"{said(pile.text)}: {count(pile.count, 'card')}"
