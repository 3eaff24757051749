"""What a seat knows of a hand of Hearts, and what its end is worth."""

from typing import Final, Self

from cardwright.bots.prospects import CERTAIN
from cardwright.bots.trick_model import ImaginedDeal, TrickModel
from cardwright.core.card_sets import CardSet, set_of
from cardwright.hearts.bot.outlook import win_chance
from cardwright.hearts.legality import LOWEST_CLUB, PACKS, discards, leads
from cardwright.hearts.passing import receiver_from
from cardwright.hearts.scoring import (
    MOON_POINTS,
    PENALTY_CARDS,
    SUN_POINTS,
    ends_game,
    penalty_points,
    scoring_cards,
    totals_after,
)
from cardwright.hearts.view import HeartsView
from cardwright.views import View

NOBODY: Final = -1
SEVERAL: Final = -2
# With these, and none elsewhere, a seat may be shooting the moon: the queen and a heart, or hearts.
ALARMING_POINTS: Final = 14
ALARMING_CARDS: Final = 4
# The share in a hundred of a result that goes by the seat's own points, and not by its chance to
# win. It keeps play sound in a game that is all but decided. A game that `max_hands` cuts short is
# often played for its points, so there the share is larger.
POINTS_SHARE = 10
LAST_HAND_POINTS_SHARE = 40


class HeartsModel(TrickModel):
    def __init__(self, view: View[HeartsView]) -> None:
        options = self.options = view.table.options
        super().__init__(view, PACKS[options.players])
        self.totals = [seat.total for seat in view.seats]
        self.hands_left = view.hands_to_come
        most_points = SUN_POINTS if options.sun else MOON_POINTS
        self.near_target = max(self.totals) + most_points >= options.target_score
        self.scoring = scoring_cards(options)
        self.jack = self.scoring & ~PENALTY_CARDS
        self.first_trick = True
        self.taker = NOBODY  # of the penalty cards so far
        self.shooter = NOBODY  # the seat that is trying for the moon
        self.catch_up(view)
        self._note_taken(view)
        self.known = self.held.copy()  # to be with each seat
        self._note_pass(view)

    def _note_taken(self, view: View[HeartsView]) -> None:
        """The view shows the cards taken that score, even without its history."""
        for seat, shown in enumerate(view.table.seats):
            cards = set_of(shown.taken)
            self.taken[seat] |= cards
            self.unplayed &= ~cards
            if cards & PENALTY_CARDS:
                self._note_taker(seat)

    def _note_pass(self, view: View[HeartsView]) -> None:
        """A card passed is with nobody but its receiver. The first leader has the lowest club."""
        passed = set_of(view.table.passed) & self.unplayed
        for seat in range(self.players):
            self.lacks[seat] |= passed
        if view.table.trick:
            receiver = receiver_from(self.seat, view.table.pass_direction, self.players)
            self.lacks[receiver] &= ~passed
            if view.history:  # without it, they may have been played long ago
                self.known[receiver] |= passed
            if self.unplayed == self.pack.whole:
                self.known[self.turn] |= LOWEST_CLUB[self.players]

    def restart(self, origin: Self, deal: ImaginedDeal) -> None:
        super().restart(origin, deal)
        self.first_trick, self.taker, self.shooter = origin.first_trick, origin.taker, NOBODY

    def leads(self, hand: CardSet) -> CardSet:
        return leads(hand, self.pack.whole ^ self.unplayed, self.options)

    def discards(self, hand: CardSet) -> CardSet:
        return discards(hand, self.first_trick, self.options)

    def note_trick(self) -> None:
        self.first_trick = False
        if self.trick & PENALTY_CARDS:
            self._note_taker(self.winner)
        if not self.unplayed & self.scoring and (self.taker == SEVERAL or not self.options.sun):
            self.over = True  # the rest cannot change the score

    def _note_taker(self, seat: int) -> None:
        self.taker = seat if self.taker == NOBODY or self.taker == seat else SEVERAL
        if self.shooter != self.taker:
            self.shooter = NOBODY

    def result(self) -> int:
        totals = totals_after(self.taken, self.totals, self.options)
        points = totals[self.seat] - self.totals[self.seat]
        chance = self.chance_with(totals, self.seat)
        if not chance and ends_game(totals, self.options):
            return -points  # so that any game that goes on is better
        share = POINTS_SHARE if self.hands_left else LAST_HAND_POINTS_SHARE
        thrift = CERTAIN * max(MOON_POINTS - points, 0) // MOON_POINTS
        return (chance * (100 - share) + thrift * share) // 100

    def chance_with(self, totals: list[int], seat: int) -> int:
        """The seat's chance of winning the game if the hand ends with these totals."""
        return win_chance(totals, seat, self.hands_left, self.options)

    def chance_after_moon(self, shooter: int, seat: int) -> int:
        taken = [cards & ~PENALTY_CARDS for cards in self.taken]
        taken[shooter] |= PENALTY_CARDS
        return self.chance_with(totals_after(taken, self.totals, self.options), seat)

    def moon_is_open(self) -> bool:
        """To the seat on turn."""
        return self.taker == NOBODY or self.taker == self.turn

    def moon_alarm(self) -> bool:
        """Whether a seat other than the one on turn may be on its way to the moon."""
        taker = self.taker
        if taker < 0 or taker == self.turn:
            return False
        cards = (self.taken[taker] | (self.trick if self.winner == taker else 0)) & PENALTY_CARDS
        return cards.bit_count() >= ALARMING_CARDS or penalty_points(cards) >= ALARMING_POINTS

    def is_first_round(self, suit: CardSet) -> bool:
        return (self.unplayed | self.trick) & suit == self.pack.whole & suit

    def followers(self, cards: CardSet) -> int:
        """How many of the other seats may hold one of these cards."""
        count = 0
        for seat in range(self.players):
            if seat != self.turn and cards & ~self.lacks[seat]:
                count += 1
        return count

    def may_follow(self, cards: CardSet) -> bool:
        """Whether a seat that has yet to play to this trick may hold one of these cards."""
        cards &= self.outstanding()
        for later in range(1, self.to_come + 1):
            if cards & ~self.lacks[(self.turn + later) % self.players]:
                return True
        return False
