"""Who is calling, and what their key allows."""

from collections.abc import Iterable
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


class ApiKeys:
    """The operator's keys. An admin key is an API key too."""

    def __init__(self, api_keys: Iterable[str], admin_keys: Iterable[str]) -> None:
        self._plain = {key_hash(key) for key in api_keys}
        self._admin = {key_hash(key) for key in admin_keys if key}

    def is_admin(self, caller: Caller) -> bool:
        return key_hash(caller.api_key) in self._admin

    def is_known(self, caller: Caller) -> bool:
        return key_hash(caller.api_key) in self._plain or self.is_admin(caller)

    def require_any(self, caller: Caller) -> None:
        if self._plain and not self.is_known(caller):
            message = "This server needs one of its API keys, sent as X-Api-Key."
            raise Unauthenticated("BAD_API_KEY", message)

    def require_admin(self, caller: Caller, action: str) -> None:
        if not self.is_known(caller):
            message = "This call needs one of the server's admin keys, sent as X-Api-Key."
            raise Unauthenticated("BAD_API_KEY", message)
        if not self.is_admin(caller):
            raise not_allowed(action)


class Viewer(NamedTuple):
    """Whose eyes a reply is made for."""

    seat: int | None = None
    reveal_all: bool = False
    since: int = 0  # before this version the seat's secrets were someone else's


class Access:
    """One key's rights at one table. With no key, the admin's, who stands for the host."""

    __slots__ = ("is_admin", "key", "own_seat", "table")

    def __init__(self, table: Table, key: str | None) -> None:
        try:
            self.key = HOST if key is None else table.keys.index(key_hash(key))
        except ValueError:
            raise bad_key() from None
        self.table = table
        self.is_admin = key is None
        self.own_seat = self.key - FIRST_SEAT if self.key >= FIRST_SEAT else None

    @property
    def sees_all(self) -> bool:
        return self.key == HOST and not self.table.by_invite

    def viewer(self, seat: int | None, reveal_all: bool = False) -> Viewer:
        """The seat asked for, or else the key's own, or else the public."""
        if reveal_all and not self.sees_all:
            raise not_allowed("see every hand")
        if self.own_seat is not None and seat in (None, self.own_seat):
            return Viewer(self.own_seat, since=self.table.seats[self.own_seat].since)
        if seat is not None:
            self.table.game.check_seat(seat)
            if not self.sees_all:
                raise not_allowed(f"see or play seat {seat}")
        return Viewer(seat, reveal_all)

    def seat_of(self, viewer: Viewer) -> int:
        """The seat that a move or a hint is for."""
        if viewer.seat is not None:
            return viewer.seat
        raise _missing_seat() if self.sees_all else not_allowed("play a seat")

    def managed_seat(self, seat: int | None, reveal_all: bool) -> tuple[int, Viewer]:
        """The seat that is to change hands, and who looks on. An invite table's host looks away."""
        if self.key == HOST and self.table.by_invite:
            if seat is None:
                raise _missing_seat()
            self.table.game.check_seat(seat)
            return seat, self.viewer(None, reveal_all)
        viewer = self.viewer(seat, reveal_all)
        return self.seat_of(viewer), viewer

    def require_host(self, action: str) -> None:
        if self.key != HOST:
            raise not_allowed(action)

    def require_host_or_seat(self, action: str) -> None:
        if self.own_seat is None:
            self.require_host(action)

    def require_hints(self) -> None:
        if not self.table.hints:
            raise not_allowed("take advice: this table was created with no hints")


def bad_key() -> Unauthenticated:
    return Unauthenticated("BAD_KEY", "This key is not one of this game's.")


def not_allowed(action: str) -> PermissionDenied:
    return PermissionDenied("NOT_ALLOWED", f"This key may not {action}.", action=action)


def _missing_seat() -> BadInput:
    return BadInput("BAD_SEAT", "With the host key, say which seat this is for.", field="seat")
