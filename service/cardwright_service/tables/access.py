"""Who is calling, and what their key allows."""

from typing import NamedTuple

from cardwright import BadInput
from cardwright_service.base.refusals import PermissionDenied, Unauthenticated
from cardwright_service.base.settings import Settings
from cardwright_service.tables import powers
from cardwright_service.tables.keys import FIRST_SEAT, HOST, INVITE, key_hash
from cardwright_service.tables.powers import Power, Role
from cardwright_service.tables.table import Table


class Caller(NamedTuple):
    """What a door knows of a caller."""

    authorization: str
    api_key: str
    address: str
    forwarded_for: str

    def game_key(self) -> str:
        scheme, key = self._credentials()
        if scheme != "bearer" or not key:
            message = 'Send one of the game\'s keys as "Authorization: Bearer KEY".'
            raise Unauthenticated("MISSING_KEY", message)
        return key

    def mover(self) -> str:
        """A name that its game key gives it, however the header is written. It is not secret."""
        _, key = self._credentials()
        return str(hash(key))

    def _credentials(self) -> tuple[str, str]:
        scheme, _, key = self.authorization.strip().partition(" ")
        return scheme.lower(), key.strip()

    def __repr__(self) -> str:
        return "Caller()"


class ApiKeys:
    """The operator's keys. An admin key is an API key too."""

    def __init__(self, settings: Settings) -> None:
        self._plain = {key_hash(key) for key in settings.api_keys}
        self._admin = {key_hash(key) for key in settings.admin_keys if key}
        self._guards_ids = bool(self._admin) and not settings.made_admin_key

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

    def may_name_players(self, caller: Caller) -> bool:
        """An operator who sets an admin key has users, in whose names nobody else may play."""
        return not self._guards_ids or self.is_admin(caller)

    def require_to_name_player(self, caller: Caller) -> None:
        if not self.may_name_players(caller):
            raise not_allowed("give a player id: that takes an admin key")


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
    def role(self) -> Role:
        if self.own_seat is not None:
            return Role.PLAYER
        if self.key != HOST:
            return Role.INVITED if self.key == INVITE else Role.SPECTATOR
        if self.table.by_invite:
            return Role.ADMIN if self.is_admin else Role.INVITE_HOST
        return Role.ADMIN | Role.HOST if self.is_admin else Role.HOST

    @property
    def is_backend(self) -> bool:
        return bool(self.role & powers.BACKEND)

    def may(self, power: Power) -> bool:
        table = self.table
        roles = power.directed if table.directed else power.rated if table.rated else power.friendly
        return bool(self.role & roles)

    def require(self, power: Power, seat: int | None = None) -> None:
        if not self.may(power):
            raise not_allowed(power.action.format(seat=seat))

    def viewer(self, seat: int | None, reveal_all: bool = False) -> Viewer:
        """The seat asked for, or else the key's own, or else the public."""
        if reveal_all:
            self.require(powers.SEE_EVERY_HAND)
        if self.own_seat is not None and seat in (None, self.own_seat):
            return Viewer(self.own_seat, since=self.table.seats[self.own_seat].since)
        if seat is not None:
            self.table.game.check_seat(seat)
            self.require(powers.PLAY_ANY_SEAT, seat)
        return Viewer(seat, reveal_all)

    def seat_of(self, viewer: Viewer) -> int:
        """The seat that a move or a hint is for."""
        if viewer.seat is not None:
            return viewer.seat
        raise _missing_seat() if self.may(powers.PLAY_ANY_SEAT) else not_allowed("play a seat")

    def named_seat(self, seat: int | None) -> int:
        """The seat that a call is about, whether or not the key has any power over it."""
        seat = self.own_seat if seat is None else seat
        if seat is None:
            raise _missing_seat() if self.key == HOST else not_allowed("play a seat")
        self.table.game.check_seat(seat)
        return seat

    def managed_seat(self, seat: int | None, reveal_all: bool) -> tuple[int, Viewer]:
        """The seat that is to change hands, and who looks on. Few may see its cards."""
        seat = self.named_seat(seat)
        return seat, self.viewer(seat if self.may(powers.PLAY_ANY_SEAT) else None, reveal_all)

    def require_past_hands(self) -> None:
        if self.table.shares_cards:
            self.require(powers.SEE_SHARED_DEALS)

    def require_hints(self) -> None:
        if not self.table.hints:
            raise not_allowed("take advice: this table was created with no hints")


def bad_key() -> Unauthenticated:
    return Unauthenticated("BAD_KEY", "This key is not one of this game's.")


def not_allowed(action: str) -> PermissionDenied:
    return PermissionDenied("NOT_ALLOWED", f"This key may not {action}.", action=action)


def _missing_seat() -> BadInput:
    return BadInput("BAD_SEAT", "With the host key, say which seat this is for.", field="seat")
