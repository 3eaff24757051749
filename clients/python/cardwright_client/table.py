"""One game, as one key may see and play it."""

import json
import secrets
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from copy import copy
from dataclasses import asdict, dataclass, field, replace
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypedDict, TypeVar, Unpack, cast

from google.protobuf.message import Message

from cardwright_api.v1 import game_service_pb2 as api
from cardwright_api.v1.cards_pb2 import Cards
from cardwright_api.v1.event_pb2 import Event
from cardwright_api.v1.explanation_pb2 import Rule
from cardwright_api.v1.move_pb2 import Move
from cardwright_api.v1.view_pb2 import Score, SeatUpdate, View
from cardwright_client.connection import Connection
from cardwright_client.errors import CardwrightError, bad_input
from cardwright_client.forms import Awaited, Blocking, either_form
from cardwright_client.transport import ReplyT, reply_type_of
from cardwright_client.watch import AsyncWatch, Watch

SAVE_FORMAT = 1

CardTexts = str | Iterable[str]  # "QS KS AH" or ["QS", "KS", "AH"]
TableT = TypeVar("TableT")
WatchT = TypeVar("WatchT")


@dataclass(frozen=True, repr=False)
class Keys:
    """What a game's creator has to hand out."""

    host: str = ""
    seats: Sequence[str] = field(default_factory=list)
    spectator: str = ""
    invite: str = ""


class Change(NamedTuple):
    version: int
    view: View
    events: Sequence[Event]  # with the moves that bots then made
    by_seat: Sequence[SeatUpdate]  # only with `reveal_all`


class ChangeOptions(TypedDict, total=False):
    if_turn: int  # refuse with STALE_TURN unless this is the `turn` of the seat's view
    reveal_all: bool
    request_id: str  # by default a random one


