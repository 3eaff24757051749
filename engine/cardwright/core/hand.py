"""One hand of any game, from the deal to its last move."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from cardwright.cards import Card, Cards
from cardwright.core.deals import Deal
from cardwright.errors import IllegalMove, either
from cardwright.events import Events
from cardwright.moves import Move
from cardwright.phases import OVER, WAITING
from cardwright.saving.codecs import Layout, numbers
from cardwright.saving.event_codecs import PHASE
from cardwright.secrecy import OWNER, Audience, may_see

HAND_LAYOUT = Layout(phase=PHASE, to_act=numbers("B", tuple))


class Hand(ABC):
    """A hand waits for nobody before `start` and after its last move, and for somebody between.

    Attributes are immutable values or flat lists of them, which is what `Rules.copy_hand` needs.
    """

    def __init__(self, players: int) -> None:
        self.players = players
        self.phase = WAITING
        self.to_act: tuple[int, ...] = ()

    @abstractmethod
    def start(self, deal: Deal, hands_played: int, totals: Sequence[int]) -> Events:
        """Take up the cards. `Dealt` is the first event."""

    @abstractmethod
    def legal_moves(self, seat: int) -> tuple[Move, ...]: ...

    @abstractmethod
    def apply(self, seat: int, move: Move) -> Events:
        """Make the move, or raise `IllegalMove` with nothing changed."""

    @abstractmethod
    def cards(self, seat: int) -> Cards:
        """What the seat holds, in order."""

    def card_count(self, seat: int) -> int:
        return len(self.cards(seat))

    def card_counts(self) -> tuple[int, ...]:
        return tuple(map(self.card_count, range(self.players)))

    def open_cards(self) -> tuple[Cards, ...]:
        """Each seat's cards, if everyone may see them."""
        seats = range(self.players)
        return tuple([self.cards(s) if may_see(s, None, self.audience(s)) else () for s in seats])

    def audience(self, seat: int) -> Audience:
        """Who may see what the seat holds."""
        return OWNER

    def pass_count(self, seat: int) -> int:
        """How many cards the seat must pass now."""
        return 0

    def sets(self, seat: int) -> tuple[Cards, ...]:
        """Groups of the seat's cards that it may now play together."""
        return ()

    def finish(self) -> None:
        """End the hand."""
        self.phase = WAITING
        self.to_act = ()

    def _check_turn(self, seat: int) -> None:
        if seat not in self.to_act:
            waiting_for = either(self.to_act)
            message = f"It is not your turn. The game is waiting for seat {waiting_for}."
            raise IllegalMove("NOT_YOUR_TURN", message, seats=" ".join(map(str, self.to_act)))

    def _wrong_phase(self, move: Move) -> IllegalMove:
        doing = f"the table is {self.phase.replace('_', ' ')}"
        why = {WAITING: "no hand is in play", OVER: "the game is over"}.get(self.phase, doing)
        message = f"You cannot {move.verb} now: {why}."
        return IllegalMove("WRONG_PHASE", message, move=move.verb, phase=self.phase)


def dealer_of(hands_played: int, players: int) -> int:
    """The last seat deals first, and the deal then moves left."""
    return (hands_played - 1) % players


def card_not_held(card: Card) -> IllegalMove:
    return IllegalMove("CARD_NOT_HELD", f"You do not hold {card}.", card=card)
