"""What Hearts and Spades share in picking a card by search."""

from typing import Generic, TypeVar

from cardwright.bots.lookahead import Plan
from cardwright.bots.trick_model import Choice, TrickModel, each_card, top
from cardwright.core.card_sets import CardSet
from cardwright.explanations import Explanation
from cardwright.moves import Move, Play

ModelT = TypeVar("ModelT", bound=TrickModel)


class CardLookahead(Generic[ModelT]):
    """Part of the `Lookahead` for the choice of a card. Playouts run on `scratch`, a second model.

    `usual` is what the rules of thumb give. A `special` card is the equal of no other.
    """

    scale = 100

    def __init__(self, model: ModelT, scratch: ModelT, usual: Choice, special: CardSet = 0) -> None:
        self.model, self.scratch = model, scratch
        self.usual, self.reason = usual
        self._stand_ins = _stand_ins(model, self.usual, special)
        cards = dict.fromkeys([self.usual, *self._stand_ins.values()])
        self.plans = [Plan(model.play_of(card)) for card in cards]

    def equivalent(self, move: Move) -> Move:
        return self.model.play_of(self._stand_ins[self.card_of(move)])

    def explain(self, plan: Plan) -> Explanation | None:
        card = self.card_of(plan.move)
        return self.model.explain(card, self.reason) if card == self.usual else None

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
