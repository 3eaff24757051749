"""The call that sets a table up."""

import time
from collections.abc import Callable
from contextlib import suppress

from cardwright import new_game
from cardwright.bots import check_level
from cardwright.core.options import Option, bad_option
from cardwright_api.v1 import game_service_pb2 as pb
from cardwright_service.base.limits import check_length
from cardwright_service.base.refusals import NotFound
from cardwright_service.calls.changing import check_same, receipt_for
from cardwright_service.service import Service
from cardwright_service.tables import seating
from cardwright_service.tables.access import Caller, Viewer, not_allowed
from cardwright_service.tables.bots import Budget
from cardwright_service.tables.draft import Draft
from cardwright_service.tables.keys import (
    FIRST_SEAT,
    HOST,
    INVITE,
    NO_KEY,
    SPECTATOR,
    derived_game_id,
    derived_key,
    key_hash,
    new_game_id,
    new_key,
)
from cardwright_service.tables.receipts import CREATOR
from cardwright_service.tables.table import LONGEST_WAIT, Seat, Table
from cardwright_service.wire.descriptors import optional
from cardwright_service.wire.rulesets import read_options, refuse_unknown_fields
from cardwright_service.wire.updates import Update

_MOST_LABELS = 16
_SHORTEST_SECRET_SEED = 32
_SECONDS = {
    "turn_seconds": (1, LONGEST_WAIT),
    "patience_seconds": (1, LONGEST_WAIT),
    "deal_after_seconds": (0, 3600),
}
_STORED_ONLY = {
    "turn_seconds": "have a clock",
    "deal_after_seconds": "deal by itself",
    "invite": "be by invite",
    "directed": "be directed",
    "labels": "have labels",
    "turn_notices": "send notices",
    "hand_notices": "send notices",
    "request_id": "have a request id",
}


async def create_game(service: Service, caller: Caller, request: pb.CreateGameRequest) -> Update:
    service.api_keys.require_any(caller)
    refuse_unknown_fields(request)
    by_admin = service.api_keys.is_admin(caller)
    _check_table_options(request)
    if request.invite:
        _check_cards_stay_hidden(request, by_admin)
    if request.stored and any(seat.player_id for seat in request.seats):
        service.api_keys.require_to_name_player(caller)
    if request.request_id and not by_admin:
        raise not_allowed("create a game with a requestId: that takes an admin key")

    async def attempt(budget: Budget) -> Update:
        draft = Draft(table := _new_table(request))
        if not request.request_id:
            keys = _keys(table, request, lambda _: new_key())
        elif repeat := await _repeat(service, request):
            return repeat
        else:
            table.id = await _game_id(service, caller.api_key, request)
            keys = _repeatable_keys(table, request, caller.api_key)
            draft.receipt = receipt_for(CREATOR, request)
        table.keys = [key_hash(key) if key else NO_KEY for key in keys]
        if table.stored:
            if by_admin or any(seat.player_id for seat in table.seats):
                seating.rate(table)
            service.admit_work(caller, "stored games")
        await service.commit(draft, budget)
        return _reply(service, table, keys, request)

    return await service.until_saved(attempt, caller)


def _check_table_options(request: pb.CreateGameRequest) -> None:
    check_length("seed", request.seed)
    check_length("request_id", request.request_id)
    for name, bounds in _SECONDS.items():
        if request.HasField(name):
            Option(name, None, "", bounds=bounds).check(getattr(request, name))
    for field, _ in request.ListFields():
        if field.name in _STORED_ONLY and not request.stored:
            raise bad_option(field.name, f"Only a stored game can {_STORED_ONLY[field.name]}.")
    if len(request.labels) > _MOST_LABELS:
        raise bad_option("labels", f"A game can have up to {_MOST_LABELS} labels.")
    for text in (*request.labels, *request.labels.values()):
        check_length("labels", text)
    if request.patience_seconds and not request.invite:
        raise bad_option("patience_seconds", "Only an invite table can have patience.")
    if request.patience_seconds and request.directed:
        message = "A directed table has no patience: only its backend changes who plays a seat."
        raise bad_option("patience_seconds", message)


