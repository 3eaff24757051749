"""The Makao part of a view."""

from typing import NamedTuple

from cardwright.board import Board, SetEnding, board_of
from cardwright.cards import PACK, Card, Cards
from cardwright.core.card_sets import set_of
from cardwright.events import Pending
from cardwright.explanations import Explanation, Sentence
from cardwright.makao.board import parts
from cardwright.makao.hand import MakaoHand
from cardwright.makao.legality import open_sets
from cardwright.makao.options import MakaoOptions
from cardwright.moves import Demand
from cardwright.secrecy import seen
from cardwright.views import View

DRAW_CARDS = Sentence("DRAW_CARDS", "Drawing takes {count:# card}.")
TAKE_ATTACK = Sentence("TAKE_ATTACK", "Drawing takes the attack: {count:# card}.")
# Whether the stock holds one is a secret.
DRAW_UNTIL_RANK = Sentence(
    "DRAW_UNTIL_RANK",
    "Drawing goes on until one of the {rank:ranks} comes, or takes one card if the stock has none.",
)


class MakaoSeat(NamedTuple):
    called: bool
    turns_owed: int
    out_place: int  # 0 while still in


class MakaoView(NamedTuple):
    options: MakaoOptions
    face: Card | None  # the card to match
    top_discard: Card | None  # differs from the face when it is a joker
    demand: Demand | None
    clockwise: bool
    pending: Pending
    amount: int  # the cards of an attack, or the 4s of a skip or a round
    attack_rank: str  # that the attack counts as
    backwards: bool  # the attack runs against the play
    opener: int | None  # who opened the attack, or played the round's last 4
    extra_turns: int  # of the seat on turn, after this one
    deciding: bool  # the seat on turn has drawn, and plays that card or keeps it
    drawn: Card | None  # that card, for whoever may see it
    # Held jokers may join a set as any card of a group that the play's first card is in.
    joker_sets: tuple[Cards, ...]
    stock_count: int
    discard_count: int
    seats: tuple[MakaoSeat, ...]
    demand_turns: int = 0  # left of a demand that goes round, with this one
    on_draw: Explanation | None = None  # what `draw` would do, if the seat on turn may draw
    set_endings: tuple[SetEnding, ...] = ()  # the cards in the viewer's sets that can demand

    def board_in(self, view: "View[MakaoView]") -> Board:
        return board_of(
            parts(view),
            keeps_score=self.options.target_score is not None,
            received=(self.drawn,) if self.drawn and view.seat in view.to_act else (),
            joker_sets=self.joker_sets,
            set_endings=self.set_endings,
        )


def makao_view(hand: MakaoHand, viewer: int | None) -> MakaoView:
    turn = hand.turn
    drawn = seen((hand.drawn,), turn, viewer, hand.audience(turn)) if hand.drawn else ()
    held = hand.held[turn] if viewer in hand.to_act else ()
    has_stand_in = set_of(held) & hand.powers.stand_ins
    joker_sets = open_sets(hand, PACK) if has_stand_in else ()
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
        joker_sets=joker_sets,
        stock_count=len(hand.stock),
        discard_count=len(hand.discards),
        seats=tuple(
            MakaoSeat(hand.called[seat], hand.owed[seat], places.get(seat, 0))
            for seat in range(hand.players)
        ),
        demand_turns=hand.demand_turns,
        on_draw=_on_draw(hand) if hand.to_act and not hand.may_end() else None,
        set_endings=_set_endings(hand, joker_sets or open_sets(hand, held)) if held else (),
    )


def _on_draw(hand: MakaoHand) -> Explanation:
    if hand.pending is Pending.ATTACK:
        return TAKE_ATTACK(count=min(hand.amount, hand.cards_to_draw()))
    if hand.stock and (rank := hand.rank_drawn_for()):
        return DRAW_UNTIL_RANK(rank=rank)
    return DRAW_CARDS(count=min(1, hand.cards_to_draw()))


def _set_endings(hand: MakaoHand, sets: tuple[Cards, ...]) -> tuple[SetEnding, ...]:
    demands = {card: hand.powers.of[card].demands for group in sets for card in group}
    return tuple([SetEnding(card, demands[card]) for card in demands if demands[card]])
