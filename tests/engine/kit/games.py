"""Small games that use the parts of the kit which the examples do not."""

from typing import Annotated, NamedTuple

from cardwright import kit

SAID = kit.Sentence("TEST_SAID", "So it is.")
CHOOSE = kit.Verb("choose suit")
BURY = kit.Verb("bury card", secret=True)
CHOOSING, BURYING = kit.phase("choosing"), kit.phase("burying")


class Seats(NamedTuple):
    players: Annotated[int, kit.option("Seats.", bounds=(2, 10))] = 3


class Eights(kit.Hand):
    """Crazy Eights: draws, discards and restocks."""

    options: Seats
    verbs = (CHOOSE,)
    lowest_wins = True

    def __init__(self, options):
        super().__init__(options)
        self.discards, self.suit, self.turns = [], "", 0

    def hand_size(self, hands_played):
        return 4

    def begin(self):
        self.discards = [self.turn_up()]
        self.suit = self.discards[-1].suit

    def moves(self, seat):
        if self.phase == CHOOSING:
            return map(CHOOSE, kit.SUITS)
        ranks = "8", self.discards[-1].rank
        cards = [card for card in self.held[seat] if card.suit == self.suit or card.rank in ranks]
        return [*map(kit.play, cards), kit.DRAW]

    def make(self, seat, move):
        self.turns += 1
        self.phase, self.turn = kit.Phase.PLAYING, self.left_of(seat)
        match move:
            case kit.Play([card]):
                self.discards.append(card)
                self.suit = card.suit
                if card.rank == "8":
                    self.phase, self.turn = CHOOSING, seat
            case kit.Action("choose", [suit]):
                self.suit = suit
            case _:
                if not self.stock:
                    self.restock(self.discards[:-1])
                    del self.discards[:-1]
                self.draw(seat)
        if not self.held[seat] or self.turns > 200:
            self.finish()

    def score(self):
        return [SAID.line(seat, len(cards)) for seat, cards in enumerate(self.held)]

    def ends_game(self, totals):
        return max(totals) >= 20

    def describe(self):
        return [SAID.rule(kit.Topic.AIM)]

    def board(self, viewer):
        yield from super().board(viewer)
        yield kit.pile(SAID(), self.discards, face_up=True, kind="discards")

    def deduce(self, seen):
        """The events say all that there is."""


class Beat(kit.TrickHand):
    """Each seat passes a card and buries one in secret. A trick must be beaten if it can be."""

    options: Seats
    verbs = (BURY,)

    def __init__(self, options):
        super().__init__(options)
        self.passed = {}

    def hand_size(self, hands_played):
        return 4

    def begin(self):
        self.phase, self.to_act = kit.Phase.PASSING, tuple(range(self.players))

    def pass_count(self, seat):
        return int(self.phase == kit.Phase.PASSING and seat in self.to_act)

    def playable(self, held, trick):
        cards = super().playable(held, trick)
        return [card for card in cards if self.best_card([*trick, card]) is card] or cards

    def moves(self, seat):
        return map(BURY, self.held[seat]) if self.phase == BURYING else super().moves(seat)

    def make(self, seat, move):
        if isinstance(move, kit.Pass):
            self.passed[seat] = move.cards
            self.to_act = tuple(other for other in self.to_act if other != seat)
            if not self.to_act:
                for giver, cards in sorted(self.passed.items()):
                    self.receive(self.left_of(giver), cards, giver)
                self.phase, self.turn = BURYING, 0
        elif isinstance(move, kit.Action):
            self.move_cards(SAID(), move.args, seat)
            self.turn = self.left_of(seat)
            if not self.turn:
                self.lead(0)
        else:
            super().make(seat, move)

    def score(self):
        return [SAID.line(seat, count) for seat, count in enumerate(self.tricks)]

    def describe(self):
        return [SAID.rule(kit.Topic.AIM)]


class SearchedBeat(Beat):
    def deduce(self, seen):
        trick = []
        for event in seen:
            match event:
                case kit.Moved(seat, kit.Play([card])):
                    # It held no card that would have barred this one.
                    barring = [c for c in self.pack if card not in self.playable((card, c), trick)]
                    seen.lacks(seat, barring)
                    trick.append(card)
                case kit.TrickTaken():
                    trick = []


def ruleset(game, id="test"):
    return kit.ruleset(id, game.__name__, "For a test.", game)
