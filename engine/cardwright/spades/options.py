"""The options of Spades."""

from collections.abc import Mapping
from typing import Annotated, Final, NamedTuple

from cardwright.core.options import OptionValue, option, target
from cardwright.core.packs import Pack
from cardwright.errors import BadInput
from cardwright.spades.packs import PACKS

PLAYERS: Final = 4
ALL_TRICKS: Final = 13
EXCHANGE_SIZE: Final = 2


class SpadesOptions(NamedTuple):
    scoring: Annotated[
        str,
        option(
            "tricks: one point a trick bid, and a bag is a trick short. "
            "standard: ten points a trick bid, and a bag is a trick too many.",
            choices=("tricks", "standard"),
        ),
    ] = "tricks"
    partnerships: Annotated[bool, option("Seats 0 and 2 play against seats 1 and 3.")] = True
    auction: Annotated[bool, option("The highest bidder names trump.")] = False
    first_lead: Annotated[
        str,
        option(
            "Who leads first: the holder of the 2 of clubs (with high trumps, the 3), "
            "or the seat left of the dealer.",
            choices=("two_of_clubs", "left_of_dealer"),
        ),
    ] = "two_of_clubs"
    must_break_trump: Annotated[bool, option("Trump may not be led until one has been played.")] = (
        False
    )
    blind_nil: Annotated[
        str,
        option(
            "When a seat may bid nil unseen. Behind means 100 or more below the leading side.",
            choices=("always", "when_behind", "never"),
        ),
    ] = "always"
    nil_tricks_help_partner: Annotated[
        bool, option("A nil bidder's tricks count towards the contract. Standard scoring only.")
    ] = False
    target_score: Annotated[int, target("The game ends when a side reaches this.")] = 500
    losing_score: Annotated[
        int | None,
        option("If set, the game also ends when a side falls to this.", bounds=(-10_000, -1)),
    ] = None
    high_trumps: Annotated[
        str,
        option(
            "Spades above the ace. jokers: the red and the black joker. "
            "jokers_deuce: those, then the "
            "2 of spades. jokers_deuces: those, then the 2 of diamonds and the 2 of spades. "
            "No auction.",
            choices=tuple(PACKS),
        ),
    ] = "none"
    bidding: Annotated[
        str,
        option(
            "whiz: bid your number of spades, or nil. mirror: bid that number. "
            "Neither goes with an "
            "auction, high trumps or a least contract. suicide: one partner of each side bids nil.",
            choices=("free", "whiz", "mirror", "suicide"),
        ),
    ] = "free"
    min_contract: Annotated[
        int,
        option(
            "The board: the least that a side's bids may total. Partnerships only.", bounds=(0, 7)
        ),
    ] = 0
    nil_exchange: Annotated[
        str,
        option(
            "After which nil the bidder and its partner exchange two cards. Partnerships only.",
            choices=("never", "blind", "any"),
        ),
    ] = "never"
    nil_value: Annotated[
        int, option("What a nil is worth. Blind nil is worth double.", bounds=(1, 1_000))
    ] = 100
    ten_for_200: Annotated[
        bool, option("A contract of ten or more that is made scores 200. Standard scoring only.")
    ] = False
    bag_limit: Annotated[
        int,
        option(
            "This many bags cost ten points each. With 0, bags are free. Standard scoring only.",
            bounds=(0, 10),
        ),
    ] = 10

    @property
    def pack(self) -> Pack:
        return PACKS[self.high_trumps]

    @property
    def side_count(self) -> int:
        return 2 if self.partnerships else PLAYERS

    @property
    def sides(self) -> tuple[int, ...]:
        return (0, 1, 0, 1) if self.partnerships else (0, 1, 2, 3)


_BY_SPADES_HELD = dict(auction=False, high_trumps="none", min_contract=0)
# What an option needs of the others: at one value, or (None) at any but its default.
_NEEDS: dict[tuple[str, str | None], Mapping[str, object]] = {
    ("nil_tricks_help_partner", None): dict(scoring="standard"),
    ("high_trumps", None): dict(auction=False),
    ("bidding", "whiz"): _BY_SPADES_HELD,
    ("bidding", "mirror"): _BY_SPADES_HELD,
    ("bidding", "suicide"): dict(partnerships=True),
    ("min_contract", None): dict(partnerships=True),
    ("nil_exchange", None): dict(partnerships=True),
    ("ten_for_200", None): dict(scoring="standard"),
    ("bag_limit", None): dict(scoring="standard"),
}


def check_needs(values: Mapping[str, OptionValue]) -> None:
    defaults = SpadesOptions._field_defaults
    for (name, at), needs in _NEEDS.items():
        if values[name] != defaults[name] and at in (None, values[name]):
            for other, needed in needs.items():
                if values[other] != needed:
                    value, wanted = str(values[name]).lower(), str(needed).lower()
                    message = f"{name} can be {value} only if {other} is {wanted}."
                    raise BadInput("BAD_OPTION", message, field=name, other=other)
