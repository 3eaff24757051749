"""A game's own moves: making them, and reading them from text."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from cardwright.cards import RANK_SPELLINGS, SUIT_SPELLINGS, in_order, parse_card, parse_cards
from cardwright.errors import BadInput, either, excerpt
from cardwright.explanations import frozen
from cardwright.moves import Action


def _number(text: str) -> int:
    if not re.fullmatch("-?[0-9]{1,9}", text):
        raise ValueError(text)
    return int(text)


_READERS: dict[str, Callable[[str], Any]] = {
    "number": _number,
    "seat": _number,
    "rank": lambda text: RANK_SPELLINGS[text.upper()],
    "suit": lambda text: SUIT_SPELLINGS[text.upper()],
    "card": parse_card,
    "cards": lambda text: in_order(parse_cards(text.split())),  # all the words that are left
}


@dataclass(frozen=True, eq=False)
class Verb:
    """A kind of move, such as `Verb("ask seat rank")`. Call it for the move: `ASK(2, "K")`.

    After its word come any of `number`, `seat`, `rank`, `suit` and `card`, and last `cards`.
    If it is `secret`, the other seats learn only the word.
    """

    form: str
    secret: bool = False

    def __post_init__(self) -> None:
        word, *kinds = self.form.split()
        if not re.fullmatch("[a-z]+", word) or set(kinds) - set(_READERS) or "cards" in kinds[:-1]:
            wanted = f"a word in small letters, and then any of {either(list(_READERS))}"
            raise ValueError(f'"{self.form}" must be {wanted}. Only the last may be cards.')

    @cached_property
    def word(self) -> str:
        return self.form.split()[0]

    def __eq__(self, other: object) -> bool:
        """It equals its word and its moves, so `move.verb == ASK` and `move == ASK` both work."""
        if isinstance(other, Verb):
            return (self.form, self.secret) == (other.form, other.secret)
        return self.word == (other.verb if isinstance(other, Action) else other)

    def __hash__(self) -> int:
        return hash(self.word)

    def __call__(self, *args: Any) -> Action:
        return _made(self, *map(frozen, args))

    def read(self, text: str) -> Action:
        word, *kinds = self.form.split()
        parts = text.split(maxsplit=len(kinds))[1:] if kinds else text.split()[1:]
        try:
            args = [_READERS[kind](part.strip()) for kind, part in zip(kinds, parts, strict=True)]
        except (KeyError, ValueError):
            shown = excerpt(text)
            form = " ".join([word, *map(str.upper, kinds)])
            raise BadInput(
                "BAD_MOVE", f'"{shown}" is not a move. Write {form}.', text=shown
            ) from None
        return Action(word, tuple(args), tuple(kinds), self.secret)


@lru_cache(maxsize=8192)
def _made(verb: Verb, *args: Any) -> Action:
    return verb.read(str(Action(verb.word, args)))
