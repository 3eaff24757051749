"""The two ways to score a side's hand of Spades. Its points are the sum of its lines."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from cardwright.explanations import ScoreLine, Sentence
from cardwright.moves import Bid
from cardwright.spades.options import ALL_TRICKS, PLAYERS, SpadesOptions

BLIND_FACTOR: Final = 2  # of a nil's value
# Scoring by tricks
CHEAP_BAGS: Final = 10
DEAR_BAG_COST: Final = 10
# Standard scoring
POINTS_A_TRICK: Final = 10
PENALTY_A_BAG: Final = 10
BIG_CONTRACT: Final = 10
BIG_CONTRACT_POINTS: Final = 200

NIL_MADE: Final = Sentence("NIL_MADE", "Seat {seat} made its nil.")
NIL_MISSED: Final = Sentence("NIL_MISSED", "Seat {seat} bid nil and took {tricks:# trick}.")
BLIND_NIL_MADE: Final = Sentence("BLIND_NIL_MADE", "Seat {seat} made its blind nil.")
BLIND_NIL_MISSED: Final = Sentence(
    "BLIND_NIL_MISSED", "Seat {seat} bid blind nil and took {tricks:# trick}."
)
BID_MADE: Final = Sentence("BID_MADE", "Seat {seat} made its bid of {bid}.")
BID_MISSED: Final = Sentence("BID_MISSED", "Seat {seat} bid {bid} and took only {tricks}.")
BAGS_CHARGED: Final = Sentence("BAGS_CHARGED", "{bags:# bag} for missed bids.")
ALL_TRICKS_TAKEN: Final = Sentence("ALL_TRICKS_TAKEN", "The side bid and took all {tricks} tricks.")
DOUBLED: Final = Sentence("DOUBLED", "Taking every trick as bid doubles the points.")
CONTRACT_MADE: Final = Sentence("CONTRACT_MADE", "The contract of {contract} was made.")
BIG_CONTRACT_MADE: Final = Sentence(
    "BIG_CONTRACT_MADE", "The contract of {contract} was made, and {least} or more scores {points}."
)
CONTRACT_MISSED: Final = Sentence(
    "CONTRACT_MISSED", "The contract of {contract} was missed, with {tricks:# trick} towards it."
)
BAGS_TAKEN: Final = Sentence("BAGS_TAKEN", "{bags:# bag}, at a point each.")
BAG_PENALTY: Final = Sentence(
    "BAG_PENALTY", "The count reached {bags:# bag}, and the limit is {limit}."
)


# Remembered, since the bots score many hands and the same few lines come up in all of them.
_line: Final = lru_cache(maxsize=4096)(Sentence.line)

Results = list[tuple[int, Bid, int]]  # each player of one side: its seat, bid and tricks
SideScore = tuple[list[ScoreLine], int]  # and the bags carried on


def score_side(
    side: int, bids: Sequence[Bid], tricks: Sequence[int], bags: int, options: SpadesOptions
) -> SideScore:
    """A side has the number of its first seat, and partners sit across from each other."""
    results = [
        (seat, bids[seat], tricks[seat]) for seat in range(side, PLAYERS, options.side_count)
    ]
    nils = [_nil(side, seat, bid, taken, options) for seat, bid, taken in results if not bid.tricks]
    if options.scoring == "tricks":
        return _by_tricks(side, results, nils), 0
    return _standard(side, results, nils, bags, options)


def _nil(side: int, seat: int, bid: Bid, tricks: int, options: SpadesOptions) -> ScoreLine:
    value = options.nil_value * (BLIND_FACTOR if bid.blind else 1)
    made, missed = (BLIND_NIL_MADE, BLIND_NIL_MISSED) if bid.blind else (NIL_MADE, NIL_MISSED)
    if tricks:
        return _line(missed, side, -value, seat=seat, tricks=tricks)
    return _line(made, side, value, seat=seat)


def _by_tricks(side: int, results: Results, nils: list[ScoreLine]) -> list[ScoreLine]:
    """Here a bag is a trick that a player fell short by."""
    numbers = [(seat, bid.tricks, tricks) for seat, bid, tricks in results if bid.tricks]
    if sum(bid for _, bid, _ in numbers) == ALL_TRICKS == sum(tricks for _, _, tricks in numbers):
        lines = [_line(ALL_TRICKS_TAKEN, side, ALL_TRICKS, tricks=ALL_TRICKS), *nils]
        return [*lines, _line(DOUBLED, side, sum(line.points for line in lines))]
    lines = [
        _line(BID_MADE, side, bid, seat=seat, bid=bid)
        if tricks >= bid
        else _line(BID_MISSED, side, tricks, seat=seat, bid=bid, tricks=tricks)
        for seat, bid, tricks in numbers
    ]
    lines += nils
    if bags := sum(_shortfall(bid.tricks, tricks) for _, bid, tricks in results):
        cost = min(bags, CHEAP_BAGS) + DEAR_BAG_COST * max(bags - CHEAP_BAGS, 0)
        lines.append(_line(BAGS_CHARGED, side, -cost, bags=bags))
    return lines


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
    contract = taken = counted = 0
    for _, bid, tricks in results:
        contract += bid.tricks
        taken += tricks
        if counts_for_contract(bid, options):
            counted += tricks
    lines = [_contract(side, contract, counted, options), *nils] if contract else nils
    if bags := taken - min(contract, counted):
        lines.append(_line(BAGS_TAKEN, side, bags, bags=bags))
    count, limit = carried + bags, options.bag_limit
    if not limit:
        return lines, 0
    if charged := count - count % limit:
        lines.append(_line(BAG_PENALTY, side, -PENALTY_A_BAG * charged, bags=count, limit=limit))
    return lines, count - charged


def _contract(side: int, contract: int, tricks: int, options: SpadesOptions) -> ScoreLine:
    if tricks < contract:
        points = -POINTS_A_TRICK * contract
        return _line(CONTRACT_MISSED, side, points, contract=contract, tricks=tricks)
    if options.ten_for_200 and contract >= BIG_CONTRACT:
        points = BIG_CONTRACT_POINTS
        return _line(
            BIG_CONTRACT_MADE, side, points, contract=contract, least=BIG_CONTRACT, points=points
        )
    return _line(CONTRACT_MADE, side, POINTS_A_TRICK * contract, contract=contract)


def ends_game(totals: tuple[int, ...], options: SpadesOptions) -> bool:
    """Given each side's total. While the highest is shared, another hand is played."""
    best, losing = max(totals), options.losing_score
    reached = best >= options.target_score or (losing is not None and min(totals) <= losing)
    return reached and totals.count(best) == 1
