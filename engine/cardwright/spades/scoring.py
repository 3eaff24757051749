"""The two ways to score a side's hand of Spades. Its points are the sum of its lines."""

from functools import lru_cache
from typing import NamedTuple

from cardwright.explanations import ScoreLine, Sentence
from cardwright.moves import Bid
from cardwright.spades.options import ALL_TRICKS, SpadesOptions

BLIND_FACTOR = 2  # of a nil's value
# Scoring by tricks
CHEAP_BAGS, DEAR_BAG_COST = 10, 10
# Standard scoring
POINTS_A_TRICK = 10
PENALTY_A_BAG = 10
BIG_CONTRACT, BIG_CONTRACT_POINTS = 10, 200

NIL_MADE = Sentence("NIL_MADE", "Seat {seat} made its nil.")
NIL_MISSED = Sentence("NIL_MISSED", "Seat {seat} bid nil and took {tricks:# trick}.")
BLIND_NIL_MADE = Sentence("BLIND_NIL_MADE", "Seat {seat} made its blind nil.")
BLIND_NIL_MISSED = Sentence(
    "BLIND_NIL_MISSED", "Seat {seat} bid blind nil and took {tricks:# trick}."
)
BID_MADE = Sentence("BID_MADE", "Seat {seat} made its bid of {bid}.")
BID_MISSED = Sentence("BID_MISSED", "Seat {seat} bid {bid} and took only {tricks}.")
BAGS_CHARGED = Sentence("BAGS_CHARGED", "{bags:# bag} for missed bids.")
ALL_TRICKS_TAKEN = Sentence("ALL_TRICKS_TAKEN", "The side bid and took all {tricks} tricks.")
DOUBLED = Sentence("DOUBLED", "Taking every trick as bid doubles the points.")
CONTRACT_MADE = Sentence("CONTRACT_MADE", "The contract of {contract} was made.")
BIG_CONTRACT_MADE = Sentence(
    "BIG_CONTRACT_MADE", "The contract of {contract} was made, and {least} or more scores {points}."
)
CONTRACT_MISSED = Sentence(
    "CONTRACT_MISSED", "The contract of {contract} was missed, with {tricks:# trick} towards it."
)
BAGS_TAKEN = Sentence("BAGS_TAKEN", "{bags:# bag}, at a point each.")
BAG_PENALTY = Sentence("BAG_PENALTY", "The count reached {bags:# bag}, and the limit is {limit}.")


class Result(NamedTuple):
    seat: int
    bid: Bid
    tricks: int


Results = tuple[Result, ...]  # of one side's players


class SideScore(NamedTuple):
    lines: tuple[ScoreLine, ...]
    bags: int  # carried on

    @property
    def points(self) -> int:
        return sum([line.points for line in self.lines])


@lru_cache(maxsize=4096)
def score_side(side: int, results: Results, bags: int, options: SpadesOptions) -> SideScore:
    nils = [_nil(side, result, options) for result in results if not result.bid.tricks]
    if options.scoring == "tricks":
        return SideScore(_by_tricks(side, results, nils), 0)
    return _standard(side, results, nils, bags, options)


def _nil(side: int, result: Result, options: SpadesOptions) -> ScoreLine:
    seat, bid, tricks = result
    value = options.nil_value * (BLIND_FACTOR if bid.blind else 1)
    made, missed = (BLIND_NIL_MADE, BLIND_NIL_MISSED) if bid.blind else (NIL_MADE, NIL_MISSED)
    if tricks:
        return missed.line(side, -value, seat=seat, tricks=tricks)
    return made.line(side, value, seat=seat)


def _by_tricks(side: int, results: Results, nils: list[ScoreLine]) -> tuple[ScoreLine, ...]:
    """Here a bag is a trick that a player fell short by."""
    numbers = [(seat, bid.tricks, tricks) for seat, bid, tricks in results if bid.tricks]
    if sum(bid for _, bid, _ in numbers) == ALL_TRICKS == sum(tricks for *_, tricks in numbers):
        lines = [ALL_TRICKS_TAKEN.line(side, ALL_TRICKS, tricks=ALL_TRICKS), *nils]
        return *lines, DOUBLED.line(side, sum(line.points for line in lines))
    lines = [
        BID_MADE.line(side, bid, seat=seat, bid=bid)
        if tricks >= bid
        else BID_MISSED.line(side, tricks, seat=seat, bid=bid, tricks=tricks)
        for seat, bid, tricks in numbers
    ]
    lines += nils
    if bags := sum(_shortfall(bid.tricks, tricks) for _, bid, tricks in results):
        cost = min(bags, CHEAP_BAGS) + DEAR_BAG_COST * max(bags - CHEAP_BAGS, 0)
        lines.append(BAGS_CHARGED.line(side, -cost, bags=bags))
    return tuple(lines)


def _shortfall(bid: int, tricks: int) -> int:
    if not bid:
        return tricks
    if tricks >= bid:
        return 0
    return ALL_TRICKS if bid == ALL_TRICKS else bid - tricks


def counts_for_contract(bid: Bid, options: SpadesOptions) -> bool:
    """Whether the tricks of a player with this bid do."""
    return bool(bid.tricks) or options.nil_tricks_help_partner


def _standard(
    side: int, results: Results, nils: list[ScoreLine], carried: int, options: SpadesOptions
) -> SideScore:
    """Here a bag is a trick too many."""
    contract = sum(result.bid.tricks for result in results)
    taken = sum(result.tricks for result in results)
    counted = sum(tricks for _, bid, tricks in results if counts_for_contract(bid, options))
    lines = [_contract(side, contract, counted, options), *nils] if contract else [*nils]
    if bags := taken - min(contract, counted):
        lines.append(BAGS_TAKEN.line(side, bags, bags=bags))
    count, limit = carried + bags, options.bag_limit
    if not limit:
        return SideScore(tuple(lines), 0)
    if charged := count - count % limit:
        lines.append(BAG_PENALTY.line(side, -PENALTY_A_BAG * charged, bags=count, limit=limit))
    return SideScore(tuple(lines), count - charged)


def _contract(side: int, contract: int, tricks: int, options: SpadesOptions) -> ScoreLine:
    if tricks < contract:
        points = -POINTS_A_TRICK * contract
        return CONTRACT_MISSED.line(side, points, contract=contract, tricks=tricks)
    if options.ten_for_200 and contract >= BIG_CONTRACT:
        points = BIG_CONTRACT_POINTS
        return BIG_CONTRACT_MADE.line(
            side, points, contract=contract, least=BIG_CONTRACT, points=points
        )
    return CONTRACT_MADE.line(side, POINTS_A_TRICK * contract, contract=contract)


def ends_game(totals: tuple[int, ...], options: SpadesOptions) -> bool:
    """Given each side's total. While the highest is shared, another hand is played."""
    best, losing = max(totals), options.losing_score
    reached = best >= options.target_score or (losing is not None and min(totals) <= losing)
    return reached and totals.count(best) == 1
