"""One bot against another, on the same deals with the seats rotated."""

import statistics
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from cardwright.advice.suggesting import suggest
from cardwright.bots.reasons import Suggestion
from cardwright.errors import BadInput, whole
from cardwright.game import Game, new_game
from cardwright.moves import Move
from cardwright.phases import OVER
from cardwright.registry import set_up
from cardwright.views import View

# From a seat's view to its move.
PlayerT = TypeVar("PlayerT", bound=Callable[[View[Any]], Move | str])

# Single hands start this far into a game at most, so that every pass direction comes up.
HAND_CYCLE = 12
# Student's t for a 95% interval, by degrees of freedom. `_student` works out the rest.
_FEW_DEGREES = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}


class Outcome(NamedTuple):
    """How the challenger did. Points are for one hand; the others' are their mean."""

    wins: float  # a draw is shared
    points: float
    others_points: float
    difference: float


class Estimate(NamedTuple):
    mean: float
    margin: float  # half the width of the 95% interval


def estimate(samples: Sequence[float]) -> Estimate:
    """From two or more independent samples."""
    error = statistics.stdev(samples) / len(samples) ** 0.5
    return Estimate(statistics.fmean(samples), _student(len(samples) - 1) * error)


def _student(degrees: int) -> float:
    """Fisher's expansion, which from five degrees on is right to two decimal places."""
    return (
        _FEW_DEGREES.get(degrees)
        or 1.96 + 2.372 / degrees + 2.823 / degrees**2 + 2.556 / degrees**3
    )


class Match(Generic[PlayerT]):
    """The challenger plays one side, and the other bot all the rest."""

    def __init__(
        self,
        ruleset: str,
        options: Mapping[str, Any],
        challenger: PlayerT,
        others: PlayerT,
        whole_games: bool = False,
    ) -> None:
        rules = set_up(ruleset, options).rules
        self._cycle = min(HAND_CYCLE, rules.hand_limit or HAND_CYCLE)
        self.ruleset, self.options, self.whole_games = ruleset, options, whole_games
        self.challenger, self.others = challenger, others
        self.sides, self.keeps_score = rules.sides, rules.keeps_score
        self.outcomes: list[Outcome] = []  # one for each deal
        self.hands = 0

    def play_deal(self, seed: str) -> None:
        """Play the next deal once from each side. These count as one sample, being alike."""
        rotations = [self._play(seed, side) for side in sorted(set(self.sides))]
        self.outcomes.append(Outcome(*map(statistics.fmean, zip(*rotations, strict=True))))

    def _new_game(self, seed: str) -> Game:
        number, options = len(self.outcomes), dict(self.options)
        if not self.whole_games:
            options.update(hands_played=number % self._cycle, max_hands=number % self._cycle + 1)
        return new_game(self.ruleset, seed=f"{seed} {self.ruleset} {number}", **options)

    def _play(self, seed: str, side: int) -> Outcome:
        game = self._new_game(seed)
        players = [self.challenger if own == side else self.others for own in self.sides]
        while game.phase is not OVER:
            game.deal()
            while game.to_act:
                seat = game.to_act[0]
                game.apply(seat, players[seat](game.view(seat)))
        score = game.score()
        self.hands += len(score.hands)
        winners = {self.sides[seat] for seat in score.winners}
        by_side = dict(zip(self.sides, score.totals, strict=True))
        points = by_side.pop(side) / len(score.hands)
        others_points = statistics.fmean(by_side.values()) / len(score.hands)
        wins = (side in winners) / len(winners)
        return Outcome(wins, points, others_points, points - others_points)


Choose = Callable[[View[Any]], Suggestion | Move | str]


class ArenaResult(NamedTuple):
    """An estimate of each figure of an `Outcome`."""

    wins: Estimate
    points: Estimate
    others_points: Estimate
    difference: Estimate


def arena(
    ruleset: str,
    bot: Choose | str,
    against: Choose | str = "random",
    *,
    deals: int = 200,
    whole_games: bool = False,
    seed: str = "arena",
    **options: object,
) -> ArenaResult:
    """Measure one bot against another. Each is a level, or a function from a view to a move."""
    if type(whole(deals)) is not int or deals < 2:
        raise BadInput("BAD_OPTION", "deals must be a whole number, 2 or more.", field="deals")
    match = Match(ruleset, options, _player(bot), _player(against), whole_games)
    for _ in range(deals):
        match.play_deal(seed)
    return ArenaResult(*map(estimate, zip(*match.outcomes, strict=True)))


def _player(bot: Choose | str) -> Callable[[View[Any]], Move | str]:
    def play(view: View[Any]) -> Move | str:
        chosen = bot(view) if callable(bot) else suggest(view, bot)
        return chosen.move if isinstance(chosen, Suggestion) else chosen

    return play
