"""The rules of thumb for playing a card in Hearts."""

from typing import Final

from cardwright.bots.trick_model import ABOVE, BELOW, EACH_SUIT, Choice, bottom, top
from cardwright.core.card_sets import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    SPADES,
    CardSet,
    highest,
    named,
    unless_only,
)
from cardwright.explanations import Explanation, Sentence
from cardwright.hearts.bot import moon
from cardwright.hearts.bot import reasons as why
from cardwright.hearts.bot.endings import best_endings
from cardwright.hearts.bot.judgement import (
    FULL_SUIT,
    LOW_SPADES,
    OVER_QUEEN,
    TOP_SPADES,
    lead_risk,
    worst_card,
)
from cardwright.hearts.bot.model import HeartsModel
from cardwright.hearts.scoring import PENALTY_CARDS, QUEEN_OF_SPADES

HIGH_CARDS: Final = named("TC JC QC KC AC TD JD QD KD AD TH JH QH KH AH TS JS QS KS AS")
EARLY_IN_HAND: Final = 8  # cards; with fewer, the lead is hard to get rid of
SAFE_GUARDS: Final = 3  # low spades, behind which the king or ace can wait


class Tactics(HeartsModel):
    def explain(self, card: CardSet, reason: Sentence) -> Explanation:
        if card == self.playable:
            return super().explain(card, reason)
        if reason in (why.SURE_LOSER, why.QUEEN_CANNOT_FALL):
            return why.TRACK_CARDS(finding=reason(card=highest(card)))
        if reason is why.SHOOT_MOON:
            return reason(move=self.play_of(card))
        if reason is why.STOP_MOON:
            return reason(card=highest(card), seat=self.taker)
        if reason is why.KEEP_STOPPER:
            return reason(card=highest(card), seat=self.taker, kept=highest(self.playable & HEARTS))
        return super().explain(card, reason)

    def lead(self, cards: CardSet) -> Choice:
        if self.taker == self.turn:
            moon.weigh(self)
        return self._lead(cards)

    def choose_for(self, shooter: int) -> Choice:
        """As the bot's seat would if it were trying for the moon, or with `NOBODY`, if not."""
        self.shooter, cards = shooter, self.playable
        return self.choose(cards) if self.trick else self._lead(cards)

    def _lead(self, cards: CardSet) -> Choice:
        out = self.outstanding()
        if self.shooter == self.turn:
            return moon.lead(cards, out), why.SHOOT_MOON
        if cards & self.jack and not out & ABOVE[self.jack]:
            return self.jack, why.TAKE_JACK
        if not self._may_flush(cards, out):
            for suit in (DIAMONDS, CLUBS):
                card = top(cards & suit)
                spendable = card & HIGH_CARDS and card != self.jack and self.is_first_round(suit)
                if spendable and (out & suit).bit_count() > FULL_SUIT + 1:
                    return card, why.WIN_EARLY
        if cards & ~self.jack & ~TOP_SPADES:
            cards &= ~self.jack
        return self._safest_lead(cards, out)

    def _may_flush(self, cards: CardSet, out: CardSet) -> bool:
        hand = self.held[self.turn]
        return bool(out & QUEEN_OF_SPADES and cards & SPADES and not hand & TOP_SPADES)

    def _safest_lead(self, cards: CardSet, out: CardSet) -> Choice:
        """Of each suit's lowest card and its highest."""
        hand, rivals = self.held[self.turn], self.players - 1
        best = least_risk = 0
        for suit in EACH_SUIT:
            if own := cards & suit:
                followers, ends = self.followers(out & suit), bottom(own) | top(own)
                while ends:
                    card = bottom(ends)
                    ends ^= card
                    risk = lead_risk(card, hand, out, followers, rivals)
                    if not best or risk < least_risk:
                        best, least_risk = card, risk
        if self._may_flush(best, out):
            return top(cards & SPADES), why.FLUSH_QUEEN
        higher, lower = out & ABOVE[best], out & BELOW[best]
        if not higher:
            return best, why.LEAD_WINNER
        if not lower:
            return best, why.SURE_LOSER
        is_low = higher.bit_count() >= lower.bit_count()
        is_lowest = not self.held[self.turn] & BELOW[best]
        return best, why.LEAD_LOW if is_low and is_lowest else why.LEAST_RISK

    def follow(self, cards: CardSet) -> Choice:
        usual = self._follow(cards)
        return self._mind_the_totals(cards, usual) if self.near_target else usual

    def discard(self, cards: CardSet) -> Choice:
        usual = self._discard(cards)
        return self._mind_the_totals(cards, usual) if self.near_target else usual

    def _mind_the_totals(self, cards: CardSet, usual: Choice) -> Choice:
        """End the game with this trick when ahead, and keep it from ending when behind."""
        better, ends = best_endings(self, cards, usual[0])
        if not better or usual[1] is why.SHOOT_MOON or (ends and usual[1] is why.STOP_MOON):
            return usual
        card = (self._follow(better) if better & self.led else self._discard(better))[0]
        return card, why.END_GAME if ends else why.KEEP_GAME_ALIVE

    def _follow(self, cards: CardSet) -> Choice:
        winners = cards & self.beaters
        if self.shooter == self.turn and (card := moon.follow(self, cards)):
            return card, why.SHOOT_MOON
        if cards & ~winners & QUEEN_OF_SPADES:
            return QUEEN_OF_SPADES, why.DROP_QUEEN
        if winners and (card := moon.stopping_winner(self, winners)):
            return card, why.STOP_MOON
        if self.jack & (cards | self.trick):
            if card := self._jack_winner(cards):
                return card, why.TAKE_JACK
            # The queen costs more than the jack saves, so then it is a loser like any other.
            if cards & self.jack and not (self.trick & QUEEN_OF_SPADES and self._needs_jack(cards)):
                choice = self._win_or_duck(unless_only(cards, self.jack))
                return choice if choice == self._win_or_duck(cards) else (choice[0], why.KEEP_JACK)
        return self._win_or_duck(cards)

    def _win_or_duck(self, cards: CardSet) -> Choice:
        losers = cards & ~self.beaters
        winners = cards & self.beaters & ~QUEEN_OF_SPADES
        if winners and not self.trick & PENALTY_CARDS:
            card = self._safe_winner(winners)
            if card:
                return card, self._why_safe(card)
        if losers:
            return top(losers), why.DUCK_HIGH
        lowest = bottom(winners or cards)
        beatable = self.to_come > 0 and self.may_follow(ABOVE[lowest])
        if cards & QUEEN_OF_SPADES:
            return lowest if beatable else top(winners or cards), why.KEEP_QUEEN
        return (lowest, why.PLAY_LOW) if beatable else (top(winners), why.WIN_HIGH)

    def _safe_winner(self, winners: CardSet) -> CardSet:
        """A card to spend on a trick that has no points and is unlikely to get any."""
        if not self.to_come and self.held[self.turn].bit_count() >= EARLY_IN_HAND:
            return top(winners)
        queen_may_fall = self.may_follow(QUEEN_OF_SPADES)
        if winners & OVER_QUEEN and self.outstanding() & QUEEN_OF_SPADES:
            if not queen_may_fall:
                return top(winners)
            winners &= LOW_SPADES
        if self.first_trick and not self.options.points_on_first_trick:
            return top(winners)
        to_spare = (self.outstanding() & self.led).bit_count() - 2 * self.to_come
        if queen_may_fall:
            return top(winners) if to_spare > 3 and self.is_first_round(self.led) else 0
        return top(winners) if to_spare > 1 else 0

    def _why_safe(self, card: CardSet) -> Sentence:
        if card & OVER_QUEEN and self.to_come and self.outstanding() & QUEEN_OF_SPADES:
            return why.QUEEN_CANNOT_FALL
        is_highest = card & HIGH_CARDS and not self.held[self.turn] & ABOVE[card]
        if is_highest and self.is_first_round(self.led):
            return why.WIN_EARLY
        return why.SAFE_TRICK if self.to_come else why.WIN_CLEAN

    def _jack_winner(self, cards: CardSet) -> CardSet:
        """The card with which to go for the jack now, if any."""
        winners = cards & self.beaters
        if self.trick & QUEEN_OF_SPADES and winners != cards:
            return 0
        if self.trick & self.jack:
            return 0 if self.trick & QUEEN_OF_SPADES else top(winners & ~QUEEN_OF_SPADES)
        return 0 if self.may_follow(ABOVE[self.jack]) else winners & self.jack

    def _needs_jack(self, cards: CardSet) -> bool:
        """Whether no other card can get this seat out of the trick as well."""
        return not cards & BELOW[self.jack] & ~self.beaters

    def _discard(self, cards: CardSet) -> Choice:
        if self.shooter == self.turn and (card := moon.discard(self, cards)):
            return card, why.SHOOT_MOON
        if card := moon.stopping_heart(self, cards):
            if moon.is_out_of_trick(self):
                return card, why.STOP_MOON
            if cards != card and self.outstanding() & BELOW[card]:
                return self._most_dangerous(cards ^ card), why.KEEP_STOPPER
        if cards & QUEEN_OF_SPADES:
            return QUEEN_OF_SPADES, why.DROP_QUEEN
        card = self._most_dangerous(cards)
        can_win = self.outstanding() & BELOW[card]
        return card, why.DISCARD_DANGER if can_win else why.DISCARD_SPARE

    def _most_dangerous(self, cards: CardSet) -> CardSet:
        out = self.outstanding()
        exposed = (cards & LOW_SPADES).bit_count() < SAFE_GUARDS
        if cards & OVER_QUEEN and out & QUEEN_OF_SPADES and exposed:
            return top(cards & OVER_QUEEN)
        cards = unless_only(cards, self.jack)
        worst = most_danger = 0
        for suit in EACH_SUIT:
            if cards & suit:
                danger, card = worst_card(cards & suit, out & suit)
                if not worst or danger >= most_danger:
                    worst, most_danger = card, danger
        return worst
