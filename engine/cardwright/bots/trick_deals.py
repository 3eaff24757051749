"""Imagined deals for a trick game."""

from typing import Any, Final

from cardwright.bots.chance import Chance
from cardwright.bots.trick_model import MOST_LUCK, ImaginedDeal, TrickModel
from cardwright.bots.unseen import Gap, Unseen
from cardwright.core.card_sets import CARDS_IN, CardSet, set_of
from cardwright.views import View

STEPS_TO_DEAL: Final = 15  # and one for each card dealt


class Deals:
    """Deals that agree with what each seat lacks, and with the cards `known` to be with it.

    A seat's `quotas` are kinds of card, each with the fewest that are among its hidden ones.
    """

    def __init__(
        self,
        model: TrickModel,
        known: list[CardSet],
        counts: list[int],
        chance: Chance,
        quotas: list[list[Gap]] | None = None,
    ) -> None:
        self._known, self._chance, self._seat = known, chance, model.seat
        hidden = model.unplayed & ~sum(known)
        gaps: list[Gap] = []
        self._owners: list[int] = []  # of each gap
        for seat, cards in enumerate(known):
            room, possible = counts[seat] - cards.bit_count(), hidden & ~model.lacks[seat]
            for size, kind in [*(quotas[seat] if quotas else []), Gap(room, hidden)]:
                if size := min(size, room):
                    gaps.append(Gap(size, possible & kind))
                    self._owners.append(seat)
                    room -= size
        # In a pack with its own order, each card here stands only for its bit.
        self._unseen = Unseen(CARDS_IN[hidden], gaps)
        self.steps = STEPS_TO_DEAL + hidden.bit_count()

    def hands(self) -> list[CardSet]:
        hands = self._known.copy()
        for gap, cards in enumerate(self._unseen.deal(self._chance)):
            hands[self._owners[gap]] |= set_of(cards)
        return hands

    def with_players(self, hands: list[CardSet], carelessness: float) -> ImaginedDeal:
        """Each other seat plays at random in this share of deals: none is known to play well."""
        fraction = self._chance.fraction
        careless = [seat != self._seat and fraction() < carelessness for seat in range(len(hands))]
        return ImaginedDeal(hands, careless, 1 + int(fraction() * MOST_LUCK))


def card_counts(view: View[Any]) -> list[int]:
    return [seat.card_count for seat in view.seats]
