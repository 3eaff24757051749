"""The `--option NAME=VALUE` flag of the commands that start games."""

import click


def _read(context: click.Context, flag: click.Parameter, settings: list[str]) -> dict[str, object]:
    """A name alone turns a flag on."""
    options: dict[str, object] = {}
    for setting in settings:
        name, equals, value = setting.partition("=")
        options[name.replace("-", "_")] = _value(value.lower()) if equals else True
    return options


def _value(text: str) -> object:
    try:
        return int(text)
    except ValueError:
        return {"true": True, "false": False}.get(text, text)


ruleset_options = click.option(
    "--option",
    "-o",
    "options",
    multiple=True,
    callback=_read,
    metavar="NAME=VALUE",
    help="An option of the ruleset, such as target_score=50. May be repeated.",
)
