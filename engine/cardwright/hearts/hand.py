"""A hand of Hearts: the pass, and what may be led and discarded."""

from collections.abc import Sequence
from enum import StrEnum

from cardwright.core.card_sets import CARDS_IN, HEARTS, CardSet, named, unless_only
from cardwright.core.deals import Deal
from cardwright.core.hand import PASSING
from cardwright.core.packs import USUAL_PACK, Pack
from cardwright.core.tricks import TrickHand, holder_of
from cardwright.events import Dealt, Events, Moved, Received
from cardwright.hearts.options import HeartsOptions
from cardwright.hearts.scoring import PENALTY_CARDS
from cardwright.moves import Move, Pass

PASS_SIZE = 3
PACKS = {3: Pack(left_out="2D"), 4: USUAL_PACK, 5: Pack(left_out="2D 2C")}
LOWEST_CLUB = {3: named("2C"), 4: named("2C"), 5: named("3C")}


class PassDirection(StrEnum):
    NONE = "none"
    LEFT = "left"
    RIGHT = "right"
    ACROSS = "across"


NO_PASS, LEFT, RIGHT, ACROSS = PassDirection
PASS_STEPS = {NO_PASS: 0, LEFT: 1, RIGHT: -1, ACROSS: 2}


def pass_direction(options: HeartsOptions, hands_played: int) -> PassDirection:
    if not options.passing:
        return NO_PASS
    cycle = (LEFT, RIGHT, ACROSS, NO_PASS) if options.players == 4 else (LEFT, RIGHT, NO_PASS)
    return cycle[hands_played % len(cycle)]


def breaking_cards(options: HeartsOptions) -> CardSet:
    """Playing any of these breaks hearts."""
    return PENALTY_CARDS if options.queen_breaks_hearts else HEARTS


class HeartsHand(TrickHand):
    def __init__(self, options: HeartsOptions) -> None:
        super().__init__(options.players, PACKS[options.players])
        self.options = options
        self.breakers = breaking_cards(options)
        self.direction = NO_PASS
        self.passed: list[CardSet] = [0] * options.players

    def start(self, deal: Deal, hands_played: int, totals: Sequence[int]) -> Dealt:
        self._take_up(deal)
        self.direction = pass_direction(self.options, hands_played)
        if self.direction is NO_PASS:
            self._open_play()
        else:
            self.phase = PASSING
            self.to_act = tuple(range(self.players))
        return self._dealt(hands_played)

    def hearts_broken(self) -> bool:
        return bool(self.played & self.breakers)

    def pass_count(self, seat: int) -> int:
        return PASS_SIZE if self.phase is PASSING and seat in self.to_act else 0

    def passer_to(self, seat: int) -> int:
        return (seat - PASS_STEPS[self.direction]) % self.players

    def received(self, seat: int) -> CardSet:
        """Nobody gets incoming cards until all have passed."""
        return 0 if self.phase is PASSING else self.passed[self.passer_to(seat)]

    def _leads(self, held: CardSet) -> CardSet:
        if not self.played:
            return LOWEST_CLUB[self.players]
        return held if self.played & self.breakers else unless_only(held, HEARTS)

    def _discards(self, held: CardSet) -> CardSet:
        if self.last_trick or self.options.points_on_first_trick:
            return held
        return unless_only(held, PENALTY_CARDS)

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
            passer = self.passer_to(seat)
            self.held[seat] |= self.passed[passer]
            events.append(Received(seat, passer, CARDS_IN[self.passed[passer]], PASS_SIZE))
        self._open_play()
        return events

    def _open_play(self) -> None:
        self._give_lead(holder_of(LOWEST_CLUB[self.players], self.held))
