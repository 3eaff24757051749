"""The rules of thumb for playing a card in Hearts."""

from cardwright.bots.trick_model import (
    ABOVE,
    BELOW,
    EACH_SUIT,
    Choice,
    TrickModel,
    bottom,
    top,
)
from cardwright.core.card_sets import (
    CARDS_IN,
    CLUBS,
    DIAMONDS,
    HEARTS,
    SPADES,
    CardSet,
    set_of,
    unless_only,
)
from cardwright.hearts.bot import reasons as why
from cardwright.hearts.bot.judgement import (
    FULL_SUIT,
    LOW_SPADES,
    OVER_QUEEN,
    TOP_SPADES,
    moon_losers,
    safest_lead,
    worst_card,
)
from cardwright.hearts.legality import PACKS, discards, leads
from cardwright.hearts.passing import receiver_from
from cardwright.hearts.scoring import JACK_OF_DIAMONDS, PENALTY_CARDS, QUEEN_OF_SPADES, totals_after
from cardwright.hearts.view import HeartsView
from cardwright.views import View

NOBODY, SEVERAL = -1, -2
MOON_ALARM = 5  # penalty cards with one seat, and none elsewhere
EARLY_IN_HAND = 7  # cards; with fewer, the lead is hard to get rid of
FEWEST_TRICKS_TO_SHOOT = 5  # to come, for a seat that has no penalty card yet


def receiver(view: View[HeartsView], passer: int) -> int:
    return receiver_from(passer, view.table.pass_direction, len(view.seats))


