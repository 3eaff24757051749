"""The rules of thumb for the pass."""

from functools import lru_cache

from cardwright.bots.trick_model import ABOVE, BELOW, EACH_SUIT, SUIT_OF, Choice
from cardwright.core.card_sets import CARDS_IN, CLUBS, DIAMONDS, HEARTS, SPADES, CardSet
from cardwright.hearts.bot import reasons as why
from cardwright.hearts.bot.judgement import LOW_SPADES, OVER_QUEEN, moon_losers
from cardwright.hearts.passing import PASS_SIZE

ENOUGH_GUARDS = 4
# The danger in a card: by its rank, less for each lower card held in its suit.
QUEEN_DANGER, OVER_QUEEN_DANGER, HEART_DANGER = 300, 200, 15
RANK_DANGER, COVER = 10, 12
SHORT_SUIT = 2


def choose_pass(hand: CardSet, pack: CardSet, keep: CardSet) -> Choice:
    """The cards to pass. `keep` is worth holding on to."""
    shed = moon_pass(hand, pack)
    if not moon_losers(hand ^ shed, pack & ~hand | shed):
        return shed, why.SHOOT_MOON
    return usual_pass(hand, keep)


def usual_pass(hand: CardSet, keep: CardSet) -> Choice:
    ranked = by_danger(hand & ~keep)
    passed = sum(card for card in ranked[:PASS_SIZE] if card & SPADES & ~LOW_SPADES)
    room = PASS_SIZE - passed.bit_count()
    short = [
        (cards.bit_count(), cards)
        for cards in (hand & DIAMONDS, hand & CLUBS)
        if 0 < cards.bit_count() <= min(room, SHORT_SUIT) and not cards & keep
    ]
    if short:
        passed |= min(short)[1]
    rest = [card for card in ranked if not card & passed]
    passed += sum(rest[: PASS_SIZE - passed.bit_count()])
    return passed, why.VOID_SUIT if short else why.PASS_DANGER


def by_danger(hand: CardSet) -> list[CardSet]:
    """A hand's cards, with the one best passed first."""
    dangers = [entry for suit in EACH_SUIT for entry in _dangers(hand & suit)]
    return [card for _, card in sorted(dangers, reverse=True)]


@lru_cache(maxsize=8192)
def _dangers(cards: CardSet) -> tuple[tuple[int, CardSet], ...]:
    return tuple((_danger(card.bit, cards), card.bit) for card in CARDS_IN[cards])


def _danger(card: CardSet, cards: CardSet) -> int:
    if card & SPADES:
        if card & LOW_SPADES or (cards & LOW_SPADES).bit_count() >= ENOUGH_GUARDS:
            return -QUEEN_DANGER
        return OVER_QUEEN_DANGER if card & OVER_QUEEN else QUEEN_DANGER
    danger = RANK_DANGER * BELOW[card].bit_count() - COVER * (cards & BELOW[card]).bit_count()
    return danger + (HEART_DANGER if card & HEARTS else 0)


def moon_pass(hand: CardSet, pack: CardSet) -> CardSet:
    """The lowest cards of the weakest suits."""

    def weakness(card: CardSet) -> int:
        own = hand & SUIT_OF[card]
        return (pack & ~hand & ABOVE[card]).bit_count() - own.bit_count()

    return sum(sorted((card.bit for card in CARDS_IN[hand]), key=weakness)[-PASS_SIZE:])
