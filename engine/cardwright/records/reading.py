"""Finding the games in a record's text: JSON Lines, one game, or an array of games."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain

from cardwright.errors import BadInput

BYTE_ORDER_MARK = "\ufeff"


def games_in(record: object) -> Iterable[object]:
    """The games of a record in any of the forms that `check_record` takes."""
    if isinstance(record, dict):
        return [record]
    if isinstance(record, list) and record and isinstance(record[0], dict):
        return record
    return read_games(_lines_of(record))


def _lines_of(record: object) -> Iterator[str]:
    if isinstance(record, str):
        record = record.split("\n")
    for line in record if isinstance(record, Iterable) else [record]:
        if not isinstance(line, str):
            raise bad_record("A record is JSON text, its lines, or the games read from it.")
        yield line


def read_games(lines: Iterable[str]) -> Iterator[object]:
    """Each game in turn. JSON Lines are read one at a time, however many there are."""
    # Files that were joined end to end have a mark at the start of each part.
    numbered = enumerate((line.lstrip(BYTE_ORDER_MARK) for line in lines), 1)
    found = False
    for number, line in numbered:
        if not line.strip():
            continue
        try:
            value = _parse(line, number, may_go_on=not found)
        except _Unfinished:
            rest = chain([line], (more for _, more in numbered))
            value = _parse("\n".join(text.rstrip("\r\n") for text in rest), number)
        for game in value if isinstance(value, list) else [value]:
            found = True
            yield game
    if not found:
        raise bad_record("The record holds no game.")


class _Unfinished(Exception):
    """The text stops in the middle of a value, which may go on in the next lines."""


def _parse(text: str, first_line: int, may_go_on: bool = False) -> object:
    try:
        return json.loads(text, parse_float=_number)
    except json.JSONDecodeError as error:
        if may_go_on and error.pos >= len(text.rstrip()):
            raise _Unfinished from None
        line = first_line + text.rstrip().count("\n", 0, error.pos)
        raise bad_record(f"Line {line} is not JSON: {error.msg}.", line=line) from None
    except (RecursionError, ValueError):
        message = f"Line {first_line} nests too deeply, or has too long a number."
        raise bad_record(message, line=first_line) from None


def _number(text: str) -> int | float:
    """Some JSON writers put every number with a point."""
    number = float(text)
    return int(number) if number.is_integer() else number


def bad_record(message: str, **details: object) -> BadInput:
    return BadInput("BAD_RECORD", message, **details)
