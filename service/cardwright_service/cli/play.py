"""`cardwright play`: a game against bots in the terminal."""

from typing import Any, TextIO

import click

import cardwright
from cardwright.registry import set_up
from cardwright_service.cli.ruleset_options import ruleset_options


@click.command()
@click.argument(
    "ruleset", required=False, type=click.Choice(list(cardwright.RULESETS)), metavar="[RULESET]"
)
@ruleset_options
@click.option(
    "--level",
    type=click.Choice(list(cardwright.LEVELS)),
    default="tactics",
    show_default=True,
    help="How well the bots play.",
)
@click.option("--seed", help="Fixes the shuffles, so that a game can be played again.")
@click.option(
    "--pause",
    type=click.IntRange(0, 10_000),
    metavar="MS",
    help="Milliseconds before each bot's move.  [default: 500; in a pipe, 0]",
)
@click.option(
    "--record",
    type=click.File("a", encoding="utf-8", lazy=False),
    help="Add each finished hand to this file, for `cardwright check`.",
)
@click.option("--list", "listing", is_flag=True, help="List the rulesets, or RULESET's options.")
def play(
    ruleset: str | None,
    options: dict[str, object],
    level: str,
    seed: str | None,
    pause: int | None,
    record: TextIO | None,
    listing: bool,
) -> None:
    """Play a game against bots, with hints. It needs no server."""
    # The other commands should not pay for importing rich.
    from cardwright_service.cli.terminal import lobby
    from cardwright_service.cli.terminal.screen import Screen
    from cardwright_service.cli.terminal.sitting import Quit, Sitting
    from cardwright_service.cli.terminal.words import said

    screen = Screen()
    if listing:
        return lobby.list_options(screen, ruleset) if ruleset else lobby.list_rulesets(screen)
    if pause is None:
        pause = 500 if screen.interactive else 0
    try:
        if ruleset is None:
            ruleset = lobby.choose_ruleset(screen) if screen.interactive else lobby.DEFAULT_RULESET
        game = _new_game(ruleset, seed, options)
        screen.say(said(cardwright.RULESETS[ruleset].description))
        screen.say("Type [cyan]hint[/] for advice, [cyan]help[/] for more, or [cyan]quit[/].")
        Sitting(game, screen, level, pause / 1000, record).play()
    except (Quit, EOFError, KeyboardInterrupt):
        screen.say("\nGoodbye.")


def _new_game(ruleset: str, seed: str | None, options: dict[str, Any]) -> cardwright.Game:
    try:
        # The ruleset's own check comes first: `new_game` has keywords that are not options.
        set_up(ruleset, options)
        return cardwright.new_game(ruleset, seed=seed, **options)
    except cardwright.BadInput as error:
        raise click.UsageError(error.message) from None
