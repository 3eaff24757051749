"""Whether the trick in play can end the game, and for whom."""

from typing import Final

from cardwright.bots.trick_model import bottom
from cardwright.core.card_sets import CardSet
from cardwright.hearts.bot.model import HeartsModel
from cardwright.hearts.bot.outlook import chance_after
from cardwright.hearts.scoring import (
    JACK_POINTS,
    PENALTY_CARDS,
    card_points,
    ends_game,
    penalty_points,
    totals_after,
)

# How the game stands for the seat on turn if a trick goes to the best card so far, worst first.
ENDS_BEHIND: Final = 0
GOES_ON: Final = 1
ENDS_AHEAD: Final = 2


def best_endings(model: HeartsModel, cards: CardSet, usual: CardSet) -> tuple[CardSet, bool]:
    """The cards that leave the game better than the usual one does, and whether they end it."""
    if not (model.trick | cards) & PENALTY_CARDS or not _is_at_stake(model, cards):
        return 0, False
    best_ending, usual_chance = _outcome(model, usual)
    better: CardSet = 0
    while cards:
        card = bottom(cards)
        cards ^= card
        ending, chance = _outcome(model, card)
        if chance > usual_chance:
            if ending > best_ending:
                better, best_ending = card, ending
            elif better and ending == best_ending:
                better |= card
    return better, best_ending == ENDS_AHEAD


def may_end_game(model: HeartsModel) -> bool:
    """Whether this hand can still be the last."""
    if not model.hands_left or (model.near_target and model.taker >= 0):
        return True
    to_come = (model.unplayed | model.trick) & PENALTY_CARDS
    return any(_reaches_target(model, seat, to_come) for seat in range(model.players))


def _is_at_stake(model: HeartsModel, cards: CardSet) -> bool:
    """A quick test, which most tricks fail."""
    most = (model.trick | cards) & PENALTY_CARDS
    return (
        _reaches_target(model, model.winner, most)
        or _reaches_target(model, model.turn, most)
        or (model.taken[model.winner] | model.taken[model.turn] | most) & PENALTY_CARDS
        == PENALTY_CARDS
    )


def _reaches_target(model: HeartsModel, seat: int, cards: CardSet) -> bool:
    points = card_points((model.taken[seat] | cards) & model.scoring)
    return model.totals[seat] + points >= model.options.target_score


def _outcome(model: HeartsModel, card: CardSet) -> tuple[int, int]:
    """The ending that the card leads to, and the seat's chance of winning the game then."""
    seat, taken = model.turn, model.taken.copy()
    taken[seat if card & model.beaters else model.winner] |= model.trick | card
    totals = totals_after(taken, model.totals, model.options)
    if not ends_game(totals, model.options):
        return GOES_ON, model.chance_with(totals, seat)
    rest = model.unplayed ^ card
    to_come = penalty_points(rest) - (JACK_POINTS if rest & model.jack else 0)
    behind = totals[seat] - min(totals[:seat] + totals[seat + 1 :])
    chance = 0 if behind > to_come else chance_after(to_come, totals, seat)
    return ENDS_AHEAD if behind < 0 else ENDS_BEHIND, chance
