"""What all changes share: the key, retries, `if_turn`, the commit and the reply."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from cardwright import Event
from cardwright_api.v1 import game_service_pb2 as pb
from cardwright_service.refusals import Aborted, InvalidArgument
from cardwright_service.server.limits import check_length
from cardwright_service.service import Service
from cardwright_service.tables.access import Access, Caller, Viewer
from cardwright_service.tables.bots import Budget
from cardwright_service.tables.receipts import Receipt, fingerprint
from cardwright_service.tables.table import Table
from cardwright_service.wire.descriptors import optional
from cardwright_service.wire.updates import with_update

ChangeRequest = (
    pb.DealRequest
    | pb.MakeMoveRequest
    | pb.PassCardsRequest
    | pb.PlayRequest
    | pb.BidRequest
    | pb.SetSeatRequest
    | pb.RematchRequest
)
R = TypeVar("R")
Act = Callable[[], None]
# Checks that the key may make the change. Returns who sees the reply, and the change itself.
Permit = Callable[[Access], tuple[Viewer, Act]]


async def change(
    service: Service,
    caller: Caller,
    request: ChangeRequest,
    permit: Permit,
    reply: Callable[..., R],
) -> R:
    """Make a change, and return it as a `reply`."""
    check_length("request_id", request.request_id)

    async def attempt(budget: Budget) -> R:
        access = await service.access(caller, request)
        table = access.table
        viewer, act = permit(access)
        receipt = _receipt(access, request) if table.stored and request.request_id else None
        if receipt and (first := table.receipts.find(receipt.key, receipt.request_id)):
            events = await _first_events(service, table, first, receipt)
            return with_update(reply(), replace(table, version=first.version), viewer, events)
        _check_turn(table, request, viewer)
        act()
        await service.commit(table, budget, receipt)
        return with_update(reply(state=service.tables.seal(table)), table, viewer, table.events)

    return await service.until_saved(attempt)


def asked_viewer(access: Access, request: ChangeRequest) -> Viewer:
    return access.viewer(optional(request, "seat"), request.reveal_all)


def _receipt(access: Access, request: ChangeRequest) -> Receipt:
    body = request.DESCRIPTOR.name.encode() + request.SerializeToString(deterministic=True)
    return Receipt(access.key, fingerprint(request.request_id.encode()), fingerprint(body))


async def _first_events(
    service: Service, table: Table, first: Receipt, repeat: Receipt
) -> Sequence[Event]:
    if first.body != repeat.body:
        message = "This request id was already used for another request. Make a new one."
        raise InvalidArgument("REQUEST_ID_REUSED", message)
    changes = await service.tables.changes(table.id, first.version, first.version)
    return changes[0].events if changes else ()


def _check_turn(table: Table, request: ChangeRequest, viewer: Viewer) -> None:
    if not request.HasField("if_turn"):
        return
    seat = request.seat if request.HasField("seat") else viewer.seat
    turn = 0 if seat is None else table.game.turn(seat)
    if request.if_turn != turn:
        message = f"This seat is at turn {turn}, not {request.if_turn}. Look at the table again."
        raise Aborted("STALE_TURN", message, turn=turn, if_turn=request.if_turn)
