"""A hand of Makao: where its cards lie, the calls, and the events that each move makes."""

from collections.abc import Sequence

from cardwright.cards import JOKER, Card, Cards, in_order
from cardwright.core.deals import Deal, new_stock
from cardwright.core.hand import Hand, dealer_of
from cardwright.errors import IllegalMove
from cardwright.events import (
    Dealt,
    DrawCause,
    Drew,
    Event,
    Events,
    Moved,
    Restocked,
    Situation,
    TurnMissed,
    WentOut,
)
from cardwright.makao.legality import check_decline, check_play, legal_plays, open_sets
from cardwright.makao.options import MakaoOptions
from cardwright.makao.powers import Effect, Powers
from cardwright.makao.turns import Turns
from cardwright.moves import CALL, DRAW, END, Call, Catch, Draw, End, Move, Play
from cardwright.phases import PLAYING
from cardwright.secrecy import EVERYONE, OWNER, Audience

MOVE_LIMIT = 2000


class MakaoHand(Turns, Hand):
    def __init__(self, powers: Powers, options: MakaoOptions) -> None:
        Turns.__init__(self, powers, options)
        Hand.__init__(self, options.players)
        self.held: list[Cards] = [()] * self.players  # each in order
        self.stock: Cards = ()  # top first
        self.discards: list[Card] = []  # top last
        self.seed = ""  # empty after a given deal
        self.restock_count = 0
        self.recorded_restocks: tuple[Cards, ...] = ()  # each is used if it fits the discards
        self.called = [False] * self.players
        self.moves_made = 0
        self._events: list[Event] = []  # that follow from the move being made

    def start(self, deal: Deal, hands_played: int, totals: Sequence[int]) -> Events:
        self.held = [in_order(cards) for cards in deal.hands]
        self.seed, self.recorded_restocks = deal.seed, deal.restocks
        # Jokers that are turned up go under the stock.
        depth = next(depth for depth, card in enumerate(deal.stock) if card.rank != JOKER)
        self.face = deal.stock[depth]
        self.discards = [self.face]
        self.stock = deal.stock[depth + 1 :] + deal.stock[:depth]
        dealer = dealer_of(hands_played, self.players)
        self.turn = self.next_seat(dealer)
        self.phase, self.to_act = PLAYING, (self.turn,)
        counts = tuple(map(len, self.held))
        audiences = tuple(map(self.audience, range(self.players)))
        left, hands = len(self.stock), tuple(self.held)
        return (Dealt(dealer, hands, counts, audiences, deal.stock, left, self.face),)

    def cards(self, seat: int) -> Cards:
        return self.held[seat]

    def card_count(self, seat: int) -> int:
        return len(self.held[seat])

    def audience(self, seat: int) -> Audience:
        return EVERYONE if self.options.open_hands else OWNER

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        if self.phase is not PLAYING or not self.held[seat]:
            return ()
        moves: list[Move] = []
        if seat == self.turn:
            moves += legal_plays(self, self.held[seat])
            moves.append(END if self.may_end() else DRAW)
        for other in range(self.players):
            if self._call_due(other):
                moves.append(CALL if other == seat else Catch(other))
        return tuple(moves)

    def sets(self, seat: int) -> tuple[Cards, ...]:
        return open_sets(self, self.held[seat]) if seat in self.to_act else ()

    def apply(self, seat: int, move: Move) -> Events:
        if self.phase is not PLAYING or not isinstance(move, Play | Draw | End | Call | Catch):
            raise self._wrong_phase(move)
        self._events = []
        if isinstance(move, Call):
            self._call(seat)
        elif isinstance(move, Catch):
            self._catch(seat, move.seat)
        else:
            self._take_turn(seat, move)
        count = len(move.cards) if isinstance(move, Play) else 0
        return Moved(seat, move, count, self._situation()), *self._events

    def _situation(self) -> Situation:
        return Situation(
            self.face,
            self.discards[-1],
            self.demand,
            self.clockwise,
            self.pending,
            self.amount,
            self.backwards,
            self.extra_turns,
            tuple([seat for seat, called in enumerate(self.called) if called]),
        )

    # Calling and catching, in turn or not

    def _call_due(self, seat: int) -> bool:
        return len(self.held[seat]) == 1 and not self.called[seat]

    def _call(self, seat: int) -> None:
        if not self._call_due(seat):
            message = "A call is due only when you hold one card and have not called."
            raise IllegalMove("NO_CALL_DUE", message)
        self.called[seat] = True

    def _catch(self, seat: int, caught: int) -> None:
        seats_in = self.seats_in()
        if not (seat != caught and {seat, caught} <= set(seats_in) and self._call_due(caught)):
            message = "A seat still in may catch another that holds one card and has not called."
            raise IllegalMove("NOTHING_TO_CATCH", message)
        self.called[caught] = True
        self._draw(caught, self.options.makao_penalty, DrawCause.CAUGHT)

    # The moves of the seat on turn

    def _take_turn(self, seat: int, move: Play | Draw | End) -> None:
        self._check_turn(seat)
        if isinstance(move, Play):
            check_play(self, self.held[seat], move)
            self._lay(seat, move)
            self.play(move.faces, move.demand, move.target)
        else:
            check_decline(self, move)
            self.decline()
        self.moves_made += 1
        if self.moves_made == MOVE_LIMIT:
            self._end_hand()
        if self.phase is PLAYING:
            self.to_act = (self.turn,)

    def _lay(self, seat: int, play: Play) -> None:
        held = list(self.held[seat])
        for card in play.cards:
            held.remove(card)
        self.held[seat] = tuple(held)
        self.discards += play.cards
        if self.powers.of[play.faces[-1]].effect is Effect.CHAIN:
            self.called[seat] = len(held) <= 1
        else:
            self.called[seat] = play.call and len(held) == 1

    def _go_out(self, seat: int) -> None:
        super()._go_out(seat)
        self._events.append(WentOut(seat, len(self.out)))

    def _miss_turn(self, seat: int) -> None:
        super()._miss_turn(seat)
        self._events.append(TurnMissed(seat, self.owed[seat]))

    def _end_hand(self) -> None:
        super()._end_hand()
        self.finish()

    # The stock

    def cards_to_draw(self) -> int:
        """How many there are, with those that a restock would bring."""
        return len(self.stock) + len(self.discards[:-1])

    def _draw(self, seat: int, count: int, cause: DrawCause) -> Card | None:
        cards, self.stock = self.stock[:count], self.stock[count:]
        first, missing = cards[0] if cards else None, count - len(cards)
        if not missing or len(self.discards) == 1:
            self._add_to_hand(seat, cards, cause)
            return first
        # Two draws with the restock between, so that no screen draws from an empty stock.
        if cards:
            self._add_to_hand(seat, cards, cause)
        self._restock()
        later = self._draw(seat, missing, cause)
        return first or later

    def _draw_until(self, seat: int, rank: str) -> Card | None:
        for depth, wanted in enumerate(self.stock):
            if wanted.rank == rank:
                cards, self.stock = self.stock[:depth], self.stock[depth + 1 :]
                self.discards.append(wanted)
                self._add_to_hand(seat, cards, DrawCause.DEMAND, wanted)
                return wanted
        return None

    def _add_to_hand(
        self, seat: int, cards: Cards, cause: DrawCause, played: Card | None = None
    ) -> None:
        self.held[seat] = in_order(self.held[seat] + cards)
        if len(self.held[seat]) > 1:
            self.called[seat] = False
        self._events.append(Drew(seat, cards, len(cards), cause, self.audience(seat), played))

    def _restock(self) -> None:
        cards, self.discards = self.discards[:-1], self.discards[-1:]
        self.stock = new_stock(tuple(cards), self.seed, self.recorded_restocks, self.restock_count)
        self.restock_count += 1
        self._events.append(Restocked(self.stock, len(self.stock)))
