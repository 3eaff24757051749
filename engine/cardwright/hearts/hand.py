"""A hand of Hearts: the pass, and then the tricks."""

from collections.abc import Sequence

from cardwright.core.card_sets import CARDS_IN, CardSet
from cardwright.core.deals import Deal
from cardwright.core.tricks import TrickHand, holder_of
from cardwright.events import Events, Moved, Received
from cardwright.hearts.legality import LOWEST_CLUB, PACKS, discards, leads
from cardwright.hearts.options import HeartsOptions
from cardwright.hearts.passing import NO_PASS, PASS_SIZE, pass_cycle, passer_to
from cardwright.moves import Move, Pass
from cardwright.phases import PASSING


class HeartsHand(TrickHand):
    def __init__(self, options: HeartsOptions) -> None:
        super().__init__(options.players, PACKS[options.players])
        self.options = options
        self.direction = NO_PASS
        self.passed: list[CardSet] = [0] * options.players

    def start(self, deal: Deal, hands_played: int, totals: Sequence[int]) -> Events:
        self._take_up(deal)
        cycle = pass_cycle(self.options)
        self.direction = cycle[hands_played % len(cycle)]
        if self.direction is NO_PASS:
            self._open_play()
        else:
            self.phase = PASSING
            self.to_act = tuple(range(self.players))
        return self._dealt(hands_played)

    def pass_count(self, seat: int) -> int:
        return PASS_SIZE if self.phase is PASSING and seat in self.to_act else 0

    def received(self, seat: int) -> CardSet:
        """Nobody gets incoming cards until all have passed."""
        passer = passer_to(seat, self.direction, self.players)
        return 0 if self.phase is PASSING else self.passed[passer]

    def _leads(self, held: CardSet) -> CardSet:
        return leads(held, self.played, self.options)

    def _discards(self, held: CardSet) -> CardSet:
        return discards(held, self.last_trick is None, self.options)

    def _objection(self) -> tuple[str, str]:
        if not self.played:
            return "MUST_LEAD_LOWEST_CLUB", "The lowest club must be led first."
        if self.trick:
            return "NO_POINTS_ON_FIRST_TRICK", "No penalty card may fall on the first trick."
        return "HEARTS_NOT_BROKEN", "A heart may not be led until hearts are broken."

    def _apply_before_play(self, seat: int, move: Move) -> Events:
        if not isinstance(move, Pass) or self.phase is not PASSING:
            raise self._wrong_phase(move)
        cards = self._cards_to_pass(seat, move)
        self.held[seat] ^= cards
        self.passed[seat] = cards
        self.to_act = tuple([other for other in self.to_act if other != seat])
        moved = Moved(seat, move, PASS_SIZE)
        return (moved,) if self.to_act else (moved, *self._exchange())

    def _exchange(self) -> list[Received]:
        events = []
        for seat in range(self.players):
            passer = passer_to(seat, self.direction, self.players)
            self.held[seat] |= self.passed[passer]
            events.append(Received(seat, passer, CARDS_IN[self.passed[passer]], PASS_SIZE))
        self._open_play()
        return events

    def _open_play(self) -> None:
        self._give_lead(holder_of(LOWEST_CLUB[self.players], self.held))
