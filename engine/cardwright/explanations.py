"""What the engine says in words: the rules in force, a score's lines and a bot's reasons.

Each is a stable `code` with its `values`, from which a frontend can translate it, and an English
`text`. Values are texts, spelt as everywhere else: "QS", "S", "bid 3", "-100".
"""

from enum import StrEnum
from functools import lru_cache
from typing import Any, NamedTuple, NoReturn

from cardwright.cards import Cards, several
from cardwright.english import in_english
from cardwright.json_data import fields_to_json


class Values(dict[str, str]):
    """Read-only and hashable, as is all that a view holds."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[object, ...]:
        return Values, (dict(self),)

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("An explanation's values cannot be changed.")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse


class Explanation(NamedTuple):
    code: str
    values: Values
    text: str

    def to_dict(self) -> dict[str, Any]:
        return fields_to_json(self)


class Topic(StrEnum):
    AIM = "aim"
    PLAY = "play"
    SCORING = "scoring"
    CARD = "card"  # the power of a special card


class Rule(NamedTuple):
    """One of the rules in force."""

    topic: Topic
    cards: Cards  # those that it is about, if any
    code: str
    values: Values
    text: str

    def to_dict(self) -> dict[str, Any]:
        return fields_to_json(self)


class ScoreLine(NamedTuple):
    """One part of a side's points for a hand."""

    side: int
    points: int
    code: str
    values: Values
    text: str

    def to_dict(self) -> dict[str, Any]:
        return fields_to_json(self)


SENTENCES: dict[str, str] = {}  # the English template of every code, for translators


class Sentence:
    """A code and its English template, such as "Lead {card:card}."; see `english.py`."""

    def __init__(self, code: str, template: str) -> None:
        if SENTENCES.setdefault(code, template) != template:
            raise ValueError(f"{code} already stands for another sentence.")
        self.code = code

    def __call__(self, **values: object) -> Explanation:
        """A value may be a tuple or list, or another explanation, which is given by its code."""
        try:
            return _explain(self.code, **values)
        except TypeError:  # the cache takes no list
            return _explain(self.code, **{name: frozen(value) for name, value in values.items()})

    def rule(self, topic: Topic, about: Cards = (), /, **values: object) -> Rule:
        return Rule(Topic(topic), several(about), *self(**values))

    def line(self, side: int, points: int, /, **values: object) -> ScoreLine:
        return ScoreLine(side, points, *self(**values))


def spoken(said: Explanation) -> Explanation:
    """Catches a plain text, or a `Sentence` that was not called, where a game should say one."""
    if not isinstance(said, Explanation):
        given = said.code if isinstance(said, Sentence) else repr(said)
        raise TypeError(f"Give a Sentence called with its values, as in LABEL(), not {given}.")
    return said


def frozen(value: object) -> object:
    return tuple(value) if isinstance(value, list) else value


@lru_cache(maxsize=4096, typed=True)
def _explain(code: str, /, **values: object) -> Explanation:
    texts: dict[str, str] = {}
    for name, value in values.items():
        if isinstance(value, Explanation):
            texts |= value.values
            texts[name], values[name] = value.code, value.text
        else:
            texts[name] = " ".join(map(str, value)) if isinstance(value, tuple) else str(value)
    try:
        return Explanation(code, Values(texts), in_english(SENTENCES[code], values))
    except KeyError as missing:
        raise ValueError(f'{code} lacks or cannot read {missing}: "{SENTENCES[code]}"') from None
