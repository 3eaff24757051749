"""Spades from hand to hand: sides, the end of the game, and who wins."""

from collections.abc import Iterable, Mapping
from typing import Any

from cardwright.core.deals import Deal
from cardwright.core.rules import Figures, Rules, Scoring
from cardwright.core.tricks import TRICK_LAYOUT, check_whole_pack
from cardwright.explanations import Rule
from cardwright.moves import BIDS, BLIND_NIL
from cardwright.saving.codecs import BYTE, CARD_SET, CARD_SETS, Layout, added, many, numbers, one_of
from cardwright.spades.describing import describe
from cardwright.spades.hand import SpadesHand
from cardwright.spades.options import ALL_TRICKS, PLAYERS, SpadesOptions, check_needs
from cardwright.spades.scoring import ends_game, score_side
from cardwright.spades.view import SpadesView, spades_view


class SpadesRules(Rules[SpadesHand]):
    layout = Layout(
        **TRICK_LAYOUT.codecs,
        trumps=CARD_SET,
        first_bidder=BYTE,
        bids=many(one_of(None, BLIND_NIL, *BIDS), list),
        face_down=numbers("?"),
        passed=added(CARD_SETS, [0] * PLAYERS),
    )
    players = PLAYERS
    hand_size = ALL_TRICKS

    def __init__(self, options: Mapping[str, Any]) -> None:
        check_needs(options)
        self.options = SpadesOptions(**options)
        self.pack = self.options.pack.cards
        self.sides = self.options.sides
        if self.options.scoring == "standard":
            self.bag_limit = self.options.bag_limit

    def new_hand(self) -> SpadesHand:
        return SpadesHand(self.options)

    def check_deal(self, deal: Deal) -> None:
        check_whole_pack(deal, self.hand_size)

    def describe(self) -> Iterable[Rule]:
        return describe(self.options)

    def score_hand(self, hand: SpadesHand, totals: Figures, bags: Figures) -> Scoring:
        bids, tricks, lines, carried = hand.bids_made(), hand.tricks_taken(), [], []
        for side in range(self.options.side_count):
            own_lines, own_bags = score_side(side, bids, tricks, bags[side], self.options)
            lines += own_lines
            carried.append(own_bags)
        return Scoring(tuple(lines), tuple([carried[side] for side in self.sides]))

    def ends_game(self, totals: Figures) -> bool:
        return ends_game(totals[: self.options.side_count], self.options)

    def standings(self, hand: SpadesHand, totals: Figures) -> list[int]:
        return [-total for total in totals]

    def table_view(self, hand: SpadesHand, viewer: int | None) -> SpadesView:
        return spades_view(hand, viewer)
