"""A Makao hand rebuilt from a view, so that a bot looks ahead with the real rules."""

from cardwright.cards import JOKERS
from cardwright.core.hand import PLAYING
from cardwright.makao.hand import MakaoHand
from cardwright.makao.options import powers_of
from cardwright.makao.powers import Variant
from cardwright.makao.view import MakaoView
from cardwright.moves import DRAW, END, Move, Play
from cardwright.views import View

THIN_STOCK = 28  # cards a pack, with the discards
FACE_DOWN = JOKERS[0]  # holds the place of a card that the seat cannot see


class BotTable(MakaoHand):
    def __init__(self, variant: Variant, view: View[MakaoView]) -> None:
        shown = view.table
        super().__init__(powers_of(variant, shown.options), shown.options)
        self.phase, self.to_act, self.turn = PLAYING, view.to_act, view.to_act[0]
        self.held = [seat.cards or (FACE_DOWN,) * seat.card_count for seat in view.seats]
        self.held[self.turn] = view.hand
        self.stock = (FACE_DOWN,) * shown.stock_count
        self.discards = [FACE_DOWN] * shown.discard_count
        self.face, self.demand, self.drawn = shown.face, shown.demand, shown.drawn
        self.clockwise, self.backwards = shown.clockwise, shown.backwards
        self.pending, self.amount = shown.pending, shown.amount
        self.attack_rank, self.opener = shown.attack_rank, shown.opener or 0
        self.extra_turns = shown.extra_turns
        self.demand_turns = shown.demand_turns
        self.owed = [seat.turns_owed for seat in shown.seats]
        places = [(seat.out_place, number) for number, seat in enumerate(shown.seats)]
        self.out = [number for place, number in sorted(places) if place]

    def make(self, move: Move) -> None:
        """Make a move that the bot has built to be legal. Nobody is caught here, so none calls."""
        if isinstance(move, Play):
            self._lay(self.turn, move)
            self.play(move.faces, move.demand, move.target)
        else:
            self.decline()

    def is_thin(self) -> bool:
        """Whether so few cards are left to draw that any played come straight back."""
        return len(self.stock) + len(self.discards) < THIN_STOCK * self.options.decks

    def no_play(self) -> Move:
        return END if self.may_end() else DRAW
