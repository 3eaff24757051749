"""What a playout of Hearts came to, in the terms of its score."""

from collections.abc import Iterator

from cardwright.bots.lookahead import Outcome
from cardwright.bots.reasons import LOSE_GAME, WIN_GAME
from cardwright.core.card_sets import HEARTS, CardSet
from cardwright.explanations import Sentence
from cardwright.hearts.bot.model import HeartsModel
from cardwright.hearts.scoring import (
    JACK_POINTS,
    MOON_POINTS,
    QUEEN_OF_SPADES,
    QUEEN_POINTS,
    ends_game,
    moon_shooter,
    totals_after,
)

TAKE_QUEEN = Sentence("YOU_TAKE_QUEEN", "You take the queen of spades")
TAKE_JACK = Sentence("YOU_TAKE_JACK", "You take the jack of diamonds")
TAKE_HEARTS = Sentence("YOU_TAKE_HEARTS", "You take at least {count:# heart}")
SHOOT_MOON = Sentence("YOU_SHOOT_MOON", "You shoot the moon")
RIVAL_SHOOTS = Sentence("RIVAL_SHOOTS_MOON", "Another seat shoots the moon")
LEADER_TAKES_QUEEN = Sentence(
    "LEADER_TAKES_QUEEN", "The rival with the lowest total takes the queen of spades"
)

GAME_WORTH = 2 * MOON_POINTS
_HEARTS = [(n, Outcome(TAKE_HEARTS, -2, (("count", n),))) for n in (1, 2, 4, 6)]


def outcomes_of(model: HeartsModel, taken: list[CardSet]) -> Iterator[Outcome]:
    seat, shooter = model.seat, moon_shooter(taken)
    if model.near_target or not model.hands_left:
        totals = totals_after(taken, model.totals, model.options)
        if ends_game(totals, model.options) or not model.hands_left:
            won = totals[seat] == min(totals)
            yield Outcome(WIN_GAME, GAME_WORTH) if won else Outcome(LOSE_GAME, -GAME_WORTH)
    if taken[seat] & model.jack:
        yield Outcome(TAKE_JACK, -JACK_POINTS)
    if shooter == seat:
        yield Outcome(SHOOT_MOON, MOON_POINTS)
        return
    if shooter is not None:
        yield Outcome(RIVAL_SHOOTS, -MOON_POINTS)
    elif taken[seat] & QUEEN_OF_SPADES:
        yield Outcome(TAKE_QUEEN, -QUEEN_POINTS)
    else:
        rivals = sorted((total, n) for n, total in enumerate(model.totals) if n != seat)
        if rivals[0][0] < rivals[1][0] and taken[rivals[0][1]] & QUEEN_OF_SPADES:
            yield Outcome(LEADER_TAKES_QUEEN, QUEEN_POINTS // model.players)
    hearts = (taken[seat] & HEARTS).bit_count()
    yield from (outcome for count, outcome in _HEARTS if hearts >= count)
