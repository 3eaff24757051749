"""Calls that change a table."""

from collections.abc import Callable
from functools import partial

from cardwright import Game, Move
from cardwright.cards import parse_cards
from cardwright.moves import Pass
from cardwright_api.v1 import game_service_pb2 as pb
from cardwright_api.v1.move_pb2 import PlayMove
from cardwright_service.calls.changing import Act, ChangeRequest, Permit, asked_viewer, change
from cardwright_service.service import Service
from cardwright_service.tables import powers, rematches
from cardwright_service.tables.access import Access, Caller, Viewer
from cardwright_service.tables.audit import Mover
from cardwright_service.tables.draft import Draft
from cardwright_service.wire.descriptors import optional
from cardwright_service.wire.moves import read_bid, read_move, read_play
from cardwright_service.wire.updates import Update


async def deal(service: Service, caller: Caller, request: pb.DealRequest) -> Update:
    def permit(access: Access) -> tuple[Viewer, Act]:
        access.require(powers.DEAL)
        viewer = asked_viewer(access, request)
        if not (request.hands or request.stock):
            return viewer, Draft.deal
        access.require(powers.CHOOSE_CARDS)
        hands = [list(hand.cards) for hand in request.hands]
        return viewer, partial(Draft.deal, hands=hands, stock=list(request.stock))

    return await change(service, caller, request, permit, pb.DealResponse())


async def make_move(service: Service, caller: Caller, request: pb.MakeMoveRequest) -> Update:
    permit = _moving(request, partial(read_move, request.move))
    return await change(service, caller, request, permit, pb.MakeMoveResponse())


async def pass_cards(service: Service, caller: Caller, request: pb.PassCardsRequest) -> Update:
    permit = _moving(request, lambda _: Pass(parse_cards(request.cards)))
    return await change(service, caller, request, permit, pb.PassCardsResponse())


async def play(service: Service, caller: Caller, request: pb.PlayRequest) -> Update:
    permit = _moving(request, lambda _: read_play(PlayMove(cards=request.cards)))
    return await change(service, caller, request, permit, pb.PlayResponse())


async def bid(service: Service, caller: Caller, request: pb.BidRequest) -> Update:
    permit = _moving(request, lambda _: read_bid(optional(request, "tricks"), request.blind))
    return await change(service, caller, request, permit, pb.BidResponse())


def _moving(request: ChangeRequest, read: Callable[[Game], Move]) -> Permit:
    def permit(access: Access) -> tuple[Viewer, Act]:
        viewer = asked_viewer(access, request)
        seat, move = access.seat_of(viewer), read(access.table.game)
        return viewer, lambda draft: draft.move(seat, move, Mover.PERSON)

    return permit


async def rematch(service: Service, caller: Caller, request: pb.RematchRequest) -> Update:
    def permit(access: Access) -> tuple[Viewer, Act]:
        access.require(powers.REMATCH)
        act = partial(rematches.rematch, seat=access.own_seat, by_backend=access.is_backend)
        return asked_viewer(access, request), act

    return await change(service, caller, request, permit, pb.RematchResponse())
