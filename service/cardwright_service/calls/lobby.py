"""Calls that say what can be played, and clear a table away."""

from functools import cache

from cardwright import LEVELS, RULESETS
from cardwright_api.v1 import game_service_pb2 as pb
from cardwright_service.base.refusals import NotFound
from cardwright_service.service import Conflict, Service
from cardwright_service.stores import DELETED, Announcement, Stored
from cardwright_service.tables import powers
from cardwright_service.tables.access import Caller
from cardwright_service.tables.bots import Budget
from cardwright_service.tables.keys import is_game_id, key_hash
from cardwright_service.tables.table_format import backend_key_of
from cardwright_service.wire.rulesets import ruleset_message


async def list_rulesets(
    service: Service, caller: Caller, request: pb.ListRulesetsRequest
) -> pb.ListRulesetsResponse:
    return _rulesets()


@cache
def _rulesets() -> pb.ListRulesetsResponse:
    rulesets = map(ruleset_message, RULESETS.values())
    return pb.ListRulesetsResponse(rulesets=rulesets, bot_levels=LEVELS)


async def delete_game(
    service: Service, caller: Caller, request: pb.DeleteGameRequest
) -> pb.DeleteGameResponse:
    key = service.stored_key(caller)

    async def attempt(_: Budget) -> None:
        if key is None and await service.tables.has_only_results(request.game_id):
            await service.tables.results.delete(request.game_id)
            return
        stored = await _read_to_delete(service, request.game_id)
        # The backend does not need the game to be readable, so a damaged one can go too.
        by_backend = key is None or key_hash(key) == backend_key_of(stored.state)
        if not by_backend:
            access = await service.access(caller, request)
            dealt = access.table.under_way or access.table.last_result
            access.require(powers.DELETE_DEALT if dealt else powers.DELETE_UNDEALT)
        # That check and the notice are about the game as it was read, so it must not have changed.
        notices = service.tables.deletion_notices(stored)
        unchanged_since = None if by_backend and not notices else stored.saved_at
        if not await service.store.delete(stored.game_id, notices, unchanged_since):
            raise Conflict

    await service.until_saved(attempt)
    service.hub.hear(Announcement(request.game_id, DELETED))
    return pb.DeleteGameResponse()


async def _read_to_delete(service: Service, game_id: str) -> Stored:
    try:
        return await service.tables.read(game_id)
    except NotFound:  # which tells a repeat that the game is gone for good
        if is_game_id(game_id) and not await service.store.confirm(game_id, None):
            raise Conflict from None
        raise
