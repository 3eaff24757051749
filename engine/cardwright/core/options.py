"""A ruleset's options: what they are, and the check on what a caller gives."""

from collections.abc import Mapping
from typing import NamedTuple

from cardwright.errors import BadInput, either, excerpt

OptionValue = bool | int | str | None


class Option(NamedTuple):
    """A number if it has `bounds`, a choice if it has `choices`, and otherwise a flag."""

    name: str
    default: OptionValue  # None: the description says what happens without it
    description: str
    bounds: tuple[int, int] | None = None
    choices: tuple[str, ...] = ()

    def check(self, value: object) -> OptionValue:
        if self.bounds:
            low, high = self.bounds
            if type(value) is int and low <= value <= high:
                return value
            wanted = f"a whole number from {low} to {high}"
        elif self.choices:
            if isinstance(value, str) and value in self.choices:
                return str(value)
            wanted = either(self.choices)
        else:
            if isinstance(value, bool):
                return value
            wanted = "true or false"
        shown = excerpt(value)
        message = f'{self.name} must be {wanted}, not "{shown}".'
        raise BadInput("BAD_OPTION", message, field=self.name, value=shown, allowed=wanted)


MAX_HANDS = Option("max_hands", 500, "The game ends after this many hands.", bounds=(1, 500))


def target_score(default: int, description: str) -> Option:
    return Option("target_score", default, description, bounds=(1, 10_000))


def bad_option(field: str, message: str) -> BadInput:
    return BadInput("BAD_OPTION", message, field=field)


def changed_options(
    ruleset: str, options: tuple[Option, ...], given: Mapping[str, object]
) -> tuple[tuple[str, OptionValue], ...]:
    """Check the options given, and return those that differ from their defaults."""
    known = {option.name: option for option in options}
    changed = []
    for name, value in given.items():
        option = known.get(name)
        if option is None:
            shown = excerpt(name)
            message = f'{ruleset} has no option "{shown}". Use {either(list(known))}.'
            raise BadInput("BAD_OPTION", message, field=shown, ruleset=ruleset)
        if value is not None and (checked := option.check(value)) != option.default:
            changed.append((name, checked))
    return tuple(sorted(changed))
