"""Calls that look at a table, or at the leaderboard."""

from cardwright.advice.suggesting import reads_history
from cardwright.bots import check_level
from cardwright_api.v1 import game_service_pb2 as pb
from cardwright_api.v1.view_pb2 import Score
from cardwright_service.base.platform import Owner
from cardwright_service.base.refusals import bad_field
from cardwright_service.live.watchers import Watcher
from cardwright_service.service import Service
from cardwright_service.tables.access import Caller
from cardwright_service.tables.pace import searches
from cardwright_service.wire.by_name import fill
from cardwright_service.wire.descriptors import optional
from cardwright_service.wire.moves import move_message
from cardwright_service.wire.updates import Update

POINTS_PER_WIN = 10
_LEADERS, _MOST_LEADERS = 100, 1000


async def get_view(service: Service, caller: Caller, request: pb.GetViewRequest) -> Update:
    access = await service.access(caller, request)
    viewer = access.viewer(optional(request, "seat"), request.reveal_all)
    table = access.table
    reply = pb.GetViewResponse(state=service.tables.seal(table), version=table.version)
    return service.admit_reply(caller, Update(reply, table, viewer, has_history=request.history))


async def get_score(
    service: Service, caller: Caller, request: pb.GetScoreRequest
) -> pb.GetScoreResponse:
    access = await service.access(caller, request)
    return pb.GetScoreResponse(score=fill(Score(), access.table.game.score()))


async def get_hint(
    service: Service, caller: Caller, request: pb.GetHintRequest
) -> pb.GetHintResponse:
    access = await service.access(caller, request)
    access.require_hints()
    seat = access.seat_of(access.viewer(optional(request, "seat")))
    level = request.level or "tactics"
    check_level(level)
    game = access.table.game
    view = game.view(seat, history=reads_history(game.ruleset, level))
    allowance = service.allowance(caller)
    if searches(game.ruleset, level):
        allowance.spend("search hints")
    advice = await service.bots.advise(view, level, Owner(allowance.origin, request.game_id))
    return pb.GetHintResponse(
        move=move_message(advice.move),
        reason=advice.reason,
        explanation=advice.explanation,
        values=advice.values,
    )


async def watch_game(service: Service, caller: Caller, request: pb.WatchGameRequest) -> Watcher:
    if request.after_version < 0:
        raise bad_field("after_version", "must not be negative")
    access = await service.access(caller, request)
    viewer = access.viewer(optional(request, "seat"), request.reveal_all)
    return service.hub.watch(access, viewer, request, service.allowance(caller))


async def get_leaderboard(
    service: Service, caller: Caller, request: pb.GetLeaderboardRequest
) -> pb.GetLeaderboardResponse:
    service.api_keys.require_any(caller)
    limit = request.limit if request.HasField("limit") else _LEADERS
    if not 1 <= limit <= _MOST_LEADERS:
        raise bad_field("limit", f"must be from 1 to {_MOST_LEADERS}")
    return pb.GetLeaderboardResponse(
        entries=[
            pb.LeaderboardEntry(player_id=player_id, wins=wins, points=wins * POINTS_PER_WIN)
            for player_id, wins in await service.store.leaders(limit)
        ]
    )
