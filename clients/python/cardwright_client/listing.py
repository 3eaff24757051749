"""The admin's lists, a page at a time."""

from collections.abc import AsyncIterator, Iterator
from datetime import datetime
from typing import Any, Generic, TypedDict, TypeVar

from cardwright_client.connection import Connection
from cardwright_client.forms import finish
from cardwright_client.transport import reply_type_of

ItemT = TypeVar("ItemT")


class Page(TypedDict, total=False):
    page_size: int
    page_token: str  # the `next_page_token` of the page before


class GameFilter(Page, total=False):
    player_id: str
    waiting_for: str  # a player id
    open: bool
    ruleset: str
    label: str  # "name=value"


class ResultFilter(Page, total=False):
    player_id: str
    game_id: str
    label: str
    since: datetime


class Listing(Generic[ItemT]):
    """Every item of a list, for `for` or `async for`. A page is fetched when it is needed."""

    def __init__(self, connection: Connection, request: Any, items: str) -> None:
        self._connection = connection
        self._request = request
        self._items = items

    def __iter__(self) -> Iterator[ItemT]:
        request = self._request
        while request is not None:
            items, request = finish(self._page(request))
            yield from items

    async def __aiter__(self) -> AsyncIterator[ItemT]:
        request = self._request
        while request is not None:
            items, request = await self._page(request)
            for item in items:
                yield item

    async def _page(self, request: Any) -> tuple[list[ItemT], Any]:
        """A page's items, and the request for the next page if there is one."""
        page = await self._connection.call(request, reply_type_of(request))
        following = type(request)()
        following.CopyFrom(request)
        following.page_token = page.next_page_token
        return getattr(page, self._items), following if page.next_page_token else None
