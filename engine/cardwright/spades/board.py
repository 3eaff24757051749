"""The board of Spades, worked out from a view alone."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from cardwright.board import CHOOSE_PASS, TRICKS, TRUMP, Fact, Pile, fact, goal, trick_piles
from cardwright.explanations import Explanation, Sentence
from cardwright.moves import BLIND_NIL, LOOK, Bid
from cardwright.phases import BIDDING, NAMING_TRUMP
from cardwright.views import View

if TYPE_CHECKING:
    from cardwright.spades.view import SpadesView

AUCTION = Sentence("BOARD_AUCTION", "The top bid names trump")
BROKEN = Sentence("BOARD_TRUMP_BROKEN", "Trump is broken")
BID = Sentence("BOARD_BID", "Bid {tricks}")
NIL = Sentence("BOARD_NIL", "Nil")
BLIND = Sentence("BOARD_BLIND_NIL", "Blind nil")
BAGS = Sentence("BOARD_BAGS", "{count:# bag}")
CHOOSE_BID = Sentence("BOARD_CHOOSE_BID", "How many tricks will you take?")
CHOOSE_LOOK = Sentence("BOARD_CHOOSE_LOOK", "Look at your cards, or bid blind nil")
CHOOSE_TRUMP = Sentence("BOARD_CHOOSE_TRUMP", "Name trump")
TO_PARTNER = Sentence("BOARD_PASS_TO_PARTNER", "Pass to your partner")


def parts(view: "View[SpadesView]") -> Iterator[Pile | Fact]:
    table = view.table
    yield from trick_piles(table.trick, table.last_trick, len(view.seats))
    yield fact(TRUMP(suit=table.trump) if table.trump else AUCTION())
    if table.options.must_break_trump and table.trump_broken:
        yield fact(BROKEN())
    yield goal(table.options.target_score, view.hands_to_come)
    if view.seat in view.to_act and (prompt := _prompt(view)):
        yield fact(prompt, view.seat, kind="prompt")
    if view.pass_count:
        yield fact(TO_PARTNER(), view.seat, move="pass")
    for number, seat in enumerate(table.seats):
        if seat.bid:
            yield fact(_bid(seat.bid), number)
        if table.trick or table.last_trick:
            yield fact(TRICKS(count=seat.tricks), number)
        if bags := view.seats[number].bags:
            yield fact(BAGS(count=bags), number)


def _prompt(view: "View[SpadesView]") -> Explanation | None:
    if view.pass_count:
        return CHOOSE_PASS(count=view.pass_count)
    if BLIND_NIL in view.legal_moves:
        return CHOOSE_LOOK()
    if view.phase is BIDDING and LOOK not in view.legal_moves:
        return CHOOSE_BID()
    return CHOOSE_TRUMP() if view.phase is NAMING_TRUMP else None


def _bid(bid: Bid) -> Explanation:
    if bid.tricks:
        return BID(tricks=bid.tricks)
    return BLIND() if bid.blind else NIL()
