"""The board of Makao, worked out from a view alone."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, cast

from cardwright.board import DISCARDS, Fact, Pile, PileKind, fact, goal, stock_pile
from cardwright.events import Pending
from cardwright.explanations import Explanation, Sentence
from cardwright.moves import Demand, Play
from cardwright.registry import setup_of
from cardwright.views import View

if TYPE_CHECKING:
    from cardwright.makao.view import MakaoView

CLOCKWISE = Sentence("BOARD_CLOCKWISE", "Clockwise")
ANTICLOCKWISE = Sentence("BOARD_ANTICLOCKWISE", "Anticlockwise")
EXTRA_TURNS = Sentence("BOARD_EXTRA_TURNS", "{count:# more turn} after this one")
PLAY_ON = Sentence("BOARD_PLAY_ON", "Play on {card:card}")
STAND_IN = Sentence("BOARD_STAND_IN", "The joker stands for {card:card}")
RANK_DEMANDED = Sentence("BOARD_RANK_DEMANDED", "{rank:ranks} are demanded")
ROUND_DEMANDED = Sentence("BOARD_ROUND_DEMANDED", "{rank:ranks} are demanded for {count:# turn}")
SUIT_DEMANDED = Sentence("BOARD_SUIT_DEMANDED", "{suit:suit} are demanded")
ANY_DEMANDED = Sentence("BOARD_ANY_DEMANDED", "Any card may be played")
PENDING = {
    Pending.ATTACK: Sentence("BOARD_ATTACK", "An attack of {count:# card}"),
    Pending.SKIP: Sentence("BOARD_SKIP", "A skip of {count:# turn}"),
    Pending.FOURS: Sentence("BOARD_FOURS", "A round that stands at {count}"),
    Pending.CHAIN: Sentence("BOARD_CHAIN", "A chain"),
}
ATTACK_BACK = Sentence("BOARD_ATTACK_BACK", "An attack of {count:# card}, backwards")
PROMPTS = {
    Pending.ATTACK: Sentence("BOARD_ANSWER_ATTACK", "Answer the attack, or take it"),
    Pending.SKIP: Sentence("BOARD_ANSWER_SKIP", "Add to the skip, or accept it"),
    Pending.FOURS: Sentence("BOARD_ANSWER_FOURS", "Add to the round, or end your turn"),
    Pending.CHAIN: Sentence("BOARD_ANSWER_CHAIN", "Go on with that suit or rank, or draw"),
}
PLAY_OR_KEEP = Sentence("BOARD_PLAY_OR_KEEP", "Play the card that you drew, or keep it")
DOES_NOT_FIT = Sentence("BOARD_DOES_NOT_FIT", "The card that you drew does not fit")
KEEP_CARD = Sentence("BOARD_KEEP_CARD", "Keep the card")
MISS_TURNS = Sentence("BOARD_MISS_TURNS", "Miss {count:# turn}")
CALL = Sentence("BOARD_MAKAO", "Makao!")
OUT = Sentence("BOARD_OUT", "Out in place {place}")
TURNS_OWED = Sentence("BOARD_TURNS_OWED", "Misses {count:# turn}")


def parts(view: "View[MakaoView]") -> Iterator[Pile | Fact]:
    table = view.table
    top = (table.top_discard,) if table.top_discard else ()
    yield stock_pile(table.stock_count)
    yield Pile(PileKind.DISCARDS, None, top, table.discard_count, (), *DISCARDS())
    yield fact(CLOCKWISE() if table.clockwise else ANTICLOCKWISE())
    if table.options.target_score:
        yield goal(table.options.target_score, view.hands_to_come)
    if view.to_act:
        yield from (fact(said, kind="alert") for said in _obligations(view))
    if table.extra_turns:
        yield fact(EXTRA_TURNS(count=table.extra_turns))
    if view.seat in view.to_act:
        yield from _on_turn(view)
    if view.to_act and view.hand:  # a call may be added to a play, so it is always to hand
        yield fact(CALL(), view.seat, move="makao")
    for number, seat in enumerate(table.seats):
        if seat.out_place:
            yield fact(OUT(place=seat.out_place), number)
        elif seat.called:
            yield fact(CALL(), number, kind="alert")
        if seat.turns_owed:
            yield fact(TURNS_OWED(count=seat.turns_owed), number, kind="alert")


def _obligations(view: "View[MakaoView]") -> Iterator[Explanation]:
    table = view.table
    if table.pending in PENDING:
        yield (ATTACK_BACK if table.backwards else PENDING[table.pending])(count=table.amount)
    if table.demand:
        yield _demanded(table.demand, table.demand_turns)
    if table.top_discard and table.face != table.top_discard:
        powers = cast(Any, setup_of(view).rules).powers
        if powers.of[table.top_discard].stands_in:
            yield STAND_IN(card=table.face)
        elif not table.demand and table.pending is Pending.NONE:
            yield PLAY_ON(card=table.face)


def _demanded(demand: Demand, turns: int) -> Explanation:
    if turns > 1:
        return ROUND_DEMANDED(rank=demand.rank, count=turns)
    if demand.rank:
        return RANK_DEMANDED(rank=demand.rank)
    return SUIT_DEMANDED(suit=demand.suit) if demand.suit else ANY_DEMANDED()


def _on_turn(view: "View[MakaoView]") -> Iterator[Fact]:
    table, seat = view.table, view.seat
    if table.deciding:
        fits = any(isinstance(move, Play) for move in view.legal_moves)
        yield fact(PLAY_OR_KEEP() if fits else DOES_NOT_FIT(), seat, kind="prompt")
        yield fact(KEEP_CARD(), seat, move="end")
    elif table.pending in PROMPTS:
        yield fact(PROMPTS[table.pending](), seat, kind="prompt")
    if table.pending is Pending.SKIP:
        yield fact(MISS_TURNS(count=table.amount), seat, move="end")
    if table.on_draw:
        yield fact(table.on_draw, seat, move="draw")
