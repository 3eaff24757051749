"""Every ruleset, and the rules that one gives with a caller's options."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple, cast

from cardwright import hearts, makao, spades
from cardwright.core.options import MAX_HANDS, OptionValue, changed_options
from cardwright.core.rules import Rules, Ruleset
from cardwright.errors import BadInput, either, excerpt
from cardwright.explanations import Rule, Sentence, Topic

GAMES = (hearts, spades, makao)

RULESETS: dict[str, Ruleset] = {ruleset.id: ruleset for game in GAMES for ruleset in game.RULESETS}
_LAST_HAND = Sentence("GAME_HAND_LIMIT", "The game ends after {hands:# hand} at the latest.")


class Setup(NamedTuple):
    """What the table agreed on before the first deal."""

    ruleset: Ruleset
    options: tuple[tuple[str, OptionValue], ...]  # those that differ from the defaults
    max_hands: int
    rules: Rules[Any]


def find_ruleset(name: object) -> Ruleset:
    ruleset = RULESETS.get(name) if isinstance(name, str) else None
    if ruleset is None:
        shown = excerpt(name)
        message = f'There is no ruleset "{shown}". Choose {either(list(RULESETS))}.'
        raise BadInput("BAD_OPTION", message, field="ruleset", value=shown)
    return ruleset


def set_up(name: object, options: Mapping[str, object]) -> Setup:
    ruleset = find_ruleset(name)
    changed = changed_options(ruleset.id, (*ruleset.options, MAX_HANDS), options) if options else ()
    return _set_up(ruleset, changed)


@lru_cache(maxsize=1024)
def _set_up(ruleset: Ruleset, changed: tuple[tuple[str, OptionValue], ...]) -> Setup:
    values = {option.name: option.default for option in ruleset.options} | dict(changed)
    max_hands = cast(int, values.pop(MAX_HANDS.name, MAX_HANDS.default))
    return Setup(ruleset, changed, max_hands, ruleset.make_rules(values))


@lru_cache(maxsize=256)
def describe(setup: Setup) -> tuple[Rule, ...]:
    """The rules in force, by topic."""
    rules = list(setup.rules.describe())
    if setup.max_hands != MAX_HANDS.default and setup.rules.keeps_score:
        rules.append(_LAST_HAND.rule(Topic.AIM, hands=setup.max_hands))
    return tuple(rule for topic in Topic for rule in rules if rule.topic is topic)
