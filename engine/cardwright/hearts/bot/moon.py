"""The rules of thumb for shooting the moon and for stopping it. A card of 0 means none."""

from typing import Final

from cardwright.bots.prospects import CERTAIN
from cardwright.bots.trick_model import ABOVE, bottom, top
from cardwright.core.card_sets import CLUBS, DIAMONDS, HEARTS, SPADES, CardSet
from cardwright.hearts.bot.judgement import moon_losers
from cardwright.hearts.bot.model import NOBODY, HeartsModel
from cardwright.hearts.scoring import PENALTY_CARDS, QUEEN_OF_SPADES

FEWEST_TRICKS_TO_SHOOT: Final = 5  # to come, for a seat that has no penalty card yet
CARDS_FOR_A_LOSER: Final = 2  # a loser often wins after all, if there is time for others to duck
HEARTS_WORTH_THE_QUEEN: Final = 9  # with a shooter, before it pays to take her to stop it


def pays(model: HeartsModel) -> bool:
    """Whether the seat on turn can shoot the moon without losing the game by it."""
    may_end = model.near_target or not model.hands_left
    return not may_end or model.chance_after_moon(model.turn, model.turn) > 0


def weigh(model: HeartsModel) -> None:
    """Let the seat on turn go for the moon if it expects to lose few tricks."""
    hand = model.held[model.turn]
    begun = model.taker == model.turn
    if begun or (model.taker == NOBODY and hand.bit_count() >= FEWEST_TRICKS_TO_SHOOT):
        allowed = min(hand.bit_count() // CARDS_FOR_A_LOSER, 2 if begun else 1)
        to_take = (model.unplayed | model.trick) & PENALTY_CARDS
        if to_take and moon_losers(hand, model.outstanding()) <= allowed and pays(model):
            model.shooter = model.turn


def lead(cards: CardSet, out: CardSet) -> CardSet:
    """The surest winner, with hearts last so as not to alarm the others."""
    best = fewest = 0
    for suit in (CLUBS, DIAMONDS, SPADES, HEARTS):
        if card := top(cards & suit):
            higher = (out & ABOVE[card]).bit_count()
            if not best or higher < fewest:
                best, fewest = card, higher
    return best


def follow(model: HeartsModel, cards: CardSet) -> CardSet:
    if winners := cards & model.beaters:
        return top(winners) if model.to_come or model.trick & PENALTY_CARDS else bottom(winners)
    return 0 if model.trick & PENALTY_CARDS else bottom(cards & ~PENALTY_CARDS)


def discard(model: HeartsModel, cards: CardSet) -> CardSet:
    """The card that is furthest from being a winner."""
    spare, out = 0 if model.trick & PENALTY_CARDS else cards & ~PENALTY_CARDS, model.outstanding()
    best = most = 0
    while spare:
        card = bottom(spare)
        spare ^= card
        higher = (out & ABOVE[card]).bit_count()
        if not best or higher > most:
            best, most = card, higher
    return best


def stopping_winner(model: HeartsModel, winners: CardSet) -> CardSet:
    """The card with which to take penalty cards from a seat that may be shooting."""
    if model.winner != model.taker or not model.trick & PENALTY_CARDS or not _must_stop(model):
        return 0
    hearts = ((model.taken[model.taker] | model.trick) & HEARTS).bit_count()
    if hearts >= HEARTS_WORTH_THE_QUEEN:
        return top(winners & ~QUEEN_OF_SPADES) or winners
    return 0 if model.trick & QUEEN_OF_SPADES else top(winners & ~QUEEN_OF_SPADES)


def stopping_heart(model: HeartsModel, cards: CardSet) -> CardSet:
    """The heart with which to stop a seat that may be shooting, now or later."""
    return top(cards & HEARTS) if cards & HEARTS and _must_stop(model) else 0


def is_out_of_trick(model: HeartsModel) -> bool:
    """Whether the seat with the penalty cards can no longer take this trick."""
    return model.winner != model.taker and not model.is_to_come(model.taker)


def _must_stop(model: HeartsModel) -> bool:
    """A rival's moon is welcome only when it ends the game in this seat's favour."""
    if not model.moon_alarm():
        return False
    return not model.near_target or model.chance_after_moon(model.taker, model.turn) < CERTAIN
