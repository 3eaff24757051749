"""Where a seat's hand was lost: each choice against the best that it could have found then."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from cardwright.advice.suggesting import bot_for
from cardwright.advice.verdicts import verdict_on
from cardwright.bots import search
from cardwright.explanations import Values
from cardwright.json_data import fields_to_json
from cardwright.moves import Call, Catch, Move, Play
from cardwright.phases import PLAYING
from cardwright.records.replaying import Record, Step, replay
from cardwright.views import View

_ALLOWANCES = 3  # few choices are in enough doubt to use all of one


class ReviewedChoice(NamedTuple):
    hand: int  # as in a `Step`
    number: int
    move: Move
    best: Move  # the move itself, unless another is clearly better
    loss: float  # about this many in a hundred of the chance to win the game; 0 if no mistake
    reason: str  # why `best` is right, as in a `Suggestion`
    explanation: str
    values: Values

    def to_dict(self) -> dict[str, Any]:
        return fields_to_json(self)


def review(record: Record, seat: int) -> list[ReviewedChoice]:
    """Judge each real choice of a seat by what it could know then. The result never varies."""
    return list(judge(choices_of(replay(record), seat)))


def choices_of(steps: Iterable[Step], seat: int) -> list[Step]:
    """The seat's steps at which it could have made another move.

    A call that comes straight after a play counts as made with it.
    """
    choices: list[Step] = []
    for step in steps:
        step.game.check_seat(seat)
        if step.seat == seat and isinstance(step.move, Call) and choices:
            last = choices[-1]
            follows = (last.hand, last.number + 1) == (step.hand, step.number)
            if follows and isinstance(last.move, Play):
                choices[-1] = last._replace(move=replace(last.move, call=True))
        elif step.seat == seat and not isinstance(step.move, Call | Catch):
            view = _view_at(step, history=False)
            if view.pass_count or view.sets or len(view.legal_moves) > 1:
                choices.append(step)
    return choices


def judge(choices: Iterable[Step]) -> Iterator[ReviewedChoice]:
    for step in choices:
        yield _judged(step, 2 * search.PLAYOUTS_PER_MOVE)[0]


def judge_within(choices: Sequence[Step], playouts: int) -> list[ReviewedChoice]:
    """A usual hand takes about `playouts` in all. At twice that, its earliest plays are left out.

    A choice's allowance is fixed, so that no verdict depends on another move.
    """
    allowance = min(playouts // _ALLOWANCES, 2 * search.PLAYOUTS_PER_MOVE)
    judged, spent = [], 0
    for step in sorted(choices, key=lambda step: (step.game.phase is PLAYING, -step.number)):
        choice, cost = _judged(step, allowance)
        judged.append(choice)
        spent += max(cost, 1)
        if spent + allowance > 2 * playouts:
            break
    return sorted(judged, key=lambda choice: choice.number)


def _judged(step: Step, playouts: int) -> tuple[ReviewedChoice, int]:
    view = _view_at(step)
    best, loss, why, spent = verdict_on(step.move, bot_for(view).lookahead(view), playouts)
    choice = (step.hand, step.number, step.move, best, loss, why.code, why.text, why.values)
    return ReviewedChoice(*choice), spent


def _view_at(step: Step, history: bool = True) -> View[Any]:
    """Without a call or a catch, which is no alternative to taking the turn."""
    view = step.game.view(step.seat, history=history)
    moves = [move for move in view.legal_moves if not isinstance(move, Call | Catch)]
    return view._replace(legal_moves=tuple(moves))
