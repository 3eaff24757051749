"""From a --store URL to its store."""

from pathlib import Path

from cardwright_service.base.settings import CannotServe, Settings
from cardwright_service.stores.sqlite.store import SqliteStore
from cardwright_service.stores.store import Store


def store_for(settings: Settings) -> Store:
    """The store that the settings name. It connects when it is first used."""
    url = settings.store
    scheme, _, rest = url.partition("://")
    if not url:
        return SqliteStore(settings.data_dir / "games.sqlite3")
    if scheme == "sqlite" and rest.startswith("/"):
        return SqliteStore(Path(rest[1:]))
    try:
        if scheme.partition("+")[0] in ("redis", "rediss", "valkey", "valkeys"):
            from cardwright_service.stores.redis.store import RedisStore

            return RedisStore(
                f"{scheme.replace('valkey', 'redis')}://{rest}", settings.allow_lossy_store
            )
        if url.startswith(("postgresql://", "postgres://")):
            from cardwright_service.stores.postgres.store import PostgresStore

            return PostgresStore(url, settings.allow_lossy_store)
    except ImportError:
        extra = "postgres" if scheme.startswith("postgres") else "redis"
        raise CannotServe(f"This store needs the extra cardwright[{extra}].") from None
    except ValueError:
        pass
    # The URL is not quoted, because it may hold a password.
    raise CannotServe(
        "--store must be a URL: redis://…, redis+cluster://HOST:PORT,…, "
        "redis+sentinel://HOST:PORT,…/NAME, postgresql://… or sqlite:///PATH. "
        "In a password, write @ as %40, / as %2F and ? as %3F."
    )
