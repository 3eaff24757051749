"""What a table and its results are found by in the store's lists."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import TypeVar

from google.protobuf.message import DecodeError

from cardwright.saving.versions import Unreadable
from cardwright_api.v1.result_pb2 import Result
from cardwright_service.stores import Described, IndexKeys, Lists, Stored, StoredResult, lists
from cardwright_service.tables.table import Table
from cardwright_service.tables.upgrading import table_in

T = TypeVar("T")
# From a position and a limit to the entries that come after it, each with its position.
Fetch = Callable[[str, int], Awaitable[list[tuple[str, T]]]]

LARGEST_PAGE = 500


def index_keys(table: Table, with_labels: bool) -> IndexKeys:
    """The labels' lists depend only on who sits where, so a move can leave them out."""
    ids = [seat.player_id for seat in table.seats]
    return IndexKeys(
        table.game.ruleset,
        open=table.by_invite and bool(table.open_seats()),
        players=set(filter(None, ids)),
        waiting_for={ids[seat] for seat in table.waiting_for() if ids[seat]},
        former_players=table.former_players,
        labels=label_keys(table.labels) if with_labels else (),
        created_at=table.created_at,
    )


def label_keys(labels: Mapping[str, str]) -> set[str]:
    return {f"{name}={value}" for name, value in labels.items()}


def labelled_result(data: bytes, table: Table) -> StoredResult:
    """A result takes its game's labels along, since it may outlast the game."""
    result = Result.FromString(data)
    result.labels.update(table.labels)
    return stored_result(result)


def stored_result(result: Result) -> StoredResult:
    players = {player.player_id for player in result.players} - {""}
    ended_at = result.end_time.ToMicroseconds() / 1e6
    data = result.SerializeToString()
    return StoredResult(result.number, ended_at, data, players, label_keys(result.labels))


async def describe(store: Lists, stored: Stored) -> Described:
    """How to list a game that was saved in an earlier format."""
    try:
        table = table_in(stored)
    except Unreadable:
        return Described(stored.game_id, stored.saved_at, IndexKeys())
    found = [table.last_result] if table.last_result else []  # format 1 stored no results
    if found and table.labels:
        earlier = partial(store.results, lists.results_with(game_id=table.id))
        found += [data async for _, data in every(earlier)]
    results = {}
    for data in found:
        with suppress(DecodeError):
            result = labelled_result(data, table)
            results[result.number] = result
    return Described(table.id, stored.saved_at, index_keys(table, True), [*results.values()])


async def every(fetch: Fetch[T]) -> AsyncIterator[tuple[str, T]]:
    position = lists.TOP
    while position:
        entries = await fetch(position, LARGEST_PAGE)
        for entry in entries:
            yield entry
        position = entries[-1][0] if len(entries) == LARGEST_PAGE else ""
