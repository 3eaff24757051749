"""A hand of Spades: blind nil, the bids, the auction, and what may be led."""

from collections.abc import Sequence

from cardwright.cards import SUITS
from cardwright.core.card_sets import SPADES, SUIT_SETS, CardSet, named, unless_only
from cardwright.core.deals import Deal
from cardwright.core.hand import BIDDING, NAMING_TRUMP
from cardwright.core.packs import USUAL_PACK
from cardwright.core.secrecy import NOBODY, OWNER, Audience
from cardwright.core.tricks import TrickHand, holder_of
from cardwright.errors import IllegalMove
from cardwright.events import Dealt, Events, Moved, Received
from cardwright.moves import BIDS, BLIND_NIL, LOOK, Bid, Look, Move, NameTrump
from cardwright.spades.options import SpadesOptions
from cardwright.spades.scoring import ALL_TRICKS

PLAYERS = 4
BEHIND = 100
TWO_OF_CLUBS = named("2C")
TRUMP_CHOICES = tuple(NameTrump(suit) for suit in SUITS)


class SpadesHand(TrickHand):
    def __init__(self, options: SpadesOptions) -> None:
        super().__init__(PLAYERS, USUAL_PACK)
        self.options = options
        self.first_bidder = 0
        self.bids: list[Bid | None] = [None] * PLAYERS
        self.face_down = [False] * PLAYERS
        self.trumps = 0 if options.auction else SPADES

    def start(self, deal: Deal, hands_played: int, totals: Sequence[int]) -> Dealt:
        self._take_up(deal)
        if self.options.blind_nil != "never":
            margin = BEHIND if self.options.blind_nil == "when_behind" else 0
            leading = max(totals)
            self.face_down = [leading - total >= margin for total in totals]
        self.phase = BIDDING
        self.first_bidder = hands_played % PLAYERS
        self._wait_for(self.first_bidder)
        return self._dealt(hands_played)

    def audience(self, seat: int) -> Audience:
        return NOBODY if self.face_down[seat] else OWNER

    def _moves_before_play(self, seat: int) -> tuple[Move, ...]:
        if self.face_down[seat]:
            return (BLIND_NIL, LOOK) if seat in self.to_act else (LOOK,)
        if seat not in self.to_act:
            return ()
        return BIDS[: self._highest_bid(seat) + 1] if self.phase is BIDDING else TRUMP_CHOICES

    def _highest_bid(self, seat: int) -> int:
        partners_bid = self.bids[(seat + 2) % PLAYERS] if self.options.partnerships else None
        return ALL_TRICKS - (partners_bid.tricks if partners_bid else 0)

    def _leads(self, held: CardSet) -> CardSet:
        if self.played & self.trumps or not self.options.must_break_trump:
            return held
        return unless_only(held, self.trumps)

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
            self._open_play(SUIT_SETS[move.suit])
            return (Moved(seat, move),)
        raise self._wrong_phase(move)

    def _bid(self, seat: int, bid: Bid) -> Events:
        self._check_turn(seat)
        self._check_bid(seat, bid)
        self.bids[seat] = bid
        left = (seat + 1) % PLAYERS
        if left == self.first_bidder:
            self._close_bidding()
        else:
            self._wait_for(left)
        return (Moved(seat, bid), self._pick_up(seat)) if bid.blind else (Moved(seat, bid),)

    def _check_bid(self, seat: int, bid: Bid) -> None:
        if bid.blind:
            if bid.tricks:
                raise IllegalMove("BAD_BID", "Only nil may be bid blind.")
            if not self.face_down[seat]:
                raise IllegalMove("BAD_BID", "Blind nil is only for a hand that is face down.")
        elif self.face_down[seat]:
            raise IllegalMove("LOOK_FIRST", "Look at your cards first, or bid blind nil.")
        elif not 0 <= bid.tricks <= self._highest_bid(seat):
            most = self._highest_bid(seat)
            allowed = f"nil, or 1 to {most} tricks" if most else "nil"
            message = f"Bid {allowed}: a side's bids total at most {ALL_TRICKS}."
            raise IllegalMove("BAD_BID", message, most=most)

    def _pick_up(self, seat: int) -> Received:
        self.face_down[seat] = False
        cards = self.cards(seat)
        return Received(seat, None, cards, len(cards))

    def _close_bidding(self) -> None:
        tricks = [bid.tricks if bid else 0 for bid in self.bids]
        if self.options.auction and any(tricks):
            in_bidding_order = [(self.first_bidder + step) % PLAYERS for step in range(PLAYERS)]
            self.phase = NAMING_TRUMP
            self._wait_for(max(in_bidding_order, key=tricks.__getitem__))
        else:
            self._open_play(SPADES)

    def _open_play(self, trumps: CardSet) -> None:
        self.trumps = trumps
        by_club = self.options.first_lead == "two_of_clubs"
        self._give_lead(holder_of(TWO_OF_CLUBS, self.held) if by_club else self.first_bidder)

    def _wait_for(self, seat: int) -> None:
        self.to_act = (seat,)
