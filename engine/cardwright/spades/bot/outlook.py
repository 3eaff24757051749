"""What the end of a hand is worth to each side: its chance of winning the game from there."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from typing import Final

from cardwright.explanations import ScoreLine
from cardwright.moves import Bid
from cardwright.spades.options import PLAYERS, SpadesOptions
from cardwright.spades.scoring import PENALTY_A_BAG, ends_game, score_side
from cardwright.spades.view import SpadesView
from cardwright.views import View

CERTAIN_WIN: Final = 10_000
POINT_WORTH: Final = 0.25  # besides the chance, so that points still count in a lost game

# A usual hand, by scoring: a player's points from its tricks, and the spread of a side's lead.
_PACE: Final = {"tricks": 2.5, "standard": 22.0}
_SPREAD: Final = {"tricks": 3.0, "standard": 60.0}
# What nils add to those, for each point of `nil_value`.
_NIL_PACE: Final = 0.06
_NIL_SPREAD: Final = 0.6
_BAGS_A_HAND: Final = 1.2
_LOGITS_A_SPREAD: Final = 1.7  # at which the logistic curve is nearest to the normal one


def odds_of(logit: float) -> float:
    """Nearly `exp`, from operations that every platform rounds alike."""
    part = logit / 8
    root = part + sqrt(1 + part * part)
    for _ in range(3):
        root *= root
    return root


@lru_cache(maxsize=8192)
def _side_score(
    bids: tuple[Bid, ...], tricks: tuple[int, ...], bags: int, options: SpadesOptions
) -> tuple[int, int]:
    """The points and the bags carried on, from the bids and tricks of one side's own players."""
    seats = [seat // options.side_count for seat in range(PLAYERS)]
    lines, carried = score_side(
        0, [bids[n] for n in seats], [tricks[n] for n in seats], bags, options
    )
    return sum([line.points for line in lines]), carried


class Outlook:
    """The game as it stood before this hand."""

    def __init__(self, view: View[SpadesView]) -> None:
        options = view.table.options
        self.options = options
        self.side_count = options.side_count
        self.totals = [seat.total for seat in view.seats[: self.side_count]]
        self._bags = [seat.bags for seat in view.seats[: self.side_count]]
        self._hands_allowed = view.hands_to_come
        self._bag_limit = options.bag_limit if options.scoring == "standard" else 0
        pace = _PACE[options.scoring] + _NIL_PACE * options.nil_value
        self._pace = pace * PLAYERS / self.side_count
        usual, by_nils = _SPREAD[options.scoring], _NIL_SPREAD * options.nil_value
        self.spread = sqrt(usual * usual + by_nils * by_nils)

    def is_near_end(self) -> bool:
        """Whether the game may well end with this hand or the next."""
        options, swing = self.options, 2 * max(self._pace, self.spread)
        near_loss = (
            options.losing_score is not None and min(self.totals) - swing <= options.losing_score
        )
        return (
            self._hands_allowed <= 1
            or max(self.totals) + swing >= options.target_score
            or near_loss
        )

    def may_favour_blind_nil(self, seat: int) -> bool:
        is_behind = self.totals[self.options.sides[seat]] < max(self.totals)
        return self.options.nil_exchange != "never" or (is_behind and self.is_near_end())

    def ends_game(self, bids: Sequence[Bid], tricks: Sequence[int]) -> bool:
        return self._is_over(self._score(bids, tricks)[0])

    def lines(self, bids: Sequence[Bid], tricks: Sequence[int]) -> list[ScoreLine]:
        lines: list[ScoreLine] = []
        for side in range(self.side_count):
            lines += score_side(side, bids, tricks, self._bags[side], self.options)[0]
        return lines

    def worths(self, bids: Sequence[Bid], tricks: Sequence[int]) -> list[int]:
        """For each side, if the hand ends so."""
        totals, bags = self._score(bids, tricks)
        odds, all_odds = self._odds_to_win(totals, bags), 0.0
        for each in odds:  # `sum` adds floats differently in different versions of Python
            all_odds += each
        points = [totals[side] - before for side, before in enumerate(self.totals)]
        mean = sum(points) / self.side_count
        return [
            CERTAIN_WIN  # and no points are worth any risk of that
            if odds[side] == all_odds
            else round(CERTAIN_WIN * odds[side] / all_odds + POINT_WORTH * (points[side] - mean))
            for side in range(self.side_count)
        ]

    def _score(self, bids: Sequence[Bid], tricks: Sequence[int]) -> tuple[list[int], list[int]]:
        """Each side's total and bags after the hand."""
        count, totals, bags = self.side_count, [], []
        for side in range(count):
            own = tuple(bids[side::count]), tuple(tricks[side::count])
            points, carried = _side_score(*own, self._bags[side], self.options)
            totals.append(self.totals[side] + points)
            bags.append(carried)
        return totals, bags

    def _is_over(self, totals: list[int]) -> bool:
        return not self._hands_allowed or ends_game(tuple(totals), self.options)

    def _odds_to_win(self, totals: list[int], bags: list[int]) -> list[float]:
        best = max(totals)
        if self._is_over(totals):
            return [1.0 if total == best else 0.0 for total in totals]
        to_go = max(self.options.target_score - best, 0) / self._pace
        hands = min(max(to_go + 0.5, 1.0), float(self._hands_allowed))
        logits_a_point = _LOGITS_A_SPREAD / (self.spread * sqrt(hands))
        return [
            odds_of(logits_a_point * (total - best - self._bag_cost(bags[side], hands)))
            for side, total in enumerate(totals)
        ]

    def _bag_cost(self, bags: int, hands: float) -> float:
        """The penalties to expect, if each further bag comes with the same chance."""
        limit = self._bag_limit
        if not limit:
            return 0.0
        coming = _BAGS_A_HAND * hands
        one_more = coming / (coming + 1)
        chance, to_limit = 1.0, 0.0
        for count in range(1, limit + 1):
            chance *= one_more
            if count == limit - bags:
                to_limit = chance
        return PENALTY_A_BAG * limit * to_limit / (1 - chance)
