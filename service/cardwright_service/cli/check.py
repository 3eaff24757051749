"""`cardwright check`."""

import io
import json
import sys
from typing import BinaryIO

import click
from rich.console import Console
from rich.progress import track

from cardwright import CardwrightError, CheckedGame
from cardwright.records.reading import read_games
from cardwright.records.replaying import Step, check_game
from cardwright.records.reviewing import choices_of, judge

HOLDS, DOES_NOT_HOLD, NO_RECORD = 0, 1, 2


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--review", is_flag=True, help="Also judge each choice, and print the mistakes.")
@click.option("--seat", type=click.IntRange(min=0), help="Review only this seat, counted from 0.")
def check(files: tuple[str, ...], review: bool, seat: int | None) -> None:
    """Replay records, and print each game's totals.

    A FILE holds JSON Lines, one game, or an array of games; - is standard input. Exits with 0 if
    all hold, 1 for an illegal move or a wrong total or deal, and 2 for a file that is no record.
    """
    if seat is not None and not review:
        raise click.UsageError("--seat goes with --review.")
    sys.exit(max([_check_file(name, review, seat) for name in files]))


def _check_file(name: str, review: bool, seat: int | None) -> int:
    shown = click.format_filename(name)
    status = HOLDS
    try:
        with click.open_file(name, "rb") as file:
            for number, record in enumerate(read_games(_lines(file)), 1):  # type: ignore[arg-type]
                steps: list[Step] | None = [] if review else None
                try:
                    game = check_game(record, number, steps)
                    click.echo(f"{shown}: game {number}: {_summary(game)}")
                    if steps:
                        _print_review(steps, seat)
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


def _print_review(steps: list[Step], only: int | None) -> None:
    players = steps[0].game.players
    if only is not None and only >= players:
        raise click.UsageError(f"--seat must be from 0 to {players - 1} in this game.")
    for seat in range(players) if only is None else [only]:
        choices = choices_of(steps, seat)
        judged = track(judge(choices), f"seat {seat}", len(choices), console=Console(stderr=True))
        mistakes = [choice for choice in judged if choice.loss]
        click.echo(f"  seat {seat}: mistakes in {len(mistakes)} of {len(choices)} choices")
        for choice in mistakes:
            click.echo(
                f"    hand {choice.hand}, move {choice.number}: {choice.move} lost "
                f"{choice.loss:.2f}% of the chance to win. Better: {choice.best}. "
                f"{choice.explanation}"
            )


def _complain(name: str, error: CardwrightError) -> int:
    click.echo(f"{name}: {error} [{error.reason}]", err=True)
    return NO_RECORD if error.reason in ("BAD_RECORD", "BAD_OPTION") else DOES_NOT_HOLD
