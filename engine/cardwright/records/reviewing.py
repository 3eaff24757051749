"""Where a seat's hand was lost: each choice against the best that it could have found then."""

import statistics
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from cardwright.bots import search
from cardwright.bots.evaluating import play_out_each
from cardwright.bots.lookahead import Lookahead, Plan
from cardwright.bots.reasons import LOOK_AHEAD
from cardwright.bots.suggesting import bot_for
from cardwright.core.json_data import fields_to_json
from cardwright.explanations import Explanation, Sentence, Values
from cardwright.moves import Call, Catch, Move
from cardwright.records.replaying import Record, Step, replay
from cardwright.views import View

AS_GOOD = Sentence("AS_GOOD", "No other move was clearly better.")
BETTER_MOVE = Sentence(
    "BETTER_MOVE",
    "Over many deals that fit what you had seen, {move:move} did better than {made:move}.",
)
_PLACES = 2  # to which a loss is rounded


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
    """The seat's steps at which it could have made another move."""
    choices = []
    for step in steps:
        step.game.check_seat(seat)
        if step.seat == seat and not isinstance(step.move, Call | Catch):
            view = _view_at(step, history=False)
            if view.pass_count or view.sets or len(view.legal_moves) > 1:
                choices.append(step)
    return choices


def judge(choices: Iterable[Step], playouts: int | None = None) -> Iterator[ReviewedChoice]:
    """With `playouts`, each choice gets about that many, and fewer mistakes are found."""
    in_full = 2 * search.PLAYOUTS_PER_MOVE  # to find the best move, and then to test it
    playouts = min(playouts or in_full, in_full)
    for step in choices:
        view = _view_at(step)
        lookahead = bot_for(view).lookahead(view)
        best, loss, why = step.move, 0.0, AS_GOOD()
        if lookahead:
            best, loss, why = _verdict(lookahead, step.move, max(playouts // 2, 1))
        yield ReviewedChoice(
            step.hand, step.number, step.move, best, loss, why.code, why.text, why.values
        )


def _view_at(step: Step, history: bool = True) -> View[Any]:
    """Without a call or a catch, which is no alternative to taking the turn."""
    view = step.game.view(step.seat, history=history)
    moves = [move for move in view.legal_moves if not isinstance(move, Call | Catch)]
    return view._replace(legal_moves=tuple(moves))


def _verdict(
    lookahead: Lookahead[Any], move: Move, playouts: int
) -> tuple[Move, float, Explanation]:
    best, _ = search.best_candidate(
        lookahead.plans, lookahead.imagine, lookahead.play_out, playouts
    )
    made = lookahead.equivalent(move)
    if best.move == made:
        return move, 0.0, lookahead.explain(best) if made == move else AS_GOOD()
    # On fresh deals, since the luck that made a plan the best would also flatter it.
    own = [plan for plan in lookahead.plans if plan.move == made] or [Plan(made)]
    results = play_out_each(lookahead, [best, *own], playouts)
    better, worse = results[best], max(map(results.__getitem__, own), key=sum)
    loss = round((statistics.fmean(better) - statistics.fmean(worse)) / lookahead.scale, _PLACES)
    if loss and search.is_ahead(better, worse, search.CLEAR_LEAD):
        why = lookahead.explain(best)
        if why.code == LOOK_AHEAD.code:  # that would set it against a move that nobody made
            why = BETTER_MOVE(move=best.move, made=move)
        return best.move, loss, why
    return move, 0.0, AS_GOOD()
