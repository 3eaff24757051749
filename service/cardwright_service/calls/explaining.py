"""Calls that explain a game: its rules, and how a finished hand was played."""

import json
from typing import Any

from cardwright_api.v1 import game_service_pb2 as pb
from cardwright_api.v1.explanation_pb2 import Rule
from cardwright_service.service import Service
from cardwright_service.tables.access import Caller
from cardwright_service.tables.table import Table
from cardwright_service.wire.by_name import fill
from cardwright_service.wire.descriptors import optional
from cardwright_service.wire.reviews import review_bytes


async def get_rules(
    service: Service, caller: Caller, request: pb.GetRulesRequest
) -> pb.GetRulesResponse:
    game = (await service.access(caller, request)).table.game
    return pb.GetRulesResponse(rules=[fill(Rule(), rule) for rule in game.describe()])


async def review_hand(
    service: Service, caller: Caller, request: pb.ReviewHandRequest
) -> pb.ReviewHandResponse:
    """It shows every card, as the hand's record does to any key."""
    access = await service.access(caller, request)
    seat = access.seat_of(access.viewer(optional(request, "seat")))
    record = await _last_record(service, access.table)
    owner = service.admit_work(caller, "reviews", request.game_id)
    playouts = service.settings.search_playouts
    reply = await service.process_pool.run(owner, review_bytes, record, seat, playouts)
    return pb.ReviewHandResponse.FromString(reply)


async def _last_record(service: Service, table: Table) -> dict[str, Any]:
    """A rematch starts a game with no record, but must not take a review from the others."""
    starting = table.stored and not table.game.score().hands
    line = await service.store.last_record(table.id) if starting else None
    return json.loads(line) if line else table.game.record()
