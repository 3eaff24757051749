"""Spades from hand to hand: sides, the end of the game, and who wins."""

from collections.abc import Mapping
from typing import Any

from cardwright.cards import PACK
from cardwright.core.deals import Deal
from cardwright.core.options import bad_option
from cardwright.core.rules import Figures, Rules
from cardwright.core.tricks import TRICK_LAYOUT, check_whole_pack
from cardwright.moves import BIDS, BLIND_NIL
from cardwright.saving.codecs import BYTE, CARD_SET, Layout, many, numbers, one_of
from cardwright.spades.hand import PLAYERS, SpadesHand
from cardwright.spades.options import SpadesOptions
from cardwright.spades.scoring import ALL_TRICKS, score_side
from cardwright.spades.view import SpadesView, spades_view


class SpadesRules(Rules[SpadesHand]):
    layout = Layout(
        **TRICK_LAYOUT.codecs,
        trumps=CARD_SET,
        first_bidder=BYTE,
        bids=many(one_of(None, BLIND_NIL, *BIDS), list),
        face_down=numbers("?"),
    )
    players = PLAYERS
    pack = PACK
    hand_size = ALL_TRICKS

    def __init__(self, options: Mapping[str, Any]) -> None:
        self.options = SpadesOptions(**options)
        self.sides = self.options.sides
        self.carries_bags = self.options.scoring == "standard"
        if self.options.nil_tricks_help_partner and not self.carries_bags:
            message = "nil_tricks_help_partner needs standard scoring."
            raise bad_option("nil_tricks_help_partner", message)

    def new_hand(self) -> SpadesHand:
        return SpadesHand(self.options)

    def check_deal(self, deal: Deal) -> None:
        check_whole_pack(deal, self.hand_size)

    def score(self, hand: SpadesHand, bags: Figures) -> tuple[Figures, Figures]:
        results = [
            (bid, taken) for bid, taken in zip(hand.bids, hand.tricks_taken(), strict=True) if bid
        ]
        # A side has the number of its first seat, and partners sit across from each other.
        step = len(set(self.sides))
        scores = [score_side(results[side::step], bags[side], self.options) for side in range(step)]
        points, carried = zip(*map(scores.__getitem__, self.sides), strict=True)
        return points, carried

    def ends_game(self, totals: Figures) -> bool:
        best, losing = max(totals), self.options.losing_score
        if best < self.options.target_score and (losing is None or min(totals) > losing):
            return False
        leaders = {side for side, total in zip(self.sides, totals, strict=True) if total == best}
        return len(leaders) == 1

    def standings(self, hand: SpadesHand, totals: Figures) -> list[int]:
        return [-total for total in totals]

    def table_view(self, hand: SpadesHand, viewer: int | None) -> SpadesView:
        return spades_view(hand)
