"""Today's bots against the released ones, in whole games: `make bench-bots ARGS="hearts"`."""

import statistics
import time
from collections.abc import Mapping
from types import ModuleType
from typing import Any

import click

import cardwright
from benchmarks.engines import released_engine
from cardwright.advice.arena import estimate
from cardwright_service.cli.ruleset_options import ruleset_options


class Player:
    """One engine's bot. It reads views of its own engine's copy of the game."""

    def __init__(self, engine: ModuleType, level: str) -> None:
        self.engine, self.level = engine, level
        self.moves, self.seconds = 0, 0.0

    def move(self, game: Any, seat: int) -> str:
        view = game.view(seat)
        started = time.process_time()
        move = self.engine.suggest(view, self.level).move
        self.seconds += time.process_time() - started
        self.moves += 1
        return str(move)

    def __str__(self) -> str:
        return f"{self.level}, {self.seconds / self.moves * 1e3:.2f} ms a move"


def share_of_win(
    today: Player, released: Player, side: int, ruleset: str, options: Mapping[str, Any]
) -> float:
    """Play one game in both engines at once, with today's bot on one side. A draw is shared."""
    games = {player: player.engine.new_game(ruleset, **options) for player in (today, released)}
    game = games[today]
    sides = [seat.side for seat in game.view().seats]
    while game.phase != "over":
        for copy in games.values():
            copy.deal()
        while game.to_act:
            seat = game.to_act[0]
            player = today if sides[seat] == side else released
            move = player.move(games[player], seat)
            for copy in games.values():
                copy.apply(seat, move)
    winners = {sides[seat] for seat in game.score().winners}
    return (side in winners) / len(winners)


@click.command()
@click.argument("ruleset", type=click.Choice(list(cardwright.RULESETS)))
@click.option("--level", default="tactics", show_default=True, help="Of today's bot.")
@click.option("--against", default="tactics", show_default=True, help="Of the released bots.")
@click.option("--deals", default=200, show_default=True, type=click.IntRange(min=2))
@click.option("--seed", default="strength", show_default=True, help="Tune on another.")
@ruleset_options
def main(
    ruleset: str, level: str, against: str, deals: int, seed: str, options: dict[str, Any]
) -> None:
    """Play each series of deals once from every side, and count those games as one sample."""
    today, released = Player(cardwright, level), Player(released_engine(), against)
    sides = {seat.side for seat in cardwright.new_game(ruleset, **options).view().seats}
    samples = []
    for number in range(deals):
        seeded = {**options, "seed": f"{seed} {ruleset} {number}"}
        shares = [share_of_win(today, released, side, ruleset, seeded) for side in sides]
        samples.append(statistics.fmean(shares))
    wins = estimate(samples)
    click.echo(
        f"{ruleset}: today's bot ({today}) wins {wins.mean:.1%} ± {wins.margin:.1%} of "
        f"{deals * len(sides):,} games against the released ({released}); "
        f"even is {1 / len(sides):.0%}"
    )


if __name__ == "__main__":
    main()
