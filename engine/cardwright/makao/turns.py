"""The course of play in Makao: what may be played, what it does, and whose turn comes next.

All of this is public, so the real hand, a bot's playouts and its memory share it. Each is a
subclass that keeps the cards in its own way.
"""

from abc import abstractmethod
from typing import Final

from cardwright.cards import JOKER, Card, Cards
from cardwright.core.card_sets import SUIT_SETS, CardSet
from cardwright.core.compiling import mypyc_attr
from cardwright.events import DrawCause, Pending
from cardwright.makao.options import MakaoOptions
from cardwright.makao.powers import EVERY_CARD, RANK_SETS, Effect, Parry, Power, Powers
from cardwright.moves import Demand

NOTHING: Final = Pending.NONE
ATTACK: Final = Pending.ATTACK
SKIP: Final = Pending.SKIP
FOURS: Final = Pending.FOURS
CHAIN: Final = Pending.CHAIN


@mypyc_attr(allow_interpreted_subclasses=True)
class Turns:
    """A move given here is a legal one, and a card is as it counts: a stand-in's, not the joker."""

    def __init__(self, powers: Powers, options: MakaoOptions) -> None:
        self.powers = powers
        self.options = options
        self.players = options.players

        self.face: Card | None = None
        self.demand: Demand | None = None
        self.demand_turns = 0  # left of a demand that goes round, with this one
        self.turn = 0
        self.clockwise = True
        self.pending: Pending = NOTHING
        self.amount = 0  # the cards of an attack, or the 4s of a skip or a round
        self.attack_rank = ""  # the rank that the attack counts as
        self.backwards = False  # the attack runs against the direction of play
        self.opener = 0  # the seat that opened the attack, or played the round's last 4
        self.extra_turns = 0  # won in a round of fours, and still to come after this one
        self.drawn: Card | None = None  # the seat on turn may still play it
        self.owed = [0] * self.players
        self.out: list[int] = []  # in the order that they went out

    def resume_from(self, other: "Turns") -> None:
        """Stand where another does."""
        self.face, self.demand, self.demand_turns = other.face, other.demand, other.demand_turns
        self.turn, self.clockwise = other.turn, other.clockwise
        self.pending, self.amount = other.pending, other.amount
        self.attack_rank, self.backwards = other.attack_rank, other.backwards
        self.opener, self.extra_turns, self.drawn = other.opener, other.extra_turns, other.drawn
        self.owed, self.out = other.owed.copy(), other.out.copy()

    # Where the cards are

    @abstractmethod
    def card_count(self, seat: int) -> int: ...

    @abstractmethod
    def _draw(self, seat: int, count: int, cause: DrawCause) -> Card | None:
        """Draw `count` cards, or what there is. Returns the first."""

    @abstractmethod
    def _draw_until(self, seat: int, rank: str) -> Card | None:
        """Draw down to a card of this rank and discard it. With none in the stock, do nothing."""

    # What is open to the seat on turn

    def playable(self) -> CardSet:
        """The cards that may be played alone, or first in a set."""
        face, powers = self.face, self.powers
        assert face is not None
        rank, suit = RANK_SETS[face.rank], SUIT_SETS[face.suit]
        if self.pending is NOTHING:
            return self._fitting(rank, suit) | powers.fit_on[face.rank]
        if self.pending is ATTACK:
            return powers.answers_to[self.attack_rank] | (powers.answers_in_suit & suit)
        return rank | suit if self.pending is CHAIN else self._adding()

    def _adding(self) -> CardSet:
        """The cards that add to the skip, or the round of fours, that is pending."""
        return self.powers.skips if self.pending is SKIP else self.powers.fours

    def _fitting(self, rank: CardSet, suit: CardSet) -> CardSet:
        demand, powers = self.demand, self.powers
        if demand is None:
            face_is_free = rank & suit & powers.free
            return EVERY_CARD if face_is_free else rank | suit | powers.wild | powers.free
        if demand.suit:
            return SUIT_SETS[demand.suit] | powers.demand_suits | powers.wild
        if demand.rank:
            return RANK_SETS[demand.rank] | powers.demand_ranks
        return EVERY_CARD

    def set_with(self, first: Card) -> CardSet:
        """The cards that may follow a playable one in a set."""
        powers, rank = self.powers, first.rank
        if self.drawn is not None or rank not in powers.variant.set_ranks:
            return 0
        together = RANK_SETS[rank]
        if self.pending is NOTHING or self.pending is CHAIN:
            return together
        if self.pending is not ATTACK:
            return together & self._adding()
        bit: CardSet = first.bit
        # Each card of the set must leave the attack counting as the same rank.
        if rank != self.attack_rank:
            together &= (
                powers.answers_in_suit if bit & powers.answers_in_suit else ~powers.answers_in_suit
            )
        together &= powers.answers_to[self._attack_rank_after(first)] & ~powers.parries
        return together if together & bit else 0

    def takes_target(self, face: Card) -> bool:
        return self.pending is ATTACK and self.powers.of[face].parry is Parry.AIM

    def may_end(self) -> bool:
        """Whether the seat declines to play with `end`, and not with `draw`."""
        return self.drawn is not None or self.pending is SKIP or self.pending is FOURS

    def rank_drawn_for(self) -> str:
        """The rank that a `draw` goes on until, if any."""
        demand = self.demand
        return demand.rank if demand is not None and self.options.jack_draws_until else ""

    def seats_in(self) -> list[int]:
        return [seat for seat in range(self.players) if self.card_count(seat)]

    def next_seat(self, seat: int, backwards: bool = False) -> int:
        """The next seat still in, in the direction of play or against it."""
        step = 1 if self.clockwise != backwards else -1
        seat = (seat + step) % self.players
        while self.out and seat in self.out:
            seat = (seat + step) % self.players
        return seat

    # The moves of the seat on turn

    def decline(self) -> None:
        """It plays no card: it says `draw` or `end`, whichever is open."""
        seat = self.turn
        if self.pending is ATTACK:
            self._give_turn(self._take_attack(seat))
        elif self.pending is SKIP:
            self._take_skip(seat)
            self._give_turn(self.next_seat(seat))
        elif self.pending is FOURS:
            self._give_turn(self.next_seat(seat))
        elif self.drawn is None:
            self._draw_for_turn(seat)
        else:
            self._end_without_play(seat)

    def _draw_for_turn(self, seat: int) -> None:
        rank = self.rank_drawn_for()
        wanted = self._draw_until(seat, rank) if rank else None
        if wanted is not None:
            self.face = wanted
        else:
            card = self._draw(seat, 1, DrawCause.TURN)
            if card is not None and self.options.play_drawn_card:
                self.drawn = card
                return
        self._end_without_play(seat)

    def _end_without_play(self, seat: int) -> None:
        self.drawn = None
        self.pending = NOTHING
        self._use_up_demand()
        self._end_plain_turn(seat)

    def play(self, faces: Cards, demand: Demand | None, target: int | None) -> None:
        """It has laid these cards."""
        seat, power = self.turn, self.powers.of[faces[-1]]
        effect = power.effect
        self.drawn = None
        if self.pending is CHAIN:
            self.pending = NOTHING
        if demand is not None:
            self.extra_turns = 0
        if not self.card_count(seat):
            self.extra_turns = 0
            if effect is Effect.CHAIN:
                self._draw(seat, 1, DrawCause.CHAIN)
                effect = None
            else:
                self._go_out(seat)
        self._turn_up(faces[-1], power, demand)

        following: int | None = None
        if self.pending is ATTACK:
            following = self._answer_attack(seat, faces, target)
        elif power.attack or (len(faces) > 1 and self.attack_of(faces)):
            following = self._open_attack(seat, faces)
        elif effect is not None:
            following = self._use_effect(seat, effect, faces)
        self._go_on(seat, following)

    def _turn_up(self, face: Card, power: Power, demand: Demand | None) -> None:
        # A joker that stands for nothing leaves the face and the demand as they were.
        if face.rank == JOKER:
            return
        self.face = face
        if self.demand_turns and not power.demands:
            self._use_up_demand()
            return
        goes_round = power.demands_round and demand is not None and demand.rank != ""
        self.demand, self.demand_turns = demand, self.players - len(self.out) if goes_round else 0

    def _use_up_demand(self) -> None:
        """A turn has passed. A demand for a rank lasts for one, or for its round."""
        if self.demand_turns:
            self.demand_turns -= 1
        if not self.demand_turns and self.demand is not None and self.demand.rank:
            self.demand = None

    def _go_out(self, seat: int) -> None:
        self.out.append(seat)

    # What a play sets going. Each returns the seat that must respond, or None for a plain turn.

    def _open_attack(self, seat: int, faces: Cards) -> int:
        self.pending, self.amount, self.attack_rank = ATTACK, self.attack_of(faces), faces[0].rank
        for face in faces:  # the last attacking card points the way
            power = self.powers.of[face]
            if power.attack:
                self.backwards = power.backwards
        self.opener, self.extra_turns = seat, 0
        return self.next_seat(seat, self.backwards)

    def attack_of(self, faces: Cards) -> int:
        amount = 0
        for face in faces:
            amount += self.powers.of[face].attack
        return amount

    def _answer_attack(self, seat: int, faces: Cards, target: int | None) -> int | None:
        for face in faces:
            power = self.powers.of[face]
            self.amount += power.attack + power.answer_bonus
        self.attack_rank = self._attack_rank_after(faces[0])
        match self.powers.of[faces[0]].parry:
            case None:
                pass
            case Parry.CANCEL:
                self._clear_pending()
                return None
            case Parry.AIM:
                return target
            case Parry.PASS_OVER:
                seat = self.next_seat(seat)
            case Parry.REVERSE:
                self.clockwise = not self.clockwise
        return self.next_seat(seat, self.backwards)

    def _attack_rank_after(self, answer: Card) -> str:
        return answer.rank if self.powers.of[answer].answers_suit else self.attack_rank

    def _use_effect(self, seat: int, effect: Effect, faces: Cards) -> int | None:
        count = 1
        for face in faces[:-1]:
            count += self.powers.of[face].effect is effect
        still_in = seat not in self.out
        match effect:
            case Effect.SKIP:
                self.pending, self.amount = SKIP, self.amount + count
                return self.next_seat(seat)
            case Effect.REVERSE:
                self.clockwise = not self.clockwise
            case Effect.PLAY_AGAIN if still_in:
                return seat
            case Effect.CHAIN:
                self.pending = CHAIN
                return seat
            case Effect.ROUND_OF_FOURS if still_in:
                self.pending, self.amount = FOURS, self.amount + count
                self.opener, self.extra_turns = seat, 0
                return self.next_seat(seat)
            case Effect.ROUND_OF_FOURS:
                self._clear_pending()
        return None

    # Passing the turn on

    def _go_on(self, seat: int, following: int | None) -> None:
        if self.out and self.powers.variant.scored:
            if self.pending is ATTACK:
                self._take_attack(self.next_seat(seat))
            self._end_hand()
        elif len(self.out) == self.players - 1:
            self._end_hand()
        elif following is None:
            self._end_plain_turn(seat)
        else:
            self._give_turn(following)

    def _end_plain_turn(self, seat: int) -> None:
        if self.extra_turns:
            self.extra_turns -= 1
        else:
            self._give_turn(self.next_seat(seat))

    def _give_turn(self, seat: int) -> None:
        while self.owed[seat]:
            seat = self._pass_over(seat)
        if self.pending is FOURS and seat == self.opener:
            self.extra_turns = self.amount - 1
            self._clear_pending()
        self.turn = seat

    def _pass_over(self, seat: int) -> int:
        """A seat that owes turns cannot answer: it takes at once whatever reaches it."""
        if self.pending is SKIP:
            self._take_skip(seat)
            return self.next_seat(seat)
        if not self.backwards:
            self._miss_turn(seat)
        return self._take_attack(seat) if self.pending is ATTACK else self.next_seat(seat)

    def _take_attack(self, seat: int) -> int:
        """The seat draws the attack. Returns the seat that the turn goes to."""
        self._draw(seat, self.amount, DrawCause.ATTACK)
        following = self.next_seat(self.opener if self.backwards else seat)
        self._clear_pending()
        return self.next_seat(seat) if following == seat else following

    def _take_skip(self, seat: int) -> None:
        self.owed[seat] += self.amount
        self._clear_pending()
        self._miss_turn(seat)

    def _miss_turn(self, seat: int) -> None:
        self.owed[seat] -= 1
        if self.demand_turns:
            self._use_up_demand()

    def _clear_pending(self) -> None:
        self.pending, self.amount, self.attack_rank, self.backwards = NOTHING, 0, "", False

    def _end_hand(self) -> None:
        self._clear_pending()
        self.demand = self.drawn = None
        self.demand_turns = self.extra_turns = 0
