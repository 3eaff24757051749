"""Who may see cards that are not on the table. Views and events both ask here."""

from enum import StrEnum

from cardwright.cards import Cards


class Audience(StrEnum):
    """Who may see the cards that a seat holds."""

    OWNER = "owner"
    EVERYONE = "everyone"  # open hands
    NOBODY = "nobody"  # a hand dealt face down


OWNER, EVERYONE, NOBODY = Audience


def may_see(owner: int, viewer: int | None, audience: Audience) -> bool:
    return audience is EVERYONE or (audience is OWNER and viewer == owner)


def seen(cards: Cards, owner: int, viewer: int | None, audience: Audience = OWNER) -> Cards:
    """The owner's cards if the viewer may see them, and otherwise none."""
    return cards if may_see(owner, viewer, audience) else ()
