"""What the cards taken in a hand of Hearts are worth."""

from typing import Final

from cardwright.core.card_sets import HEARTS, CardSet, highest, named
from cardwright.explanations import Explanation, ScoreLine, Sentence
from cardwright.hearts.options import HeartsOptions

QUEEN_OF_SPADES: Final = named("QS")
JACK_OF_DIAMONDS: Final = named("JD")
PENALTY_CARDS: Final = HEARTS | QUEEN_OF_SPADES
HEART_POINTS: Final = 1
QUEEN_POINTS: Final = 13
JACK_POINTS: Final = -10
MOON_POINTS: Final = 26
SUN_POINTS: Final = 52

_HEARTS_TAKEN = Sentence("HEARTS_TAKEN", "Took {count:# heart}.")
_CARD_TAKEN = Sentence("HEARTS_CARD_TAKEN", "Took {card:card}.")
# Made in advance, so that a bot's playouts can score by the same lines at no cost.
_TOOK_HEARTS: Final = [_HEARTS_TAKEN(count=count) for count in range(HEARTS.bit_count() + 1)]
_TOOK_QUEEN: Final = _CARD_TAKEN(card=highest(QUEEN_OF_SPADES))
_TOOK_JACK: Final = _CARD_TAKEN(card=highest(JACK_OF_DIAMONDS))
_SHOT_MOON: Final = Sentence("MOON_SHOT", "Shot the moon, by taking every penalty card.")()
_SHOT_SUN: Final = Sentence("SUN_SHOT", "Shot the sun, by taking every trick.")()
_RIVAL_SHOT_MOON: Final = Sentence("MOON_SHOT_BY_RIVAL", "Another seat shot the moon.")()
_RIVAL_SHOT_SUN: Final = Sentence("SUN_SHOT_BY_RIVAL", "Another seat shot the sun.")()

Line = tuple[int, int, Explanation]  # a seat, its points, and why


def score_lines(
    taken: list[CardSet], totals: list[int], options: HeartsOptions
) -> tuple[ScoreLine, ...]:
    """For a finished hand, with the totals from before it."""
    lines = _lines(taken, totals, options)
    return tuple([ScoreLine(seat, points, *why) for seat, points, why in lines])


def totals_after(taken: list[CardSet], totals: list[int], options: HeartsOptions) -> list[int]:
    return _with_lines(totals, _lines(taken, totals, options))


def ends_game(totals: list[int], options: HeartsOptions) -> bool:
    return max(totals) >= options.target_score


def scoring_cards(options: HeartsOptions) -> CardSet:
    return PENALTY_CARDS | (JACK_OF_DIAMONDS if options.jack_of_diamonds else 0)


def card_points(cards: CardSet) -> int:
    """The worth of some cards that score, short of a moon."""
    points = HEART_POINTS * (cards & HEARTS).bit_count()
    if cards & QUEEN_OF_SPADES:
        points += QUEEN_POINTS
    return points + JACK_POINTS if cards & JACK_OF_DIAMONDS else points


def penalty_points(cards: CardSet) -> int:
    return card_points(cards & PENALTY_CARDS)


def moon_shooter(taken: list[CardSet]) -> int | None:
    for seat, cards in enumerate(taken):
        if cards & PENALTY_CARDS == PENALTY_CARDS:
            return seat
    return None


def _lines(taken: list[CardSet], totals: list[int], options: HeartsOptions) -> list[Line]:
    jack: list[Line] = []
    if options.jack_of_diamonds:
        for seat, cards in enumerate(taken):
            if cards & JACK_OF_DIAMONDS:
                jack.append((seat, JACK_POINTS, _TOOK_JACK))
    shooter = moon_shooter(taken)
    if shooter is None:
        return _penalty_lines(taken) + jack
    sun = options.sun and taken[shooter] == sum(taken)
    return _moon_lines(shooter, sun, _with_lines(totals, jack), options) + jack


def _penalty_lines(taken: list[CardSet]) -> list[Line]:
    lines: list[Line] = []
    for seat, cards in enumerate(taken):
        if hearts := (cards & HEARTS).bit_count():
            lines.append((seat, HEART_POINTS * hearts, _TOOK_HEARTS[hearts]))
        if cards & QUEEN_OF_SPADES:
            lines.append((seat, QUEEN_POINTS, _TOOK_QUEEN))
    return lines


def _moon_lines(shooter: int, sun: bool, totals: list[int], options: HeartsOptions) -> list[Line]:
    points, shot, rival_shot = (
        (SUN_POINTS, _SHOT_SUN, _RIVAL_SHOT_SUN)
        if sun
        else (MOON_POINTS, _SHOT_MOON, _RIVAL_SHOT_MOON)
    )
    added = [
        (seat, 0, shot) if seat == shooter else (seat, points, rival_shot)
        for seat in range(len(totals))
    ]
    if options.moon == "subtract" or (
        options.moon == "auto"
        and _ends_without_sole_win(shooter, _with_lines(totals, added), options)
    ):
        return [(shooter, -points, shot)]
    return added


def _ends_without_sole_win(seat: int, totals: list[int], options: HeartsOptions) -> bool:
    sole_lowest = totals[seat] == min(totals) and totals.count(totals[seat]) == 1
    return ends_game(totals, options) and not sole_lowest


def _with_lines(totals: list[int], lines: list[Line]) -> list[int]:
    totals = totals.copy()
    for seat, points, _ in lines:
        totals[seat] += points
    return totals
