"""Oh Hell: bid the exact number of tricks that you will take, as the hands shrink to one card."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from cardwright import kit

EXACT_BONUS = 10

BID = kit.Verb("bid number")

AIM = kit.Sentence("OH_HELL_AIM", "Take exactly the tricks that you bid. The highest total wins.")
DEAL = kit.Sentence(
    "OH_HELL_DEAL",
    "The first hand has {cards:# card}, and each has one fewer. A card is turned up for trump.",
)
BIDDING = kit.Sentence(
    "OH_HELL_BIDDING", "Each seat bids. The dealer may not make the bids add up to the tricks."
)
PLAY = kit.Sentence("OH_HELL_PLAY", "Follow suit if you can. Trump may be led at any time.")
SCORING = kit.Sentence("OH_HELL_SCORING", "A trick is worth 1, and an exact bid {bonus} more.")

TRICKS_TAKEN = kit.Sentence("OH_HELL_TRICKS", "Took {count:# trick}.")
BID_MADE = kit.Sentence("OH_HELL_EXACT", "Made a bid of {bid} exactly.")

TURNED_UP = kit.Sentence("OH_HELL_TURNED_UP", "Turned up")
SEAT_BID = kit.Sentence("OH_HELL_BID", "Bid {bid}")
ALL_BIDS = kit.Sentence("OH_HELL_ALL_BIDS", "{bids} bid of {count:# trick}")
CHOOSE_BID = kit.Sentence("OH_HELL_CHOOSE_BID", "How many tricks will you take?")


class Options(NamedTuple):
    players: Annotated[int, kit.option("The number of seats.", bounds=(3, 7))] = 4
    cards: Annotated[int, kit.option("The size of the first hand.", bounds=(1, 17))] = 7


class OhHell(kit.TrickHand):
    options: Options
    verbs = (BID,)

    def __init__(self, options: Options) -> None:
        super().__init__(options)
        most = (len(self.pack) - 1) // options.players
        if options.cards > most:
            message = f"{options.players} players can have {most} cards at most: one is turned up."
            raise kit.bad_option("cards", message)
        self.hand_limit = options.cards
        self.bids: dict[int, int] = {}  # by seat

    def hand_size(self, hands_played: int) -> int:
        return self.options.cards - hands_played

    def begin(self) -> None:
        self.trump = self.turn_up().suit
        self.phase = kit.Phase.BIDDING

    def moves(self, seat: int) -> Iterable[kit.Move]:
        if self.phase != kit.Phase.BIDDING:
            return super().moves(seat)
        bids = range(len(self.held[seat]) + 1)
        return [BID(bid) for bid in bids if bid != self.barred_bid(seat)]

    def barred_bid(self, seat: int) -> int | None:
        tricks = len(self.held[seat])
        return tricks - sum(self.bids.values()) if seat == self.dealer else None

    def refusal(self, seat: int, move: kit.Move) -> kit.IllegalMove | None:
        if self.phase != kit.Phase.BIDDING or not isinstance(move, kit.Action):
            return super().refusal(seat, move)
        tricks = len(self.held[seat])
        if 0 <= move.args[0] <= tricks:
            return kit.IllegalMove("BAD_BID", "The dealer may not make the bids add up.")
        return kit.IllegalMove("BAD_BID", f"Bid from 0 to {tricks}.", most=tricks)

    def make(self, seat: int, move: kit.Move) -> None:
        if not isinstance(move, kit.Action):
            super().make(seat, move)
            return
        self.bids[seat] = move.args[0]
        self.turn = self.left_of(seat)
        if seat == self.dealer:
            self.lead(self.turn)

    def score(self) -> Iterable[kit.ScoreLine]:
        for seat, count in enumerate(self.tricks):
            if count:
                yield TRICKS_TAKEN.line(seat, count, count=count)
            if count == self.bids[seat]:
                yield BID_MADE.line(seat, EXACT_BONUS, bid=count)

    def describe(self) -> Iterable[kit.Rule]:
        yield AIM.rule(kit.Topic.AIM)
        yield DEAL.rule(kit.Topic.PLAY, cards=self.options.cards)
        yield BIDDING.rule(kit.Topic.PLAY)
        yield PLAY.rule(kit.Topic.PLAY)
        yield SCORING.rule(kit.Topic.SCORING, bonus=EXACT_BONUS)

    def board(self, viewer: int | None) -> Iterable[kit.Pile | kit.Fact]:
        if self.turned_up:
            yield kit.pile(TURNED_UP(), [self.turned_up], face_up=True)
        for seat, bid in self.bids.items():
            yield kit.fact(SEAT_BID(bid=bid), seat)
        yield from super().board(viewer)
        if self.bids:
            tricks = self.hand_size(self.hands_played)
            yield kit.fact(ALL_BIDS(bids=sum(self.bids.values()), count=tricks))
        if self.phase == kit.Phase.BIDDING and viewer == self.turn:
            yield kit.fact(CHOOSE_BID(), viewer, kind="prompt")

    def deduce(self, seen: kit.Deduction) -> None:
        """A seat that does not follow suit has none of it."""
        led = ""
        for event in seen:
            match event:
                case kit.Moved(seat, kit.Play([card])):
                    led = led or card.suit
                    if card.suit != led:
                        seen.lacks(seat, [other for other in self.pack if other.suit == led])
                case kit.TrickTaken():
                    led = ""


RULESETS = [
    kit.ruleset("oh-hell", "Oh Hell", "Bid your tricks exactly, as the hands shrink.", OhHell)
]
