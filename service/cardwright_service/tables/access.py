"""Who is calling, and what their key allows."""

from typing import NamedTuple

from cardwright import BadInput
from cardwright_service.refusals import PermissionDenied, Unauthenticated
from cardwright_service.tables.keys import FIRST_SEAT, HOST, key_hash
from cardwright_service.tables.table import Table


class Caller(NamedTuple):
    """What a door knows of a caller."""

    authorization: str
    api_key: str
    address: str
    forwarded_for: str

    def game_key(self) -> str:
        scheme, _, key = self.authorization.strip().partition(" ")
        if scheme.lower() != "bearer" or not key:
            message = 'Send one of the game\'s keys as "Authorization: Bearer KEY".'
            raise Unauthenticated("MISSING_KEY", message)
        return key.strip()

    def __repr__(self) -> str:
        return "Caller()"


class Viewer(NamedTuple):
    """Whose eyes a reply is made for."""

    seat: int | None = None
    reveal_all: bool = False


class Access:
    """One key's rights at one table."""

    __slots__ = ("key", "own_seat", "table")

    def __init__(self, table: Table, key: str) -> None:
        try:
            self.key = table.keys.index(key_hash(key))
        except ValueError:
            raise Unauthenticated("BAD_KEY", "This key is not one of this game's.") from None
        self.table = table
        self.own_seat = self.key - FIRST_SEAT if self.key >= FIRST_SEAT else None

    @property
    def sees_all(self) -> bool:
        return self.key == HOST and not self.table.by_invite

    def viewer(self, seat: int | None, reveal_all: bool = False) -> Viewer:
        """The seat asked for, or else the key's own, or else the public."""
        if reveal_all and not self.sees_all:
            raise not_allowed("see every hand")
        if seat is None or seat == self.own_seat:
            return Viewer(self.own_seat, reveal_all)
        self.table.game.check_seat(seat)
        if not self.sees_all:
            raise not_allowed(f"see or play seat {seat}")
        return Viewer(seat, reveal_all)

    def seat_of(self, viewer: Viewer) -> int:
        """The seat that a move or a hint is for."""
        if viewer.seat is not None:
            return viewer.seat
        raise missing_seat() if self.sees_all else not_allowed("play a seat")

    def require_host(self, action: str) -> None:
        if self.key != HOST:
            raise not_allowed(action)

    def require_host_or_seat(self, action: str) -> None:
        if self.own_seat is None:
            self.require_host(action)


def not_allowed(action: str) -> PermissionDenied:
    return PermissionDenied("NOT_ALLOWED", f"This key may not {action}.", action=action)


def missing_seat() -> BadInput:
    return BadInput("BAD_SEAT", "With the host key, say which seat this is for.", field="seat")
