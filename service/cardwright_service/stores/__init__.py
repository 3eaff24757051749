"""Where stored games live."""

from pathlib import Path

from cardwright_service.server.settings import CannotServe, Settings
from cardwright_service.stores.base import (
    DELETED,
    PRESENCE,
    Announcement,
    Commit,
    Described,
    Notice,
    Revision,
    Store,
    Stored,
    StoredResult,
)
from cardwright_service.stores.guard import GuardedStore
from cardwright_service.stores.lists import Listing
from cardwright_service.stores.sqlite.store import SqliteStore

__all__ = [
    "DELETED",
    "PRESENCE",
    "Announcement",
    "Commit",
    "Described",
    "GuardedStore",
    "Listing",
    "Notice",
    "Revision",
    "Store",
    "Stored",
    "StoredResult",
    "store_for",
]


def store_for(settings: Settings) -> Store:
    """The store that the settings name. It connects when it is first used."""
    url = settings.store
    scheme, _, rest = url.partition("://")
    if not url:
        return SqliteStore(settings.data_dir / "games.sqlite3")
    if scheme == "sqlite" and rest.startswith("/"):
        return SqliteStore(Path(rest[1:]))
    try:
        if scheme in ("redis", "rediss", "valkey", "valkeys"):
            from cardwright_service.stores.redis.store import RedisStore

            return RedisStore(f"{scheme.replace('valkey', 'redis')}://{rest}")
        if scheme in ("postgresql", "postgres"):
            from cardwright_service.stores.postgres.store import PostgresStore

            return PostgresStore(url)
    except ImportError:
        extra = "postgres" if scheme.startswith("postgres") else "redis"
        raise CannotServe(f"This store needs the extra cardwright[{extra}].") from None
    except ValueError:
        pass
    # The URL is not quoted, because it may hold a password.
    raise CannotServe("--store must be a URL: redis://…, postgresql://… or sqlite:///PATH.")
