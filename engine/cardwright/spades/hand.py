"""A hand of Spades, phase by phase: the bids, the auction, the nil exchange and the play."""

from collections.abc import Sequence

from cardwright.cards import SUITS
from cardwright.core.card_sets import CardSet
from cardwright.core.deals import Deal
from cardwright.core.tricks import TrickHand
from cardwright.errors import IllegalMove
from cardwright.events import Events, Moved, Received
from cardwright.moves import BLIND_NIL, LOOK, NIL, Bid, Look, Move, NameTrump, Pass
from cardwright.phases import BIDDING, NAMING_TRUMP, PASSING
from cardwright.secrecy import NOBODY, OWNER, Audience
from cardwright.spades.bidding import (
    Bidder,
    auction_winner,
    bidder_at,
    dealt_face_down,
    exchanging_nils,
    partner_of,
)
from cardwright.spades.leading import first_leader, leads
from cardwright.spades.options import EXCHANGE_SIZE, PLAYERS, SpadesOptions

TRUMP_CHOICES = tuple(NameTrump(suit) for suit in SUITS)


class SpadesHand(TrickHand):
    def __init__(self, options: SpadesOptions) -> None:
        super().__init__(PLAYERS, options.pack)
        self.options = options
        self.first_bidder = 0
        self.bids: list[Bid | None] = [None] * PLAYERS
        self.face_down = [False] * PLAYERS
        self.passed: list[CardSet] = [0] * PLAYERS
        self.trumps = 0 if options.auction else self.pack.suits["S"]

    def start(self, deal: Deal, hands_played: int, totals: Sequence[int]) -> Events:
        self._take_up(deal)
        self.face_down = dealt_face_down(totals, self.options)
        self.phase = BIDDING
        self.first_bidder = hands_played % PLAYERS
        self.to_act = (self.first_bidder,)
        return self._dealt(hands_played)

    def audience(self, seat: int) -> Audience:
        return NOBODY if self.face_down[seat] else OWNER

    def pass_count(self, seat: int) -> int:
        return EXCHANGE_SIZE if self.phase is PASSING and seat in self.to_act else 0

    def bids_made(self) -> list[Bid]:
        return [bid for bid in self.bids if bid]

    def _moves_before_play(self, seat: int) -> tuple[Move, ...]:
        if seat not in self.to_act:
            return (LOOK,) if self.face_down[seat] else ()
        if self.phase is not BIDDING:
            return TRUMP_CHOICES if self.phase is NAMING_TRUMP else ()
        bids = self._bidder(seat).open_bids
        if self.face_down[seat]:
            return (BLIND_NIL, LOOK) if NIL in bids else (LOOK,)
        return bids

    def _leads(self, held: CardSet) -> CardSet:
        return leads(held, self.played, self.trumps, self.options.must_break_trump)

    def _objection(self) -> tuple[str, str]:
        return "TRUMP_NOT_BROKEN", "Trump may not be led until one has been played."

    def _apply_before_play(self, seat: int, move: Move) -> Events:
        if isinstance(move, Bid) and self.phase is BIDDING:
            return self._bid(seat, move)
        if isinstance(move, Look) and self.phase is BIDDING:
            if not self.face_down[seat]:
                raise IllegalMove("ALREADY_LOOKED", "You can already see your cards.")
            return Moved(seat, move), self._pick_up(seat)
        if move in TRUMP_CHOICES and isinstance(move, NameTrump) and self.phase is NAMING_TRUMP:
            self._check_turn(seat)
            self._settle_trump(move.suit)
            return (Moved(seat, move),)
        if isinstance(move, Pass) and self.phase is PASSING:
            return self._pass(seat, move)
        raise self._wrong_phase(move)

    def _bidder(self, seat: int) -> Bidder:
        spades = self.held[seat] & self.pack.suits["S"]
        return bidder_at(seat, self.bids, spades.bit_count(), self.options)

    def _bid(self, seat: int, bid: Bid) -> Events:
        self._check_turn(seat)
        self._check_bid(seat, bid)
        self.bids[seat] = bid
        left = (seat + 1) % PLAYERS
        if left == self.first_bidder:
            self._close_bidding()
        else:
            self.to_act = (left,)
        return (Moved(seat, bid), self._pick_up(seat)) if bid.blind else (Moved(seat, bid),)

    def _check_bid(self, seat: int, bid: Bid) -> None:
        if bid.blind:
            if bid.tricks:
                raise IllegalMove("BAD_BID", "Only nil may be bid blind.")
            if not self.face_down[seat]:
                raise IllegalMove("BAD_BID", "Blind nil is only for a hand that is face down.")
        elif self.face_down[seat]:
            choice = ", or bid blind nil" if BLIND_NIL in self.legal_moves(seat) else ""
            raise IllegalMove("LOOK_FIRST", f"Look at your cards first{choice}.")
        self._bidder(seat).check(bid.tricks)

    def _pick_up(self, seat: int) -> Received:
        self.face_down[seat] = False
        cards = self.cards(seat)
        return Received(seat, None, cards, len(cards))

    def _close_bidding(self) -> None:
        winner = auction_winner(self.bids_made(), self.first_bidder, self.options)
        if winner is None:
            self._settle_trump("S")
        else:
            self.phase, self.to_act = NAMING_TRUMP, (winner,)

    def _settle_trump(self, suit: str) -> None:
        self.trumps = self.pack.suits[suit]
        self._wait_for_passes(exchanging_nils(self.bids_made(), self.options))

    def _pass(self, seat: int, move: Pass) -> Events:
        cards, partner = self._cards_to_pass(seat, move), partner_of(seat)
        self.held[seat] ^= cards
        self.held[partner] |= cards
        self.passed[seat] = cards
        due = {*self.to_act, partner}
        self._wait_for_passes(tuple(sorted(other for other in due if not self.passed[other])))
        received = Received(partner, seat, self.pack.cards_in[cards], EXCHANGE_SIZE)
        return Moved(seat, move, EXCHANGE_SIZE), received

    def _wait_for_passes(self, seats: tuple[int, ...]) -> None:
        if seats:
            self.phase, self.to_act = PASSING, seats
        else:
            self._give_lead(first_leader(self.held, self.first_bidder, self.options))
