"""Redis servers that work together: a primary with replicas, a Sentinel group and a cluster."""

import base64
import shutil
import time
from collections import defaultdict
from contextlib import ExitStack, suppress

import redis
from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot

from cardwright_service.stores.redis.topology import partition_prefixes
from tests.support.stores import DURABLE, Redis, StoreServer, eventually, free_port, missing

REPLICATING = f"{DURABLE} --repl-diskless-sync-delay 0 --repl-ping-replica-period 1"
FAILS_AFTER_MILLISECONDS = 2000


def is_primary(server):
    return server.process.poll() is None and server.do("ROLE")[0] == b"master"


def replicas_of(server):
    """The ports of those that are connected and in step."""
    return [int(port) for _, port, _ in server.do("ROLE")[2]]


def replica_of(primary):
    """To be entered. It is not yet in step."""
    return Redis(f"{REPLICATING} --replicaof 127.0.0.1 {primary.port}")


class Sentinel(Redis):
    def __init__(self, primary_port, options=""):
        super().__init__(options)
        self._program = shutil.which("redis-sentinel") or missing("redis-sentinel")
        (self.folder / "sentinel.conf").write_text(f"""
            bind 127.0.0.1
            port {self.port}
            sentinel monitor games 127.0.0.1 {primary_port} 2
            sentinel down-after-milliseconds games {FAILS_AFTER_MILLISECONDS}
            sentinel failover-timeout games 5000""")

    def command(self):
        return [self._program, self.folder / "sentinel.conf", *self.options.split()]

    def ping(self):
        self.do("PING")

    def state(self):
        fields = [each.decode() for each in self.do("SENTINEL", "MASTER", "games")]
        return dict(zip(fields[::2], fields[1::2], strict=True))


class SentinelGroup(ExitStack):
    """A primary, two replicas and three sentinels. Its URL leaves out the first so many."""

    def __init__(self, unlisted=0):
        super().__init__()
        self._unlisted = unlisted

    def __enter__(self):
        with ExitStack() as stack:
            first = stack.enter_context(Redis(REPLICATING))
            self.servers = [first, *(stack.enter_context(replica_of(first)) for _ in range(2))]
            eventually(lambda: len(replicas_of(first)) == 2)
            self.sentinels = [stack.enter_context(Sentinel(first.port)) for _ in range(3)]
            eventually(self.is_settled)
            self.push(stack.pop_all())
        hosts = ",".join(f"127.0.0.1:{each.port}" for each in self.sentinels[self._unlisted :])
        self.url = f"redis+sentinel://{hosts}/games"
        return self

    def is_settled(self):
        states = [sentinel.state() for sentinel in self.sentinels]
        wanted = {"flags": "master", "num-other-sentinels": "2", "port": states[0]["port"]}
        return all(wanted.items() <= state.items() for state in states)

    def primary(self):
        port = int(self.sentinels[0].state()["port"])
        return next(server for server in self.servers if server.port == port)

    def begin_failover(self):
        with suppress(redis.ResponseError):  # it has yet to hear from the replicas
            return self.sentinels[0].do("SENTINEL", "FAILOVER", "games")

    def restart_as_replica(self, server):
        primary = self.primary()
        server.options = f"{REPLICATING} --replicaof 127.0.0.1 {primary.port}"
        server.start()
        eventually(lambda: len(replicas_of(primary)) == 2, seconds=60)


