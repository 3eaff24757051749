"""Makao from hand to hand: the pack, the places, and the score where a variant keeps one."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from cardwright.cards import JOKER, RANKS
from cardwright.core.deals import Deal, bad_deal
from cardwright.core.hand import HAND_LAYOUT
from cardwright.core.rules import Figures, Rules, Scoring
from cardwright.errors import BadInput
from cardwright.explanations import Rule, Sentence
from cardwright.makao.describing import describe
from cardwright.makao.hand import MakaoHand
from cardwright.makao.options import pack_of, powers_of, settle
from cardwright.makao.powers import Variant
from cardwright.makao.variants import POINTS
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
    added,
    many,
    numbers,
    one_of,
    to_the_end,
)
from cardwright.saving.event_codecs import DEMAND, PENDING

HAND_SIZE = 5
CARDS_LEFT = Sentence("MAKAO_CARDS_LEFT", "{count:# card} left in hand, at {each} a card.")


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
        pending=PENDING,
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
        demand_turns=added(BYTE, 0),
        recorded_restocks=added(to_the_end(CARDS), ()),
    )

    def __init__(self, variant: Variant, options: Mapping[str, Any]) -> None:
        self.options = settle(options)
        self.powers = powers_of(variant, self.options)
        self.players = self.options.players
        self.sides = tuple(range(self.players))
        self.pack = pack_of(self.options)
        self.hand_size = variant.two_player_hand if self.players == 2 else HAND_SIZE
        self.keeps_score = variant.scored
        if sum(card.rank != JOKER for card in self.pack) <= self.players * self.hand_size:
            message = f"One pack is too few cards for {self.players} players. Use two decks."
            raise BadInput("BAD_OPTION", message, field="decks", other="players")

    def new_hand(self) -> MakaoHand:
        return MakaoHand(self.powers, self.options)

    def check_deal(self, deal: Deal) -> None:
        if not all(deal.hands):
            raise bad_deal("Give each seat one card or more.")
        if all(card.rank == JOKER for card in deal.stock):
            raise bad_deal("Give a stock, with a card to turn up that is no joker.")

    def describe(self) -> Iterable[Rule]:
        return describe(self.powers, self.options, self.pack, self.hand_size)

    def score_hand(self, hand: MakaoHand, totals: Figures, bags: Figures) -> Scoring:
        if not self.keeps_score:
            return Scoring((), bags)
        lines = [
            CARDS_LEFT.line(seat, count * each, count=count, each=each)
            for seat, cards in enumerate(hand.held)
            for each, count in sorted(Counter(POINTS[card] for card in cards).items(), reverse=True)
        ]
        return Scoring(tuple(lines), bags)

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
