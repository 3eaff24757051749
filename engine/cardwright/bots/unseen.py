"""Dealing the cards that a seat cannot see, in a way that agrees with what it has seen."""

from collections.abc import Sequence
from typing import NamedTuple

from cardwright.bots.chance import Chance
from cardwright.cards import Card
from cardwright.core.card_sets import CardSet


class Gap(NamedTuple):
    """Hidden cards in one place: how many there are, and which cards they can be."""

    size: int
    possible: CardSet


class Unseen:
    """Cards to share out among gaps. Any left over are not in play, as after a given deal."""

    def __init__(self, cards: Sequence[Card], gaps: Sequence[Gap]) -> None:
        self._cards, self._gaps = cards, gaps
        choices = [sum(1 for card in cards if card.bit & gap.possible) for gap in gaps]
        self._fussiest_first = sorted(range(len(gaps)), key=choices.__getitem__)
        self._takes_any = [count == len(cards) for count in choices]

    def deal(self, chance: Chance) -> list[list[Card]]:
        """The cards for each gap. A gap gets a card that it cannot be only if no deal fits."""
        pile = chance.shuffled(self._cards)
        dealt: list[list[Card]] = [[] for _ in self._gaps]
        for place in self._fussiest_first:
            size, possible = self._gaps[place]
            if self._takes_any[place]:
                dealt[place], pile = pile[:size], pile[size:]
                continue
            dealt[place] = [card for card in pile if card.bit & possible][:size]
            for card in dealt[place]:
                pile.remove(card)
            while len(dealt[place]) < size:
                if not self._add_one(place, dealt, pile, set()):
                    dealt[place].append(pile.pop())
        return dealt

    def _add_one(
        self, place: int, dealt: list[list[Card]], pile: list[Card], asked: set[int]
    ) -> bool:
        """Take a card from the pile, or from another gap that can find itself a new one."""
        asked.add(place)
        possible = self._gaps[place].possible
        for other, cards in [(None, pile), *enumerate(dealt)]:
            if other in asked:
                continue
            card = next((card for card in cards if card.bit & possible), None)
            if card and (other is None or self._add_one(other, dealt, pile, asked)):
                cards.remove(card)
                dealt[place].append(card)
                return True
        return False
