"""Calls for the operator's own backend: lists, and erasing a player."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from google.protobuf.message import DecodeError

from cardwright.registry import find_ruleset
from cardwright_api.v1 import hosting_pb2 as pb
from cardwright_api.v1.result_pb2 import Result
from cardwright_service.refusals import NotFound, Unavailable, bad_field
from cardwright_service.server.limits import check_length
from cardwright_service.service import Service
from cardwright_service.stores import lists
from cardwright_service.tables import erasing
from cardwright_service.tables.access import Caller
from cardwright_service.tables.bots import Budget
from cardwright_service.tables.sealing import game_unreadable

T = TypeVar("T")
# From a position and a limit to the entries that come after it, each with its position.
Fetch = Callable[[str, int], Awaitable[list[tuple[str, T]]]]

_PAGE, _LARGEST_PAGE = 50, 500


async def list_games(
    service: Service, caller: Caller, request: pb.ListGamesRequest
) -> pb.ListGamesResponse:
    service.api_keys.require_admin(caller, "list games")
    query = lists.games_with(
        check_length("player_id", request.player_id),
        check_length("waiting_for", request.waiting_for),
        request.open or None,
        request.ruleset and find_ruleset(request.ruleset).id,
    )
    games, token = await _page(partial(service.store.games, query), request)
    return pb.ListGamesResponse(games=map(service.tables.summary, games), next_page_token=token)


async def list_results(
    service: Service, caller: Caller, request: pb.ListResultsRequest
) -> pb.ListResultsResponse:
    service.api_keys.require_admin(caller, "list results")
    query = lists.results_with(
        check_length("player_id", request.player_id), check_length("game_id", request.game_id)
    )
    results, token = await _page(partial(service.store.results, query), request)
    reply = pb.ListResultsResponse(next_page_token=token)
    for data in results:
        with suppress(DecodeError):  # one that is damaged must not hide the rest
            reply.results.append(Result.FromString(data))
    return reply


async def _page(
    fetch: Fetch[T], request: pb.ListGamesRequest | pb.ListResultsRequest
) -> tuple[list[T], str]:
    if not 0 <= request.page_size <= _LARGEST_PAGE:
        raise bad_field("page_size", f"must be from 1 to {_LARGEST_PAGE}")
    if request.page_token and not lists.is_position(request.page_token):
        raise bad_field("page_token", "must be the nextPageToken of an earlier page")
    size = request.page_size or _PAGE
    entries = await fetch(request.page_token or lists.TOP, size + 1)
    token = entries[size - 1][0] if len(entries) > size else ""
    return [entry for _, entry in entries[:size]], token


async def erase_player(
    service: Service, caller: Caller, request: pb.ErasePlayerRequest
) -> pb.ErasePlayerResponse:
    """Each game is erased in one change, and drops off the player's lists. So a repeat goes on."""
    service.api_keys.require_admin(caller, "erase a player")
    player_id, store = check_length("player_id", request.player_id), service.store
    if not player_id:
        raise bad_field("player_id", "must be given")
    await store.list_older_games(service.tables.describe)
    query, seen, unreadable = lists.games_that_know(player_id), set[str](), []
    # A game that changes meanwhile moves up its lists, and so may be passed over until next time.
    while fresh := {game.game_id async for game in _all(partial(store.games, query))} - seen:
        seen |= fresh
        for game_id in fresh:
            try:
                await service.until_saved(partial(_erase, service, game_id, player_id), caller)
            except Unavailable as refusal:
                if refusal.reason != "GAME_UNREADABLE":
                    raise
                unreadable.append(game_id)
    await store.edit_notices(partial(erasing.erased_notice, player_id=player_id))
    await store.erase_wins(player_id)
    if unreadable:
        message = f"The player is erased, but not from game {unreadable[0]}, which cannot be read."
        raise Unavailable("GAME_UNREADABLE", message + " Delete it.", game_id=unreadable[0])
    return pb.ErasePlayerResponse()


async def _erase(service: Service, game_id: str, player_id: str, budget: Budget) -> None:
    try:
        table = await service.tables.load(game_id)
    except NotFound:
        return
    erasing.erase_from_table(table, player_id)
    for change in await service.tables.kept_changes(table):
        if (erased := erasing.erased_change(change, player_id, table)) != change:
            table.rewritten_changes.append(erased)
    async for data in _all(partial(service.store.results, lists.results_with(player_id, game_id))):
        try:
            table.rewritten_results.append(erasing.erased_result(data, player_id))
        except DecodeError:
            raise game_unreadable() from None
    await service.commit(table, budget)


async def _all(fetch: Fetch[T]) -> AsyncIterator[T]:
    position = lists.TOP
    while entries := await fetch(position, _LARGEST_PAGE):
        for _, entry in entries:
            yield entry
        position = entries[-1][0]
