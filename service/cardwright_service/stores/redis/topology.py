"""Which server has each partition: the only one, the one that Sentinel names, or a cluster's shard.

redis-py finds them. We send the commands ourselves, because `WAIT` must follow a write on its
connection, and a write whose answer was lost must not be sent again.
"""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any
from urllib.parse import unquote, urlsplit

from redis import RedisError
from redis.asyncio import Connection, ConnectionPool, RedisCluster, Sentinel, SSLConnection
from redis.asyncio.cluster import ClusterNode
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry
from redis.asyncio.sentinel import SentinelConnectionPool
from redis.backoff import NoBackoff
from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot
from redis.exceptions import RedisClusterException

from cardwright_service.stores.base import UnusableStore
from cardwright_service.stores.redis.fitness import check_durable, check_whole
from cardwright_service.stores.redis.primary import Primary
from cardwright_service.stores.redis.sentinel import SentinelPrimary

Address = tuple[str, int]
Check = Callable[[Connection], Awaitable[None]]
Options = dict[str, Any]

FAILURES = (RedisError, RedisClusterException, OSError)

_PREFIX = b"cardwright:"
_PLAIN_FORMAT = _PREFIX + b"format"
_PARTITIONS = 24  # part of the format; 2, 3, 4, 6, 8 and 12 shards each get the same number
_RELOCATE_SECONDS = 0.05  # between two questions
_PORT, _SENTINEL_PORT = 6379, 26379
# For questions about where a primary is, which another server can answer.
_QUICKLY: Options = {
    "socket_timeout": 1,
    "socket_connect_timeout": 1,
    "protocol": 2,
    "retry": Retry(NoBackoff(), 0),
}


class Topology:
    """One partition, on one primary."""

    # What a script declares, by partition. The first is the prefix of all the partition's keys.
    keys: Sequence[Sequence[bytes]] = [[_PREFIX]]
    publish, subscribe, unsubscribe = "PUBLISH", "SUBSCRIBE", "UNSUBSCRIBE"

    def __init__(self, primary: Primary) -> None:
        self._primary = primary

    def primary(self, partition: int) -> Primary:
        return self._primary

    def most_on_one_primary(self) -> int:
        return 1

    async def connect(self) -> None: ...

    def relocate(self) -> asyncio.Task[None] | None:
        """Begin to find out where the partitions are now, if they can move."""
        return None

    async def close(self) -> None:
        await self._primary.close()


class ClusterTopology(Topology):
    publish, subscribe, unsubscribe = "SPUBLISH", "SSUBSCRIBE", "SUNSUBSCRIBE"

    def __init__(self, nodes: list[Address], options: Options, checks: list[Check]) -> None:
        # While a slot moves, its keys are on two servers, and a script would see only some. Both
        # refuse a script that declares two keys which do not exist, until the move is over.
        self.keys = [[prefix, prefix + b"-"] for prefix in partition_prefixes()]
        self._cluster = RedisCluster(
            startup_nodes=[ClusterNode(*node) for node in nodes],
            require_full_coverage=False,
            **options | _QUICKLY,
        )
        self._options = _pool_options(options, checks)
        self._primaries: dict[Address, Primary] = {}
        self._placed: dict[int, Primary] = {}
        self._relocating: asyncio.Task[None] | None = None
        self._checked = False

    def primary(self, partition: int) -> Primary:
        if partition not in self._placed:
            self._placed[partition] = self._primary_for(self.keys[partition][0])
        return self._placed[partition]

    def most_on_one_primary(self) -> int:
        with suppress(*FAILURES):
            return max(Counter(map(self.primary, range(_PARTITIONS))).values())
        return _PARTITIONS

    async def connect(self) -> None:
        if self._checked:
            return
        try:
            await self._cluster.nodes_manager.initialize()
        except RedisClusterException as error:
            if "Cluster mode is not enabled" in str(error):
                raise UnusableStore("This Redis is not a cluster. Use --store redis://…") from None
            raise
        self._placed.clear()
        with suppress(*FAILURES):  # that key's shard may be down
            found = self._primary_for(_PLAIN_FORMAT).read(("EXISTS", _PLAIN_FORMAT))
            if await asyncio.wait_for(found, _QUICKLY["socket_timeout"]) == 1:
                raise UnusableStore(
                    "This cluster holds games that were stored through redis://, which "
                    "redis+cluster:// would not find. Keep to redis://, or use an empty cluster."
                )
        self._checked = True

    def relocate(self) -> asyncio.Task[None]:
        if self._relocating is None or self._relocating.done():
            self._relocating = asyncio.create_task(self._relocate())
        return self._relocating

    async def close(self) -> None:
        if self._relocating:
            self._relocating.cancel()
        for primary in self._primaries.values():
            await primary.close()
        for nodes in ("nodes_cache", "startup_nodes"):
            await self._cluster.nodes_manager.aclose(nodes)

    async def _relocate(self) -> None:
        with suppress(*FAILURES):
            await self._cluster.nodes_manager.initialize()
        self._placed.clear()
        await asyncio.sleep(_RELOCATE_SECONDS)

    def _primary_for(self, key: bytes) -> Primary:
        node: Any = self._cluster.get_node_from_key(key.decode())
        if (address := (node.host, node.port)) not in self._primaries:
            pool = ConnectionPool(host=node.host, port=node.port, **self._options)
            self._primaries[address] = Primary(pool)
        return self._primaries[address]


