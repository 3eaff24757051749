"""What each game adds to the table. A game with no board here is still playable."""

from collections.abc import Iterator
from functools import singledispatch
from typing import Any, NamedTuple

from cardwright import Phase, View
from cardwright.cards import SUIT_NAMES, Cards
from cardwright.core.tricks import Trick
from cardwright.events import Pending
from cardwright.hearts.view import HeartsView
from cardwright.makao.view import MakaoSeat, MakaoView
from cardwright.spades.view import SpadesView
from cardwright_service.cli.terminal import words
from cardwright_service.cli.terminal.words import card, cards, count

Column = list[object]  # a cell for each seat


class Board(NamedTuple):
    columns: dict[str, Column]  # by heading; one with only empty cells is not shown
    facts: list[str]
    examples: dict[str, str]  # moves as typed, and what they do
    trumps: Cards = ()  # shown as one suit


@singledispatch
def board_of(table: object, view: View[Any]) -> Board:
    return Board({"Cards": [seat.card_count for seat in view.seats]}, [], {})


@board_of.register
def _hearts(table: HeartsView, view: View[Any]) -> Board:
    players = len(view.seats)
    columns: dict[str, Column] = {
        "Plays": _trick_column(table.trick, players),
        "Tricks": [seat.tricks for seat in table.seats],
        "Points": [seat.card_points for seat in table.seats],
        "Total": [seat.total for seat in view.seats],
        "Taken": [cards(seat.taken) for seat in table.seats],
        "": ["shot the moon" if seat == table.moon_shooter else "" for seat in range(players)],
    }
    if view.phase is Phase.PASSING:
        facts = [f"Cards are passed {table.pass_direction}."]
    else:
        facts = [f"Hearts are {'broken' if table.hearts_broken else 'not broken'}."]
    facts.append(f"The game ends at {table.options.target_score}; the lowest total wins.")
    return Board(columns, facts, {"qs": "play a card", "qs ks 10h": "pass three cards"})


@board_of.register
def _spades(table: SpadesView, view: View[Any]) -> Board:
    columns: dict[str, Column] = {
        "Plays": _trick_column(table.trick, len(view.seats)),
        "Bid": [str(seat.bid or "").removeprefix("bid ") for seat in table.seats],
        "Tricks": [seat.tricks for seat in table.seats],
        "Total": [seat.total for seat in view.seats],
        "Bags": [seat.bags or "" for seat in view.seats],
    }
    trump = f"Trump is {SUIT_NAMES[table.trump]}" if table.trump else "The top bid names trump"
    if table.options.must_break_trump and not table.trump_broken:
        trump += ", not yet broken"
    examples = {
        "qs": "play a card",
        "4, nil": "bid",
        "as ks": "pass two cards to your partner, in a nil exchange",
        "look": "pick up a face-down hand",
        "blind nil": "bid nil without looking",
        "h": "name trump, after winning an auction",
    }
    facts = [f"{trump}.", f"The game ends at {table.options.target_score}."]
    return Board(columns, facts, examples, table.trumps)


@board_of.register
def _makao(table: MakaoView, view: View[Any]) -> Board:
    scored = table.options.target_score is not None
    columns: dict[str, Column] = {
        "Cards": [seat.card_count for seat in view.seats],
        "Total": [seat.total if scored else "" for seat in view.seats],
        "Holds": [cards(seat.cards) for seat in view.seats],
        "": [_standing(seat) for seat in table.seats],
    }
    examples = {
        "7h": "play a card",
        "3h 3s": "play a set; the last card ends on top",
        "js rank=7, as suit=h, as any": "play with a demand",
        "xb=2h": "play a joker (XB is black, XR red) as a card",
        "qc target=2": "turn a war on a seat",
        "7h makao": "play your last card but one, and call",
        "draw": "draw a card, or take an attack",
        "end": "accept a skip, add no 4, or keep a drawn card",
    }
    return Board(columns, list(_makao_facts(table)), examples)


def _trick_column(trick: Trick | None, players: int) -> Column:
    column: Column = [""] * players
    if trick:
        for step, played in enumerate(trick.cards):
            column[(trick.leader + step) % players] = card(played) + ("" if step else " led")
    return column


def _standing(seat: MakaoSeat) -> str:
    if seat.out_place:
        return f"out in place {seat.out_place}"
    notes = ["Makao!"] if seat.called else []
    if seat.turns_owed:
        notes.append(f"misses {count(seat.turns_owed, 'turn')}")
    return ", ".join(notes)


def _makao_facts(table: MakaoView) -> Iterator[str]:
    direction = "down" if table.clockwise else "up"
    yield f"Play goes {direction} the list. The stock has {count(table.stock_count, 'card')}."
    if table.face:
        demanded = f" The demand is {words.demand(table.demand)}." if table.demand else ""
        yield f"[bold]Play on {card(table.face)}.{demanded}[/]"
    warnings = {
        Pending.ATTACK: f"You are attacked: answer, or draw {count(table.amount, 'card')}.",
        Pending.SKIP: f"Add a 4, or end and miss {count(table.amount, 'turn')}.",
        Pending.FOURS: f"This round of fours stands at {table.amount}: add to it, or end.",
        Pending.CHAIN: "Go on with that suit or another 5, or draw.",
    }
    if table.drawn:
        yield f"[yellow]Play the {card(table.drawn)} that you drew, or end and keep it.[/]"
    elif table.pending in warnings:
        yield f"[yellow]{warnings[table.pending]}[/]"
    if table.on_draw and table.pending is Pending.NONE and table.demand:
        yield table.on_draw.text
    if table.extra_turns:
        yield f"You have {count(table.extra_turns, 'more turn')} after this one."
