"""The plays that a bot thinks about: all that are listed, and every kind of set."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from cardwright.cards import Card, Cards
from cardwright.core.card_sets import CARDS_IN, CardSet
from cardwright.makao.bot.position import Position
from cardwright.makao.legality import targets_of
from cardwright.makao.powers import FACES
from cardwright.moves import Demand, Play

Laid = tuple[Card, Card]  # a card, and the card that it counts as


class Choice(NamedTuple):
    """A play, in a form that is cheaper to make than a `Play`."""

    cards: Cards
    faces: Cards
    demand: Demand | None
    target: int | None

    def play(self, call: bool) -> Play:
        pairs = zip(self.cards, self.faces, strict=True)
        stand_ins = tuple([None if face is card else face for card, face in pairs])
        return Play(self.cards, stand_ins, self.demand, self.target, call)


def openers(position: Position) -> CardSet:
    """The cards that the seat on turn can play, alone or first in a set."""
    return position.offered() & (position.playable() | position.powers.stand_ins)


def choices(position: Position) -> list[Choice]:
    """Those of the seat on turn, each with every demand and target that it can have."""
    found = []
    for laid in dict.fromkeys(_lays(position)):
        cards, faces = zip(*laid, strict=True)
        for demand in (*position.powers.of[faces[-1]].demands, None):
            for target in targets_of(position, faces[-1]):
                found.append(Choice(cards, faces, demand, target))
    return found


def shortlist(position: Position, plays: list[Choice], most: int) -> list[Choice]:
    """Of plays that come best first, the best of each kind before a second of any."""
    if len(plays) <= most:
        return plays
    kinds: Counter[object] = Counter()
    place_in_kind = {}
    for play in plays:
        kind = tuple(sorted(play.cards)), position.powers.of[play.faces[-1]]
        kinds[kind] += 1
        place_in_kind[play] = kinds[kind]
    return sorted(place_in_kind, key=place_in_kind.__getitem__)[:most]


def _lays(position: Position) -> Iterator[tuple[Laid, ...]]:
    playable, stand_ins = position.playable(), position.powers.stand_ins
    for card in CARDS_IN[openers(position)]:
        for face in CARDS_IN[playable & FACES] if card.bit & stand_ins else (card,):
            yield ((card, face),)
            for rest in _rests(position, card, face):
                yield ((card, face), *rest)


def _rests(position: Position, first: Card, face: Card) -> Iterator[tuple[Laid, ...]]:
    """What may follow in a set. Only the last card's place matters, and which cards stay behind."""
    together, stand_ins = position.set_with(face), position.powers.stand_ins
    if not together:
        return
    held = position.cards(position.turn, together | stand_ins)
    held.remove(first)
    mates = [(card, card) for card in held if card.bit & together]
    for last in mates:
        between = mates.copy()
        between.remove(last)
        yield (last,)
        yield (*between, last)
        for place in range(len(between)):
            yield (*between[:place], *between[place + 1 :], last)
    jokers = [card for card in held if card.bit & stand_ins]
    for count in range(1, len(jokers) + 1):
        for stand_in in (face, *CARDS_IN[together & ~face.bit]):
            yield (*mates, *[(joker, stand_in) for joker in jokers[:count]])
