"""The `cardwright` command."""

from importlib import import_module

import click

from cardwright import RULESETS, BadPackage, __version__

_COMMANDS = ["serve", "play", "check", "arena"]


class _Commands(click.Group):
    """Each command is the function of that name in the module of that name, loaded if asked for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return _COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        try:
            len(RULESETS)  # loads each game's package, before a command's module needs them
        except BadPackage as error:
            raise click.ClickException(error.message) from None
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="cardwright")
def main() -> None:
    """A rules engine for Hearts, Spades and Makao."""
