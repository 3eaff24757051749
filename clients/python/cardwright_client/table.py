"""One game, as one key may see and play it."""

import json
import secrets
import threading
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple, Self, TypedDict, Unpack

from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

from cardwright_api.v1 import game_service_pb2 as api
from cardwright_api.v1.cards_pb2 import Cards
from cardwright_api.v1.event_pb2 import Event
from cardwright_api.v1.move_pb2 import Move
from cardwright_api.v1.view_pb2 import Score, SeatUpdate, View
from cardwright_client.connection import Connection
from cardwright_client.errors import CardwrightError, bad_input
from cardwright_client.transport import ReplyT, method_of
from cardwright_client.watch import Watch

SAVE_FORMAT = 1

CardTexts = str | Iterable[str]  # "QS KS AH" or ["QS", "KS", "AH"]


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
class Table:
    """Made by a `Client`. Where a method takes `seat`, None means the key's own."""

    _connection: Connection
    game_id: str
    key: str  # the one that calls are made with
    state: str = ""  # empty for a stored game
    version: int = 0  # the newest in a reply to this table; a watch does not move it
    seat: int | None = None  # known if this table came from a join
    keys: Keys = field(default_factory=Keys)
    _lock: threading.Lock = field(default_factory=threading.Lock, init=False)

    def __repr__(self) -> str:
        return f"<Table {self.game_id} version={self.version}>"

    # Changes

    def deal(
        self,
        hands: Iterable[CardTexts] = (),
        stock: CardTexts = (),
        *,
        seat: int | None = None,
        **options: Unpack[ChangeOptions],
    ) -> Change:
        """Deal the next hand: shuffled, or as given. The change is shown as `seat` sees it."""
        given = [Cards(cards=_cards(hand)) for hand in hands]
        return self._change(api.DealRequest(seat=seat, hands=given, stock=_cards(stock), **options))

    def move(self, seat: int | None, move: Move | str, **options: Unpack[ChangeOptions]) -> Change:
        """Make a move: an entry of `legal_moves`, or text such as "pass QS KS AH"."""
        sent = move if isinstance(move, Move) else Move(text=str(move))
        return self._change(api.MakeMoveRequest(seat=seat, move=sent, **options))

    def pass_cards(
        self, seat: int | None, cards: CardTexts, **options: Unpack[ChangeOptions]
    ) -> Change:
        return self._change(api.PassCardsRequest(seat=seat, cards=_cards(cards), **options))

    def play(self, seat: int | None, cards: CardTexts, **options: Unpack[ChangeOptions]) -> Change:
        """Play a card, or a Makao set in the order given."""
        return self._change(api.PlayRequest(seat=seat, cards=_cards(cards), **options))

    def bid(
        self,
        seat: int | None,
        tricks: int | None = None,
        *,
        blind: bool = False,
        **options: Unpack[ChangeOptions],
    ) -> Change:
        """Bid some tricks, 0 for nil, or with `blind` blind nil."""
        return self._change(api.BidRequest(seat=seat, tricks=tricks, blind=blind, **options))

    def set_seat(self, seat: int | None, bot: str, **options: Unpack[ChangeOptions]) -> Change:
        """Hand a seat to a bot of this level, or with "" take it back."""
        return self._change(api.SetSeatRequest(seat=seat, bot=bot, **options))

    def rematch(self, *, seat: int | None = None, **options: Unpack[ChangeOptions]) -> Change:
        return self._change(api.RematchRequest(seat=seat, **options))

    def join(self, name: str = "", *, seat: int | None = None, seat_key: str = "") -> "Table":
        """Take a seat at an invite table. Returns the table as that seat's key plays it."""
        # With a key of our own making, a join that is sent twice takes one seat.
        seat_key = seat_key or secrets.token_urlsafe(32)
        request = api.JoinGameRequest(game_id=self.game_id, name=name, seat=seat, seat_key=seat_key)
        reply = self._connection.call(request, api.JoinGameResponse, self.keys.invite or self.key)
        return Table(
            self._connection, self.game_id, reply.seat_key, version=reply.version, seat=reply.seat
        )

    def delete(self) -> None:
        """Delete a stored game. One that is gone already is no error, as a retry may find it so."""
        try:
            self._call(api.DeleteGameRequest(), api.DeleteGameResponse)
        except CardwrightError as error:
            if error.status != "NOT_FOUND" or self.state:
                raise

    # Questions

    def view(self, seat: int | None = None) -> View:
        return self._call(api.GetViewRequest(seat=seat), api.GetViewResponse).view

    def views(self) -> list[View]:
        """Every seat's view, for the host key."""
        reply = self._call(api.GetViewRequest(reveal_all=True), api.GetViewResponse)
        return [update.view for update in reply.by_seat]

    def score(self) -> Score:
        return self._call(api.GetScoreRequest(), api.GetScoreResponse).score

    def hint(self, seat: int | None = None, level: str = "tactics") -> api.GetHintResponse:
        return self._call(api.GetHintRequest(seat=seat, level=level), api.GetHintResponse)

    def record(self) -> str:
        """JSON Lines, one for each finished hand. A carried game has only the last."""
        lines: list[str] = []
        while True:
            page = self._call(api.GetRecordRequest(skip=len(lines)), api.GetRecordResponse)
            lines += page.record.splitlines()
            if not page.more:
                return "".join(f"{line}\n" for line in lines)

    def watch(
        self,
        seat: int | None = None,
        *,
        after_version: int | None = None,
        reveal_all: bool = False,
        retry_for: float = 300,
    ) -> Watch:
        """Follow a stored game from its present view, or from `after_version`."""
        request = api.WatchGameRequest(
            game_id=self.game_id, after_version=after_version, seat=seat, reveal_all=reveal_all
        )
        return Watch(self._connection, request, self.key, retry_for)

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

    def _change(self, request: Any) -> Change:
        request.request_id = request.request_id or secrets.token_urlsafe(12)
        reply: Any = self._call(request, GetMessageClass(method_of(request).output_type))
        return Change(reply.version, reply.view, reply.events, reply.by_seat)

    def _call(self, request: Any, reply_type: type[ReplyT]) -> ReplyT:
        request.game_id = self.game_id
        # Two calls from one carried state would fork the game, and one branch would be lost.
        with self._lock if self.state else nullcontext():
            if self.state and hasattr(request, "state"):
                request.state = self.state
            reply = self._connection.call(request, reply_type, self.key)
            self._keep(reply)
        return reply

    def _keep(self, reply: Message) -> None:
        self.state = getattr(reply, "state", "") or self.state
        self.version = max(self.version, getattr(reply, "version", 0))


_SAVED: dict[str, Any] = {
    "game_id": str,
    "key": str,
    "state": str,
    "version": int,
    "seat": int | None,
}


def _cards(cards: CardTexts) -> list[str]:
    return cards.split() if isinstance(cards, str) else list(cards)
