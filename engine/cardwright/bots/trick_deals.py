"""Imagined deals for a trick game."""

from typing import Any, Final

from cardwright.bots.chance import Chance
from cardwright.bots.trick_model import MOST_LUCK, ImaginedDeal, TrickModel
from cardwright.bots.unseen import Gap, Unseen
from cardwright.core.card_sets import CARDS_IN, CardSet, set_of
from cardwright.views import View

STEPS_TO_DEAL: Final = 15  # and one for each card dealt


class Deals:
    """Deals that agree with what each seat lacks, and with the cards `known` to be with it."""

    def __init__(
        self, model: TrickModel, known: list[CardSet], counts: list[int], chance: Chance
    ) -> None:
        self._known, self._chance, self._seat = known, chance, model.seat
        hidden = model.unplayed & ~sum(known)
        gaps = [
            Gap(count - cards.bit_count(), hidden & ~lacks)
            for count, cards, lacks in zip(counts, known, model.lacks, strict=True)
        ]
        # In a pack with its own order, each card here stands only for its bit.
        self._unseen = Unseen(CARDS_IN[hidden], gaps)
        self.steps = STEPS_TO_DEAL + hidden.bit_count()

    def hands(self) -> list[CardSet]:
        dealt = self._unseen.deal(self._chance)
        return [known | set_of(dealt[seat]) for seat, known in enumerate(self._known)]

    def with_players(self, hands: list[CardSet], carelessness: float) -> ImaginedDeal:
        """Each other seat plays at random in this share of deals: none is known to play well."""
        fraction = self._chance.fraction
        careless = [seat != self._seat and fraction() < carelessness for seat in range(len(hands))]
        return ImaginedDeal(hands, careless, 1 + int(fraction() * MOST_LUCK))


def card_counts(view: View[Any]) -> list[int]:
    return [seat.card_count for seat in view.seats]