def partition_prefixes() -> list[bytes]:
    """Each has a hash tag whose slot is near the middle of its own share of the slots."""
    share = REDIS_CLUSTER_HASH_SLOTS / _PARTITIONS

    def tag(partition: int) -> bytes:
        tags = (b"%d.%d" % (partition, attempt) for attempt in count())
        return next(tag for tag in tags if abs(key_slot(tag) / share - partition - 0.5) < 0.25)

    return [b"%s{%s}:" % (_PREFIX, tag(partition)) for partition in range(_PARTITIONS)]


def topology_of(url: str, allow_lossy: bool) -> Topology:
    """Raises `ValueError` for a URL that makes no sense."""
    scheme, _, rest = url.partition("://")
    scheme, _, kind = scheme.partition("+")
    # `urlsplit` would refuse several IPv6 addresses, so the hosts come out first.
    authority = rest.partition("/")[0].partition("?")[0]
    login, at, hosts = authority.rpartition("@")
    tail = urlsplit(rest.removeprefix(authority))
    name, _, database = tail.path[1:].partition("/") if kind == "sentinel" else ("", "", tail.path)
    number = int(database.strip("/") or 0)  # redis-py would take any other text for 0
    options: Options = dict(parse_url(f"{scheme}://{login}{at}/{number}?{tail.query}"))
    options["ssl"] = bool(options.pop("connection_class", None))
    addresses = [
        (each.hostname or "localhost", each.port or (_SENTINEL_PORT if name else _PORT))
        for each in (urlsplit(f"//{host}") for host in hosts.split(","))
    ]
    checks: list[Check] = [] if allow_lossy else [check_durable]
    try:
        if kind == "cluster" and not options.pop("db", 0):
            return ClusterTopology(addresses, options, checks)
        if kind == "sentinel" and name:
            return Topology(
                SentinelPrimary(_sentinel_pool(addresses, unquote(name), options, checks))
            )
        if not kind:
            [(options["host"], options["port"])] = addresses
            whole = partial(check_whole, partition_prefixes()[0] + b"format")
            own = _pool_options(options, [whole, *checks])
            return Topology(Primary(ConnectionPool(**own)))
    except (TypeError, RedisError, RedisClusterException):
        raise ValueError("an option that Redis does not have") from None
    raise ValueError("not a kind of Redis")


def _sentinel_pool(
    sentinels: list[Address], name: str, options: Options, checks: list[Check]
) -> SentinelConnectionPool:
    login = {key: options.pop(f"sentinel_{key}", None) for key in ("username", "password")}
    tls = {key: value for key, value in options.items() if key.startswith("ssl")}
    group = Sentinel(sentinels, sentinel_kwargs=login | tls | _QUICKLY)
    return SentinelConnectionPool(name, group, **_connection(options, checks))  # type: ignore[no-untyped-call]


def _pool_options(options: Options, checks: list[Check]) -> Options:
    options = _connection(options, checks)
    options["connection_class"] = SSLConnection if options.pop("ssl") else Connection
    return options


def _connection(options: Options, checks: list[Check]) -> Options:
    async def on_connect(connection: Connection) -> None:
        try:
            await connection.on_connect()
            for check in checks:
                await check(connection)
        except BaseException:
            await connection.disconnect(nowait=True)
            raise

    defaults = {"socket_connect_timeout": 2, "socket_keepalive": True}
    fixed = {"retry": Retry(NoBackoff(), 0), "protocol": 2, "socket_timeout": None}
    return defaults | options | fixed | {"redis_connect_func": on_connect}
