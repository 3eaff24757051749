"""Hearts from hand to hand: the pack, the end of the game, and who wins."""

from collections.abc import Iterable, Mapping
from typing import Any

from cardwright.core.deals import Deal
from cardwright.core.rules import Figures, Rules, Scoring
from cardwright.core.tricks import TRICK_LAYOUT, check_whole_pack
from cardwright.explanations import Rule
from cardwright.hearts.describing import describe
from cardwright.hearts.hand import HeartsHand
from cardwright.hearts.legality import PACKS
from cardwright.hearts.options import HeartsOptions
from cardwright.hearts.passing import PassDirection
from cardwright.hearts.scoring import ends_game, score_lines
from cardwright.hearts.view import HeartsView, hearts_view
from cardwright.saving.codecs import CARD_SETS, Layout, one_of


class HeartsRules(Rules[HeartsHand]):
    layout = Layout(**TRICK_LAYOUT.codecs, direction=one_of(*PassDirection), passed=CARD_SETS)

    def __init__(self, options: Mapping[str, Any]) -> None:
        self.options = HeartsOptions(**options)
        self.players = self.options.players
        self.sides = tuple(range(self.players))
        self.pack = PACKS[self.players].cards
        self.hand_size = len(self.pack) // self.players

    def new_hand(self) -> HeartsHand:
        return HeartsHand(self.options)

    def check_deal(self, deal: Deal) -> None:
        check_whole_pack(deal, self.hand_size)

    def describe(self) -> Iterable[Rule]:
        return describe(self.options)

    def score_hand(self, hand: HeartsHand, totals: Figures, bags: Figures) -> Scoring:
        return Scoring(score_lines(hand.taken, list(totals), self.options), bags)

    def ends_game(self, totals: Figures) -> bool:
        return ends_game(list(totals), self.options)

    def standings(self, hand: HeartsHand, totals: Figures) -> Figures:
        return totals

    def table_view(self, hand: HeartsHand, viewer: int | None) -> HeartsView:
        return hearts_view(hand, viewer)
