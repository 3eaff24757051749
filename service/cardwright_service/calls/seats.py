"""Calls by which a seat changes hands."""

from cardwright.bots import check_level
from cardwright_api.v1 import game_service_pb2 as pb
from cardwright_service.base.limits import check_length
from cardwright_service.base.refusals import bad_field
from cardwright_service.calls.changing import Act, change, change_giving_up_key, finish
from cardwright_service.service import Service
from cardwright_service.tables import powers, rematches, seating
from cardwright_service.tables.access import Access, Caller, Viewer, bad_key, not_allowed
from cardwright_service.tables.bots import BOT_WORK, Budget
from cardwright_service.tables.draft import Draft
from cardwright_service.tables.keys import (
    FIRST_SEAT,
    HOST,
    derived_key,
    is_own_key,
    key_hash,
    new_key,
)
from cardwright_service.tables.table import STAND_IN, Table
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
        draft = Draft(table)
        wanted, key = optional(request, "seat"), seat_key
        if access.own_seat is not None and wanted is not None:
            access.require(powers.CHANGE_SEATS)
            seating.change_seats(draft, access.own_seat, wanted)
            seat, key = wanted, caller.game_key()
        else:
            access.require(powers.JOIN)
            if request.player_id and not service.api_keys.is_admin(caller):
                raise not_allowed("give a player id: that takes an admin key")
            if hashed in table.keys[FIRST_SEAT:]:  # it is a repeat
                seat = table.keys.index(hashed) - FIRST_SEAT
            else:
                _check_new(table, hashed)
                seat = seating.join(draft, hashed, wanted, request.name, request.player_id)
                if table.seats[seat].player_id and not service.api_keys.may_name_players(caller):
                    table.unvouched = True
        if draft.events and not service.api_keys.is_admin(caller):
            rematches.ask_again(table)
        await finish(service, draft, budget)
        reply = pb.JoinGameResponse(seat=seat, seat_key=key, version=table.version)
        return Update(reply, table, Viewer(seat), draft.events)

    return await service.until_saved(attempt, caller)


async def set_seat(service: Service, caller: Caller, request: pb.SetSeatRequest) -> Update:
    def permit(access: Access) -> tuple[Viewer, Act]:
        seat, viewer = access.managed_seat(optional(request, "seat"), request.reveal_all)

        def act(draft: Draft) -> None:
            if request.bot:
                check_level(request.bot)
            _check_may_hand_over(access, seat, request.bot)
            if request.bot == "search":
                service.admit_work(caller, BOT_WORK)
            if not access.is_backend and request.bot != draft.table.seats[seat].bot:
                seating.release(draft, seat)
            seating.hand_over(draft, seat, request.bot)

        return viewer, act

    if not request.state and (await service.access(caller, request)).table.patience_seconds:
        await service.store.beat(service.store.pulse_of(request.game_id))  # for `has_passed`
    return await change(service, caller, request, permit, pb.SetSeatResponse())


def _check_may_hand_over(access: Access, seat: int, bot: str) -> None:
    table, own = access.table, seat == access.own_seat
    if own:
        access.require(powers.LEND_OWN_SEAT)
    elif access.may(powers.OUTWAIT) and bot:
        if not table.uptime.has_passed(table.patience_deadline(seat)):
            raise not_allowed(f"give seat {seat} to a bot before its patienceDeadline")
    else:
        is_open = not table.has_key(seat) and table.seats[seat].bot in ("", bot)  # or just filled
        access.require(powers.FILL_A_SEAT if is_open else powers.UNSEAT, seat)
    chosen_for_another = not own and bot not in ("", STAND_IN)
    if chosen_for_another:
        access.require(powers.CHOOSE_ANOTHERS_BOT)
    # An invite table's host may be the person in that seat.
    may_be_advice = (own and bot) or (chosen_for_another and table.has_person(seat))
    if may_be_advice and not table.hints:
        access.require(powers.OVERRULE_NO_HINTS)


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
        seat, viewer = access.managed_seat(optional(request, "seat"), request.reveal_all)
        if seat != access.own_seat:
            access.require(powers.RESET_ANY_SEAT, seat)
        if name is not None or player_id is not None:
            access.require(powers.SEAT_SOMEONE_ELSE)
        if player_id:
            service.api_keys.require_to_name_player(caller)
        repeatable = access.key == HOST and bool(request.request_id) and not request.seat_key
        made = key_at(table.version + 1) if repeatable else new_key()
        reply.seat_key = request.seat_key or made
        return viewer, lambda draft: _reset(draft, seat, key_hash(reply.seat_key), name, player_id)

    def repeater(table: Table) -> Viewer:
        """Only one who knows the seat's present key sees its hand."""
        reply.seat_key = request.seat_key
        return Access(table, request.seat_key).viewer(None)

    update = await change_giving_up_key(service, caller, request, permit, reply, repeater)
    if repeatable:
        reply.seat_key = key_at(reply.version)
    return update


def _reset(draft: Draft, seat: int, key: bytes, name: str | None, player_id: str | None) -> None:
    table = draft.table
    sitter = table.seats[seat]
    as_asked = name in (None, sitter.name) and player_id in (None, sitter.player_id)
    if not (as_asked and table.keys[FIRST_SEAT + seat] == key):  # else it is a repeat
        _check_new(table, key)
        seating.reset(draft, seat, key, name, player_id)


async def leave_seat(service: Service, caller: Caller, request: pb.LeaveSeatRequest) -> Update:
    def permit(access: Access) -> tuple[Viewer, Act]:
        seat, viewer = access.managed_seat(optional(request, "seat"), request.reveal_all)
        own = seat == access.own_seat

        def act(draft: Draft) -> None:
            if request.forfeit:
                access.require(powers.MAKE_FORFEIT)
                seating.forfeit(draft, seat)
            elif own:
                seating.resign(draft, seat)
            else:
                taken = draft.table.has_key(seat)
                access.require(powers.UNSEAT if taken else powers.FILL_A_SEAT, seat)
                seating.remove(draft, seat, by_host=not access.is_backend)

        # The cards that its bot goes on to get are not for the one who left.
        return Viewer() if own else viewer, act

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
