"""The rules of thumb for playing a card in Spades. `out` is what the other seats hold."""

from typing import Final

from cardwright.bots.trick_model import Choice, bottom, top
from cardwright.core.card_sets import CardSet, unless_only
from cardwright.explanations import Sentence
from cardwright.spades.bot import reasons as why
from cardwright.spades.bot.model import SpadesModel
from cardwright.spades.options import PLAYERS
from cardwright.spades.scoring import counts_for_contract

SPARE_TRICKS: Final = 2  # that a side keeps in hand while it ducks to break a nil
FRESH_SUIT: Final = 10  # cards out; a lone top card of such a suit waits to capture an honour
TRUMP_COVER_COST: Final = 3  # in higher cards out: a trump is better kept to cover a ruff
# Of parting with a card that its suit's best needs, by the higher cards out.
_GUARD_COST: Final = (9, 6, 2)
_NEVER: Final = 1_000  # a cost above any other


class SpadesTactics(SpadesModel):
    def lead(self, cards: CardSet) -> Choice:
        seat, out = self.turn, self.outstanding()
        if self.nils:
            if seat in self.nils:
                return self._losing_lead(cards, out, why.LEAD_FOR_NIL)
            if self.partners[seat] in self.nils:
                return self._covering_lead(cards, out)
            followed = cards & ~self.lacks[self.nils[0]]
            if followed and self._can_afford_to_duck():
                card, reason = self._losing_lead(followed, out, why.BREAK_NIL)
                if reason is why.BREAK_NIL:
                    return card, reason
        if not self.wants_trick():
            return self._losing_lead(cards, out, self._why_duck())
        return self._winning_lead(cards, out)

    def follow(self, cards: CardSet) -> Choice:
        winners = cards & self.beaters
        if self.nils:
            if self.turn in self.nils:
                return self._duck(cards, why.KEEP_NIL)
            if winners and self._must_cover():
                overtaking = self.winner == self.partners[self.turn]
                return bottom(winners) if overtaking else top(winners), why.COVER_NIL
            if self._can_break_nil():
                return self._duck(cards, why.BREAK_NIL)
        if not self.wants_trick():
            return self._duck(cards, self._why_duck())
        if not winners:
            return bottom(cards), why.SAVE_HIGH
        threats = self.threats()
        if self.can_rely_on(self.winner) and not threats & self.beaters:
            return self._leave_to_partner(bottom(cards))
        if best := winners & self.order.above[top(threats)] if threats else winners:
            return bottom(best), why.BEAT_SUIT if self.to_come else why.WIN_CHEAPLY
        if self.to_come == 1:
            return top(winners), why.PLAY_HIGH
        return bottom(cards), why.SAVE_HIGH

    def discard(self, cards: CardSet) -> Choice:
        winners, out = cards & self.beaters, self.outstanding()
        if self.nils:
            if self.turn in self.nils:
                return self._shed(cards, out, why.KEEP_NIL)
            if winners and self._must_cover():
                return bottom(winners), why.COVER_NIL
            if winners != cards and self._can_break_nil():
                return self._least_use(cards ^ winners, out), why.BREAK_NIL
        if not self.wants_trick():
            return self._shed(cards, out, self._why_duck())
        if self.can_rely_on(self.winner) and not self.threats() & self.beaters:
            return self._leave_to_partner(self._least_use(cards, out))
        if winners:
            return bottom(winners), why.TRUMP_IN
        card = self._least_use(cards, out)
        return card, why.THROW_SINGLETON if self._is_alone(card) else why.SAVE_HIGH

    # Nils

    def _is_at_risk(self, nil: int) -> bool:
        """Whether it is winning, or is still to follow a card that many of its suit would beat."""
        if self.winner == nil:
            return True
        if not self.is_to_come(nil):
            return False
        may_hold = self.outstanding() & self.led & ~self.lacks[nil]
        return 3 * (may_hold & self.beaters).bit_count() > may_hold.bit_count()

    def _must_cover(self) -> bool:
        partner = self.partners[self.turn]
        return partner in self.nils and self._is_at_risk(partner)

    def _can_break_nil(self) -> bool:
        """A rival's, by ducking this trick."""
        partner = self.partners[self.turn]
        if self.winner in self.nils:
            return self.winner != partner
        for nil in self.nils:
            if nil != partner and self._is_at_risk(nil):
                return not self._must_cover() and self._can_afford_to_duck()
        return False

    def _can_afford_to_duck(self) -> bool:
        need = self.need_of(self.turn)
        return need <= 0 or need + SPARE_TRICKS < self.held[self.turn].bit_count()

    def _covering_lead(self, cards: CardSet, out: CardSet) -> Choice:
        if void := cards & self.lacks[self.partners[self.turn]] & ~self.trumps:
            return self._likeliest_winner(void, out), why.LEAD_FOR_DISCARD
        best, least = 0, _NEVER
        for suit in self.suits:
            if own := cards & suit:
                cost = (out & self.order.above[top(own)]).bit_count()
                if suit == self.trumps:
                    cost += TRUMP_COVER_COST
                if cost < least:
                    best, least = top(own), cost
        return best, why.LEAD_TO_COVER

    # Losing a trick

    def _why_duck(self) -> Sentence:
        if not counts_for_contract(self.stakes.bids[self.turn], self.options):
            return why.ONLY_BAGS
        lost = self.need_of(self.turn) > self.held[self.turn].bit_count()
        return why.GIVE_BAGS if lost else why.AVOID_BAGS

    def _duck(self, cards: CardSet, reason: Sentence) -> Choice:
        """With cards of one suit."""
        if losers := cards & ~self.beaters:
            return top(losers), reason
        if self.to_come:
            return bottom(cards), why.HOPE_TO_LOSE
        return top(cards), why.SHED_WINNER

    def _shed(self, cards: CardSet, out: CardSet, reason: Sentence) -> Choice:
        if losers := cards & ~self.beaters:
            return self._likeliest_winner(losers, out), reason
        return self._duck(cards, reason)

    def _losing_lead(self, cards: CardSet, out: CardSet, reason: Sentence) -> Choice:
        best, least = 0, _NEVER
        for suit in self.suits:
            if own := cards & suit:
                card = bottom(own)
                cost = 2 * (out & self.order.below[card]).bit_count() + own.bit_count()
                if not out & self.order.above[card]:
                    cost += _NEVER // 2
                if cost < least:
                    best, least = card, cost
        return best, reason if out & self.order.above[best] else why.NO_LOSER

    def _likeliest_winner(self, cards: CardSet, out: CardSet) -> CardSet:
        if cards & self.trumps:
            return top(cards & self.trumps)
        best, most = 0, -_NEVER
        for suit in self.suits:
            if own := cards & suit:
                exposed = (out & self.order.below[top(own)]).bit_count()
                exposed += (out & self.order.below[bottom(own)]).bit_count() - own.bit_count()
                if exposed >= most:
                    best, most = top(own), exposed
        return best

    # Winning a trick

    def _leave_to_partner(self, card: CardSet) -> Choice:
        if not card & self.beaters:
            return card, why.TRUST_PARTNER
        return card, why.BEAT_SUIT if self.to_come else why.WIN_CHEAPLY

    def _winning_lead(self, cards: CardSet, out: CardSet) -> Choice:
        seat, trumps = self.turn, self.trumps
        trumped = partner_trumps = 0
        if out & trumps:
            for other in range(PLAYERS):
                if other != seat and not self.lacks[other] & trumps:
                    if self.can_rely_on(other):
                        partner_trumps = self.lacks[other]
                    elif other != self.partners[seat]:
                        trumped |= self.lacks[other]
        safe = cards & ~trumps & ~trumped
        for suit in self.suits:
            own, rivals = safe & suit, out & suit
            if own <= rivals or (out & trumps and not rivals):
                continue
            if rivals.bit_count() < FRESH_SUIT or own ^ top(own) > rivals:
                return top(own), why.CASH_WINNER
        if safe & partner_trumps:
            return self._least_use(safe & partner_trumps, out), why.LEAD_FOR_TRUMP
        own = cards & trumps
        if own > out & trumps and (out & trumps or own == cards):
            return top(own), why.CASH_WINNER
        card = self._least_use(safe or cards, out)
        if not out & self.order.above[card]:
            return card, why.CASH_WINNER
        return card, why.LEAD_SINGLETON if self._is_alone(card) else why.LEAD_SHORT

    def _least_use(self, cards: CardSet, out: CardSet) -> CardSet:
        """The lowest card of a short side suit, unless it wins or guards a card that may."""
        cards = unless_only(cards, self.trumps)
        best, least = 0, _NEVER
        for suit in self.suits:
            if own := cards & suit:
                cost, higher = own.bit_count(), (out & self.order.above[top(own)]).bit_count()
                if cost == higher + 1 and higher < len(_GUARD_COST):
                    cost += _GUARD_COST[higher]
                if cost < least:
                    best, least = bottom(own), cost
        return best

    def _is_alone(self, card: CardSet) -> bool:
        return self.held[self.turn] & self.order.suit_of[card] == card
