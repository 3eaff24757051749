"""Calls that set a table up or clear it away."""

from functools import cache

from cardwright import LEVELS, RULESETS, IllegalMove, new_game
from cardwright.bots import check_level
from cardwright.core.options import Option, bad_option
from cardwright_api.v1 import game_service_pb2 as pb
from cardwright_service.refusals import bad_field
from cardwright_service.server.limits import check_length
from cardwright_service.service import Conflict, Service
from cardwright_service.stores import DELETED
from cardwright_service.tables.access import Caller, Viewer, not_allowed
from cardwright_service.tables.bots import Budget
from cardwright_service.tables.keys import (
    FIRST_SEAT,
    INVITE,
    NO_KEY,
    is_own_key,
    key_hash,
    new_game_id,
    new_key,
)
from cardwright_service.tables.table import Seat, Table
from cardwright_service.wire.descriptors import optional
from cardwright_service.wire.rulesets import read_options, refuse_unknown_fields, ruleset_message
from cardwright_service.wire.updates import with_update

_TURN_SECONDS = Option("turn_seconds", None, "", bounds=(1, 7 * 24 * 60 * 60))


async def list_rulesets(
    service: Service, caller: Caller, request: pb.ListRulesetsRequest
) -> pb.ListRulesetsResponse:
    return _rulesets()


@cache
def _rulesets() -> pb.ListRulesetsResponse:
    rulesets = map(ruleset_message, RULESETS.values())
    return pb.ListRulesetsResponse(rulesets=rulesets, bot_levels=LEVELS)


async def create_game(
    service: Service, caller: Caller, request: pb.CreateGameRequest
) -> pb.CreateGameResponse:
    service.require_api_key(caller)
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
        new_game_id(), request.stored, game, seats, keys, turn_seconds=request.turn_seconds
    )
    if table.stored:
        service.limit_rate(caller, "stored games")
        if not await service.tables.save(table):
            raise Conflict  # two equal random ids: a fault
    reply = pb.CreateGameResponse(
        game_id=table.id,
        host_key=host_key,
        seat_keys=filter(None, seat_keys),
        spectator_key=spectator_key,
        invite_key=invite_key,
        state=service.tables.seal(table),
    )
    return with_update(reply, table, Viewer(reveal_all=request.reveal_all))


def _check_table_options(request: pb.CreateGameRequest) -> None:
    check_length("seed", request.seed)
    if request.HasField("turn_seconds"):
        _TURN_SECONDS.check(request.turn_seconds)
        if not request.stored:
            raise bad_option("turn_seconds", "Only a stored game can have a clock.")
    if request.invite:
        if not request.stored:
            raise bad_option("invite", "Only a stored game can be by invite.")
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


async def join_game(
    service: Service, caller: Caller, request: pb.JoinGameRequest
) -> pb.JoinGameResponse:
    check_length("name", request.name)
    seat_key = request.seat_key or new_key()
    if not is_own_key(seat_key):
        raise bad_field("seat_key", "must be 32 to 256 random ASCII characters, with no space")
    hashed = key_hash(seat_key)

    async def attempt(budget: Budget) -> pb.JoinGameResponse:
        access = await service.stored_access(caller, request.game_id)
        table = access.table
        if access.key != INVITE:
            raise not_allowed("join: that takes the invite key")
        if hashed in table.keys[:FIRST_SEAT]:
            raise bad_field("seat_key", "must be a new key")
        if hashed in table.keys:
            seat = table.keys.index(hashed) - FIRST_SEAT
        else:
            seat = _choose_seat(table, optional(request, "seat"))
            table.keys[FIRST_SEAT + seat] = hashed
            sitter = table.seats[seat]
            table.set_seat(seat, sitter._replace(name=request.name or sitter.name))
            await service.commit(table, budget)
        reply = pb.JoinGameResponse(seat=seat, seat_key=seat_key)
        return with_update(reply, table, Viewer(seat), table.events)

    return await service.until_saved(attempt)


def _choose_seat(table: Table, wanted: int | None) -> int:
    open_seats = table.open_seats()
    if wanted is None:
        if not open_seats:
            raise IllegalMove("TABLE_FULL", "Every seat has a player or a bot.")
        return open_seats[0]
    table.game.check_seat(wanted)
    if wanted not in open_seats:
        raise IllegalMove("SEAT_TAKEN", f"Seat {wanted} is taken.", seat=wanted)
    return wanted


async def delete_game(
    service: Service, caller: Caller, request: pb.DeleteGameRequest
) -> pb.DeleteGameResponse:
    access = await service.stored_access(caller, request.game_id)
    access.require_host("delete the game")
    await service.store.delete(request.game_id)
    service.hub.notice(request.game_id, DELETED)
    return pb.DeleteGameResponse()
