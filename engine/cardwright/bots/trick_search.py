"""What Hearts and Spades share in picking a card by search."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from cardwright.bots.lookahead import Plan
from cardwright.bots.reasons import LOOK_AHEAD
from cardwright.bots.trick_model import Choice, ImaginedDeal, TrickModel, each_card, top
from cardwright.core.card_sets import CardSet
from cardwright.explanations import Explanation, Sentence
from cardwright.moves import Move, Play

ModelT = TypeVar("ModelT", bound=TrickModel)

# The aims of a `LOOK_AHEAD`, each set against the card that the rules of thumb give.
LEAD_BEST = Sentence("AIM_LEAD_BEST", "Lead a card that no other seat can top in its suit")
GIVE_UP_LEAD = Sentence("AIM_GIVE_UP_LEAD", "Give up the lead")
TOP_TRICK = Sentence("AIM_TOP_TRICK", "Beat the cards in this trick so far")
LET_TRICK_GO = Sentence("AIM_LET_TRICK_GO", "Let this trick go")
KEEP_HIGHER = Sentence("AIM_KEEP_HIGHER", "Keep the higher card for later")
KEEP_LOWER = Sentence("AIM_KEEP_LOWER", "Keep the lower card for later")
OTHER_SUIT = Sentence("AIM_OTHER_SUIT", "Use this suit first")


class CardLookahead(ABC, Generic[ModelT]):
    """The `Lookahead` for the choice of a card. Playouts run on `scratch`, a second model.

    `usual` is what the rules of thumb give. A `special` card is the equal of no other.
    """

    scale = 100

    def __init__(self, model: ModelT, scratch: ModelT, usual: Choice, special: CardSet = 0) -> None:
        self.model, self.scratch = model, scratch
        self.usual, self.reason = usual
        self._stand_ins = _stand_ins(model, self.usual, special)
        cards = dict.fromkeys([self.usual, *self._stand_ins.values()])
        self.plans = [Plan(model.play_of(card)) for card in cards]

    @abstractmethod
    def imagine(self) -> tuple[ImaginedDeal, int]: ...

    def play_out(self, world: ImaginedDeal, plan: Plan) -> tuple[int, int]:
        self.scratch.restart(self.model, world)
        return self.scratch.finish(self.card_of(plan.move))

    def equivalent(self, move: Move) -> Move:
        return self.model.play_of(self._stand_ins[self.card_of(move)])

    def explain(self, plan: Plan) -> Explanation:
        model, card = self.model, self.card_of(plan.move)
        if card == self.usual:
            return model.explain(card, self.reason)
        aim = _aim_of(model, card, self.usual)
        return LOOK_AHEAD(aim=aim(), move=plan.move, usual=model.play_of(self.usual))

    def card_of(self, move: Move) -> CardSet:
        assert isinstance(move, Play)
        return self.model.pack.bit_of[move.cards[0].order]


def _stand_ins(model: TrickModel, usual: CardSet, special: CardSet) -> dict[CardSet, CardSet]:
    """For each playable card, the one that is tried for its run of equals."""
    live = model.unplayed | model.trick
    runs: list[CardSet] = []
    for card in each_card(model.playable):
        neighbour = top(live & model.order.below[card])
        if neighbour & model.playable and not (neighbour | card) & special:
            runs[-1] |= card
        else:
            runs.append(card)
    return {card: run & usual or top(run) for run in runs for card in each_card(run)}


def _aim_of(model: TrickModel, card: CardSet, usual: CardSet) -> Sentence:
    above, below = model.order.above, model.order.below
    if not model.trick:
        if not model.outstanding() & above[card]:
            return LEAD_BEST
        if not model.outstanding() & below[card]:
            return GIVE_UP_LEAD
    elif card & model.beaters and not usual & model.beaters:
        return TOP_TRICK
    elif usual & model.beaters and not card & model.beaters:
        return LET_TRICK_GO
    if card & below[usual]:
        return KEEP_HIGHER
    return KEEP_LOWER if card & above[usual] else OTHER_SUIT
