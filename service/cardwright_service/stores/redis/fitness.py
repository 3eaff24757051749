"""Whether a Redis server may be served from. Each new connection asks."""

import re

from redis.asyncio import Connection
from redis.exceptions import MovedError

from cardwright_service.stores.base import UnusableStore
from cardwright_service.stores.redis.primary import exchange

# The values of each setting that lose no game. The first is the one to advise. A `volatile` policy
# evicts only keys that expire, and no game's key does.
_DURABLE = {
    "appendonly": ["yes"],
    "appendfsync": ["always"],
    "no-appendfsync-on-rewrite": ["no"],
    "maxmemory-policy": [
        "noeviction",
        *(f"volatile-{by}" for by in ("lru", "lfu", "random", "ttl")),
    ],
}


async def check_durable(connection: Connection) -> None:
    settings = [("CONFIG", "GET", name) for name in _DURABLE]
    *replies, role = await exchange(connection, [*settings, ("ROLE",)])
    problems = [] if isinstance(role, list) else ["the command `ROLE`, to find its replicas"]
    for (name, durable), reply in zip(_DURABLE.items(), replies, strict=True):
        value = reply[1].decode() if isinstance(reply, list) and reply else "hidden"
        if value not in durable:
            problems.append(f"`{name} {durable[0]}` (it is {value})")
    if problems:
        raise UnusableStore(
            f"Redis at {connection.host}:{connection.port} could lose games. "
            f"It needs {', '.join(problems)}. To accept the risk, or if your provider hides "
            "these settings, use --allow-lossy-store."
        )


async def check_whole(partition_key: bytes, connection: Connection) -> None:
    """That it is not one shard of several, nor a cluster of one that holds partitions."""
    info, found = await exchange(connection, [("CLUSTER", "INFO"), ("EXISTS", partition_key)])
    shards = isinstance(info, bytes) and re.search(rb"cluster_size:(\d+)", info)
    if isinstance(found, MovedError) or (shards and int(shards[1]) > 1):
        problem = "is part of a cluster of several shards"
    elif found == 1:
        problem = "holds a cluster's games, which redis:// would not find"
    else:
        return
    raise UnusableStore(
        f"This Redis {problem}. Use --store redis+cluster://HOST:PORT, or rediss+cluster://."
    )
