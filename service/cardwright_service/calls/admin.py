"""Calls for the operator's own backend: lists, and erasing a player."""

from functools import partial
from typing import TypeVar

from google.protobuf.message import DecodeError

from cardwright import RULESETS
from cardwright.registry import find_ruleset
from cardwright_api.v1 import hosting_pb2 as pb
from cardwright_api.v1.result_pb2 import Result
from cardwright_service.base.limits import TEXT_LENGTH, check_length
from cardwright_service.base.refusals import NotFound, Unavailable, bad_field
from cardwright_service.service import Service
from cardwright_service.stores import lists
from cardwright_service.tables import erasing, listings
from cardwright_service.tables.access import Caller
from cardwright_service.tables.bots import Budget
from cardwright_service.tables.draft import Draft
from cardwright_service.tables.keys import is_game_id
from cardwright_service.tables.listings import LARGEST_PAGE, Fetch

T = TypeVar("T")

_PAGE = 50


async def list_games(
    service: Service, caller: Caller, request: pb.ListGamesRequest
) -> pb.ListGamesResponse:
    service.api_keys.require_admin(caller, "list games")
    player_id = check_length("player_id", request.player_id)
    waiting_for = check_length("waiting_for", request.waiting_for)
    label, size, rulesets = _label(request.label), _page_size(request), await _rulesets(service)
    if wanted := request.ruleset:
        rulesets = {wanted if wanted in rulesets else find_ruleset(wanted).id}
    query = lists.games_with(rulesets, player_id, waiting_for, request.open or None, label)
    games, token = await _page(partial(service.store.games, query), request.page_token, size)
    return pb.ListGamesResponse(games=map(service.tables.summary, games), next_page_token=token)


async def list_results(
    service: Service, caller: Caller, request: pb.ListResultsRequest
) -> pb.ListResultsResponse:
    service.api_keys.require_admin(caller, "list results")
    player_id = check_length("player_id", request.player_id)
    game_id, label = check_length("game_id", request.game_id), _label(request.label)
    size, since = _page_size(request), _since(request)
    if game_id and not is_game_id(game_id):
        return pb.ListResultsResponse()
    # A game's results all have the same labels, so its own list serves for both filters.
    by_label = label and not game_id
    query = (
        lists.results_labelled(label, player_id)
        if by_label
        else lists.results_with(player_id, game_id)
    )
    fetch = partial(service.store.results, query)
    # A position may be a microsecond early.
    found, token = await _page(fetch, request.page_token, size, since // 1000 - 1)
    reply = pb.ListResultsResponse(next_page_token=token)
    for data in found:
        try:
            result = Result.FromString(data)
        except DecodeError:
            continue  # one that is damaged must not hide the rest
        if label and label not in listings.label_keys(result.labels):
            return pb.ListResultsResponse()
        if result.end_time.ToNanoseconds() >= since:
            reply.results.append(result)
    return reply


async def _rulesets(service: Service) -> set[str]:
    """With those whose package this replica lacks."""
    return {*RULESETS, *await service.store.rulesets()}


def _label(text: str) -> str:
    if text and "=" not in text:
        raise bad_field("label", "must be name=value")
    if len(text) > 2 * TEXT_LENGTH + 1:
        for part in text.split("=", 1):
            check_length("label", part)
    return text


def _since(request: pb.ListResultsRequest) -> int:
    """In nanoseconds."""
    try:
        return int(request.since.ToNanoseconds())
    except ValueError:
        raise bad_field("since", "must be a time from year 1 to year 9999") from None


def _page_size(request: pb.ListGamesRequest | pb.ListResultsRequest) -> int:
    if not 0 <= request.page_size <= LARGEST_PAGE:
        raise bad_field("page_size", f"must be from 1 to {LARGEST_PAGE}")
    if request.page_token and not lists.is_position(request.page_token):
        raise bad_field("page_token", "must be the nextPageToken of an earlier page")
    return request.page_size or _PAGE


async def _page(fetch: Fetch[T], token: str, size: int, earliest: int = 0) -> tuple[list[T], str]:
    """The entries after a token, back to a time in microseconds, and the next page's token."""
    entries = await fetch(token or lists.TOP, size + 1)
    entries = [entry for entry in entries if lists.read_position(entry[0])[0] >= earliest]
    token = entries[size - 1][0] if len(entries) > size else ""
    return [entry for _, entry in entries[:size]], token


async def erase_player(
    service: Service, caller: Caller, request: pb.ErasePlayerRequest
) -> pb.ErasePlayerResponse:
    """Each game or result that is erased drops off the player's lists. So a repeat goes on."""
    service.api_keys.require_admin(caller, "erase a player")
    player_id = check_length("player_id", request.player_id)
    if not player_id:
        raise bad_field("player_id", "must be given")
    # A repeat may find nothing to do, while no replica has what was done.
    async with service.store.confirming():
        unreadable = await _erase_everywhere(service, caller, player_id)
    if game_id := min(unreadable, default=""):
        message = (
            f"The player is erased, but not from game {game_id}, which cannot be read. "
            "Install its package, or delete it."
        )
        raise Unavailable("GAME_UNREADABLE", message, game_id=game_id, **unreadable[game_id])
    return pb.ErasePlayerResponse()


async def _erase_everywhere(
    service: Service, caller: Caller, player_id: str
) -> dict[str, dict[str, str]]:
    """Returns the games that cannot be read, with the details of why."""
    store = service.store
    games = partial(store.games, lists.games_that_may_know(await _rulesets(service), player_id))
    seen, unreadable = set[str](), dict[str, dict[str, str]]()
    # A game that changes meanwhile moves up its lists, and so may be passed over until next time.
    while fresh := {game.game_id async for _, game in listings.every(games)} - seen:
        seen |= fresh
        for game_id in fresh:
            try:
                await service.until_saved(partial(_erase, service, game_id, player_id), caller)
            except Unavailable as refusal:
                if refusal.reason != "GAME_UNREADABLE":
                    raise
                unreadable[game_id] = refusal.details
    for game_id in await service.tables.results.erase(player_id):
        unreadable.setdefault(game_id, {})
    await store.edit_notices(partial(erasing.erased_notice, player_id=player_id))
    await store.erase_wins(player_id)
    return unreadable


async def _erase(service: Service, game_id: str, player_id: str, budget: Budget) -> None:
    try:
        table = await service.tables.load(game_id)
    except NotFound:
        return
    draft = Draft(table)
    erasing.erase_from_table(draft, player_id)
    for change in await service.tables.kept_changes(table):
        if (erased := erasing.erased_change(change, player_id, table)) != change:
            draft.rewritten_changes.append(erased)
    await service.commit(draft, budget)
