"""A hand of Makao: what each move does, and whose turn comes next."""

from collections.abc import Sequence

from cardwright.cards import JOKER, Cards, in_order
from cardwright.core.deals import Deal
from cardwright.core.hand import PLAYING, dealer_of
from cardwright.errors import IllegalMove
from cardwright.events import Dealt, DrawCause, Event, Events, Moved, TurnMissed, WentOut
from cardwright.makao.legality import check_play, legal_plays, obligation, open_sets
from cardwright.makao.powers import Effect, Parry
from cardwright.makao.table import ATTACK, CHAIN, FOURS, NOTHING, SKIP, MakaoTable
from cardwright.moves import CALL, DRAW, END, Call, Catch, Draw, End, Move, Play

MOVE_LIMIT = 2000


class MakaoHand(MakaoTable):
    def start(self, deal: Deal, hands_played: int, totals: Sequence[int]) -> Dealt:
        self.held = [in_order(cards) for cards in deal.hands]
        self.seed, self.recorded_restocks = deal.seed, deal.restocks
        # Jokers that are turned up go under the stock.
        depth = next(depth for depth, card in enumerate(deal.stock) if card.rank != JOKER)
        self.face = deal.stock[depth]
        self.discards = [self.face]
        self.stock = deal.stock[depth + 1 :] + deal.stock[:depth]
        self.phase = PLAYING
        dealer = dealer_of(hands_played, self.players)
        self._give_turn(self.next_seat(dealer), [])
        counts = tuple(map(len, self.held))
        audiences = tuple(map(self.audience, range(self.players)))
        return Dealt(
            dealer, tuple(self.held), counts, audiences, deal.stock, len(self.stock), self.face
        )

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        if self.phase is not PLAYING or not self.held[seat]:
            return ()
        moves: list[Move] = []
        if seat == self.turn:
            moves += legal_plays(self)
            moves.append(END if self._may_end() else DRAW)
        for other in range(self.players):
            if self.call_due(other):
                moves.append(CALL if other == seat else Catch(other))
        return tuple(moves)

    def sets(self, seat: int) -> tuple[Cards, ...]:
        return open_sets(self, self.held[seat]) if seat in self.to_act else ()

    def apply(self, seat: int, move: Move) -> Events:
        if self.phase is not PLAYING or not isinstance(move, Play | Draw | End | Call | Catch):
            raise self._wrong_phase(move)
        events: list[Event] = [Moved(seat, move, len(move.cards) if isinstance(move, Play) else 0)]
        if isinstance(move, Call):
            self._call(seat)
        elif isinstance(move, Catch):
            self._catch(seat, move.seat, events)
        else:
            self._take_turn(seat, move, events)
        return tuple(events)

    # Calling and catching, in turn or not

    def _call(self, seat: int) -> None:
        if not self.call_due(seat):
            message = "A call is due only when you hold one card and have not called."
            raise IllegalMove("NO_CALL_DUE", message)
        self.called[seat] = True

    def _catch(self, seat: int, caught: int, events: list[Event]) -> None:
        seats_in = self.seats_in()
        if not (seat != caught and {seat, caught} <= set(seats_in) and self.call_due(caught)):
            message = "A seat still in may catch another that holds one card and has not called."
            raise IllegalMove("NOTHING_TO_CATCH", message)
        self.called[caught] = True
        self._draw(caught, self.options.makao_penalty, DrawCause.CAUGHT, events)

    # The moves of the seat on turn

    def _may_end(self) -> bool:
        return self.drawn is not None or self.pending in (SKIP, FOURS)

    def _take_turn(self, seat: int, move: Play | Draw | End, events: list[Event]) -> None:
        self._check_turn(seat)
        if isinstance(move, Play):
            check_play(self, move)
            self._play(seat, move, events)
        elif isinstance(move, End) != self._may_end():
            raise obligation(self) or IllegalMove(
                "NOTHING_TO_END", "There is nothing to accept or keep. Play a card, or draw."
            )
        elif isinstance(move, End):
            self._end(seat, events)
        elif self.pending is ATTACK:
            self._give_turn(self._take_attack(seat, events), events)
        else:
            self._draw_for_turn(seat, events)
        self.moves_made += 1
        if self.moves_made == MOVE_LIMIT:
            self._finish()

    def _draw_for_turn(self, seat: int, events: list[Event]) -> None:
        rank = self.demand.rank if self.demand and self.options.jack_draws_until else ""
        wanted = next((card for card in self.stock if card.rank == rank), None) if rank else None
        if wanted:
            events.append(self._draw_until(seat, wanted))
        elif (cards := self._draw(seat, 1, DrawCause.TURN, events)) and (
            self.options.play_drawn_card
        ):
            self.drawn = cards[0]
            return
        self._end_without_play(seat, events)

    def _end(self, seat: int, events: list[Event]) -> None:
        if self.drawn:
            self._end_without_play(seat, events)
            return
        if self.pending is SKIP:
            self._take_skip(seat, events)
        self._give_turn(self.next_seat(seat), events)

    def _end_without_play(self, seat: int, events: list[Event]) -> None:
        self.drawn = None
        self.pending = NOTHING
        if self.demand and self.demand.rank:
            self.demand = None
        self._end_plain_turn(seat, events)

    def _play(self, seat: int, play: Play, events: list[Event]) -> None:
        self._lay(seat, play)
        effect = self.powers[play.faces[-1]].effect
        if effect is Effect.CHAIN:
            self.called[seat] = len(self.held[seat]) <= 1
            if not self.held[seat]:
                self._draw(seat, 1, DrawCause.CHAIN, events)
                effect = None
        if not self.held[seat]:
            self.out.append(seat)
            events.append(WentOut(seat, len(self.out)))

        if self.pending is ATTACK:
            following = self._answer_attack(seat, play)
        elif any(self.powers[face].attack for face in play.faces):
            following = self._open_attack(seat, play.faces)
        else:
            following = self._use_effect(seat, effect, len(play.cards))

        if self.out and self.variant.scored:
            if self.pending is ATTACK:
                self._take_attack(self.next_seat(seat), events)
            self._finish()
        elif len(self.out) == self.players - 1:
            self._finish()
        elif following is None:
            self._end_plain_turn(seat, events)
        else:
            self._give_turn(following, events)

    def _lay(self, seat: int, play: Play) -> None:
        held = list(self.held[seat])
        for card in play.cards:
            held.remove(card)
        self.held[seat] = tuple(held)
        self.called[seat] = play.call and len(held) == 1
        self.discards += play.cards
        self.drawn = None
        # A joker that stands for nothing leaves the face and the demand as they were.
        if play.faces[-1].rank != JOKER:
            self.face, self.demand = play.faces[-1], play.demand
        if self.pending is CHAIN:
            self.pending = NOTHING
        if play.demand or not held:
            self.extra_turns = 0

    # What a play sets going. Each returns the seat that must respond, or None for a plain turn.

    def _open_attack(self, seat: int, faces: Cards) -> int:
        attackers = [self.powers[face] for face in faces if self.powers[face].attack]
        self.pending, self.amount = ATTACK, sum(power.attack for power in attackers)
        self.attack_rank, self.backwards = faces[0].rank, attackers[-1].backwards
        self.opener, self.extra_turns = seat, 0
        return self.next_seat(seat, self.backwards)

    def _answer_attack(self, seat: int, play: Play) -> int | None:
        powers = [self.powers[face] for face in play.faces]
        self.amount += sum(power.attack + power.answer_bonus for power in powers)
        match powers[0].parry:
            case Parry.CANCEL:
                self._clear_pending()
                return None
            case Parry.AIM:
                return play.target
            case Parry.PASS_OVER:
                seat = self.next_seat(seat)
            case Parry.REVERSE:
                self.clockwise = not self.clockwise
        return self.next_seat(seat, self.backwards)

    def _use_effect(self, seat: int, effect: Effect | None, count: int) -> int | None:
        still_in = bool(self.held[seat])
        match effect:
            case Effect.REVERSE:
                self.clockwise = not self.clockwise
            case Effect.PLAY_AGAIN if still_in:
                return seat
            case Effect.CHAIN:
                self.pending = CHAIN
                return seat
            case Effect.SKIP:
                self.pending, self.amount = SKIP, self.amount + count
                return self.next_seat(seat)
            case Effect.ROUND_OF_FOURS if still_in:
                self.pending, self.amount = FOURS, self.amount + count
                self.opener, self.extra_turns = seat, 0
                return self.next_seat(seat)
            case Effect.ROUND_OF_FOURS:
                self._clear_pending()
        return None

    # Passing the turn on

    def _end_plain_turn(self, seat: int, events: list[Event]) -> None:
        if self.extra_turns:
            self.extra_turns -= 1
        else:
            self._give_turn(self.next_seat(seat), events)

    def _give_turn(self, seat: int, events: list[Event]) -> None:
        while self.owed[seat]:
            seat = self._pass_over(seat, events)
        if self.pending is FOURS and seat == self.opener:
            self.extra_turns = self.amount - 1
            self._clear_pending()
        self.turn = seat
        self.to_act = (seat,)

    def _pass_over(self, seat: int, events: list[Event]) -> int:
        """A seat that owes turns cannot answer: it takes at once whatever reaches it."""
        if self.pending is SKIP:
            self._take_skip(seat, events)
            return self.next_seat(seat)
        if not self.backwards:
            self._miss_turn(seat, events)
        return self._take_attack(seat, events) if self.pending is ATTACK else self.next_seat(seat)

    def _take_attack(self, seat: int, events: list[Event]) -> int:
        """The seat draws the attack. Returns the seat that the turn goes to."""
        self._draw(seat, self.amount, DrawCause.ATTACK, events)
        following = self.next_seat(self.opener if self.backwards else seat)
        self._clear_pending()
        return self.next_seat(seat) if following == seat else following

    def _take_skip(self, seat: int, events: list[Event]) -> None:
        self.owed[seat] += self.amount
        self._clear_pending()
        self._miss_turn(seat, events)

    def _miss_turn(self, seat: int, events: list[Event]) -> None:
        self.owed[seat] -= 1
        events.append(TurnMissed(seat, self.owed[seat]))

    def _clear_pending(self) -> None:
        self.pending, self.amount, self.attack_rank, self.backwards = NOTHING, 0, "", False

    def _finish(self) -> None:
        super()._finish()
        self._clear_pending()
        self.demand = self.drawn = None
        self.extra_turns = 0
