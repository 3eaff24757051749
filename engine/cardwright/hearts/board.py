"""The board of Hearts, worked out from a view alone."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from cardwright.board import CHOOSE_PASS, TRICKS, Fact, Pile, fact, goal, pile, trick_piles
from cardwright.explanations import Sentence
from cardwright.hearts.passing import ACROSS, LEFT, NO_PASS, RIGHT
from cardwright.phases import PASSING
from cardwright.views import View

if TYPE_CHECKING:
    from cardwright.hearts.view import HeartsView

PASSES = {
    NO_PASS: Sentence("BOARD_HOLD", "No passing"),
    LEFT: Sentence("BOARD_TO_LEFT", "Pass left"),
    RIGHT: Sentence("BOARD_TO_RIGHT", "Pass right"),
    ACROSS: Sentence("BOARD_TO_OPPOSITE", "Pass across"),
}
BROKEN = Sentence("BOARD_HEARTS_BROKEN", "Hearts are broken")
TAKEN = Sentence("BOARD_TAKEN", "Taken")
POINTS = Sentence("BOARD_POINTS", "{points:# point}")
MOON = Sentence("BOARD_MOON", "Shot the moon")


def parts(view: "View[HeartsView]") -> Iterator[Pile | Fact]:
    table, passing = view.table, view.phase is PASSING
    yield from trick_piles(table.trick, table.last_trick, len(view.seats))
    if passing or (view.to_act and table.pass_direction is NO_PASS):
        yield fact(PASSES[table.pass_direction]())
    if table.hearts_broken:
        yield fact(BROKEN())
    yield goal(table.options.target_score, view.hands_to_come)
    if view.pass_count:
        yield fact(CHOOSE_PASS(count=view.pass_count), view.seat, kind="prompt")
        yield fact(PASSES[table.pass_direction](), view.seat, move="pass")
    for number, seat in enumerate(table.seats):
        if table.trick or table.last_trick:
            yield fact(TRICKS(count=seat.tricks), number)
        if seat.taken:
            yield fact(POINTS(points=seat.card_points), number, kind="alert")
            yield pile(TAKEN(), seat.taken, number, face_up=True)
        if number == table.moon_shooter:
            yield fact(MOON(), number, kind="alert")
