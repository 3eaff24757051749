"""Calls that explain a game: its rules, and how a finished hand was played."""

from cardwright_api.v1 import game_service_pb2 as pb
from cardwright_api.v1.explanation_pb2 import Rule
from cardwright_service.service import Service
from cardwright_service.tables.access import Caller
from cardwright_service.wire.by_name import fill


async def get_rules(
    service: Service, caller: Caller, request: pb.GetRulesRequest
) -> pb.GetRulesResponse:
    game = (await service.access(caller, request)).table.game
    return pb.GetRulesResponse(rules=[fill(Rule(), rule) for rule in game.describe()])
