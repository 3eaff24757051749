"""A ruleset's options: what they are, and the check on what a caller gives."""

from collections.abc import Mapping
from typing import Any, NamedTuple, get_type_hints

from cardwright.errors import BadInput, either, excerpt, whole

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
            if type(number := whole(value)) is int and low <= number <= high:
                return number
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
_TAKEN_NAMES = ("ruleset", "seed", "scores", "bags", "hands_played", "max_hands")  # by `new_game`


def option(
    description: str, *, bounds: tuple[int, int] | None = None, choices: tuple[str, ...] = ()
) -> Option:
    """Makes a named tuple's field an option: `jokers: Annotated[bool, option("…")] = True`."""
    numbers = tuple(map(whole, bounds or ()))
    if not all(type(number) is int and abs(number) < 2**31 for number in numbers):
        raise TypeError("An option's bounds must be whole numbers that fit in 32 bits.")
    if isinstance(choices, str) or not all(isinstance(choice, str) for choice in choices):
        raise TypeError("An option's choices must be a tuple of texts.")
    return Option("", None, description, numbers or None, tuple(choices))


def target(description: str) -> Option:
    return option(description, bounds=(1, 10_000))


def options_of(kind: Any, /, **defaults: OptionValue) -> tuple[Option, ...]:
    """The options that a named tuple declares, with any other defaults."""
    hints, options = get_type_hints(kind, include_extras=True), []
    if unknown := defaults.keys() - set(kind._fields):
        raise TypeError(f"{kind.__name__} has no option {min(unknown)}.")
    for name in kind._fields:
        declared = getattr(hints[name], "__metadata__", [None])[0]
        if not isinstance(declared, Option) or name in _TAKEN_NAMES:
            raise TypeError(f"{name} must be Annotated with an option(), and have a free name.")
        default = whole(defaults.get(name, kind._field_defaults.get(name)))
        if type(default) in (int, str) and not (declared.bounds or declared.choices):
            raise TypeError(f"The option {name} needs bounds for a number, or choices for a text.")
        options.append(declared._replace(name=name, default=default))
        if default is not None:
            options[-1].check(default)
    return tuple(options)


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
