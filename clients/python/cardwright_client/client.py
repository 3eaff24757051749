"""The calls that need no game, and the ways to get a table."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from os import PathLike
from typing import Self, TypedDict

from google.protobuf import json_format

from cardwright_api.v1 import game_service_pb2 as api
from cardwright_api.v1.ruleset_pb2 import Ruleset
from cardwright_client.connection import Connection, open_transport
from cardwright_client.errors import bad_input
from cardwright_client.table import Keys, Table


class SeatSpec(TypedDict, total=False):
    name: str
    bot: str  # "random", "tactics" or "search"; absent for a person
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

    `ca` is a PEM file to trust in place of the usual authorities. Each attempt at a call may take
    `timeout` seconds. One that finds the service down or busy is retried for `retry_for` seconds.
    """
    return Client(Connection(open_transport(address, ca, timeout), api_key, retry_for))


class Client:
    """Made by `connect`. Threads may share a client and its tables."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def list_rulesets(self) -> api.ListRulesetsResponse:
        return self._connection.call(api.ListRulesetsRequest(), api.ListRulesetsResponse)

    def create_game(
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
        **options: bool | int | str | None,
    ) -> Table:
        """Start a game, with the ruleset's options by keyword. The table has the host key."""
        fields: dict[str, object] = {
            "ruleset": ruleset,
            "seats": [dict(seat) for seat in seats],
            "seed": None if seed is None else str(seed),
            "stored": stored,
            "invite": invite,
            "turn_seconds": turn_seconds,
            "max_hands": max_hands,
        }
        if (scores, bags, hands_played) != (None, None, None):
            figures = {"scores": list(scores or ()), "bags": list(bags or ())}
            fields["resume"] = {**figures, "hands_played": hands_played}
        # An unknown ruleset goes with no options, for the service to refuse in its own words.
        if options and (known := self._rulesets.get(ruleset)):
            _check_names(known, options)
            fields[known.game] = options
        try:
            request = json_format.ParseDict(fields, api.CreateGameRequest())
        except json_format.ParseError as error:
            raise bad_input("BAD_OPTION", str(error)) from None
        game = self._connection.call(request, api.CreateGameResponse)
        keys = Keys(game.host_key, list(game.seat_keys), game.spectator_key, game.invite_key)
        return Table(
            self._connection, game.game_id, game.host_key, game.state, game.version, keys=keys
        )

    def table(self, game_id: str, key: str, state: str = "") -> Table:
        """A game that exists, as any of its keys may use it. Nothing is sent yet."""
        return Table(self._connection, game_id, key, state)

    def restore(self, saved: str | bytes) -> Table:
        """The table that `Table.save` saved, from this client or any other."""
        return Table.restored(self._connection, saved)

    def check_record(self, record: str) -> Sequence[api.CheckedGame]:
        """Replay and score a record. An illegal move or a wrong total is an error."""
        request = api.CheckRecordRequest(record=record)
        return self._connection.call(request, api.CheckRecordResponse).games

    def leaderboard(self, limit: int | None = None) -> Sequence[api.LeaderboardEntry]:
        request = api.GetLeaderboardRequest(limit=limit)
        return self._connection.call(request, api.GetLeaderboardResponse).entries

    def close(self) -> None:
        """Close the connections, and end every watch."""
        self._connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @cached_property
    def _rulesets(self) -> dict[str, Ruleset]:
        return {ruleset.id: ruleset for ruleset in self.list_rulesets().rulesets}


def _check_names(ruleset: Ruleset, options: Mapping[str, object]) -> None:
    names = [option.name for option in ruleset.options]
    for name in options:
        if name not in names:
            message = f'{ruleset.id} has no option "{name}". It has {", ".join(names)}.'
            raise bad_input("BAD_OPTION", message, field=name, ruleset=ruleset.id)
