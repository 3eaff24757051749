"""`cardwright arena`: measure one bot against another."""

from collections.abc import Sequence

import click
from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

import cardwright
from cardwright.advice.arena import Choose, Match, estimate
from cardwright_service.cli.entrants import BotName, Entrant
from cardwright_service.cli.ruleset_options import ruleset_options

_BOTS = f"{', '.join(cardwright.LEVELS)}, or your own as module:function"


@click.command(context_settings={"show_default": True})
@click.argument(
    "rulesets",
    nargs=-1,
    required=True,
    type=click.Choice(list(cardwright.RULESETS)),
    metavar="RULESET...",
)
@click.option(
    "--level", type=BotName(), default="tactics", help=f"The bot that plays one side: {_BOTS}."
)
@click.option("--against", type=BotName(), default="random", help="The bot that plays the rest.")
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
    level: tuple[str, Choose],
    against: tuple[str, Choose],
    deals: int,
    whole_games: bool,
    options: dict[str, object],
    seed: str,
) -> None:
    """Play one bot against another, on the same deals with the seats rotated.

    Your own bot is a function that takes a seat's view and returns a move, or its text.
    """
    try:
        matches = [
            Match(ruleset, options, Entrant(*level), Entrant(*against), whole_games)
            for ruleset in dict.fromkeys(rulesets)
        ]
    except cardwright.BadInput as error:
        raise click.UsageError(error.message) from None

    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=Console(stderr=True)) as progress:
        for match in matches:
            for _ in progress.track(range(deals), description=match.ruleset):
                try:
                    match.play_deal(seed)
                except cardwright.CardwrightError as error:
                    message = (
                        f"A bot's move in {match.ruleset} was refused: {error} [{error.reason}]"
                    )
                    raise click.ClickException(message) from None

    console = Console(highlight=False)
    for match in matches:
        console.print(_report(match.ruleset, [match]))
    if len(matches) > 1:
        console.print(_report("together", matches))


def _report(name: str, matches: Sequence[Match[Entrant]]) -> Table:
    first = matches[0]
    challenger, others = first.challenger.name, first.others.name
    outcomes = [outcome for match in matches for outcome in match.outcomes]
    wins, *points = map(estimate, list(zip(*outcomes, strict=True)))
    hands = sum(match.hands for match in matches)

    table = Table(box=box.SIMPLE)
    table.add_column(f"{name}: {len(outcomes):,} deals, {hands:,} hands")
    table.add_column("mean", justify="right")
    table.add_column("95% interval")
    margin_of_wins = f"± {wins.margin:.1%}" if wins.margin < 1 else "too few deals"
    unit = "games" if first.whole_games else "hands"
    table.add_row(f"{unit} won by {challenger}", f"{wins.mean:.1%}", margin_of_wins)
    # The points of different rulesets do not add up.
    if len(matches) == 1 and first.keeps_score:
        whose = challenger, f"{others} (the others' mean)", "difference"
        for label, (mean, margin) in zip(whose, points, strict=True):
            table.add_row(f"points a hand, {label}", f"{mean:.2f}", f"± {margin:.2f}")
    entrants = [entrant for match in matches for entrant in (match.challenger, match.others)]
    for name in dict.fromkeys((challenger, others)):
        own = [entrant for entrant in entrants if entrant.name == name]
        cost = sum(e.nanoseconds for e in own) / max(sum(e.moves for e in own), 1) / 1e6
        table.add_row(f"ms of CPU a move, {name}", f"{cost:.3f}")
    return table
