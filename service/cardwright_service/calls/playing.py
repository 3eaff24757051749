"""Calls that change a table."""

from collections.abc import Callable
from functools import partial

from cardwright import Move
from cardwright.cards import parse_cards
from cardwright.moves import Pass
from cardwright_api.v1 import game_service_pb2 as pb
from cardwright_api.v1.move_pb2 import PlayMove
from cardwright_service.calls.changing import Act, ChangeRequest, Permit, asked_viewer, change
from cardwright_service.service import Service
from cardwright_service.tables import results
from cardwright_service.tables.access import Access, Caller, Viewer, not_allowed
from cardwright_service.wire.descriptors import optional
from cardwright_service.wire.moves import read_bid, read_move, read_play
from cardwright_service.wire.updates import Update


async def deal(service: Service, caller: Caller, request: pb.DealRequest) -> Update:
    def permit(access: Access) -> tuple[Viewer, Act]:
        access.require_host_or_seat("deal")
        viewer = asked_viewer(access, request)
        if not (request.hands or request.stock):
            return viewer, access.table.deal
        if not access.sees_all:
            raise not_allowed("give a deal")
        hands = [list(hand.cards) for hand in request.hands]
        return viewer, partial(access.table.deal, hands, list(request.stock))

    return await change(service, caller, request, permit, pb.DealResponse())


async def make_move(service: Service, caller: Caller, request: pb.MakeMoveRequest) -> Update:
    permit = _moving(request, lambda: read_move(request.move))
    return await change(service, caller, request, permit, pb.MakeMoveResponse())


async def pass_cards(service: Service, caller: Caller, request: pb.PassCardsRequest) -> Update:
    permit = _moving(request, lambda: Pass(parse_cards(request.cards)))
    return await change(service, caller, request, permit, pb.PassCardsResponse())


async def play(service: Service, caller: Caller, request: pb.PlayRequest) -> Update:
    permit = _moving(request, lambda: read_play(PlayMove(cards=request.cards)))
    return await change(service, caller, request, permit, pb.PlayResponse())


async def bid(service: Service, caller: Caller, request: pb.BidRequest) -> Update:
    permit = _moving(request, lambda: read_bid(optional(request, "tricks"), request.blind))
    return await change(service, caller, request, permit, pb.BidResponse())


def _moving(request: ChangeRequest, read: Callable[[], Move]) -> Permit:
    def permit(access: Access) -> tuple[Viewer, Act]:
        viewer = asked_viewer(access, request)
        return viewer, partial(access.table.move_for_person, access.seat_of(viewer), read())

    return permit


async def rematch(service: Service, caller: Caller, request: pb.RematchRequest) -> Update:
    def permit(access: Access) -> tuple[Viewer, Act]:
        access.require_host_or_seat("start a rematch")
        return asked_viewer(access, request), partial(results.rematch, access.table)

    return await change(service, caller, request, permit, pb.RematchResponse())
