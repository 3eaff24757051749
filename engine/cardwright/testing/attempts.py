"""Moves for a random player to try, and whether a view offers them."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any, cast

from cardwright.cards import JOKER, PACK, RANKS, SUITS
from cardwright.core.move_text import parse_move
from cardwright.errors import BadInput
from cardwright.game import Game
from cardwright.moves import Action, Move, Pass, Play
from cardwright.testing.ledger import expect
from cardwright.views import View

_ADDITIONS = ["rank=7", "rank=4", "suit=H", "suit=S", "any", "target=0", "target=1", "makao"]
_WORDS = "draw,end,makao,look,nil,blind nil,bid -1,bid 13,bid 14,trump H".split(",")  # noqa: SIM905


def is_offered(view: View[Any], move: Move) -> bool:
    """Whether a view promises a move: listed, or a pass, a set or a play with a call added."""
    if move in view.legal_moves:
        return True
    if not isinstance(move, Play | Pass) or not Counter(move.cards) <= Counter(view.hand):
        return False
    if isinstance(move, Pass):
        return 0 < view.pass_count == len(move.cards)
    board = view.board
    if move.call and not _may_call(view):
        return False
    first = replace(move, cards=move.cards[:1], stand_ins=move.stand_ins[:1], call=False)
    if len(move.cards) == 1:
        return first in view.legal_moves
    if move.demand and move.demand not in dict(board.set_endings).get(move.faces[-1], ()):
        return False
    groups = board.joker_sets if move.stand_ins else view.sets
    stand_in = {play.cards[0] for play in view.legal_moves if getattr(play, "stand_ins", ())}  # type: ignore[attr-defined]
    return (
        replace(first, demand=None) in view.legal_moves
        and any(set(move.faces) <= set(group) for group in groups)
        and all(
            card in stand_in for card, face in zip(move.cards, move.stand_ins, strict=False) if face
        )
    )


def _may_call(view: View[Any]) -> bool:
    return any(fact.move == "makao" for fact in view.board.facts)


def attempts(game: Game, view: View[Any], rng: Random) -> list[Move]:
    """Moves that a seat might try, most of them near misses."""
    tries = [*rng.sample(_WORDS, 4), *rng.sample(PACK, 2)]
    tries.append(f"catch {rng.randrange(len(view.seats))}")
    hand = view.hand or PACK
    for card in rng.sample(hand, min(len(hand), 5)):
        tries += [card, f"{card} {rng.choice(_ADDITIONS)}"]
    tries += [f"{rng.choice(hand)}={rng.choice(PACK)}", " ".join(rng.choices(hand, k=2))]
    tries += ["pass " + " ".join(rng.choices(hand, k=count)) for count in (2, 3)]
    actions = [move for move in view.legal_moves if isinstance(move, Action) and move.args]
    changed = [_changed(action, rng) for action in rng.choices(actions, k=5)] if actions else []
    moves = []
    for text in tries:
        with suppress(BadInput):  # a game may read such a word in its own way
            moves.append(game.read_move(text))
    return [*moves, *changed, *sets_to_try(view, rng)]


def _changed(action: Action, rng: Random) -> Action:
    """With another value in one place."""
    values: dict[str, Any] = dict(rank=RANKS, suit=SUITS, card=PACK, cards=[(c,) for c in PACK])
    args, place = list(action.args), rng.randrange(len(action.args))
    args[place] = rng.choice(values.get(action.kinds[place], range(-1, 12)))
    return replace(action, args=tuple(args))


def sets_to_try(view: View[Any], rng: Random) -> list[Play]:
    """Held cards of one rank in some order, maybe with a joker as one more."""
    tries = []
    jokers = [card for card in view.hand if card.rank == JOKER]
    for rank in RANKS:
        group: list[str] = [card for card in view.hand if card.rank == rank]
        if group and jokers and rng.random() < 0.5:
            group.append(f"{rng.choice(jokers)}={rank}{rng.choice(SUITS)}")
        if len(group) > 1:
            laid = " ".join(rng.sample(group, rng.randint(2, len(group))))
            tries.append(parse_move(f"{laid} {rng.choice(['', '', '', *_ADDITIONS[::2]])}"))
    return cast(list[Play], tries)


def choose(game: Game, rng: Random) -> tuple[int, Move]:
    """A seat and its move. It mostly plays when it can, so that hands end."""
    seat = rng.randrange(game.players)
    if not (rng.random() < 0.5 and game.legal_moves(seat)):
        seat = rng.choice(game.to_act)
    view = game.view(seat, history=False)
    moves = view.legal_moves
    if not moves:
        expect(view.pass_count, f"seat {seat} is waited for, but has no move")
        return seat, Pass(tuple(rng.sample(view.hand, view.pass_count)))
    plays = [move for move in moves if isinstance(move, Play)]
    move = rng.choice(plays if plays and rng.random() < 0.9 else moves)
    if isinstance(move, Play) and _may_call(view) and rng.random() < 0.4:  # such a game has sets
        sets = [found for found in sets_to_try(view, rng) if is_offered(view, found)]
        move = replace(rng.choice(sets or [move]), call=rng.random() < 0.5)
    return seat, move
