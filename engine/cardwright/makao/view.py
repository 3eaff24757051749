"""The Makao part of a view."""

from typing import NamedTuple

from cardwright.cards import PACK, Card, Cards
from cardwright.core.secrecy import seen
from cardwright.makao.hand import MakaoHand
from cardwright.makao.legality import open_sets
from cardwright.makao.options import MakaoOptions
from cardwright.makao.table import Pending
from cardwright.moves import Demand


class MakaoSeat(NamedTuple):
    called: bool
    turns_owed: int
    out_place: int  # 0 while still in


class MakaoView(NamedTuple):
    options: MakaoOptions
    face: Card | None
    top_discard: Card | None  # differs from the face when it is a joker
    demand: Demand | None
    clockwise: bool
    pending: Pending
    amount: int  # the cards of an attack, or the 4s of a skip or a round
    attack_rank: str
    backwards: bool
    opener: int | None  # who opened the attack, or played the round's last 4
    extra_turns: int  # of the seat on turn, after this one
    deciding: bool  # the seat on turn has drawn, and plays that card or keeps it
    drawn: Card | None  # that card, for whoever may see it
    # Held jokers may join a set as any card of a group that the play's first card is in.
    joker_sets: tuple[Cards, ...]
    stock_count: int
    discard_count: int
    seats: tuple[MakaoSeat, ...]


def makao_view(hand: MakaoHand, viewer: int | None) -> MakaoView:
    turn = hand.turn
    drawn = seen((hand.drawn,), turn, viewer, hand.audience(turn)) if hand.drawn else ()
    has_stand_in = viewer in hand.to_act and any(
        hand.powers[card].stands_in for card in hand.held[turn]
    )
    places = {seat: place for place, seat in enumerate(hand.out, 1)}
    return MakaoView(
        options=hand.options,
        face=hand.face,
        top_discard=hand.discards[-1] if hand.discards else None,
        demand=hand.demand,
        clockwise=hand.clockwise,
        pending=hand.pending,
        amount=hand.amount,
        attack_rank=hand.attack_rank,
        backwards=hand.backwards,
        opener=hand.opener if hand.pending in (Pending.ATTACK, Pending.FOURS) else None,
        extra_turns=hand.extra_turns,
        deciding=hand.drawn is not None,
        drawn=drawn[0] if drawn else None,
        joker_sets=open_sets(hand, PACK) if has_stand_in else (),
        stock_count=len(hand.stock),
        discard_count=len(hand.discards),
        seats=tuple(
            MakaoSeat(hand.called[seat], hand.owed[seat], places.get(seat, 0))
            for seat in range(hand.players)
        ),
    )
