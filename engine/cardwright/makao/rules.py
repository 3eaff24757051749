"""Makao from hand to hand: the pack, the places, and the score where a variant keeps one."""

from collections.abc import Mapping
from typing import Any

from cardwright.cards import JOKER, RANKS
from cardwright.core.deals import Deal, bad_deal
from cardwright.core.hand import HAND_LAYOUT
from cardwright.core.options import bad_option
from cardwright.core.rules import Figures, Rules
from cardwright.makao.hand import MakaoHand
from cardwright.makao.options import pack_of, powers_of, settle
from cardwright.makao.powers import Variant
from cardwright.makao.table import Pending
from cardwright.makao.variants import points_of
from cardwright.makao.view import MakaoView, makao_view
from cardwright.saving.codecs import (
    BYTE,
    CARD,
    CARD_LIST,
    CARDS,
    FLAG,
    SHORT,
    TEXT,
    Layout,
    many,
    numbers,
    one_of,
)
from cardwright.saving.event_codecs import DEMAND

HAND_SIZE = 5


class MakaoRules(Rules[MakaoHand]):
    layout = Layout(
        **HAND_LAYOUT.codecs,
        held=many(CARDS, list),
        stock=CARDS,
        discards=CARD_LIST,
        seed=TEXT,
        restock_count=SHORT,
        face=CARD,
        demand=DEMAND,
        turn=BYTE,
        clockwise=FLAG,
        pending=one_of(*Pending),
        amount=SHORT,
        attack_rank=one_of("", JOKER, *RANKS),
        backwards=FLAG,
        opener=BYTE,
        extra_turns=SHORT,
        drawn=CARD,
        owed=numbers("H"),
        called=numbers("?"),
        out=numbers("B"),
        moves_made=SHORT,
    )

    def __init__(self, variant: Variant, options: Mapping[str, Any]) -> None:
        self.variant = variant
        self.options = settle(options)
        self.powers = powers_of(variant, self.options)
        self.players = self.options.players
        self.sides = tuple(range(self.players))
        self.pack = pack_of(self.options)
        self.hand_size = variant.two_player_hand if self.players == 2 else HAND_SIZE
        self.keeps_score = variant.scored
        if sum(card.rank != JOKER for card in self.pack) <= self.players * self.hand_size:
            message = f"One pack is too few cards for {self.players} players. Use two decks."
            raise bad_option("decks", message)

    def new_hand(self) -> MakaoHand:
        return MakaoHand(self.variant, self.options, self.powers)

    def check_deal(self, deal: Deal) -> None:
        if not all(deal.hands):
            raise bad_deal("Give each seat one card or more.")
        if all(card.rank == JOKER for card in deal.stock):
            raise bad_deal("Give a stock, with a card to turn up that is no joker.")

    def score(self, hand: MakaoHand, bags: Figures) -> tuple[Figures, Figures]:
        if not self.keeps_score:
            return (0,) * self.players, bags
        return tuple(sum(map(points_of, cards)) for cards in hand.held), bags

    def ends_game(self, totals: Figures) -> bool:
        target = self.options.target_score
        return target is None or max(totals) >= target

    def standings(self, hand: MakaoHand, totals: Figures) -> Figures:
        if self.keeps_score:
            return totals
        # Those out rank in the order that they left, and the rest after them by fewest cards.
        return tuple(
            self.players + len(cards) if cards else hand.out.index(seat)
            for seat, cards in enumerate(hand.held)
        )

    def table_view(self, hand: MakaoHand, viewer: int | None) -> MakaoView:
        return makao_view(hand, viewer)
