"""What a playout of Spades came to, read from the lines of its score."""

from collections.abc import Iterator

from cardwright.bots.lookahead import Outcome
from cardwright.bots.reasons import LOSE_GAME, WIN_GAME
from cardwright.explanations import ScoreLine, Sentence
from cardwright.spades import scoring
from cardwright.spades.bot.outlook import CERTAIN_WIN
from cardwright.spades.bot.stakes import Stakes, Tally, tricks_in

Ending = tuple[Stakes, Tally]

MAKE_NIL = Sentence("YOU_MAKE_NIL", "You make a nil")
MISS_NIL = Sentence("YOUR_NIL_BREAKS", "You miss a nil")
NIL_BREAKS = Sentence("NIL_BREAKS", "The nil of seat {seat} is broken")
MISS_BID = Sentence("YOU_ARE_SET", "Your side falls short of a bid")
RIVAL_MISSES = Sentence("RIVAL_IS_SET", "An opponent falls short of a bid")
BAG_PENALTY = Sentence("YOU_PAY_FOR_BAGS", "Your side pays the penalty for bags")
RIVAL_BAG_PENALTY = Sentence("RIVAL_PAYS_FOR_BAGS", "An opponent pays the penalty for bags")
TAKE_BAGS = Sentence("YOU_TAKE_BAGS", "Your side takes at least {count:# bag}")
MAKE_BID = Sentence("YOU_MAKE_BID", "Your side bids and makes at least {count:# trick}")

# In tricks bid and made. A nil is worth about ten.
SET_WORTH, NIL_WORTH, GAME_WORTH = 10, 20, 50
_MADE_NILS = (scoring.NIL_MADE.code, scoring.BLIND_NIL_MADE.code)
_MISSED_NILS = (scoring.NIL_MISSED.code, scoring.BLIND_NIL_MISSED.code)
_MISSED_BIDS = (scoring.BID_MISSED.code, scoring.CONTRACT_MISSED.code)


def outcomes_of(seat: int, ending: Ending) -> Iterator[Outcome]:
    stakes, tally = ending
    outlook, bids, tricks = stakes.outlook, stakes.bids, tricks_in(tally)
    if outlook.ends_game(bids, tricks):
        won = stakes.worth(seat, tally) == CERTAIN_WIN
        yield Outcome(WIN_GAME, GAME_WORTH) if won else Outcome(LOSE_GAME, -GAME_WORTH)
    found: list[Outcome] = []
    for line in outlook.lines(bids, tricks):
        found += _of_line(line, seat, is_ours=line.side == stakes.sides[seat])
    yield from dict.fromkeys(found)
    if all(outcome.says is not MISS_BID for outcome in found):
        made = sum(
            bid.tricks for n, bid in enumerate(bids) if stakes.sides[n] == stakes.sides[seat]
        )
        yield from (Outcome(MAKE_BID, 1, (("count", n),)) for n in range(made, 0, -1))


def _of_line(line: ScoreLine, seat: int, is_ours: bool) -> list[Outcome]:
    sign, is_own = -1 if is_ours else 1, line.values.get("seat") == str(seat)
    if line.code in _MISSED_NILS:
        named = Outcome(NIL_BREAKS, sign * NIL_WORTH, (("seat", line.values["seat"]),))
        return [Outcome(MISS_NIL, -NIL_WORTH) if is_own else named]
    if line.code in _MADE_NILS and is_own:
        return [Outcome(MAKE_NIL, NIL_WORTH // 2)]
    if line.code in _MISSED_BIDS:
        return [Outcome(MISS_BID if is_ours else RIVAL_MISSES, sign * SET_WORTH)]
    if line.code == scoring.BAG_PENALTY.code:
        return [Outcome(BAG_PENALTY if is_ours else RIVAL_BAG_PENALTY, sign * SET_WORTH)]
    if line.code == scoring.BAGS_TAKEN.code and is_ours:
        return [Outcome(TAKE_BAGS, -1, (("count", n + 1),)) for n in range(line.points)]
    return []
