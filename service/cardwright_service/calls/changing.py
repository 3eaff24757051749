"""What all changes share: the key, retries, `if_turn`, the commit and the reply."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from cardwright import CardwrightError, Event
from cardwright_api.v1 import game_service_pb2 as pb
from cardwright_service.base.limits import check_length
from cardwright_service.base.refusals import Aborted, InvalidArgument, Unauthenticated
from cardwright_service.service import Service
from cardwright_service.tables.access import Access, Caller, Viewer, bad_key
from cardwright_service.tables.bots import Budget
from cardwright_service.tables.draft import Draft
from cardwright_service.tables.keys import key_hash
from cardwright_service.tables.receipts import ADMIN, RETIRED, Receipt, fingerprint
from cardwright_service.tables.table import Table
from cardwright_service.wire.descriptors import optional
from cardwright_service.wire.updates import Update

ChangeRequest = (
    pb.DealRequest
    | pb.MakeMoveRequest
    | pb.PassCardsRequest
    | pb.PlayRequest
    | pb.BidRequest
    | pb.SetSeatRequest
    | pb.RematchRequest
    | pb.ResetSeatRequest
    | pb.LeaveSeatRequest
)
# Makes the change. A check that the change itself would upset goes in here, so a repeat skips it.
Act = Callable[[Draft], None]
# Checks that the key may make the change. Returns who sees the reply, and the change itself.
Permit = Callable[[Access], tuple[Viewer, Act]]


class _Tried(NamedTuple):
    draft: Draft
    viewer: Viewer
    repeats: Receipt | None = None  # an earlier call, so nothing was changed


async def change(
    service: Service, caller: Caller, request: ChangeRequest, permit: Permit, reply: Any
) -> Update:
    """Make a change, and tell of it in the `reply`."""
    check_length("request_id", request.request_id)

    async def attempt(budget: Budget) -> Update:
        draft, viewer, repeats = _try_on_cached_table(service, caller, request, permit) or _try(
            await service.access(caller, request), request, permit
        )
        table = draft.table
        if repeats:
            return await _repeated(service, caller, table, repeats, viewer, reply)
        await finish(service, draft, budget)
        if not table.stored:
            reply.state = service.tables.seal(table)
        reply.version = table.version
        return Update(reply, table, viewer, draft.events)

    return await service.until_saved(attempt, caller)


async def finish(service: Service, draft: Draft, budget: Budget) -> None:
    """A call that changed nothing may be the repeat of one that did."""
    await (service.commit(draft, budget) if draft.events else service.confirm(draft.table))


async def change_giving_up_key(
    service: Service,
    caller: Caller,
    request: ChangeRequest,
    permit: Permit,
    reply: Any,
    repeater: Callable[[Table], Viewer],
) -> Update:
    """A change that may end its caller's own key. That key can then repeat it, and do no more."""
    try:
        return await change(service, caller, request, permit, reply)
    except Unauthenticated as refusal:
        if refusal.reason != "BAD_KEY":
            raise
    receipt = _retired_receipt(key_hash(caller.game_key()), request)

    async def attempt(_: Budget) -> Update:
        table = await service.tables.load(request.game_id)
        first = table.receipts.find(RETIRED, receipt.request_id)
        if not first or first.body != receipt.body:
            raise bad_key()
        return await _repeated(service, caller, table, first, repeater(table), reply)

    return await service.until_saved(attempt)


def _try_on_cached_table(
    service: Service, caller: Caller, request: ChangeRequest, permit: Permit
) -> _Tried | None:
    """If that table is stale, the save fails and we load it again.

    A refusal or a repeat saves nothing, so it is never answered from the cache.
    """
    table = service.tables.take_cached(request.game_id, getattr(request, "state", ""))
    if table is None:
        return None
    try:
        key = service.stored_key(caller) if table.stored else caller.game_key()
        tried = _try(Access(table, key), request, permit)
    except CardwrightError:
        return None
    return tried if tried.draft.events else None


def _try(access: Access, request: ChangeRequest, permit: Permit) -> _Tried:
    table = access.table
    draft = Draft(table)
    viewer, act = permit(access)
    if table.stored and request.request_id:
        receipt = draft.receipt = receipt_for(ADMIN if access.is_admin else access.key, request)
        if first := table.receipts.find(receipt.key, receipt.request_id):
            check_same(first, receipt)
            return _Tried(draft, viewer, repeats=first)
    _check_turn(access, request)
    key = table.keys[access.key]
    act(draft)
    if table.keys[access.key] != key:
        draft.receipt = _retired_receipt(key, request)
    return _Tried(draft, viewer)


def asked_viewer(access: Access, request: ChangeRequest) -> Viewer:
    return access.viewer(optional(request, "seat"), request.reveal_all)


async def _repeated(
    service: Service, caller: Caller, table: Table, first: Receipt, viewer: Viewer, reply: Any
) -> Update:
    """The first call's version and events, with the present view."""
    await service.confirm(table)
    changes = await service.tables.changes(table.id, first.version, first.version)
    events: Sequence[Event] = changes[0].events if changes else ()
    reply.version = first.version
    return service.admit_reply(caller, Update(reply, table, viewer, events))


def receipt_for(
    key: int, request: ChangeRequest | pb.CreateGameRequest, salt: bytes = b""
) -> Receipt:
    body = request.DESCRIPTOR.name.encode() + request.SerializeToString(deterministic=True)
    return Receipt(key, fingerprint(salt + request.request_id.encode()), fingerprint(body))


def _retired_receipt(hashed_key: bytes, request: ChangeRequest) -> Receipt:
    """The key is no longer in the table's list, so its hash goes into the receipt."""
    return receipt_for(RETIRED, request, salt=hashed_key)


def check_same(first: Receipt, repeat: Receipt) -> None:
    if first.body != repeat.body:
        message = "This request id was already used for another request. Make a new one."
        raise InvalidArgument("REQUEST_ID_REUSED", message)


def _check_turn(access: Access, request: ChangeRequest) -> None:
    if not request.HasField("if_turn"):
        return
    seat = request.seat if request.HasField("seat") else access.own_seat
    turn = 0 if seat is None else access.table.game.turn(seat)
    if request.if_turn != turn:
        message = f"This seat is at turn {turn}, not {request.if_turn}. Look at the table again."
        raise Aborted("STALE_TURN", message, turn=turn, if_turn=request.if_turn)