class Cluster(ExitStack):
    """Three shards, each with so many replicas."""

    def __init__(self, replicas=0, shards=3, options=REPLICATING):
        super().__init__()
        self._replicas, self._shards, self._options = replicas, shards, options

    def __enter__(self):
        with ExitStack() as stack:
            buses = [free_port() for _ in range(self._shards * (1 + self._replicas))]
            options = (
                f"{self._options} --cluster-enabled yes --cluster-require-full-coverage no "
                f"--cluster-node-timeout {FAILS_AFTER_MILLISECONDS} --cluster-port"
            )
            self.servers = [stack.enter_context(Redis(f"{options} {bus}")) for bus in buses]
            self._form(buses)
            self.push(stack.pop_all())
        hosts = ",".join(f"127.0.0.1:{each.port}" for each in self.servers[: self._shards])
        self.url = f"redis+cluster://{hosts}"
        return self

    def _form(self, buses):
        servers, shards = self.servers, self._shards
        for number, server in enumerate(servers):
            server.id = server.do("CLUSTER", "MYID")
            server.do("CLUSTER", "SET-CONFIG-EPOCH", number + 1)
            if number < shards:
                first, end = (REDIS_CLUSTER_HASH_SLOTS * n // shards for n in (number, number + 1))
                server.do("CLUSTER", "ADDSLOTSRANGE", first, end - 1)
            for other, bus in zip(servers[:number], buses, strict=False):
                server.do("CLUSTER", "MEET", "127.0.0.1", other.port, bus)
        eventually(self.is_settled)
        for number, replica in enumerate(servers[shards:]):
            replica.do("CLUSTER", "REPLICATE", servers[number % shards].id)
        eventually(lambda: all(len(replicas_of(s)) == self._replicas for s in servers[:shards]))
        eventually(self.is_settled)

    def is_settled(self):
        def settled(server):
            nodes = server.do("CLUSTER", "NODES")
            known = all(each.id in nodes for each in self.servers) and b"fail" not in nodes
            return known and b"cluster_state:ok" in server.do("CLUSTER", "INFO")

        return all(map(settled, self.servers))

    def primaries(self):
        return list(filter(is_primary, self.servers))

    def owner(self, slot):
        for server in self.primaries():
            for first, last, (_, port, *_), *_ in server.do("CLUSTER", "SLOTS"):
                if first <= slot <= last and port == server.port:
                    return server
        raise LookupError(slot)

    def move(self, slot, target, pause=0):
        """As `redis-cli --cluster reshard` does, with a pause after each few keys."""
        source = self.owner(slot)
        target.do("CLUSTER", "SETSLOT", slot, "IMPORTING", source.id)
        source.do("CLUSTER", "SETSLOT", slot, "MIGRATING", target.id)
        while keys := source.do("CLUSTER", "GETKEYSINSLOT", slot, 10):
            source.do("MIGRATE", "127.0.0.1", target.port, "", 0, 5000, "KEYS", *keys)
            time.sleep(pause)
        for server in dict.fromkeys([target, source, *self.primaries()]):
            server.do("CLUSTER", "SETSLOT", slot, "NODE", target.id)


def slot_of(game_id):
    prefixes = partition_prefixes()
    return key_slot(prefixes[int(game_id, 16) % len(prefixes)])


class ClusterStore(StoreServer):
    """A cluster has one database, so `new_url` empties the cluster that it gave out last."""

    name = "cluster"

    def __init__(self):
        super().__init__()
        self._stack, self._clusters, self._scratch = ExitStack(), {}, None

    def lasting_url(self):
        cluster = self._stack.enter_context(Cluster())
        self._clusters[cluster.url] = cluster
        return cluster.url

    def new_url(self):
        self._scratch = self._scratch or self.lasting_url()
        for server in self._clusters[self._scratch].servers:
            server.do("FLUSHALL")
        return self._scratch

    def servers(self):
        return [server for cluster in self._clusters.values() for server in cluster.servers]

    def interrupt(self):
        for server in self.servers():
            server.stop()

    def start(self):
        for server in self.servers():
            server.start()
        for cluster in self._clusters.values():
            eventually(cluster.is_settled)

    def stop(self):
        self._stack.close()

    def set_format(self, url, version):
        prefix = partition_prefixes()[-1]
        self._clusters[url].owner(key_slot(prefix)).do("SET", prefix + b"format", version)

    def dump(self, url):
        shards = self._clusters[url].servers
        return [row for each in shards for row in each.dump(f"redis://127.0.0.1:{each.port}")]

    def restore(self, url, contents):
        """A partition at a time, as only its keys can change together."""
        by_slot = defaultdict(list)
        for name, key, *values in contents:
            by_slot[key_slot(key.encode())].append([name, key, *map(base64.b64decode, values)])
        for slot in map(key_slot, partition_prefixes()):
            server = self._clusters[url].owner(slot)
            with redis.Redis("127.0.0.1", server.port) as client, client.pipeline() as together:
                for key in server.do("CLUSTER", "GETKEYSINSLOT", slot, 10**6):
                    together.delete(key)
                for command in by_slot[slot]:
                    together.execute_command(*command)
                together.execute()

    def plant(self, url, states, deadline=None, version=1):
        prefixes = [prefix.decode() for prefix in partition_prefixes()]
        by_prefix = defaultdict(dict)
        for game, state in states.items():
            by_prefix[prefixes[int(game, 16) % len(prefixes)]][game] = state
        for prefix, share in by_prefix.items():
            server = self._clusters[url].owner(key_slot(prefix.encode()))
            server.plant(f"redis://127.0.0.1:{server.port}", share, deadline, version, prefix)


def requests_to(servers, seconds):
    """The commands that clients send each server in that time. Replicas' and scripts' are not."""
    with ExitStack() as stack:
        clients = [stack.enter_context(redis.Redis("127.0.0.1", each.port)) for each in servers]
        monitors = [stack.enter_context(client.monitor()) for client in clients]
        time.sleep(seconds)
        for server in servers:
            server.do("ECHO", "enough")
        return [list(_requests(monitor)) for monitor in monitors]


def _requests(monitor):
    while b"enough" not in (line := monitor.connection.read_response()):
        source, command = line.split(b"] ", 1)
        if not source.endswith(b"lua") and not command.startswith((b'"REPLCONF', b'"CLIENT')):
            yield command[:80]
