"""`cardwright check`."""

import io
import json
import sys
from typing import BinaryIO

import click

from cardwright import CardwrightError, CheckedGame
from cardwright.records.checking import check_game
from cardwright.records.reading import read_games

HOLDS, DOES_NOT_HOLD, NO_RECORD = 0, 1, 2


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
def check(files: tuple[str, ...]) -> None:
    """Replay records, and print each game's totals.

    A FILE holds JSON Lines, one game, or an array of games; - is standard input. Exits with 0 if
    all hold, 1 for an illegal move or a wrong total or deal, and 2 for a file that is no record.
    """
    sys.exit(max([_check_file(name) for name in files]))


def _check_file(name: str) -> int:
    shown = click.format_filename(name)
    status = HOLDS
    try:
        with click.open_file(name, "rb") as file:
            for number, record in enumerate(read_games(_lines(file)), 1):  # type: ignore[arg-type]
                try:
                    click.echo(f"{shown}: game {number}: {_summary(check_game(record, number))}")
                except CardwrightError as error:
                    status = max(status, _complain(shown, error))
    except CardwrightError as error:
        return _complain(shown, error)
    except UnicodeError:
        click.echo(f"{shown}: This is not UTF-8 or UTF-16 text. [BAD_RECORD]", err=True)
        return NO_RECORD
    except BrokenPipeError:
        raise
    except OSError as error:
        click.echo(f"{shown}: {error.strerror}.", err=True)
        return NO_RECORD
    return status


def _lines(file: BinaryIO) -> io.TextIOWrapper:
    buffered = io.BufferedReader(file)  # type: ignore[type-var]
    return io.TextIOWrapper(buffered, json.detect_encoding(buffered.peek(4)[:4]))


def _summary(game: CheckedGame) -> str:
    score = game.score
    hands = len(score.hands)
    parts = [game.ruleset, f"{hands} hand{'s' * (hands != 1)}", f"totals {list(score.totals)}"]
    if game.over:
        parts.append(f"over, places {list(score.places)}")
    if game.verified_deals:
        parts.append(f"{game.verified_deals} of {hands} deals verified")
    return ", ".join(parts)


def _complain(name: str, error: CardwrightError) -> int:
    click.echo(f"{name}: {error} [{error.reason}]", err=True)
    return NO_RECORD if error.reason in ("BAD_RECORD", "BAD_OPTION") else DOES_NOT_HOLD
