"""The options of Spades."""

from typing import NamedTuple

from cardwright.core.options import Option, OptionValue, target_score

_OPTIONS = (
    Option(
        "scoring",
        "tricks",
        "tricks: one point a trick bid, and a bag is a trick short. "
        "standard: ten points a trick bid, and a bag is a trick too many.",
        choices=("tricks", "standard"),
    ),
    Option("partnerships", True, "Seats 0 and 2 play against seats 1 and 3."),
    Option("auction", False, "The highest bidder names trump."),
    Option(
        "first_lead",
        "two_of_clubs",
        "Who leads first: the holder of the 2 of clubs, or the seat left of the dealer.",
        choices=("two_of_clubs", "left_of_dealer"),
    ),
    Option("must_break_trump", False, "Trump may not be led until one has been played."),
    Option(
        "blind_nil",
        "always",
        "When a seat may bid nil unseen. Behind means 100 or more below the leading side.",
        choices=("always", "when_behind", "never"),
    ),
    Option(
        "nil_tricks_help_partner",
        False,
        "A nil bidder's tricks count towards the contract. Standard scoring only.",
    ),
    target_score(500, "The game ends when a side reaches this."),
    Option(
        "losing_score",
        None,
        "If set, the game also ends when a side falls to this.",
        bounds=(-10_000, -1),
    ),
)


def options_with(**defaults: OptionValue) -> tuple[Option, ...]:
    return tuple(
        option._replace(default=defaults.get(option.name, option.default)) for option in _OPTIONS
    )


class SpadesOptions(NamedTuple):
    scoring: str
    partnerships: bool
    auction: bool
    first_lead: str
    must_break_trump: bool
    blind_nil: str
    nil_tricks_help_partner: bool
    target_score: int
    losing_score: int | None

    @property
    def sides(self) -> tuple[int, ...]:
        return (0, 1, 0, 1) if self.partnerships else (0, 1, 2, 3)