class HeartsModel(TrickModel):
    def __init__(self, view: View[HeartsView]) -> None:
        options = self.options = view.table.options
        super().__init__(view, PACKS[options.players])
        self.jack = JACK_OF_DIAMONDS if options.jack_of_diamonds else 0
        self.scoring = PENALTY_CARDS | self.jack
        self.first_trick = True
        self.taker = NOBODY  # of the penalty cards so far
        self.threat = NOBODY  # the taker, once it has enough of them to alarm the others
        self.shooter = NOBODY  # the seat that is trying for the moon
        if view.table.trick:
            self.catch_up(view)
            self._note_pass(view)
            self.weigh_moon()

    def _note_pass(self, view: View[HeartsView]) -> None:
        """A card that this seat passed can be with nobody but its receiver."""
        for seat in range(self.players):
            if seat != receiver(view, self.seat):
                self.lacks[seat] |= set_of(view.table.passed)

    def leads(self, hand: CardSet) -> CardSet:
        return leads(hand, self.pack.whole ^ self.unplayed, self.options)

    def discards(self, hand: CardSet) -> CardSet:
        return discards(hand, self.first_trick, self.options)

    def note_trick(self) -> None:
        self.first_trick = False
        if not self.trick & self.scoring:
            return
        self.over = not self.unplayed & self.scoring or self.over
        if self.taker == SEVERAL or not self.trick & PENALTY_CARDS:
            return
        winner = self.winner
        if self.shooter != winner:
            self.shooter = NOBODY
        if self.taker not in (NOBODY, winner):
            self.taker, self.threat, self.shooter = SEVERAL, NOBODY, NOBODY
            return
        self.taker = winner
        if (self.taken[winner] & PENALTY_CARDS).bit_count() >= MOON_ALARM:
            self.threat = winner

    def result(self) -> int:
        points = totals_after(self.taken, [0] * self.players, self.options)
        return sum(points) - self.players * points[self.seat]

    def moon_is_open(self) -> bool:
        return self.taker == NOBODY or self.taker == self.turn

    def weigh_moon(self) -> None:
        """Let the seat on turn go for the moon if it expects to lose no trick."""
        hand = self.held[self.turn]
        worth_it = self.taker == self.turn or (
            self.taker == NOBODY and hand.bit_count() >= FEWEST_TRICKS_TO_SHOOT
        )
        if worth_it and not moon_losers(hand, self.unplayed ^ hand):
            self.shooter = self.turn

    def lead(self, cards: CardSet) -> Choice:
        if self.taker == self.turn:
            self.weigh_moon()
        hand = self.held[self.turn]
        out = self.unplayed ^ hand
        if self.shooter == self.turn:
            return self._moon_lead(cards, out), why.SHOOT_MOON
        if cards & self.jack and not out & ABOVE[self.jack]:
            return self.jack, why.TAKE_JACK
        if out & QUEEN_OF_SPADES and cards & SPADES and not hand & TOP_SPADES:
            return top(cards & SPADES), why.FLUSH_QUEEN
        for suit in (DIAMONDS, CLUBS):
            own = cards & suit & ~self.jack
            if own and self._is_first_round(suit) and (out & suit).bit_count() > FULL_SUIT:
                return top(own), why.WIN_EARLY
        cards = unless_only(cards, self.jack)
        card = min([safest_lead(cards & suit, out & suit) for suit in EACH_SUIT if cards & suit])[1]
        sure_to_lose = out & ABOVE[card] and not out & BELOW[card]
        return card, why.TRACK_CARDS if sure_to_lose else why.LEAD_LOW

    def follow(self, cards: CardSet) -> Choice:
        winners = cards & self.beaters
        losers = cards ^ winners
        if self.shooter == self.turn:
            contested = self.to_come or self.trick & PENALTY_CARDS
            card = top(winners) if contested else bottom(winners)
            return card or bottom(cards), why.SHOOT_MOON
        if losers & QUEEN_OF_SPADES:
            return QUEEN_OF_SPADES, why.DROP_QUEEN
        if self.jack:
            if card := self._jack_winner(winners):
                return card, why.TAKE_JACK
            if cards & self.jack:
                winners, losers = winners & ~self.jack, losers & ~self.jack
        winners &= ~QUEEN_OF_SPADES
        if not winners:
            return top(losers or cards), why.DUCK_HIGH
        if self.threat == self.winner and self.trick & HEARTS and not self.trick & QUEEN_OF_SPADES:
            return top(winners), why.STOP_MOON
        if not self.trick & PENALTY_CARDS and (choice := self._safe_win(winners)):
            return choice
        if losers:
            return top(losers), why.DUCK_HIGH
        if self.to_come and self.outstanding() & ABOVE[bottom(winners)]:
            return bottom(winners), why.PLAY_LOW
        return top(winners), why.WIN_HIGH

    def discard(self, cards: CardSet) -> Choice:
        out = self.outstanding()
        if self.shooter == self.turn:
            return self._moon_discard(cards, out), why.SHOOT_MOON
        if self.threat not in (NOBODY, self.turn) and cards & HEARTS:
            if self.threat != self.winner and not self.is_to_come(self.threat):
                return top(cards & HEARTS), why.STOP_MOON
            if stopper := top(cards & HEARTS) if cards & ~PENALTY_CARDS else 0:
                return self._most_dangerous(cards ^ stopper, out), why.STOP_MOON
        if cards & QUEEN_OF_SPADES:
            return QUEEN_OF_SPADES, why.DROP_QUEEN
        return self._most_dangerous(cards, out), why.DISCARD_DANGER

    def _most_dangerous(self, cards: CardSet, out: CardSet) -> CardSet:
        if cards & OVER_QUEEN and out & QUEEN_OF_SPADES:
            return top(cards & OVER_QUEEN)
        cards = unless_only(cards, self.jack)
        return max([worst_card(cards & suit, out & suit) for suit in EACH_SUIT if cards & suit])[1]

    def _safe_win(self, winners: CardSet) -> Choice | None:
        """A high card to spend on a trick that has no points and is unlikely to get any."""
        if not self.to_come and self.held[self.turn].bit_count() >= EARLY_IN_HAND:
            return top(winners), why.WIN_EARLY if self._is_first_round(self.led) else why.WIN_CLEAN
        led, out = self.led, self.outstanding()
        if led == HEARTS:
            return None
        if winners & OVER_QUEEN and out & QUEEN_OF_SPADES:
            if self._queen_cannot_follow():
                return top(winners), why.TRACK_QUEEN
            winners &= LOW_SPADES
        all_can_follow = (out & led).bit_count() > 2 * self.to_come + 1
        if winners and self._is_first_round(led) and (self.first_trick or all_can_follow):
            return top(winners), why.WIN_EARLY
        return None

    def _is_first_round(self, suit: CardSet) -> bool:
        return (self.unplayed | self.trick) & suit == self.pack.whole & suit

    def _queen_cannot_follow(self) -> bool:
        later = range(self.turn + 1, self.turn + 1 + self.to_come)
        return all(self.lacks[seat % self.players] & QUEEN_OF_SPADES for seat in later)

    def _jack_winner(self, winners: CardSet) -> CardSet:
        if self.trick & QUEEN_OF_SPADES:
            return 0
        if self.trick & self.jack:
            return top(winners)
        beatable = self.to_come and self.outstanding() & ABOVE[self.jack]
        return 0 if beatable else winners & self.jack

    def _moon_lead(self, cards: CardSet, out: CardSet) -> CardSet:
        """The surest winner, with hearts last so as not to alarm the others."""
        tops = [top(cards & suit) for suit in (CLUBS, DIAMONDS, SPADES, HEARTS) if cards & suit]
        return min(tops, key=lambda card: (out & ABOVE[card]).bit_count())

    def _moon_discard(self, cards: CardSet, out: CardSet) -> CardSet:
        spare = CARDS_IN[unless_only(cards, PENALTY_CARDS)]
        return max(spare, key=lambda card: (out & ABOVE[card.bit]).bit_count()).bit
