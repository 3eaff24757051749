"""What the cards taken in a hand of Hearts are worth."""

from collections.abc import Sequence

from cardwright.core.card_sets import HEARTS, CardSet, named
from cardwright.hearts.options import HeartsOptions

QUEEN_OF_SPADES = named("QS")
JACK_OF_DIAMONDS = named("JD")
PENALTY_CARDS = HEARTS | QUEEN_OF_SPADES
QUEEN_POINTS = 13
JACK_POINTS = -10
MOON_POINTS = 26


def penalty_points(cards: CardSet) -> int:
    return (cards & HEARTS).bit_count() + (QUEEN_POINTS if cards & QUEEN_OF_SPADES else 0)


def moon_shooter(taken: Sequence[CardSet]) -> int | None:
    for seat, cards in enumerate(taken):
        if cards & PENALTY_CARDS == PENALTY_CARDS:
            return seat
    return None


def hand_points(taken: Sequence[CardSet], options: HeartsOptions) -> tuple[int, ...]:
    shooter = moon_shooter(taken)
    if shooter is None:
        points = [penalty_points(cards) for cards in taken]
    else:
        own, others = (0, MOON_POINTS) if options.moon == "add" else (-MOON_POINTS, 0)
        points = [own if seat == shooter else others for seat in range(len(taken))]
    if options.jack_of_diamonds:
        for seat, cards in enumerate(taken):
            if cards & JACK_OF_DIAMONDS:
                points[seat] += JACK_POINTS
    return tuple(points)