@dataclass(eq=False, repr=False)
class BaseTable(Generic[TableT, WatchT]):
    """Made by a client. Where a method takes `seat`, None means the key's own."""

    _connection: Connection
    game_id: str
    key: str  # the one that calls are made with; empty where the admin key acts
    state: str = ""  # empty for a stored game
    version: int = 0  # the newest in a reply to this table; a watch does not move it
    seat: int | None = None  # known if this table came from a join
    keys: Keys = field(default_factory=Keys)
    _watch_type: ClassVar[Any]

    def __post_init__(self) -> None:
        self._lock = self._connection.new_lock()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.game_id} version={self.version}>"

    # Changes

    @either_form
    async def deal(
        self,
        hands: Iterable[CardTexts] = (),
        stock: CardTexts = (),
        *,
        seat: int | None = None,
        **options: Unpack[ChangeOptions],
    ) -> Change:
        """Deal the next hand: shuffled, or as given. The change is shown as `seat` sees it."""
        given = [Cards(cards=_cards(hand)) for hand in hands]
        return await self._change(
            api.DealRequest(seat=seat, hands=given, stock=_cards(stock), **options)
        )

    @either_form
    async def move(
        self, seat: int | None, move: Move | str, **options: Unpack[ChangeOptions]
    ) -> Change:
        """Make a move: an entry of `legal_moves`, or text such as "pass QS KS AH"."""
        sent = move if isinstance(move, Move) else Move(text=str(move))
        return await self._change(api.MakeMoveRequest(seat=seat, move=sent, **options))

    @either_form
    async def pass_cards(
        self, seat: int | None, cards: CardTexts, **options: Unpack[ChangeOptions]
    ) -> Change:
        return await self._change(api.PassCardsRequest(seat=seat, cards=_cards(cards), **options))

    @either_form
    async def play(
        self, seat: int | None, cards: CardTexts, **options: Unpack[ChangeOptions]
    ) -> Change:
        """Play a card, or a Makao set in the order given."""
        return await self._change(api.PlayRequest(seat=seat, cards=_cards(cards), **options))

    @either_form
    async def bid(
        self,
        seat: int | None,
        tricks: int | None = None,
        *,
        blind: bool = False,
        **options: Unpack[ChangeOptions],
    ) -> Change:
        """Bid some tricks, 0 for nil, or with `blind` blind nil."""
        return await self._change(api.BidRequest(seat=seat, tricks=tricks, blind=blind, **options))

    @either_form
    async def set_seat(
        self, seat: int | None, bot: str, **options: Unpack[ChangeOptions]
    ) -> Change:
        """Hand a seat to a bot of this level, or with "" take it back."""
        return await self._change(api.SetSeatRequest(seat=seat, bot=bot, **options))

    @either_form
    async def rematch(self, *, seat: int | None = None, **options: Unpack[ChangeOptions]) -> Change:
        return await self._change(api.RematchRequest(seat=seat, **options))

    @either_form
    async def join(
        self, name: str = "", *, seat: int | None = None, seat_key: str = "", player_id: str = ""
    ) -> TableT:
        """Take a seat at an invite table. Returns the table as that seat's key plays it."""
        request = api.JoinGameRequest(
            game_id=self.game_id,
            name=name,
            seat=seat,
            seat_key=seat_key or _new_key(),
            player_id=player_id,
        )
        # Only the admin may give a player id, and the admin sends no key of the game.
        key = "" if player_id else self.keys.invite or self.key
        reply = await self._connection.call(request, api.JoinGameResponse, key)
        return self._seated(reply.seat, reply.seat_key, reply.version)

    @either_form
    async def change_seats(self, seat: int) -> Change:
        """Move to an open seat, before the first deal. The key stays, but its watches end."""
        request = api.JoinGameRequest(seat=seat)
        reply = await self._call(request, api.JoinGameResponse)
        self.seat = reply.seat
        return Change(reply.version, reply.view, reply.events, ())

    @either_form
    async def reset_seat(
        self,
        seat: int | None = None,
        *,
        name: str | None = None,
        player_id: str | None = None,
        seat_key: str = "",
        **options: Unpack[ChangeOptions],
    ) -> TableT:
        """Give a seat a new key. Returns the table as that key plays it."""
        request = api.ResetSeatRequest(
            seat=seat, name=name, player_id=player_id, seat_key=seat_key or _new_key(), **options
        )
        change = await self._change(request)
        if seat in (None, self.seat):
            self.key = request.seat_key
        seat = change.view.seat if seat is None else seat
        if self.keys.seats:
            seats = [*self.keys.seats[:seat], request.seat_key, *self.keys.seats[seat + 1 :]]
            self.keys = replace(self.keys, seats=seats)
        return self._seated(seat, request.seat_key, change.version)

    @either_form
    async def leave(self, seat: int | None = None, **options: Unpack[ChangeOptions]) -> Change:
        """Leave, which forfeits a game under way. The host or the admin removes `seat`'s player."""
        return await self._change(api.LeaveSeatRequest(seat=seat, **options))

    @either_form
    async def forfeit(self, seat: int, **options: Unpack[ChangeOptions]) -> Change:
        """As the backend, make a seat's player leave and forfeit."""
        return await self._change(api.LeaveSeatRequest(seat=seat, forfeit=True, **options))

    @either_form
    async def delete(self) -> None:
        """Delete a stored game. One that is gone already is no error, as a retry may find it so."""
        try:
            await self._call(api.DeleteGameRequest(), api.DeleteGameResponse)
        except CardwrightError as error:
            if error.status != "NOT_FOUND" or self.state:
                raise

    # Questions

    @either_form
    async def view(self, seat: int | None = None, *, history: bool = False) -> View:
        """What `seat` may know; with `history`, the hand's events too."""
        request = api.GetViewRequest(seat=seat, history=history)
        return (await self._call(request, api.GetViewResponse)).view

    @either_form
    async def views(self) -> list[View]:
        """Every seat's view, for the backend."""
        reply = await self._call(api.GetViewRequest(reveal_all=True), api.GetViewResponse)
        return [update.view for update in reply.by_seat]

    @either_form
    async def score(self) -> Score:
        return (await self._call(api.GetScoreRequest(), api.GetScoreResponse)).score

    @either_form
    async def hint(self, seat: int | None = None, level: str = "tactics") -> api.GetHintResponse:
        return await self._call(api.GetHintRequest(seat=seat, level=level), api.GetHintResponse)

    @either_form
    async def rules(self) -> Sequence[Rule]:
        """The rules in force, under this game's options."""
        return (await self._call(api.GetRulesRequest(), api.GetRulesResponse)).rules

    @either_form
    async def review(
        self, seat: int | None = None, *, hand: int | None = None
    ) -> api.ReviewHandResponse:
        """A seat's choices, judged: in the last recorded hand, or in that one, from 1."""
        return await self._call(api.ReviewHandRequest(seat=seat, hand=hand), api.ReviewHandResponse)

    @either_form
    async def record(self) -> str:
        """JSON Lines, one for each hand that ended. A carried game has only the last."""
        lines: list[str] = []
        while True:
            page = await self._call(api.GetRecordRequest(skip=len(lines)), api.GetRecordResponse)
            lines += page.record.splitlines()
            if not page.more:
                return "".join(f"{line}\n" for line in lines)

    def watch(
        self,
        seat: int | None = None,
        *,
        after_version: int | None = None,
        after_tag: str = "",
        reveal_all: bool = False,
        presence: bool = False,
        retry_for: float = 300,
    ) -> WatchT:
        """Follow a stored game from its present view, or from `after_version` and its `tag`."""
        request = api.WatchGameRequest(
            game_id=self.game_id,
            after_version=after_version,
            after_tag=after_tag,
            seat=seat,
            reveal_all=reveal_all,
            presence=presence,
        )
        return cast(WatchT, self._watch_type(self._connection, request, self.key, retry_for))

    @either_form
    async def call(self, request: Message) -> Any:
        """Any call of the contract on this game. The table adds its id, state and request id."""
        return await self._call(copy(request), reply_type_of(request))

    # Keeping a table

    def save(self) -> str:
        """Text for `Client.restore`. It holds this table's keys, so keep it secret."""
        plain = {name: getattr(self, name) for name in _SAVED}
        return json.dumps({"format": SAVE_FORMAT, **plain, "keys": asdict(self.keys)})

    @classmethod
    def restored(cls, connection: Connection, saved: str | bytes) -> Self:
        try:
            data = json.loads(saved)
            if data["format"] == SAVE_FORMAT and all(
                isinstance(data[name], kind) for name, kind in _SAVED.items()
            ):
                plain = {name: data[name] for name in _SAVED}
                return cls(connection, **plain, keys=Keys(**data["keys"]))
        except (ValueError, LookupError, TypeError):
            pass
        raise bad_input("BAD_SAVE", "This is not text that this release's `Table.save` returned.")

    async def _change(self, request: Any) -> Change:
        reply: Any = await self._call(request, reply_type_of(request))
        return Change(reply.version, reply.view, reply.events, reply.by_seat)

    async def _call(self, request: Any, reply_type: type[ReplyT]) -> ReplyT:
        request.game_id = self.game_id
        if hasattr(request, "request_id"):
            request.request_id = request.request_id or secrets.token_urlsafe(12)
        # Two calls from one carried state would fork the game, and one branch would be lost.
        async with self._lock if self.state else nullcontext():
            if self.state and hasattr(request, "state"):
                request.state = self.state
            reply = await self._connection.call(request, reply_type, self.key)
            self._keep(reply)
        return reply

    def _seated(self, seat: int, key: str, version: int) -> TableT:
        return cast(
            TableT, type(self)(self._connection, self.game_id, key, version=version, seat=seat)
        )

    def _keep(self, reply: Message) -> None:
        self.state = getattr(reply, "state", "") or self.state
        self.version = max(self.version, getattr(reply, "version", 0))


class Table(BaseTable["Table", Watch], Blocking):
    """One game, from a `Client`."""

    _watch_type = Watch


class AsyncTable(BaseTable["AsyncTable", AsyncWatch], Awaited):
    """One game, from an `AsyncClient`. Await its methods, except `watch` and `save`."""

    _watch_type = AsyncWatch


_SAVED: dict[str, Any] = {
    "game_id": str,
    "key": str,
    "state": str,
    "version": int,
    "seat": int | None,
}


def _new_key() -> str:
    """A seat's key of our own making, so that a call which brings it is safe to repeat."""
    return secrets.token_urlsafe(32)


def _cards(cards: CardTexts) -> list[str]:
    return cards.split() if isinstance(cards, str) else list(cards)
