"""Calls that set a table up or clear it away."""

from functools import cache

from cardwright import LEVELS, RULESETS, new_game
from cardwright.bots import check_level
from cardwright.core.options import Option, bad_option
from cardwright_api.v1 import game_service_pb2 as pb
from cardwright_service.server.limits import check_length
from cardwright_service.service import Conflict, Service
from cardwright_service.stores import DELETED, Announcement
from cardwright_service.tables.access import Caller, Viewer, not_allowed
from cardwright_service.tables.bots import Budget
from cardwright_service.tables.keys import (
    NO_KEY,
    key_hash,
    new_game_id,
    new_key,
)
from cardwright_service.tables.table import LONGEST_WAIT, Seat, Table
from cardwright_service.tables.table_format import host_key_of
from cardwright_service.wire.descriptors import optional
from cardwright_service.wire.rulesets import read_options, refuse_unknown_fields, ruleset_message
from cardwright_service.wire.updates import Update

_MOST_LABELS = 16
_STORED_ONLY = {
    "turn_seconds": "have a clock",
    "invite": "be by invite",
    "labels": "have labels",
    "turn_notices": "send notices",
}


async def list_rulesets(
    service: Service, caller: Caller, request: pb.ListRulesetsRequest
) -> pb.ListRulesetsResponse:
    return _rulesets()


@cache
def _rulesets() -> pb.ListRulesetsResponse:
    rulesets = map(ruleset_message, RULESETS.values())
    return pb.ListRulesetsResponse(rulesets=rulesets, bot_levels=LEVELS)


async def create_game(service: Service, caller: Caller, request: pb.CreateGameRequest) -> Update:
    service.api_keys.require_any(caller)
    refuse_unknown_fields(request)
    _check_table_options(request)
    game = new_game(request.ruleset, **read_options(request))
    seats = _read_seats(request, game.players)

    host_key, spectator_key = new_key(), new_key()
    invite_key = new_key() if request.invite else ""
    seat_keys = ["" if request.invite else new_key() for _ in seats]
    keys = [
        key_hash(key) if key else NO_KEY
        for key in (host_key, spectator_key, invite_key, *seat_keys)
    ]
    table = Table(
        new_game_id(),
        request.stored,
        game,
        seats,
        keys,
        version=0,
        turn_seconds=request.turn_seconds,
        hints=optional(request, "hints") is not False,
        patience_seconds=request.patience_seconds,
        turn_notices=request.turn_notices,
        labels=dict(request.labels),
    )
    if table.stored:
        service.admit_work(caller, "stored games")
    await service.commit(table, service.budget(caller))
    reply = pb.CreateGameResponse(
        game_id=table.id,
        host_key=host_key,
        seat_keys=filter(None, seat_keys),
        spectator_key=spectator_key,
        invite_key=invite_key,
        state=service.tables.seal(table),
        version=table.version,
    )
    return Update(reply, table, Viewer(reveal_all=request.reveal_all))


def _check_table_options(request: pb.CreateGameRequest) -> None:
    check_length("seed", request.seed)
    for name in ("turn_seconds", "patience_seconds"):
        if request.HasField(name):
            Option(name, None, "", bounds=(1, LONGEST_WAIT)).check(getattr(request, name))
    for name, ability in _STORED_ONLY.items():
        if getattr(request, name) and not request.stored:
            raise bad_option(name, f"Only a stored game can {ability}.")
    if len(request.labels) > _MOST_LABELS:
        raise bad_option("labels", f"A game can have up to {_MOST_LABELS} labels.")
    for text in (*request.labels, *request.labels.values()):
        check_length("labels", text)
    if request.patience_seconds and not request.invite:
        raise bad_option("patience_seconds", "Only an invite table can have patience.")
    if request.invite:
        if request.seed:
            raise bad_option("seed", "An invite table takes no seed: its creator plays too.")
        if request.reveal_all:
            raise not_allowed("see every hand")


def _read_seats(request: pb.CreateGameRequest, players: int) -> list[Seat]:
    if not request.seats:
        return [Seat()] * players
    if len(request.seats) != players:
        raise bad_option("seats", f"Give no seats, or one for each of the {players} players.")
    for seat in request.seats:
        check_length("name", seat.name)
        check_length("player_id", seat.player_id)
        if seat.bot:
            check_level(seat.bot)
    return [Seat(seat.name, seat.bot, seat.player_id) for seat in request.seats]


async def delete_game(
    service: Service, caller: Caller, request: pb.DeleteGameRequest
) -> pb.DeleteGameResponse:
    key = service.stored_key(caller)

    async def attempt(_: Budget) -> None:
        stored = await service.tables.read(request.game_id)
        # Neither the admin nor the host needs the game to be readable, so a damaged one can go too.
        if key is not None and key_hash(key) != host_key_of(stored.state):
            (await service.access(caller, request)).require_host("delete the game")
        # A notice tells of the game as it was read, so it must not have changed, or been erased.
        notices = service.tables.deletion_notices(stored)
        unchanged_since = stored.saved_at if notices else None
        if not await service.store.delete(stored.game_id, notices, unchanged_since):
            raise Conflict

    await service.until_saved(attempt)
    service.hub.hear(Announcement(request.game_id, DELETED))
    return pb.DeleteGameResponse()
