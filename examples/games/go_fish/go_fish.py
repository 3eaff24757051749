"""Go Fish: ask the other seats for cards, and collect all four of a rank."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from cardwright import kit


class Options(NamedTuple):
    players: Annotated[int, kit.option("The number of seats.", bounds=(2, 6))] = 4


ASK = kit.Verb("ask seat rank")
ASKING = kit.phase("asking")

GAVE = kit.Sentence("GO_FISH_GAVE", "Seat {seat} hands over {cards:cards}.")
FISH = kit.Sentence("GO_FISH_FISH", 'Seat {seat} has no {rank:ranks}: "Go fish!"')
BOOK = kit.Sentence("GO_FISH_BOOK", "Seat {seat} lays down a book of {rank:ranks}.")
SCORE = kit.Sentence("GO_FISH_SCORE", "Made {count:# book}.")
BOOKS = kit.Sentence("GO_FISH_BOOKS", "{count:# book}")
CHOOSE = kit.Sentence("GO_FISH_CHOOSE", "Ask a seat for a rank that you hold")
AIM = kit.Sentence("GO_FISH_AIM", "Collect books: all four cards of a rank. The most books win.")
TURN = kit.Sentence(
    "GO_FISH_TURN",
    "Ask a seat for a rank that you hold. If it has any, take them all and ask again. "
    "If not, draw a card, and the turn passes left. An empty hand draws a card.",
)


def of_rank(rank: str, cards: Iterable[kit.Card] = kit.PACK) -> list[kit.Card]:
    return [card for card in cards if card.rank == rank]


class GoFish(kit.Hand):
    options: Options
    verbs = (ASK,)

    def __init__(self, options: Options) -> None:
        super().__init__(options)
        self.books: list[list[kit.Card]] = [[] for _ in range(self.players)]

    def hand_size(self, hands_played: int) -> int:
        return 7 if self.players <= 3 else 5

    def begin(self) -> None:
        self.phase = ASKING
        for seat in range(self.players):
            self.lay_books(seat)
        self.give_turn(self.turn)

    def moves(self, seat: int) -> Iterable[kit.Move]:
        ranks = sorted({card.rank for card in self.held[seat]}, key=kit.RANKS.index)
        others = [other for other, cards in enumerate(self.held) if cards and other != seat]
        return [ASK(other, rank) for other in others for rank in ranks]

    def make(self, seat: int, move: kit.Move) -> None:
        assert isinstance(move, kit.Action)
        other, rank = move.args
        if cards := of_rank(rank, self.held[other]):
            self.move_cards(GAVE(seat=other, cards=cards), cards, other, seat, face_up=True)
            self.lay_books(other)
        else:
            self.tell(FISH(seat=other, rank=rank), other)
            self.draw(seat)
        self.lay_books(seat)
        self.give_turn(seat if cards else self.left_of(seat))

    def lay_books(self, seat: int) -> None:
        """Lay down any four of a rank, and draw a card if that empties the hand."""
        ranks = [card.rank for card in self.held[seat]]
        for rank in dict.fromkeys(ranks):
            if ranks.count(rank) == 4:
                self.books[seat] += of_rank(rank)
                self.move_cards(BOOK(seat=seat, rank=rank), of_rank(rank), seat, face_up=True)
        if not self.held[seat]:
            self.draw(seat)

    def give_turn(self, seat: int) -> None:
        """To the next seat that has cards, while it has anyone to ask."""
        if sum(map(bool, self.held)) < 2:
            self.finish()
            return
        while not self.held[seat]:
            seat = self.left_of(seat)
        self.turn = seat

    def score(self) -> Iterable[kit.ScoreLine]:
        for seat, cards in enumerate(self.books):
            yield SCORE.line(seat, len(cards) // 4, count=len(cards) // 4)

    def describe(self) -> Iterable[kit.Rule]:
        return [AIM.rule(kit.Topic.AIM), TURN.rule(kit.Topic.PLAY)]

    def board(self, viewer: int | None) -> Iterable[kit.Pile | kit.Fact]:
        yield from super().board(viewer)
        for seat, cards in enumerate(self.books):
            yield kit.pile(BOOKS(count=len(cards) // 4), cards, seat, face_up=True)
        if viewer in self.to_act:
            yield kit.fact(CHOOSE(), viewer, kind="prompt")

    def deduce(self, seen: kit.Deduction) -> None:
        before = None
        for event in seen:
            match event:
                case kit.Moved(seat, kit.Action("ask", (other, rank))):
                    seen.holds(seat, of_rank(rank))
                case kit.Happened(code=FISH.code):
                    seen.lacks(other, of_rank(rank))
                case kit.Happened(code=GAVE.code):
                    seen.lacks(other, set(of_rank(rank)) - set(event.cards))
                case kit.Happened(code=BOOK.code) if isinstance(before, kit.Drew):
                    if before.seat == event.seat:  # or the book would have gone down sooner
                        seen.drew(before.seat, event.cards)
            before = event


RULESETS = [kit.ruleset("go-fish", "Go Fish", "Ask for cards, and collect books of four.", GoFish)]
