"""What each trick of a hand is worth, once the bids are known."""

from collections.abc import Sequence
from itertools import combinations
from math import comb
from typing import Final

from cardwright.moves import Bid
from cardwright.spades.bidding import partner_of
from cardwright.spades.bot.outlook import Outlook
from cardwright.spades.options import ALL_TRICKS, PLAYERS
from cardwright.spades.scoring import counts_for_contract

# Every seat's tricks as one number, a digit for each, by which answers are remembered.
Tally = int
_BASE: Final = ALL_TRICKS + 1
_DIGITS: Final = [_BASE**seat for seat in range(PLAYERS)]

# The odds of taking an open trick, for a side that has its own and the others that may not.
_OURS: Final = 1
_THEIRS: Final = 2
# By the number of open tricks: the odds of taking each number of them.
_SPLITS: Final = [
    [comb(count, ours) * _OURS**ours * _THEIRS ** (count - ours) for ours in range(count + 1)]
    for count in range(ALL_TRICKS)
]


def tricks_in(tally: Tally) -> list[int]:
    return [tally // digit % _BASE for digit in _DIGITS]


class Stakes:
    def __init__(self, outlook: Outlook, bids: Sequence[Bid]) -> None:
        options = outlook.options
        self.outlook, self.bids = outlook, bids
        self.sides = list(options.sides)
        # Seats whose tricks count together share a contract, which has the lower seat's number.
        self.contract_of = list(range(PLAYERS))
        self.contracts = [0] * PLAYERS
        self.one_trick = _DIGITS.copy()  # what a seat's trick adds to a tally
        for seat, bid in enumerate(bids):
            partner = partner_of(seat)
            pooled = options.partnerships and options.scoring == "standard" and partner < seat
            if pooled and all(counts_for_contract(bids[s], options) for s in (seat, partner)):
                self.contract_of[seat] = partner
                if bid.tricks and bids[partner].tricks:
                    self.one_trick[seat] = _DIGITS[partner]
            self.contracts[self.contract_of[seat]] += bid.tricks
        self._worths: dict[Tally, list[int]] = {}
        self._wanted: dict[int, bool] = {}

    def worth(self, seat: int, tally: Tally) -> int:
        """Of the hand's end, to a seat."""
        worths = self._worths.get(tally)
        if worths is None:
            worths = self._worths[tally] = self.outlook.worths(self.bids, tricks_in(tally))
        return worths[self.sides[seat]]

    def may_end_game(self, tally: Tally, left: int) -> bool:
        """Whether it would, for some way that two seats might share the tricks left."""
        return any(
            self.outlook.ends_game(
                self.bids, tricks_in(tally + count * one + (left - count) * other)
            )
            for one, other in combinations(set(self.one_trick), 2)
            for count in range(left + 1)
        )

    def outcomes_weighed(self) -> int:
        return len(self._worths)

    def wants_trick(self, seat: int, tally: Tally, needs: list[int], sure: int, left: int) -> bool:
        """Whether a seat gains by taking this trick of those left, besides its `sure` ones."""
        question = (tally * _BASE + sure) * PLAYERS + seat
        wanted = self._wanted.get(question)
        if wanted is None:
            wanted = self._wanted[question] = self._gain(seat, tally, needs, sure, left) >= 0
        return wanted

    def _gain(self, seat: int, tally: Tally, needs: list[int], sure: int, left: int) -> int:
        sure = min(sure, left - 1)
        open_tricks = left - 1 - sure
        mine, partner = self.one_trick[seat], partner_of(seat)
        has_partner = self.sides[partner] == self.sides[seat]
        ours = self.one_trick[partner] if has_partner and not self.bids[seat].tricks else mine
        theirs = self._rivals_tallies(seat, needs, open_tricks + 1)
        gain = 0
        for count, odds in enumerate(_SPLITS[open_tricks]):
            later = tally + sure * mine + count * ours
            won = self.worth(seat, later + mine + theirs[open_tricks - count])
            gain += odds * (won - self.worth(seat, later + theirs[open_tricks - count + 1]))
        return gain

    def _rivals_tallies(self, seat: int, needs: list[int], most: int) -> list[Tally]:
        """For each number of tricks that the rivals take. Each goes to the one in most need."""
        rivals = [other for other in range(PLAYERS) if self.sides[other] != self.sides[seat]]
        rivals = [other for other in rivals if self.bids[other].tricks] or rivals
        needs, tallies = needs.copy(), [0]
        for _ in range(most):
            taker = rivals[0]
            for other in rivals:
                if needs[self.contract_of[other]] > needs[self.contract_of[taker]]:
                    taker = other
            needs[self.contract_of[taker]] -= 1
            tallies.append(tallies[-1] + self.one_trick[taker])
        return tallies
