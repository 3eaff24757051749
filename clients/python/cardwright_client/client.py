"""The calls that need no game, and the ways to get a table."""

from collections.abc import Mapping, Sequence
from numbers import Integral
from os import PathLike
from typing import Any, Generic, Self, TypedDict, TypeVar, Unpack

from google.protobuf import json_format
from google.protobuf.message import Message

from cardwright_api.v1 import game_service_pb2 as api
from cardwright_api.v1 import hosting_pb2 as hosting
from cardwright_api.v1.result_pb2 import Result
from cardwright_client.connection import AsyncConnection, BlockingConnection, Connection
from cardwright_client.endpoint import read_endpoint
from cardwright_client.errors import bad_input
from cardwright_client.forms import Awaited, Blocking, either_form
from cardwright_client.listing import GameFilter, Listing, ResultFilter
from cardwright_client.table import AsyncTable, BaseTable, Keys, Table
from cardwright_client.transport import reply_type_of

ConnectionT = TypeVar("ConnectionT", bound=Connection)
TableT = TypeVar("TableT", bound=BaseTable[Any, Any])


class SeatSpec(TypedDict, total=False):
    name: str
    bot: str  # "random", "novice", "tactics" or "search"; absent for a person
    player_id: str


def connect(
    address: str,
    *,
    api_key: str | None = None,
    ca: str | PathLike[str] | None = None,
    timeout: float = 10,
    retry_for: float = 10,
) -> "Client":
    """A client for a grpc://, grpcs://, http:// or https:// address. Nothing is sent yet.

    `local:` runs the service in this process, and `local:PATH` keeps its stored games in that
    folder. `api_key` may be an admin key, and at a local address it is one.
    `ca` is a PEM file to trust in place of the usual authorities. Each attempt at a call may take
    `timeout` seconds. One that finds the service down or busy is retried for `retry_for` seconds.
    """
    return Client(BlockingConnection(read_endpoint(address, ca, timeout), api_key, retry_for))


def connect_async(
    address: str,
    *,
    api_key: str | None = None,
    ca: str | PathLike[str] | None = None,
    timeout: float = 10,
    retry_for: float = 10,
) -> "AsyncClient":
    """As `connect`, for asyncio."""
    return AsyncClient(AsyncConnection(read_endpoint(address, ca, timeout), api_key, retry_for))


