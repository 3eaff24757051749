"""The moves open to the player: how they are offered, and the short ways to type them."""

import math
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from cardwright import BadInput, Card, Game, Move, Phase, View
from cardwright.errors import either
from cardwright.moves import BLIND_NIL, CALL, DRAW, END, LOOK, Action, Bid, Play
from cardwright_service.cli.terminal.words import card, cards, count, said, with_cards


def plays_by_card(view: View[Any]) -> dict[Card, list[Play]]:
    plays = defaultdict(list)
    for move in view.legal_moves:
        if isinstance(move, Play):
            plays[move.cards[0]].append(move)
    return plays


def offer(view: View[Any]) -> Iterator[str]:
    """Lines that list the legal moves. A joker alone can have a hundred, so they are folded."""
    if view.pass_count:
        yield f"Your move: pass {count(view.pass_count, 'card')}"
        return
    plays = plays_by_card(view)
    bids = [move for move in view.legal_moves if isinstance(move, Bid) and move.tricks]
    choices = [f"play {cards(plays)}"] if plays else []
    others = [move for move in view.legal_moves if not isinstance(move, Play | Action)]
    choices += [str(move) for move in others if move not in bids]
    choices += _folded([move for move in view.legal_moves if isinstance(move, Action)])
    if bids:
        choices.append(str(bids[0]) + (f" to {bids[-1].tricks}" if len(bids) > 1 else ""))
    yield f"Your move: {either(choices)}"
    for fact in view.board.facts:
        if fact.move != str(CALL) and fact.move in map(str, view.legal_moves):
            yield f"[dim]  {fact.move}:[/] {said(fact.text)}"
    for held, ways in plays.items():
        yield from _additions(held, ways)
    for group in view.sets:
        yield f"[dim]  These may go together as a set:[/] {cards(group)}"


def _folded(actions: list[Action]) -> Iterator[str]:
    """A game's own moves. Those of a verb fold into "ask 1|2 5|K" if every mix is legal."""
    for verb, kinds in dict.fromkeys((action.verb, action.kinds) for action in actions):
        moves = [action for action in actions if (action.verb, action.kinds) == (verb, kinds)]
        places = [dict.fromkeys(args) for args in zip(*(move.args for move in moves), strict=True)]
        if math.prod(map(len, places)) == len(moves) and "cards" not in kinds:
            yield with_cards(" ".join([verb, *("|".join(map(str, args)) for args in places)]))
        else:
            yield from map(with_cards, moves)


def _additions(held: Card, ways: list[Play]) -> Iterator[str]:
    if ways[0].stand_ins:
        yield f"[dim]  {card(held)} stands for a card that fits, as in[/] {with_cards(ways[0])}"
    elif added := [words for way in ways if (words := str(way).partition(" ")[2])]:
        verb = "may add" if Play((held,)) in ways else "needs"
        yield f"[dim]  {card(held)} {verb} one of:[/] {'  '.join(added)}"


def examples(view: View[Any]) -> dict[str, str]:
    """How to type each kind of move that is open, and what it does."""
    moves = view.legal_moves
    plays = [move for move in moves if isinstance(move, Play)]
    calls = any(fact.move == str(CALL) for fact in view.board.facts)
    rows = [
        (plays, "qs, 10h", "play a card"),
        (view.pass_count, "qs ks 10h", "pass these cards"),
        (view.sets, "3h 3s", "play a set; the last card ends on top"),
        (any(p.demand for p in plays), "js rank=7, as suit=h, as any", "play with a demand"),
        (any(p.stand_ins for p in plays), "xb=2h", "play a joker (XB is black, XR red) as a card"),
        (any(p.target is not None for p in plays), "qc target=2", "aim a card at a seat"),
        (calls, "7h makao", "play your last card but one, and call"),
        (LOOK in moves, "look", "pick up a face-down hand"),
        (BLIND_NIL in moves, "blind nil", "bid nil without looking"),
        (DRAW in moves, "draw", "draw from the stock"),
        (END in moves, "end", "end your turn"),
    ]
    shown = {typed: does for is_open, typed, does in rows if is_open}
    for action in {move.verb: move for move in moves if isinstance(move, Action)}.values():
        shown[str(action).lower()] = " ".join([action.verb, *map(str.upper, action.kinds)])
    if short := _short_forms(view):
        shown[str(short[0]).partition(" ")[2].lower()] = f"short for {short[0]}"
    return shown


def read_move(text: str, view: View[Any], game: Game) -> Move:
    """A move's text, in which the verb may be left out if only one would do."""
    text = text.replace(",", " ")
    if view.pass_count and not text.lower().startswith("pass"):
        return game.read_move(f"pass {text}")
    if short := _short_forms(view):
        with suppress(BadInput):
            return game.read_move(f"{str(short[0]).split()[0]} {text}")
    if view.phase is Phase.BIDDING and text.isdecimal():
        return game.read_move(f"bid {text}")
    if text.lower().startswith("play "):
        with suppress(BadInput):  # a package may have a verb of that name
            return game.read_move(text)
        text = text[len("play ") :]
    return game.read_move(text)


def _short_forms(view: View[Any]) -> list[Move]:
    """The moves that are a verb and more, if they share the verb and no card can be played."""
    moves = [move for move in view.legal_moves if " " in str(move) and move != BLIND_NIL]
    verbs = {str(move).split()[0] for move in moves}
    return moves if len(verbs) == 1 and not plays_by_card(view) else []
