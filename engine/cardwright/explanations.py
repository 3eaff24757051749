"""What the engine says in words: the rules in force, a score's lines and a bot's reasons.

Each is a stable `code` with its `values`, from which a frontend can translate it, and an English
`text`. Values are texts, spelt as everywhere else: "QS", "S", "bid 3", "-100".
"""

from enum import StrEnum
from functools import lru_cache
from typing import Any, NamedTuple, NoReturn

from cardwright.cards import Cards
from cardwright.core.english import in_english
from cardwright.core.json_data import fields_to_json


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
    """A code and its English template, such as "Lead {card:card}."; see `core/english.py`."""

    def __init__(self, code: str, template: str) -> None:
        if SENTENCES.setdefault(code, template) != template:
            raise ValueError(f"{code} already stands for another sentence.")
        self.code = code

    def __call__(self, **values: object) -> Explanation:
        """A value may be a tuple, or another explanation, which is given by its code."""
        return _explain(self.code, **values)

    def rule(self, topic: Topic, about: Cards = (), /, **values: object) -> Rule:
        return Rule(topic, about, *self(**values))

    def line(self, side: int, points: int, /, **values: object) -> ScoreLine:
        return ScoreLine(side, points, *self(**values))


@lru_cache(maxsize=4096, typed=True)
def _explain(code: str, /, **values: object) -> Explanation:
    texts: dict[str, str] = {}
    for name, value in values.items():
        if isinstance(value, Explanation):
            texts |= value.values
            texts[name], values[name] = value.code, value.text
        else:
            texts[name] = " ".join(map(str, value)) if isinstance(value, tuple) else str(value)
    return Explanation(code, Values(texts), in_english(SENTENCES[code], values))
