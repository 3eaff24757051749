"""Where stored games live."""

from cardwright_service.stores.base import (
    DELETED,
    PRESENCE,
    Announcement,
    Commit,
    Described,
    Notice,
    Priority,
    Revision,
    Stored,
    StoredResult,
)
from cardwright_service.stores.guard import GuardedStore
from cardwright_service.stores.lists import IndexKeys
from cardwright_service.stores.store import Lists, Store

__all__ = [
    "DELETED",
    "PRESENCE",
    "Announcement",
    "Commit",
    "Described",
    "GuardedStore",
    "IndexKeys",
    "Lists",
    "Notice",
    "Priority",
    "Revision",
    "Store",
    "Stored",
    "StoredResult",
]