def _check_cards_stay_hidden(request: pb.CreateGameRequest, by_admin: bool) -> None:
    """An invite table's creator may be one of its players."""
    if request.reveal_all and not by_admin:
        raise not_allowed("see every hand")
    if not request.seed:
        return
    if not request.directed:
        raise bad_option("seed", "An invite table takes a seed only if it is directed.")
    if not by_admin:
        raise not_allowed("give an invite table a seed: that takes an admin key")
    if len(request.seed) < _SHORTEST_SECRET_SEED:
        message = f"This seed could be guessed. Give {_SHORTEST_SECRET_SEED} characters or more."
        raise bad_option("seed", message)


def _new_table(request: pb.CreateGameRequest) -> Table:
    """With no keys yet."""
    game = new_game(request.ruleset, **read_options(request))
    return Table(
        new_game_id(),
        request.stored,
        game,
        _read_seats(request, game.players),
        keys=[],
        version=0,
        created_at=time.time() if request.stored else 0,
        turn_seconds=request.turn_seconds,
        hints=optional(request, "hints") is not False,
        board=request.board,
        patience_seconds=request.patience_seconds,
        deal_after_seconds=optional(request, "deal_after_seconds"),
        turn_notices=request.turn_notices,
        hand_notices=request.hand_notices,
        directed=request.directed,
        shares_cards=request.directed and bool(request.seed),
        labels=dict(request.labels),
    )


def _read_seats(request: pb.CreateGameRequest, players: int) -> list[Seat]:
    if not request.seats:
        return [Seat()] * players
    if len(request.seats) != players:
        raise bad_option("seats", f"Give no seats, or one for each of the {players} players.")
    ids = [seat.player_id for seat in request.seats]
    for seat in request.seats:
        check_length("name", seat.name)
        check_length("player_id", seat.player_id)
        if seat.bot:
            check_level(seat.bot)
        if request.stored and seat.player_id and ids.count(seat.player_id) > 1:
            raise seating.already_seated(ids.index(seat.player_id))
    return [Seat(seat.name, seat.bot, seat.player_id) for seat in request.seats]


def _keys(table: Table, request: pb.CreateGameRequest, make: Callable[[int], str]) -> list[str]:
    """In the order of the table's list. It has either an invite key or the seats' keys."""
    seats = range(FIRST_SEAT, FIRST_SEAT + len(table.seats))
    wanted = (HOST, SPECTATOR, *([INVITE] if request.invite else seats))
    return [make(place) if place in wanted else "" for place in range(seats.stop)]


def _repeatable_keys(table: Table, request: pb.CreateGameRequest, admin_key: str) -> list[str]:
    """Only their hashes are saved, so a repeat works them out again."""
    game = f"{table.id} {table.created_at}"  # a deleted game's keys must not open its successor
    return _keys(table, request, lambda place: derived_key(admin_key, f"{game} key {place}"))


async def _game_id(service: Service, admin_key: str, request: pb.CreateGameRequest) -> str:
    """The same for each repeat. A game that expired keeps its id for as long as it has results."""
    expired = 0
    while True:
        game_id = derived_game_id(admin_key, f"{expired} {request.request_id}")
        if not await service.tables.has_only_results(game_id):
            return game_id
        expired += 1


async def _repeat(service: Service, request: pb.CreateGameRequest) -> Update | None:
    """The first call's keys with the present view, whichever admin key made that call."""
    receipt = receipt_for(CREATOR, request)
    for admin_key in service.settings.admin_keys:
        with suppress(NotFound):
            table = await service.tables.load(await _game_id(service, admin_key, request))
            if first := table.receipts.find(CREATOR, receipt.request_id):
                check_same(first, receipt)
                await service.confirm(table)
                return _reply(service, table, _repeatable_keys(table, request, admin_key), request)
    return None


def _reply(
    service: Service, table: Table, keys: list[str], request: pb.CreateGameRequest
) -> Update:
    reply = pb.CreateGameResponse(
        game_id=table.id,
        host_key=keys[HOST],
        seat_keys=filter(None, keys[FIRST_SEAT:]),
        spectator_key=keys[SPECTATOR],
        invite_key=keys[INVITE],
        state=service.tables.seal(table),
        version=1,
    )
    return Update(reply, table, Viewer(reveal_all=request.reveal_all))
