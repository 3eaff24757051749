"""The results in the store. One that names a player id outlasts its game's expiry."""

from collections.abc import AsyncIterator
from functools import partial

from google.protobuf.message import DecodeError

from cardwright_api.v1.result_pb2 import Result
from cardwright_service.stores import GuardedStore, StoredResult, lists
from cardwright_service.tables import listings
from cardwright_service.tables.erasing import erased_result
from cardwright_service.tables.keys import is_game_id


class StoredResults:
    def __init__(self, store: GuardedStore) -> None:
        self._store = store

    async def exist(self, game_id: str) -> bool:
        query = lists.results_with(game_id=game_id)
        return bool(is_game_id(game_id) and await self._store.results(query, lists.TOP, 1))

    async def delete(self, game_id: str) -> None:
        """Those that have outlasted their game. If the game exists, nothing is deleted."""
        await self._store.delete_results(game_id, ())

    async def lasting(self, game_id: str) -> list[int]:
        """The numbers of the game's results that name a player id."""
        found = self._every(lists.results_with(game_id=game_id))
        return [lists.read_position(at)[2] async for at, data in found if _may_name_anyone(data)]

    async def erase(self, player_id: str) -> set[str]:
        """Take a player out of every result. Returns the games of any that cannot be read."""
        unreadable, raced = set[str](), True
        while raced:  # with the erasure of another player of the same game
            raced = False
            async for position, data in self._every(lists.results_with(player_id)):
                _, game_id, number = lists.read_position(position)
                result = _erased(data, player_id)
                if result is None or result.number != number:
                    unreadable.add(game_id)
                elif not await self._store.replace_result(game_id, data, result):
                    raced = True
                elif not result.players and not await self._store.read(game_id):
                    await self._store.delete_results(game_id, await self.lasting(game_id))
        return unreadable

    def _every(self, query: lists.Query) -> AsyncIterator[tuple[str, bytes]]:
        return listings.every(partial(self._store.results, query))


def _erased(data: bytes, player_id: str) -> StoredResult | None:
    try:
        return listings.stored_result(erased_result(data, player_id))
    except DecodeError:
        return None


def _may_name_anyone(data: bytes) -> bool:
    try:
        return any(player.player_id for player in Result.FromString(data).players)
    except DecodeError:
        return True
