"""The two ways to score a side's hand of Spades."""

from collections.abc import Sequence

from cardwright.moves import Bid
from cardwright.spades.options import SpadesOptions

ALL_TRICKS = 13
NIL_POINTS = 100
BLIND_NIL_POINTS = 200
BAG_LIMIT = 10
BAG_LIMIT_PENALTY = 100

# Each player of one side: the bid, and the tricks taken.
Results = Sequence[tuple[Bid, int]]


def score_side(results: Results, bags: int, options: SpadesOptions) -> tuple[int, int]:
    """The side's points, and the bags that it carries on."""
    if options.scoring == "tricks":
        return _by_tricks(results), 0
    return _standard(results, bags, options.nil_tricks_help_partner)


def _nil_points(results: Results) -> int:
    points = 0
    for bid, taken in results:
        if not bid.tricks:
            award = BLIND_NIL_POINTS if bid.blind else NIL_POINTS
            points += -award if taken else award
    return points


def _by_tricks(results: Results) -> int:
    """Here a bag is a trick that a player fell short by."""
    contract = sum(bid.tricks for bid, _ in results)
    if contract == ALL_TRICKS == sum(taken for bid, taken in results if bid.tricks):
        return 2 * (ALL_TRICKS + _nil_points(results))
    points = sum(min(bid.tricks, taken) for bid, taken in results) + _nil_points(results)
    bags = sum(_shortfall(bid, taken) for bid, taken in results)
    return points - min(bags, BAG_LIMIT) - 10 * max(bags - BAG_LIMIT, 0)


def _shortfall(bid: Bid, taken: int) -> int:
    if not bid.tricks:
        return taken
    if taken >= bid.tricks:
        return 0
    return ALL_TRICKS if bid.tricks == ALL_TRICKS else bid.tricks - taken


def _standard(results: Results, carried: int, nil_helps: bool) -> tuple[int, int]:
    """Here a bag is a trick too many."""
    contract = tricks = counted = 0
    for bid, taken in results:
        contract += bid.tricks
        tricks += taken
        if bid.tricks or nil_helps:
            counted += taken
    if counted >= contract:
        points, bags = 10 * contract, tricks - contract
    else:
        points, bags = -10 * contract, tricks - counted
    penalties, carried = divmod(carried + bags, BAG_LIMIT)
    return points + _nil_points(results) + bags - penalties * BAG_LIMIT_PENALTY, carried
