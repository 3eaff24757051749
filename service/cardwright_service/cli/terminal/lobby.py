"""Before the game: the rulesets and their options, as text."""

from rich.markup import escape

from cardwright import RULESETS
from cardwright.core.options import MAX_HANDS, Option
from cardwright.errors import either
from cardwright_service.cli.terminal.screen import Screen

DEFAULT_RULESET = "hearts"


def list_rulesets(screen: Screen) -> None:
    screen.list(
        (f"{number} {ruleset.id}", escape(ruleset.description))
        for number, ruleset in enumerate(RULESETS.values(), 1)
    )


def choose_ruleset(screen: Screen) -> str:
    list_rulesets(screen)
    answers = {"": DEFAULT_RULESET}
    for number, ruleset in enumerate(RULESETS, 1):
        answers[str(number)] = answers[ruleset] = ruleset
    while (answer := screen.ask(f"Which game? [{DEFAULT_RULESET}] ").lower()) not in answers:
        screen.say(f"Type a name from the list, or a number from 1 to {len(RULESETS)}.")
    return answers[answer]


def list_options(screen: Screen, ruleset: str) -> None:
    screen.list(map(_option_row, (*RULESETS[ruleset].options, MAX_HANDS)))


def _option_row(option: Option) -> tuple[str, str]:
    if option.bounds:
        values = "{} to {}".format(*option.bounds)
    else:
        values = either(option.choices or ("true", "false"))
    default = "" if option.default is None else f"={str(option.default).lower()}"
    return option.name + default, f"{escape(option.description)} [dim]({values})[/]"
