"""Trick-taking, as Hearts and Spades share it: follow suit, and the best card leads next."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Final

from cardwright.board import Trick
from cardwright.cards import ALL_CARDS, SUIT_NAMES, Card, Cards
from cardwright.core.card_sets import CardSet
from cardwright.core.compiling import mypyc_attr
from cardwright.core.deals import Deal, bad_deal
from cardwright.core.hand import HAND_LAYOUT, Hand, card_not_held, dealer_of
from cardwright.core.packs import Pack
from cardwright.errors import IllegalMove, either
from cardwright.events import Dealt, Events, Moved, TrickTaken
from cardwright.moves import PLAYS, Move, Pass, Play
from cardwright.phases import PLAYING, Phase
from cardwright.saving.codecs import BYTE, CARD_LIST, CARD_SET, CARD_SETS, Layout, optional
from cardwright.saving.event_codecs import TRICK

_SEATS = range(5)
# Made in advance, so that playing a card builds nothing.
_ONLY: Final[list[tuple[int, ...]]] = [(seat,) for seat in _SEATS]
_PLAYED_BY: Final[list[list[Events]]] = [
    [(Moved(seat, PLAYS[card], 1),) for card in ALL_CARDS] for seat in _SEATS
]

TRICK_LAYOUT = Layout(
    **HAND_LAYOUT.codecs,
    held=CARD_SETS,
    taken=CARD_SETS,
    played=CARD_SET,
    playable=CARD_SET,
    turn=BYTE,
    trick=CARD_LIST,
    last_trick=optional(TRICK),
)


@mypyc_attr(allow_interpreted_subclasses=True)
class TrickHand(Hand):
    """`playable` is the one check behind both listing a card and playing it."""

    # Declared again, which in the compiled build puts them in slots.
    players: int
    phase: Phase
    to_act: tuple[int, ...]

    def __init__(self, players: int, pack: Pack) -> None:
        super().__init__(players)
        self.pack = pack
        self.held: list[CardSet] = [0] * players
        self.taken: list[CardSet] = [0] * players
        self.played: CardSet = 0
        self.playable: CardSet = 0  # by the seat on turn; nothing outside the play
        self.trumps: CardSet = 0
        self.turn = 0
        self.trick: list[Card] = []
        self.last_trick: TrickTaken | None = None

    @abstractmethod
    def _leads(self, held: CardSet) -> CardSet:
        """What a seat may lead."""

    def _discards(self, held: CardSet) -> CardSet:
        """What a seat may play when it cannot follow suit."""
        return held

    @abstractmethod
    def _objection(self) -> tuple[str, str]:
        """The reason and the rule against a card that `_leads` or `_discards` left out."""

    def _moves_before_play(self, seat: int) -> tuple[Move, ...]:
        return ()

    @abstractmethod
    def _apply_before_play(self, seat: int, move: Move) -> Events:
        """Make, or refuse, a move that is not a play."""

    def cards(self, seat: int) -> Cards:
        return self.pack.cards_in[self.held[seat]]

    def card_count(self, seat: int) -> int:
        return self.held[seat].bit_count()

    def card_counts(self) -> tuple[int, ...]:
        return tuple([cards.bit_count() for cards in self.held])

    def open_cards(self) -> tuple[Cards, ...]:
        """No game of ours plays its tricks with open hands."""
        return ((),) * self.players

    def tricks_taken(self) -> tuple[int, ...]:
        players = self.players
        return tuple([cards.bit_count() // players for cards in self.taken])

    def shown_tricks(self) -> tuple[Trick | None, Trick | None]:
        """The trick in play and the last one taken."""
        last = self.last_trick
        leader = (self.turn - len(self.trick)) % self.players
        return (
            Trick(leader, tuple(self.trick)) if self.phase is PLAYING else None,
            Trick(last.leader, last.cards, last.seat) if last else None,
        )

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        if not self.playable:
            return self._moves_before_play(seat)
        return self.pack.plays_in[self.playable] if seat == self.turn else ()

    def apply(self, seat: int, move: Move) -> Events:
        if not isinstance(move, Play):
            return self._apply_before_play(seat, move)
        if not move.bit or seat != self.turn:
            raise self._refusal(seat, move)
        card, pack = move.cards[0], self.pack
        order = card.order
        bit = pack.bit_of[order] & self.playable
        if not bit:
            raise self._refusal(seat, move)

        moved = _PLAYED_BY[seat][order]
        trick = self.trick
        trick.append(card)
        self.held[seat] ^= bit
        self.played |= bit
        left = (seat + 1) % self.players
        if len(trick) == self.players:
            return moved[0], self._take_trick(left)
        held = self.held[left]
        self.turn = left
        self.to_act = _ONLY[left]
        self.playable = held & pack.suit_of[trick[0].order] or self._discards(held)
        return moved

    def _take_trick(self, leader: int) -> TrickTaken:
        pack, trick = self.pack, tuple(self.trick)
        cards = self.played ^ sum(self.taken)
        best = pack.highest(cards & self.trumps or cards & pack.suit_of[trick[0].order])
        winner = (leader + trick.index(best)) % self.players
        self.taken[winner] |= cards
        self.trick = []
        taken = self.last_trick = TrickTaken(winner, leader, trick)
        if self.held[winner]:
            self._give_lead(winner)
        else:
            self.playable = 0
            self.finish()
        return taken

    def _give_lead(self, seat: int) -> None:
        self.phase = PLAYING
        self.turn = seat
        self.to_act = _ONLY[seat]
        self.playable = self._leads(self.held[seat])

    def _take_up(self, deal: Deal) -> None:
        self.held = list(map(self.pack.set_of, deal.hands))

    def _dealt(self, hands_played: int) -> Events:
        seats = range(self.players)
        hands = tuple([self.pack.cards_in[cards] for cards in self.held])
        dealer = dealer_of(hands_played, self.players)
        audiences = tuple(map(self.audience, seats))
        return (Dealt(dealer, hands, tuple(map(len, hands)), audiences),)

    def _cards_to_pass(self, seat: int, move: Pass) -> CardSet:
        """The cards of a pass that the seat may make."""
        self._check_turn(seat)
        for card in move.cards:
            if not self.pack.bit_of[card.order] & self.held[seat]:
                raise card_not_held(card)
        cards, count = self.pack.set_of(move.cards), self.pass_count(seat)
        if not len(move.cards) == cards.bit_count() == count:
            raise IllegalMove("BAD_PASS", f"Pass {count} different cards.", count=count)
        return cards

    def _refusal(self, seat: int, play: Play) -> IllegalMove:
        if self.phase is not PLAYING:
            return self._wrong_phase(play)
        if not play.bit:
            message = "In this game a play is one card, with nothing added."
            return IllegalMove("WRONG_PHASE", message, move=play.verb, phase=self.phase)
        self._check_turn(seat)
        if not self.pack.set_of(play.cards) & self.held[seat]:
            return card_not_held(play.cards[0])
        details = {}
        if self.trick and (following := self.held[seat] & self.pack.suit_of[self.trick[0].order]):
            led = self.pack.suit_letter(following)
            reason, rule = "MUST_FOLLOW_SUIT", f"You must follow {SUIT_NAMES[led]}."
            details["suit"] = led
        else:
            reason, rule = self._objection()
        playable = self.pack.cards_in[self.playable]
        message = f"{rule} You can play {either(playable)}."
        return IllegalMove(reason, message, cards=" ".join(playable), **details)


def holder_of(card: CardSet, held: Sequence[CardSet]) -> int:
    return [cards & card for cards in held].index(card)


def check_whole_pack(deal: Deal, hand_size: int) -> None:
    if deal.stock or any(len(cards) != hand_size for cards in deal.hands):
        message = f"Give the whole pack, in hands of {hand_size} cards, and no stock."
        raise bad_deal(message, count=hand_size)
