"""The moves open to the player: how they are offered, and the short ways to type them."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from cardwright import Card, Move, Phase, View, parse_move
from cardwright.errors import either
from cardwright.moves import Bid, Play
from cardwright_service.cli.terminal.words import card, cards, count, with_cards


def plays_by_card(view: View[Any]) -> dict[Card, list[Play]]:
    plays = defaultdict(list)
    for move in view.legal_moves:
        if isinstance(move, Play):
            plays[move.cards[0]].append(move)
    return plays


def offer(view: View[Any]) -> Iterator[str]:
    """Lines that list the legal moves. A joker alone can have a hundred, so they are folded."""
    if view.pass_count:
        yield f"Choose {count(view.pass_count, 'card')} to pass."
        return
    plays = plays_by_card(view)
    bids = [move for move in view.legal_moves if isinstance(move, Bid) and move.tricks]
    choices = [f"play {cards(plays)}"] if plays else []
    choices += [str(move) for move in view.legal_moves if not (move in bids or type(move) is Play)]
    if bids:
        choices.append(str(bids[0]) + (f" to {bids[-1].tricks}" if len(bids) > 1 else ""))
    yield f"Your move: {either(choices)}"
    for held, ways in plays.items():
        yield from _additions(held, ways)
    for group in view.sets:
        yield f"[dim]  These may go together as a set:[/] {cards(group)}"


def _additions(held: Card, ways: list[Play]) -> Iterator[str]:
    if ways[0].stand_ins:
        yield f"[dim]  {card(held)} stands for a card that fits, as in[/] {with_cards(ways[0])}"
    elif added := [words for way in ways if (words := str(way).partition(" ")[2])]:
        verb = "may add" if Play((held,)) in ways else "needs"
        yield f"[dim]  {card(held)} {verb} one of:[/] {'  '.join(added)}"


def read_move(text: str, view: View[Any]) -> Move:
    """A move's text, in which the verb may be left out where the phase implies it."""
    if view.pass_count and not text.lower().startswith("pass"):
        text = f"pass {text}"
    elif view.phase is Phase.BIDDING and text.isdecimal():
        text = f"bid {text}"
    elif view.phase is Phase.NAMING_TRUMP and len(text) == 1:
        text = f"trump {text}"
    elif text.lower().startswith("play "):
        text = text[len("play ") :]
    return parse_move(text.replace(",", " "))
