"""Calls that explain a game: its rules, what a play would do, and how a hand was played."""

import json
from typing import Any

from cardwright import IllegalMove
from cardwright.moves import Play
from cardwright_api.v1 import game_service_pb2 as pb
from cardwright_api.v1.explanation_pb2 import Rule
from cardwright_service.base.refusals import bad_field
from cardwright_service.service import Service
from cardwright_service.tables import powers
from cardwright_service.tables.access import Caller
from cardwright_service.tables.pace import always_searches
from cardwright_service.tables.table import Table
from cardwright_service.wire.by_name import fill
from cardwright_service.wire.descriptors import optional
from cardwright_service.wire.moves import read_move
from cardwright_service.wire.previews import preview_bytes
from cardwright_service.wire.reviews import review_bytes

_MOST_EVENTS_ON_LOOP = 256  # of a history to sample from


async def get_rules(
    service: Service, caller: Caller, request: pb.GetRulesRequest
) -> pb.GetRulesResponse:
    game = (await service.access(caller, request)).table.game
    return pb.GetRulesResponse(rules=[fill(Rule(), rule) for rule in game.describe()])


async def preview_play(
    service: Service, caller: Caller, request: pb.PreviewPlayRequest
) -> pb.PreviewPlayResponse:
    """A preview replays the hand so far, and in a packaged game may do so many times."""
    access = await service.access(caller, request)
    seat = access.seat_of(access.viewer(optional(request, "seat")))
    game = access.table.game
    move = read_move(request.move, game)
    if not isinstance(move, Play):
        raise bad_field("move", "must be a card or a set")
    view = game.view(seat)
    if len(view.history) > _MOST_EVENTS_ON_LOOP or always_searches(game.ruleset):
        owner = service.admit_work(caller, "costly previews", request.game_id)
        reply = await service.jobs.run(owner, preview_bytes, view, seat, move)
    else:
        reply = preview_bytes(view, seat, move)
    return pb.PreviewPlayResponse.FromString(reply)


async def review_hand(
    service: Service, caller: Caller, request: pb.ReviewHandRequest
) -> pb.ReviewHandResponse:
    """It shows every card, as the hand's record does."""
    access = await service.access(caller, request)
    access.require_past_hands()
    seat = access.named_seat(optional(request, "seat"))
    if seat != access.own_seat:
        access.require(powers.REVIEW_ANY_SEAT, seat)
    record = await _record(service, access.table, optional(request, "hand"))
    if not record["hands"][0]["moves"]:
        raise IllegalMove("NO_RECORD", "That hand was thrown in before anyone moved.")
    owner = service.admit_work(caller, "reviews", request.game_id)
    playouts = service.settings.search_playouts
    reply = await service.jobs.run(owner, review_bytes, record, seat, playouts)
    return pb.ReviewHandResponse.FromString(reply)


async def _record(service: Service, table: Table, hand: int | None) -> dict[str, Any]:
    """The store has them all, even those of the games before a rematch."""
    if hand is None:
        line = await service.store.last_record(table.id) if table.stored else None
        return json.loads(line) if line else table.game.record()
    if not table.stored:
        raise bad_field("hand", "is for stored games: a carried game has only its last hand")
    if hand < 1:
        raise bad_field("hand", "must be 1 or more")
    lines = await service.store.records(table.id, hand - 1, 1)
    if not lines:
        raise IllegalMove("NO_RECORD", f"This table has no record of a hand {hand}.")
    return dict(json.loads(lines[0]))
