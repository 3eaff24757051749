"""What a hand's history tells a seat about the cards that it cannot see."""

from collections import Counter

from cardwright.bots.chance import Chance
from cardwright.bots.unseen import Gap, Unseen
from cardwright.cards import ALL_CARDS, JOKER, PACK, Card, in_order
from cardwright.core.card_sets import CardSet, set_of
from cardwright.events import Dealt, DrawCause, Drew, Moved, Restocked
from cardwright.makao.bot.table import BotTable
from cardwright.makao.options import pack_of
from cardwright.makao.powers import Effect, Parry
from cardwright.makao.turns import ATTACK, CHAIN, NOTHING
from cardwright.makao.view import MakaoView
from cardwright.moves import Draw, Play
from cardwright.views import View

ANYTHING = set_of(ALL_CARDS)


class Memory:
    """A seat that draws is taken to have held no card that it could play, until it shows one."""

    def __init__(self, table: BotTable, view: View[MakaoView]) -> None:
        self._table, self._chance = table, Chance(view)
        self._discards: list[Card] = []
        self._stock = ANYTHING  # after a restock, only the cards that were discarded
        # For each seat and each of its cards, oldest first: what that card can be.
        self._hands: list[list[CardSet]] = [[] for _ in view.seats]
        self._then = table.copy()  # the face, demand and pending as they were at each move
        self._playable: dict[tuple[object, ...], CardSet] = {}
        self._recall(view)

        others = [seat for seat in table.seats_in() if seat != table.turn]
        hidden = [] if table.options.open_hands else others
        gaps, self._owners = [], []
        for seat in hidden:
            count = view.seats[seat].card_count
            for possible, size in Counter((self._hands[seat] + [ANYTHING] * count)[:count]).items():
                gaps.append(Gap(size, possible))
                self._owners.append(seat)
        gaps.append(Gap(view.table.stock_count, self._stock))
        shown = [cards for seat, cards in enumerate(table.held) if seat not in hidden]
        seen = Counter(self._discards) + Counter(card for cards in shown for card in cards)
        unseen = list((Counter(pack_of(table.powers.variant, table.options)) - seen).elements())
        self._unseen = Unseen(unseen, gaps)
        self.unseen_count = len(unseen)

    def imagine(self) -> BotTable:
        """The table with every hidden card filled in."""
        *held, stock = self._unseen.deal(self._chance)
        hands: dict[int, list[Card]] = {}
        for seat, cards in zip(self._owners, held, strict=True):
            hands.setdefault(seat, []).extend(cards)
        twin = self._table.copy()
        for seat, cards in hands.items():
            twin.held[seat] = in_order(cards)
        twin.stock, twin.discards = tuple(stock), self._discards
        twin.seed = str(int(self._chance.fraction() * ANYTHING))  # for its restocks
        return twin

    def _recall(self, view: View[MakaoView]) -> None:
        for event in view.history:
            match event:
                case Dealt(face=Card() as face):
                    self._hands = [[ANYTHING] * count for count in event.counts]
                    self._turn_up(face)
                case Moved(move=Play() as play):
                    self._played(event.seat, play)
                case Moved(move=Draw()):
                    playable = self._playable_then()
                    self._hands[event.seat] = [can & ~playable for can in self._hands[event.seat]]
                case Drew():
                    self._drew(event)
                case Restocked():
                    self._stock = set_of(self._discards[:-1])
                    self._discards = self._discards[-1:]

    def _turn_up(self, card: Card) -> None:
        self._discards.append(card)
        self._then.face, self._then.demand, self._then.pending = card, None, NOTHING

    def _played(self, seat: int, play: Play) -> None:
        for card in play.cards:
            hand = self._hands[seat]
            place = next((place for place, can in enumerate(hand) if can & card.bit), None)
            if place is None:  # it drew by choice, so its draws tell nothing
                self._hands[seat] = [ANYTHING] * (len(hand) - 1)
            else:
                del hand[place]
        self._discards += play.cards
        then, face = self._then, play.faces[-1]
        if face.rank != JOKER:
            then.face, then.demand = face, play.demand
        power = then.powers.of[face]
        if then.pending is ATTACK:
            then.pending = NOTHING if power.parry is Parry.CANCEL else ATTACK
        elif any(then.powers.of[card].attack for card in play.faces):
            then.pending, then.attack_rank = ATTACK, face.rank
        else:
            then.pending = CHAIN if power.effect is Effect.CHAIN else NOTHING

    def _drew(self, event: Drew) -> None:
        possible, then = self._stock, self._then
        if event.played:
            possible &= ~set_of(card for card in ALL_CARDS if card.rank == event.played.rank)
            self._turn_up(event.played)
        self._hands[event.seat] += [possible] * event.count
        if event.cause is not DrawCause.CAUGHT:
            then.pending = NOTHING
        if event.cause is DrawCause.TURN and then.demand and then.demand.rank:
            then.demand = None

    def _playable_then(self) -> CardSet:
        """The cards that fitted, but for wild ones, which a seat may well have kept back."""
        then = self._then
        moment = then.face, then.demand, then.pending, then.attack_rank
        if moment not in self._playable:
            fitting = [card for card in PACK if card.bit & then.playable()]
            self._playable[moment] = set_of(
                card for card in fitting if not then.powers.of[card].wild
            )
        return self._playable[moment]