class BaseClient(Generic[ConnectionT, TableT]):
    _table_type: type[TableT]

    def __init__(self, connection: ConnectionT) -> None:
        self._connection = connection

    @either_form
    async def list_rulesets(self) -> api.ListRulesetsResponse:
        return await self._connection.call(api.ListRulesetsRequest(), api.ListRulesetsResponse)

    @either_form  # type: ignore[arg-type]  # mypy fears an option named "self"
    async def create_game(
        self,
        ruleset: str,
        *,
        seats: Sequence[SeatSpec | Mapping[str, str]] = (),
        seed: int | str | None = None,
        stored: bool = False,
        invite: bool = False,
        turn_seconds: int | None = None,
        max_hands: int | None = None,
        scores: Sequence[int] | None = None,
        bags: Sequence[int] | None = None,
        hands_played: int | None = None,
        patience_seconds: int | None = None,
        hints: bool | None = None,
        labels: Mapping[str, str] | None = None,
        turn_notices: bool = False,
        hand_notices: bool = False,
        deal_after_seconds: int | None = None,
        directed: bool = False,
        request_id: str = "",
        board: bool = False,
        options: Mapping[str, bool | int | str | None] | None = None,
        **named: bool | int | str | None,
    ) -> TableT:
        """Start a game. The table has the host key.

        Give the ruleset's options by keyword, or in `options`.
        """
        fields: dict[str, object] = {
            "ruleset": ruleset,
            "seats": [dict(seat) for seat in seats],
            "seed": None if seed is None else str(seed),
            "stored": stored,
            "invite": invite,
            "turn_seconds": turn_seconds,
            "max_hands": max_hands,
            "patience_seconds": patience_seconds,
            "hints": hints,
            "labels": dict(labels or {}),
            "turn_notices": turn_notices,
            "hand_notices": hand_notices,
            "deal_after_seconds": deal_after_seconds,
            "directed": directed,
            "request_id": request_id,
            "board": board,
            "options": _by_name(named, options or {}) or None,
        }
        if (scores, bags, hands_played) != (None, None, None):
            figures = {"scores": list(scores or ()), "bags": list(bags or ())}
            fields["resume"] = {**figures, "hands_played": hands_played}
        try:
            request = json_format.ParseDict(fields, api.CreateGameRequest())
        except json_format.ParseError as error:
            raise bad_input("BAD_OPTION", str(error)) from None
        game = await self._connection.call(request, api.CreateGameResponse)
        keys = Keys(game.host_key, list(game.seat_keys), game.spectator_key, game.invite_key)
        return self._table_type(
            self._connection, game.game_id, game.host_key, game.state, game.version, keys=keys
        )

    def table(self, game_id: str, key: str = "", state: str = "") -> TableT:
        """A game that exists, for one of its keys or, with none, the admin. Nothing is sent yet."""
        return self._table_type(self._connection, game_id, key, state)

    def restore(self, saved: str | bytes) -> TableT:
        """The table that `Table.save` saved, from this client or any other."""
        return self._table_type.restored(self._connection, saved)

    @either_form
    async def check_record(self, record: str) -> Sequence[api.CheckedGame]:
        """Replay and score a record. An illegal move or a wrong total is an error."""
        request = api.CheckRecordRequest(record=record)
        return (await self._connection.call(request, api.CheckRecordResponse)).games

    @either_form
    async def leaderboard(self, limit: int | None = None) -> Sequence[api.LeaderboardEntry]:
        request = api.GetLeaderboardRequest(limit=limit)
        return (await self._connection.call(request, api.GetLeaderboardResponse)).entries

    @either_form
    async def call(self, request: Message) -> Any:
        """Any call of the contract that needs none of a game's keys."""
        return await self._connection.call(request, reply_type_of(request))

    # With the admin key

    @either_form
    async def list_games(self, **filters: Unpack[GameFilter]) -> hosting.ListGamesResponse:
        """One page of stored games, most lately changed first; or with `label`, created."""
        request = hosting.ListGamesRequest(**filters)
        return await self._connection.call(request, hosting.ListGamesResponse)

    @either_form
    async def list_results(self, **filters: Unpack[ResultFilter]) -> hosting.ListResultsResponse:
        """One page of results, newest first."""
        request = hosting.ListResultsRequest(**filters)
        return await self._connection.call(request, hosting.ListResultsResponse)

    def games(self, **filters: Unpack[GameFilter]) -> Listing[hosting.GameSummary]:
        return Listing(self._connection, hosting.ListGamesRequest(**filters), "games")

    def results(self, **filters: Unpack[ResultFilter]) -> Listing[Result]:
        return Listing(self._connection, hosting.ListResultsRequest(**filters), "results")

    @either_form
    async def erase_player(self, player_id: str) -> None:
        """Remove a player from every seat, and erase their id and names."""
        request = hosting.ErasePlayerRequest(player_id=player_id)
        await self._connection.call(request, hosting.ErasePlayerResponse)


class Client(BaseClient[BlockingConnection, Table], Blocking):
    """Made by `connect`. Threads may share a client and its tables."""

    _table_type = Table

    def close(self) -> None:
        """Close the connections, and end every watch."""
        self._connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncClient(BaseClient[AsyncConnection, AsyncTable], Awaited):
    """Made by `connect_async`. The tasks of one event loop may share a client and its tables."""

    _table_type = AsyncTable

    async def close(self) -> None:
        """Close the connections, and end every watch."""
        await self._connection.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()


def _by_name(named: Mapping[str, object], options: Mapping[str, object]) -> dict[str, object]:
    """A `Struct` takes Python's own integers, but not NumPy's."""
    for name in named.keys() & options.keys():
        raise bad_input("BAD_OPTION", f"{name} is given twice.", field=name)
    return {
        name: int(value) if isinstance(value, Integral) and not isinstance(value, bool) else value
        for name, value in {**named, **options}.items()
    }
