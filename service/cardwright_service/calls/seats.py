"""Calls by which a seat changes hands."""

import time
from functools import partial

from cardwright.bots import check_level
from cardwright_api.v1 import game_service_pb2 as pb
from cardwright_service.calls.changing import Act, change, change_giving_up_key
from cardwright_service.refusals import bad_field
from cardwright_service.server.limits import check_length
from cardwright_service.service import Service
from cardwright_service.tables import seating
from cardwright_service.tables.access import Access, Caller, Viewer, bad_key, not_allowed
from cardwright_service.tables.bots import BOT_WORK, Budget
from cardwright_service.tables.keys import (
    FIRST_SEAT,
    HOST,
    INVITE,
    derived_key,
    is_own_key,
    key_hash,
    new_key,
)
from cardwright_service.tables.table import Table
from cardwright_service.wire.descriptors import optional
from cardwright_service.wire.updates import Update


async def join_game(service: Service, caller: Caller, request: pb.JoinGameRequest) -> Update:
    check_length("name", request.name)
    check_length("player_id", request.player_id)
    if request.player_id and not caller.authorization:
        service.api_keys.require_admin(caller, "give a player id")
    seat_key = _brought_key(request) or new_key()
    hashed = key_hash(seat_key)

    async def attempt(budget: Budget) -> Update:
        access = await service.access(caller, request)
        table = access.table
        if not (access.key == INVITE or access.is_admin):
            raise not_allowed("join: that takes the invite key")
        if request.player_id and not service.api_keys.is_admin(caller):
            raise not_allowed("give a player id: that takes an admin key")
        if hashed in table.keys[FIRST_SEAT:]:
            seat = table.keys.index(hashed) - FIRST_SEAT
        else:
            _check_new(table, hashed)
            wanted = optional(request, "seat")
            seat = seating.join(table, hashed, wanted, request.name, request.player_id)
            await service.commit(table, budget)
        reply = pb.JoinGameResponse(seat=seat, seat_key=seat_key, version=table.version)
        return Update(reply, table, Viewer(seat), table.events)

    return await service.until_saved(attempt, caller)


async def set_seat(service: Service, caller: Caller, request: pb.SetSeatRequest) -> Update:
    def permit(access: Access) -> tuple[Viewer, Act]:
        table, seat = access.table, optional(request, "seat")
        for_another = access.own_seat is not None and seat not in (None, access.own_seat)
        out_of_patience = bool(for_another and table.patience_seconds and request.bot)
        if out_of_patience:
            table.game.check_seat(seat)
            viewer = access.viewer(None, request.reveal_all)
        else:
            seat, viewer = access.managed_seat(seat, request.reveal_all)

        def act() -> None:
            if request.bot:
                check_level(request.bot)
            if out_of_patience and not 0 < table.patience_deadline(seat) <= time.time():
                raise not_allowed(f"give seat {seat} to a bot before its patienceDeadline")
            if request.bot == "search":
                service.admit_work(caller, BOT_WORK)
            seating.hand_over(table, seat, request.bot)

        return viewer, act

    return await change(service, caller, request, permit, pb.SetSeatResponse())


async def reset_seat(service: Service, caller: Caller, request: pb.ResetSeatRequest) -> Update:
    name, player_id = optional(request, "name"), optional(request, "player_id")
    check_length("name", request.name)
    check_length("player_id", request.player_id)
    reply = pb.ResetSeatResponse(seat_key=_brought_key(request))
    repeatable = False

    def key_at(version: int) -> str:
        """Only its hash is kept, so a repeat by the host or admin works the key out again."""
        secret = service.stored_key(caller) or caller.api_key
        return derived_key(secret, f"{request.game_id} {version} {request.request_id}")

    def permit(access: Access) -> tuple[Viewer, Act]:
        nonlocal repeatable
        table = access.table
        if access.key == HOST and table.by_invite and not access.is_admin:
            raise not_allowed("reset a seat at an invite table: its key would show its hand")
        if name is not None or player_id is not None:
            access.require_host("seat someone else")
        seat, viewer = access.managed_seat(optional(request, "seat"), request.reveal_all)
        repeatable = access.key == HOST and bool(request.request_id) and not request.seat_key
        made = key_at(table.version + 1) if repeatable else new_key()
        reply.seat_key = request.seat_key or made
        return viewer, partial(_reset, table, seat, key_hash(reply.seat_key), name, player_id)

    def repeater(table: Table) -> Viewer:
        """Only one who knows the seat's present key sees its hand."""
        reply.seat_key = request.seat_key
        return Access(table, request.seat_key).viewer(None)

    update = await change_giving_up_key(service, caller, request, permit, reply, repeater)
    if repeatable:
        reply.seat_key = key_at(reply.version)
    return update


def _reset(table: Table, seat: int, key: bytes, name: str | None, player_id: str | None) -> None:
    sitter = table.seats[seat]
    as_asked = name in (None, sitter.name) and player_id in (None, sitter.player_id)
    if not (as_asked and table.keys[FIRST_SEAT + seat] == key):  # else it is a repeat
        _check_new(table, key)
        seating.reset(table, seat, key, name, player_id)


async def leave_seat(service: Service, caller: Caller, request: pb.LeaveSeatRequest) -> Update:
    def permit(access: Access) -> tuple[Viewer, Act]:
        seat, viewer = access.managed_seat(optional(request, "seat"), request.reveal_all)
        if access.own_seat is not None:  # the cards that its bot goes on to get are not theirs
            return Viewer(), partial(seating.leave, access.table, seat, forfeit=True)
        return viewer, partial(seating.leave, access.table, seat, by_host=not access.is_admin)

    def repeater(table: Table) -> Viewer:
        if not request.request_id:
            raise bad_key()
        return Viewer()

    reply = pb.LeaveSeatResponse()
    return await change_giving_up_key(service, caller, request, permit, reply, repeater)


def _brought_key(request: pb.JoinGameRequest | pb.ResetSeatRequest) -> str:
    if request.seat_key and not is_own_key(request.seat_key):
        raise bad_field("seat_key", "must be 32 to 256 random ASCII characters, with no space")
    return request.seat_key


def _check_new(table: Table, key: bytes) -> None:
    if key in table.keys:
        raise bad_field("seat_key", "must be a new key")
