"""The `--option NAME=VALUE` flag of the commands that start games."""

import click

from cardwright import RULESETS


def _read(context: click.Context, flag: click.Parameter, settings: list[str]) -> dict[str, object]:
    """A name alone turns a flag on."""
    options: dict[str, object] = {}
    for setting in settings:
        name, equals, value = setting.partition("=")
        name = name.replace("-", "_")
        options[name] = _value(name, value) if equals else True
    return options


def _value(name: str, text: str) -> object:
    """A package's choice may have capitals, or look like a number."""
    named = (each for ruleset in RULESETS.values() for each in ruleset.options if each.name == name)
    for choice in (choice for option in named for choice in option.choices):
        if choice.lower() == text.lower():
            return choice
    try:
        return int(text)
    except ValueError:
        return {"true": True, "false": False}.get(text.lower(), text)


ruleset_options = click.option(
    "--option",
    "-o",
    "options",
    multiple=True,
    callback=_read,
    metavar="NAME=VALUE",
    help="An option of the ruleset, such as target_score=50. May be repeated.",
)
