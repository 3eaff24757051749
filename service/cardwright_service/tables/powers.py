"""Who may do what at a table.

At a rated table, a player's key can neither give a rival a loss nor escape its own. Any key may see
the public view, and a seat's key may always see its hand, move, leave and get a new key.
"""

from enum import Flag, auto
from typing import NamedTuple


class Role(Flag):
    SPECTATOR = 0
    ADMIN = auto()
    HOST = auto()  # of a table that is not an invite table; there the admin is one too
    INVITE_HOST = auto()
    PLAYER = auto()
    INVITED = auto()


ADMIN, HOST, INVITE_HOST, PLAYER, INVITED = Role
NOBODY = Role(0)
BACKEND = ADMIN | HOST
HOSTS = BACKEND | INVITE_HOST
EVERYONE_IN = HOSTS | PLAYER


class Power(NamedTuple):
    """The roles that have it at each kind of table."""

    friendly: Role
    rated: Role
    directed: Role
    action: str  # ends "This key may not"


def _always(roles: Role, action: str) -> Power:
    return Power(roles, roles, roles, action)


# Seeing
PLAY_ANY_SEAT = _always(HOST, "see or play seat {seat}")
SEE_EVERY_HAND = _always(BACKEND, "see every hand")
REVIEW_ANY_SEAT = _always(BACKEND, "review seat {seat}")
SEE_SHARED_DEALS = _always(BACKEND, "see this table's past hands: others may have the same cards")

# Starting
DEAL = Power(EVERYONE_IN, EVERYONE_IN, BACKEND, "deal")
CHOOSE_CARDS = Power(HOST, HOST, BACKEND, "give a deal")
REMATCH = Power(EVERYONE_IN, EVERYONE_IN, BACKEND, "start a rematch")

# Seats
JOIN = _always(ADMIN | INVITED, "join: that takes the invite key")
CHANGE_SEATS = Power(PLAYER, PLAYER, NOBODY, "change seats at a directed table")
RESET_ANY_SEAT = _always(BACKEND, "reset seat {seat}: its key would show its hand")
SEAT_SOMEONE_ELSE = _always(BACKEND, "seat someone else")
MAKE_FORFEIT = _always(BACKEND, "make a player forfeit")
LEND_OWN_SEAT = Power(PLAYER, PLAYER, NOBODY, "change who plays a seat at a directed table")
OUTWAIT = Power(PLAYER, PLAYER, NOBODY, "change who plays seat {seat}")
FILL_A_SEAT = Power(HOSTS, HOSTS, BACKEND, "change who plays seat {seat}")
UNSEAT = Power(HOSTS, BACKEND, BACKEND, "take seat {seat} from its player or its bot")
CHOOSE_ANOTHERS_BOT = Power(EVERYONE_IN, BACKEND, BACKEND, "seat any bot but tactics here")
OVERRULE_NO_HINTS = _always(BACKEND, "take a bot's advice: this table was created with no hints")

# Deleting
DELETE_UNDEALT = Power(HOSTS, HOSTS, BACKEND, "delete the game")
DELETE_DEALT = Power(HOSTS, BACKEND, BACKEND, "delete a game that has been dealt")
