"""The rules of thumb for the pass."""

from functools import lru_cache
from typing import Final

from cardwright.bots.trick_model import ABOVE, BELOW, EACH_SUIT, SUIT_OF, each_card
from cardwright.core.card_sets import CLUBS, DIAMONDS, HEARTS, SPADES, CardSet
from cardwright.hearts.bot.judgement import LOW_SPADES, OVER_QUEEN, TOP_SPADES
from cardwright.hearts.passing import PASS_SIZE

ENOUGH_GUARDS: Final = 4
SHORT_SUIT: Final = 2
# The danger in a card: by its rank, less for each card held with it and again for each lower one.
QUEEN_DANGER: Final = 300
OVER_QUEEN_DANGER: Final = 200
HEART_DANGER: Final = 5
RANK_DANGER: Final = 10
LENGTH_COVER: Final = 20
LOWER_COVER: Final = 12
LOWER_HEART_COVER: Final = 20


def usual_pass(hand: CardSet, keep: CardSet) -> CardSet:
    """The top spades, a short suit, and then the worst of the rest. `keep` is worth holding."""
    ranked = by_danger(hand & ~keep)
    passed = sum(ranked[:PASS_SIZE]) & TOP_SPADES
    room = min(PASS_SIZE - passed.bit_count(), SHORT_SUIT)
    short: CardSet = 0
    for cards in (hand & DIAMONDS, hand & CLUBS):
        if 0 < cards.bit_count() <= room and not cards & keep:
            short, room = cards, cards.bit_count()
    passed |= short
    for card in ranked:
        if passed.bit_count() == PASS_SIZE:
            break
        passed |= card
    return passed


def by_danger(hand: CardSet) -> list[CardSet]:
    """A hand's cards, with the one best passed first."""
    dangers: list[tuple[int, CardSet]] = []
    for suit in EACH_SUIT:
        dangers += _dangers(hand & suit)
    return [card for _, card in sorted(dangers, reverse=True)]


@lru_cache(maxsize=8192)
def _dangers(cards: CardSet) -> tuple[tuple[int, CardSet], ...]:
    return tuple([(_danger(card, cards), card) for card in each_card(cards)])


def _danger(card: CardSet, cards: CardSet) -> int:
    if card & SPADES:
        if card & LOW_SPADES or (cards & LOW_SPADES).bit_count() >= ENOUGH_GUARDS:
            return -QUEEN_DANGER
        return OVER_QUEEN_DANGER if card & OVER_QUEEN else QUEEN_DANGER
    danger = RANK_DANGER * BELOW[card].bit_count() - LENGTH_COVER * cards.bit_count()
    lower = (cards & BELOW[card]).bit_count()
    if card & HEARTS:
        return danger + HEART_DANGER - LOWER_HEART_COVER * lower
    return danger - LOWER_COVER * lower


def moon_pass(hand: CardSet, pack: CardSet) -> CardSet:
    """The lowest cards of the weakest suits."""

    def weakness(card: CardSet) -> int:
        own = hand & SUIT_OF[card]
        return (pack & ~hand & ABOVE[card]).bit_count() - own.bit_count()

    return sum(sorted(each_card(hand), key=weakness)[-PASS_SIZE:])
