"""What Hearts and Spades share in picking a card, by rule of thumb or by search."""

from collections.abc import Sequence
from typing import Any, TypeVar

from cardwright.bots.chance import Chance
from cardwright.bots.reasons import Reason, Suggestion, look_ahead
from cardwright.bots.trick_model import TrickModel, each_card, top
from cardwright.bots.unseen import Gap, Unseen
from cardwright.core.card_sets import CARDS_IN, CardSet, set_of
from cardwright.views import View

ModelT = TypeVar("ModelT", bound=TrickModel)

STEPS_TO_DEAL = 15  # and one for each card dealt
STEPS_TO_LAY = 2
STEPS_TO_SCORE = 25


class Deals:
    """Imagined deals that agree with each seat's voids and the cards known to be with it."""

    def __init__(
        self, model: TrickModel, view: View[Any], known: Sequence[CardSet], counts: Sequence[int]
    ) -> None:
        self._known, self._chance = known, Chance(view)
        hidden = model.unplayed & ~sum(known)
        gaps = [
            Gap(count - cards.bit_count(), hidden & ~lacks)
            for count, cards, lacks in zip(counts, known, model.lacks, strict=True)
        ]
        # In a pack with its own order, each card here stands only for its bit.
        self._unseen = Unseen(CARDS_IN[hidden], gaps)
        self.steps = STEPS_TO_DEAL + hidden.bit_count()

    def deal(self) -> list[CardSet]:
        dealt = self._unseen.deal(self._chance)
        return [known | set_of(cards) for known, cards in zip(self._known, dealt, strict=True)]


def card_counts(view: View[Any]) -> list[int]:
    return [seat.card_count for seat in view.seats]


def by_rule_of_thumb(model: TrickModel, view: View[Any]) -> Suggestion:
    card, reason = model.choose(model.playable)
    return reason.suggest(model.play_of(card))


def distinct_cards(
    model: TrickModel, cards: CardSet, usual: CardSet, special: CardSet = 0
) -> list[CardSet]:
    """One card from each run of equals, the usual one first. A `special` card has no equal."""
    live = model.unplayed | model.trick
    runs: list[CardSet] = []
    for card in each_card(cards):
        neighbour = top(live & model.order.below[card])
        if neighbour & cards and not (neighbour | card) & special:
            runs[-1] |= card
        else:
            runs.append(card)
    return [usual, *(top(run) for run in runs if not run & usual)]


def imagined(model: ModelT, hands: list[CardSet]) -> ModelT:
    twin = model.copy()
    twin.held = hands[:]
    return twin


def finish(model: TrickModel, card: CardSet = 0) -> tuple[int, int]:
    """Lay the card, if any, and play on to the end. Returns the result and the steps spent."""
    if card:
        model.lay(card)
    laid = model.play_out()
    return model.result(), STEPS_TO_LAY * laid + STEPS_TO_SCORE


def why_instead(model: TrickModel, card: CardSet, usual: CardSet) -> Reason:
    return look_ahead(_aim(model, card, usual), model.play_of(card), model.play_of(usual))


def _aim(model: TrickModel, card: CardSet, usual: CardSet) -> str:
    if not model.trick:
        if not model.outstanding() & model.order.above[card]:
            return "Lead the best card left in its suit"
        if not model.outstanding() & model.order.below[card]:
            return "Give up the lead"
    elif card & model.beaters and not usual & model.beaters:
        return "Go for this trick"
    elif usual & model.beaters and not card & model.beaters:
        return "Let this trick go"
    if card & model.order.below[usual]:
        return "Keep the higher card for later"
    return (
        "Keep the lower card for later"
        if card & model.order.above[usual]
        else "Use this suit first"
    )
