"""`cardwright arena`: measure one bot level against another."""

from collections.abc import Sequence

import click
from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

import cardwright
from cardwright_service.arena import Match, estimate, milliseconds_a_move
from cardwright_service.cli.ruleset_options import ruleset_options

_LEVEL = click.Choice(list(cardwright.LEVELS))


@click.command(context_settings={"show_default": True})
@click.argument(
    "rulesets",
    nargs=-1,
    required=True,
    type=click.Choice(list(cardwright.RULESETS)),
    metavar="RULESET...",
)
@click.option("--level", type=_LEVEL, default="tactics", help="The level that plays one side.")
@click.option("--against", type=_LEVEL, default="random", help="The level that plays the rest.")
@click.option(
    "--deals",
    type=click.IntRange(min=2),
    default=200,
    help="Deals for each ruleset. Each is played once from every side.",
)
@click.option("--whole-games", is_flag=True, help="Play each deal on to the end of its game.")
@ruleset_options
@click.option("--seed", default="arena", help="Fixes the shuffles, and so the results.")
def arena(
    rulesets: tuple[str, ...],
    level: str,
    against: str,
    deals: int,
    whole_games: bool,
    options: dict[str, object],
    seed: str,
) -> None:
    """Play one bot level against another, on the same deals with the seats rotated."""
    try:
        matches = [
            Match(ruleset, options, level, against, whole_games)
            for ruleset in dict.fromkeys(rulesets)
        ]
    except cardwright.BadInput as error:
        raise click.UsageError(error.message) from None

    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=Console(stderr=True)) as progress:
        for match in matches:
            for _ in progress.track(range(deals), description=match.ruleset):
                match.play_deal(seed)

    console = Console(highlight=False)
    for match in matches:
        console.print(_report(match.ruleset, [match]))
    if len(matches) > 1:
        console.print(_report("together", matches))


def _report(name: str, matches: Sequence[Match]) -> Table:
    first = matches[0]
    outcomes = [outcome for match in matches for outcome in match.outcomes]
    wins, *points = map(estimate, list(zip(*outcomes, strict=True)))
    hands = sum(match.hands for match in matches)

    table = Table(box=box.SIMPLE)
    table.add_column(f"{name}: {len(outcomes):,} deals, {hands:,} hands")
    table.add_column("mean", justify="right")
    table.add_column("95% interval")
    unit = "games" if first.whole_games else "hands"
    table.add_row(f"{unit} won by {first.challenger}", f"{wins.mean:.1%}", f"± {wins.margin:.1%}")
    # The points of different rulesets do not add up.
    if len(matches) == 1 and first.keeps_score:
        whose = first.challenger, f"{first.others} (the others' mean)", "difference"
        for label, (mean, margin) in zip(whose, points, strict=True):
            table.add_row(f"points a hand, {label}", f"{mean:.2f}", f"± {margin:.2f}")
    for level in dict.fromkeys((first.challenger, first.others)):
        table.add_row(f"ms of CPU a move, {level}", f"{milliseconds_a_move(matches, level):.3f}")
    return table
