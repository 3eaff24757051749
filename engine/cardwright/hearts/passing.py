"""How many cards are passed in Hearts, and to whom."""

from enum import StrEnum

from cardwright.hearts.options import HeartsOptions

PASS_SIZE = 3


class PassDirection(StrEnum):
    NONE = "none"
    LEFT = "left"
    RIGHT = "right"
    ACROSS = "across"


NO_PASS, LEFT, RIGHT, ACROSS = PassDirection
_SEATS_ON = {NO_PASS: 0, LEFT: 1, RIGHT: -1, ACROSS: 2}


def pass_cycle(options: HeartsOptions) -> tuple[PassDirection, ...]:
    """The direction of each hand, from the first. Then it starts again."""
    if not options.passing:
        return (NO_PASS,)
    return (LEFT, RIGHT, ACROSS, NO_PASS) if options.players == 4 else (LEFT, RIGHT, NO_PASS)


def receiver_from(passer: int, direction: PassDirection, players: int) -> int:
    return (passer + _SEATS_ON[direction]) % players


def passer_to(receiver: int, direction: PassDirection, players: int) -> int:
    return (receiver - _SEATS_ON[direction]) % players
