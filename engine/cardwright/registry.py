"""Every ruleset that is installed, and the rules that one gives with a caller's options."""

import re
from collections import UserDict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pkgutil import resolve_name
from threading import get_ident
from typing import Any, cast

from cardwright.bots import Bot
from cardwright.core.options import MAX_HANDS, Option, OptionValue, bad_option, changed_options
from cardwright.core.rules import Rules
from cardwright.core.state import Setup
from cardwright.errors import BadInput, BadPackage, either, excerpt
from cardwright.explanations import Rule, Sentence, Topic
from cardwright.views import View

GROUP = "cardwright.rulesets"
# Our own entries of that group. They come first, and a copy of the engine that was never
# installed, as in a frozen app, still has them.
OWN_ENTRIES = tuple(f"cardwright.{game}:RULESETS" for game in ("hearts", "spades", "makao"))

_LAST_HAND = Sentence("GAME_HAND_LIMIT", "The game ends after {hands:# hand} at the latest.")


@dataclass(frozen=True, eq=False)
class Ruleset:
    id: str
    game: str
    name: str
    description: str
    options: tuple[Option, ...]
    # From a value for each of the game's own options; refuses those that do not go together.
    make_rules: Callable[[Mapping[str, OptionValue]], Rules[Any]]
    bot: Bot

    def __post_init__(self) -> None:
        # It goes into URLs, the keys of stores and the labels of metrics.
        if not re.fullmatch("[a-z][a-z0-9-]{0,63}", self.id):
            raise bad_option("id", f'An id has small letters, digits and -, unlike "{self.id}".')

    @property
    def levels(self) -> tuple[str, ...]:
        """The bot levels that differ. Any other plays as `random` does."""
        return self.bot.levels


_DISCOVERING: set[int] = set()  # threads


class _Installed(UserDict[str, Ruleset]):
    """Found on first use, since a game's package imports this one before it has its rulesets."""

    def __getattr__(self, name: str) -> dict[str, Ruleset]:
        if name != "data":
            raise AttributeError(name)
        if get_ident() in _DISCOVERING:
            raise RuntimeError("A package cannot use a ruleset while the rulesets are being found.")
        _DISCOVERING.add(get_ident())
        try:
            self.data = _discover()
        finally:
            _DISCOVERING.remove(get_ident())
        return self.data


RULESETS = _Installed.__new__(_Installed)


def _discover() -> dict[str, Ruleset]:
    found: dict[str, Ruleset] = {}
    packages: dict[str, str] = {}
    for package, entry in entries():
        for ruleset in _load(package, entry):
            if found.setdefault(ruleset.id, ruleset) is not ruleset:
                problem = f'has a ruleset "{ruleset.id}", and so has {packages[ruleset.id]}'
                raise _bad_package(package, problem)
            packages[ruleset.id] = package
    return found


def entries() -> Iterator[tuple[str, str]]:
    """Each entry, after the name of its package."""
    from importlib.metadata import entry_points  # slow to import

    yield from (("cardwright", entry) for entry in OWN_ENTRIES)
    yield from sorted(
        (point.dist.name if point.dist else point.name, point.value)
        for point in entry_points(group=GROUP)
    )


def _load(package: str, entry: str) -> tuple[Ruleset, ...]:
    try:
        rulesets = resolve_name(entry)
    except Exception as error:
        raise _bad_package(package, f"failed to load {entry} ({error!r})") from error
    if not isinstance(rulesets, list | tuple) or not all(type(r) is Ruleset for r in rulesets):
        raise _bad_package(package, f"must give a list or tuple of rulesets as {entry}")
    return tuple(rulesets)


def _bad_package(package: str, problem: str) -> BadPackage:
    message = f"The package {package} {problem}. Mend it or uninstall it."
    return BadPackage("BAD_PACKAGE", message, package=package)


def find_ruleset(name: object) -> Ruleset:
    ruleset = RULESETS.data.get(name) if isinstance(name, str) else None
    if ruleset is None:
        shown = excerpt(name)
        message = f'There is no ruleset "{shown}". Choose {either(list(RULESETS))}.'
        raise BadInput("BAD_OPTION", message, field="ruleset", value=shown)
    return ruleset


def set_up(name: object, options: Mapping[str, object]) -> Setup:
    ruleset = find_ruleset(name)
    changed = changed_options(ruleset.id, (*ruleset.options, MAX_HANDS), options) if options else ()
    return _set_up(ruleset, changed)


def tried(ruleset: Ruleset) -> Ruleset:
    """A list of rulesets describes each, so one that cannot be must fail as its package loads."""
    if not (isinstance(ruleset.name, str) and isinstance(ruleset.description, str)):
        raise TypeError(f"The name and the description of {ruleset.id} must be texts.")
    describe(_set_up(ruleset, ()))
    return ruleset


def setup_of(view: View[Any]) -> Setup:
    """Of the game that a view shows."""
    shown = view.table.options
    given = {option.name: getattr(shown, option.name) for option in RULESETS[view.ruleset].options}
    return set_up(view.ruleset, given | {MAX_HANDS.name: view.max_hands})


@lru_cache(maxsize=1024)
def _set_up(ruleset: Ruleset, changed: tuple[tuple[str, OptionValue], ...]) -> Setup:
    values = {option.name: option.default for option in ruleset.options} | dict(changed)
    max_hands = cast(int, values.pop(MAX_HANDS.name, MAX_HANDS.default))
    rules = ruleset.make_rules(values)
    return Setup(ruleset.id, changed, min(max_hands, rules.hand_limit or max_hands), rules)


@lru_cache(maxsize=256)
def describe(setup: Setup) -> tuple[Rule, ...]:
    """The rules in force, by topic."""
    rules = list(setup.rules.describe())
    if (
        setup.max_hands != MAX_HANDS.default
        and setup.rules.keeps_score
        and setup.rules.hand_limit != 1
    ):
        rules.append(_LAST_HAND.rule(Topic.AIM, hands=setup.max_hands))
    return tuple(rule for topic in Topic for rule in rules if rule.topic is topic)
