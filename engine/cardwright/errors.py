"""The errors that the library raises on purpose."""

from collections.abc import Sequence
from numbers import Integral
from typing import Any

QUOTE_LIMIT = 64


class CardwrightError(Exception):
    """A refusal. `reason` is its stable code; `details` holds each value in its message."""

    def __init__(self, reason: str, message: str, /, **details: object) -> None:
        super().__init__(reason, message)
        self.reason = reason
        self.message = message
        self.details = {name: str(value) for name, value in details.items()}

    def __str__(self) -> str:
        return self.message


class IllegalMove(CardwrightError):
    """The rules refuse a move."""


class BadInput(CardwrightError):
    """Something is unreadable or out of range."""


class BadPackage(CardwrightError):
    """An installed game's package cannot be used."""


def whole(value: Any) -> Any:
    """An `int` for a whole number of any type, such as NumPy's. Anything else stays as it is."""
    if type(value) is not int and isinstance(value, Integral) and not isinstance(value, bool):
        return int(value)
    return value


def excerpt(value: object) -> str:
    """As much of a caller's input as a message may quote, with nothing unprintable in it."""
    value = whole(value)
    if isinstance(value, int) and value.bit_length() > QUOTE_LIMIT:
        return "a huge number"
    if not isinstance(value, str | int | float | None):
        return f"a {type(value).__name__}"
    return "".join(c if c.isprintable() else "?" for c in str(value)[:QUOTE_LIMIT])


def either(choices: Sequence[object]) -> str:
    """Choices as a sentence lists them: "2C, 4C or JC"."""
    *others, last = map(str, choices)
    return f"{', '.join(others)} or {last}" if others else last
