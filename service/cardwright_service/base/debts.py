"""A bound on the bytes that a worker holds for a peer which does not read them.

Large replies count against their caller's address, whatever its connections. Small ones never do,
so that nobody can stop the moves of others who share an address. They count against their gRPC
connection; at the other doors, a connection has room for only so many.
"""

import asyncio
from typing import Protocol
from weakref import WeakValueDictionary

from cardwright_service.base.limits import KIB, RECORD_BYTES
from cardwright_service.base.platform import Limit
from cardwright_service.base.refusals import Unavailable, overloaded

SMALL_BYTES = 12 * KIB
_MOST_BYTES = 8 * 1024 * KIB
_PAGE_BYTES = 3 * RECORD_BYTES // 2  # as JSON
_MOST_BYTES_WITH_PAGES = 4 * _PAGE_BYTES  # the rest is for replies that cannot wait
_MOST_WAITING = 256
_WAIT_SECONDS = 5  # in which the peer reads nothing


class Peer(Protocol):
    @property
    def address(self) -> str: ...

    @property
    def forwarded_for(self) -> str: ...


class _Account:
    def __init__(self) -> None:
        self.owed = self.waiting = 0
        self.paid = asyncio.Event()


class Debts:
    def __init__(self, rate_limit: Limit | None) -> None:
        self._rate_limit = rate_limit  # it knows the trusted proxies
        self._accounts: WeakValueDictionary[str, _Account] = WeakValueDictionary()

    def to(self, peer: Peer, connection: str = "") -> "Debt":
        return Debt(self, peer, connection)

    def of_address(self, peer: Peer) -> _Account:
        limit = self._rate_limit
        return self.of(limit.origin(peer.address, peer.forwarded_for) if limit else peer.address)

    def of(self, name: str) -> _Account:
        return self._accounts.get(name) or self._accounts.setdefault(name, _Account())


class Debt:
    """The bytes held for one reply, or one backlog. Whoever makes one must clear it."""

    __slots__ = ("_account", "_connection", "_debts", "_peer", "size")

    def __init__(self, debts: Debts, peer: Peer, connection: str) -> None:
        self._debts, self._peer, self._connection = debts, peer, connection
        self._account: _Account | None = None
        self.size = 0

    def another(self) -> "Debt":
        return Debt(self._debts, self._peer, self._connection)

    def owe(self, size: int) -> None:
        """In place of what it was. A peer that is owed nothing else may be owed any size."""
        before = self.size
        self.clear()
        if size > SMALL_BYTES or self._connection:
            account = self._account_for(size)
            if size > before and account.owed and account.owed + size > _MOST_BYTES:
                message = "Too many replies to you are unread. A change may have been made."
                raise Unavailable("REPLIES_UNREAD", message)
            account.owed += size
            self._account, self.size = account, size

    async def reserve_page(self) -> None:
        """Wait for room for a page from the store, which takes memory even as it is loaded."""
        account = self._account_for(_PAGE_BYTES)
        while account.owed + _PAGE_BYTES > _MOST_BYTES_WITH_PAGES:
            if account.waiting >= _MOST_WAITING:
                raise overloaded()
            account.waiting += 1
            account.paid.clear()
            try:
                async with asyncio.timeout(_WAIT_SECONDS):
                    await account.paid.wait()
            except TimeoutError:
                raise overloaded() from None
            finally:
                account.waiting -= 1
        self.owe(_PAGE_BYTES)

    def clear(self, *_: object) -> None:
        if account := self._account:
            account.owed -= self.size
            account.paid.set()
            self._account, self.size = None, 0

    def _account_for(self, size: int) -> _Account:
        debts = self._debts
        return debts.of_address(self._peer) if size > SMALL_BYTES else debts.of(self._connection)
