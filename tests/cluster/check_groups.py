"""What is particular to a Redis cluster, and to a primary that Sentinel names."""

import re
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial

import pytest

from tests.stored.test_lists import forfeited
from tests.support.admin import ADMIN, ADMIN_ENV, listed
from tests.support.certificates import loopback_certificate
from tests.support.doors import Grpc, Rest, refusal
from tests.support.hosting import Hosted
from tests.support.players import Seated, wins
from tests.support.receiver import Receiver
from tests.support.redis_groups import (
    Cluster,
    Sentinel,
    SentinelGroup,
    replica_of,
    replicas_of,
    requests_to,
    slot_of,
)
from tests.support.servers import Server
from tests.support.stores import DURABLE, Redis, eventually, free_port, once_back

DOWN = "UNAVAILABLE STORE_UNAVAILABLE"


@pytest.fixture(scope="module")
def cluster():
    with Cluster() as running:
        yield running


@pytest.fixture(scope="module")
def receiver():
    with Receiver() as listening:
        yield listening


@pytest.fixture(scope="module")
def doors(cluster, receiver, tmp_path_factory):
    flags = ["--store", cluster.url, "--rate-limit", 10**5, *receiver.flags]
    with (
        Server(tmp_path_factory.mktemp("a"), *flags, env=ADMIN_ENV | receiver.env) as first,
        Server(tmp_path_factory.mktemp("b"), "--store", cluster.url, env=ADMIN_ENV) as second,
        Grpc(first) as door,
        Rest(second) as other,
    ):
        yield door, other


def table_on(shards, cluster, make):
    while cluster.owner(slot_of((table := make()).id)) not in shards:
        table.call("DeleteGame")
    return table


def test_idle_workers_send_each_primary_at_most_two_requests_a_second(cluster, doors):
    time.sleep(1)
    for requests in requests_to(cluster.servers, seconds=21):
        assert 0 < len(requests) <= len(doors) * 2 * 21


def test_a_url_of_the_wrong_kind_does_not_start_and_says_which_to_use(cluster, tmp_path):
    with pytest.raises(RuntimeError, match=r"several shards.*redis\+cluster://"):
        Server(tmp_path, "--store", f"redis://127.0.0.1:{cluster.servers[1].port}").start()
    with Redis() as single, pytest.raises(RuntimeError, match=r"not a cluster.*redis://"):
        Server(tmp_path, "--store", f"redis+cluster://127.0.0.1:{single.port}").start()


def test_a_cluster_of_one_shard_keeps_to_the_url_that_stored_its_games(tmp_path):
    with Cluster(shards=1) as small:
        plain = small.url.replace("+cluster", "")
        for used, other in ((plain, small.url), (small.url, plain)):
            small.servers[0].do("FLUSHALL")
            with Server(tmp_path, "--store", used) as server, Grpc(server) as door:
                assert Hosted(door, stored=True).call("Deal")["version"] == 2
            with pytest.raises(RuntimeError, match="would not find"):
                Server(tmp_path, "--store", other).start()


def test_one_shard_that_is_not_durable_stops_the_start(cluster, tmp_path):
    cluster.servers[2].do("CONFIG", "SET", "appendfsync", "everysec")
    try:
        with pytest.raises(RuntimeError, match=f"{cluster.servers[2].port}.*appendfsync always"):
            Server(tmp_path, "--store", cluster.url).start()
    finally:
        cluster.servers[2].do("CONFIG", "SET", "appendfsync", "always")


@contextmanager
def killed(server):
    server.kill()
    yield
    server.start()


@pytest.mark.parametrize("stopped", [killed, Redis.frozen])
def test_while_one_shard_is_down_the_others_games_go_on(cluster, doors, receiver, stopped):
    (door, other), (first, *rest) = doors, cluster.servers
    stuck = table_on([first], cluster, lambda: once_back(Hosted, door, stored=True))
    timed = table_on(rest, cluster, lambda: Hosted(door, stored=True, turnSeconds=1))
    won = table_on(rest, cluster, lambda: Seated(door, "PP", "makao"))
    with stopped(first):  # which has the leaderboard too
        assert stuck.refusal("Deal") == DOWN
        assert refusal(listed, door, "ListGames") == DOWN
        with timed.watch(timed.spectator, other) as stream:
            timed.call("Deal")
            assert stream.until(3)[-1]["view"]["phase"] == "PHASE_PLAYING"
        assert receiver.first(forfeited(won).id, "game.over")
        assert once_back(Hosted, door, stored=True).call("Deal")["version"] == 2
    eventually(cluster.is_settled)
    assert once_back(wins, other)[won.ids[0]] == 1
    assert once_back(stuck.view)
    timed.call("DeleteGame")


def test_calls_and_watches_that_wait_on_a_hung_shard_leave_room_for_the_others(
    cluster, doors, tmp_path
):
    first, *rest = cluster.servers
    flags = ["--store", cluster.url, "--max-calls", 40, "--rate-limit", 10**5]
    with Server(tmp_path, *flags) as server, Grpc(server) as door, ExitStack() as stack:
        make = partial(once_back, Hosted, door, stored=True)
        stuck = [table_on([first], cluster, make) for _ in range(60)]
        for table in (*stuck, going := table_on(rest, cluster, make)):
            stream = stack.enter_context(table.watch(table.spectator))
            next(stream)
        done = threading.Event()

        def insist():
            while not done.wait(0.2):
                stuck[0].refusal("GetView")

        with first.frozen(), ThreadPoolExecutor(51) as callers:
            for _ in range(50):
                callers.submit(insist)
            try:
                time.sleep(6)  # for the first calls to time out, and for a poll
                for version in range(2, 6):
                    going.touch(door=doors[1])
                    assert callers.submit(next, stream).result(timeout=4)["version"] == version
                    assert going.call("GetView")["version"] == version
            finally:
                done.set()
    eventually(cluster.is_settled)


def test_the_leaderboard_adds_up_every_shards_wins_once(doors):
    def win(number):
        table = Seated(doors[number % 2], "PP", "makao")
        table.touch(playerId=f"champion {number % 3}")
        forfeited(table)
        return wins(doors[number % 2])

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(win, range(20)))
    expected = Counter(f"champion {number % 3}" for number in range(20))
    assert expected.items() <= wins(doors[0]).items()
    doors[0].call("ErasePlayer", headers=ADMIN, playerId="champion 0")
    assert "champion 0" not in wins(doors[1])


def test_a_half_moved_slot_takes_no_change_and_its_watchers_follow_it(cluster, doors):
    table = Hosted(doors[0], stored=True)
    slot = slot_of(table.id)
    source = cluster.owner(slot)
    target = next(server for server in cluster.servers if server is not source)
    with table.watch(table.spectator, doors[1]) as stream:
        next(stream)
        target.do("CLUSTER", "SETSLOT", slot, "IMPORTING", source.id)
        source.do("CLUSTER", "SETSLOT", slot, "MIGRATING", target.id)
        keys = source.do("CLUSTER", "GETKEYSINSLOT", slot, 1000)
        others = [key for key in keys if b":game:" not in key]
        source.do("MIGRATE", "127.0.0.1", target.port, "", 0, 5000, "KEYS", *others)
        assert table.refusal("Deal") == DOWN
        cluster.move(slot, target)
        assert once_back(table.call, "Deal")["version"] == next(stream)["version"] == 2
        eventually(lambda: table.id.encode() in b" ".join(target.do("PUBSUB", "SHARDCHANNELS")))
    games = [game["gameId"] for game in listed(doors[1], "ListGames")]
    assert games.count(table.id) == 1


@pytest.mark.parametrize(
    ("unlisted", "grows"),
    [(0, False), (1, False), (1, True)],
    ids=["listed", "by-an-unlisted-sentinel", "just-after-a-replica-joins"],
)
def test_a_failover_by_command_loses_no_change_that_was_answered(tmp_path, unlisted, grows):
    with (
        SentinelGroup(unlisted) as group,
        Server(tmp_path, "--store", group.url) as server,
        Grpc(server) as door,
    ):
        table, old = Hosted(door, stored=True), group.primary()
        if grows:  # early in the ten seconds for which the sentinels will not know of it
            eventually(lambda: all(int(s.state()["info-refresh"]) < 4000 for s in group.sentinels))
            group.enter_context(replica_of(old))
            eventually(lambda: len(replicas_of(old)) == 3)
        version, afterwards = table.touch()["version"], 0
        eventually(group.begin_failover)
        while afterwards < 50:
            version += 1
            assert once_back(table.touch, requestId=str(version))["version"] == version
            afterwards += group.primary() is not old
        assert (
            group.primary().do("HGET", f"cardwright:game:{table.id}", "version") == b"%d" % version
        )


@pytest.mark.parametrize("unlisted", [0, 1], ids=["listed", "by-an-unlisted-sentinel"])
def test_no_change_is_answered_that_the_replica_being_promoted_lacks(tmp_path, unlisted):
    def priorities():
        replicas = group.sentinels[0].do("SENTINEL", "REPLICAS", "games")
        return [fields[fields.index(b"slave-priority") + 1] for fields in replicas]

    with (
        SentinelGroup(unlisted) as group,
        Server(tmp_path, "--store", group.url) as server,
        Grpc(server) as door,
    ):
        table, (_, chosen, other) = Hosted(door, stored=True), group.servers
        other.do("CONFIG", "SET", "replica-priority", 0)
        group.sentinels[0].do("SENTINEL", "SET", "games", "down-after-milliseconds", 30_000)
        eventually(lambda: b"0" in priorities())
        with chosen.frozen():
            eventually(group.begin_failover)
            assert refusal(table.touch, requestId="r") == "UNAVAILABLE STORE_UNAVAILABLE"
        assert once_back(table.touch, requestId="r")["version"] == 2


def test_once_a_replica_has_left_no_change_is_answered_until_a_sentinel_is_back(tmp_path):
    with (
        SentinelGroup() as group,
        Server(tmp_path, "--store", group.url) as server,
        Grpc(server) as door,
    ):
        table = Hosted(door, stored=True)
        for sentinel in group.sentinels:
            sentinel.stop()
        assert table.touch()["version"] == 2
        group.servers[2].stop()
        assert refusal(table.touch, requestId="r") == DOWN
        group.sentinels[0].start()
        assert once_back(table.touch, requestId="r")["version"] == 3
        group.sentinels[0].stop()
        assert refusal(table.touch, requestId="s") == DOWN  # it could be promoted yet


def test_changes_wait_for_an_unlisted_sentinels_news_each_time_that_a_replica_leaves(tmp_path):
    with (
        SentinelGroup(1) as group,
        Server(tmp_path, "--store", group.url) as server,
        Grpc(server) as door,
    ):
        table, (primary, _, replica) = Hosted(door, stored=True), group.servers
        for version in (2, 3):
            replica.do("REPLICAOF", "NO", "ONE")
            eventually(lambda: len(replicas_of(primary)) == 1)
            assert refusal(table.touch, requestId=str(version)) == DOWN
            replica.do("REPLICAOF", "127.0.0.1", primary.port)
            eventually(lambda: len(replicas_of(primary)) == 2)
            time.sleep(5)  # for it to catch up, and for the wait to end
            assert once_back(table.touch, requestId=str(version))["version"] == version


def test_changes_wait_for_an_unlisted_sentinels_news_each_time_that_a_replica_hangs(tmp_path):
    with (
        SentinelGroup(1) as group,
        Server(tmp_path, "--store", group.url) as server,
        Grpc(server) as door,
    ):
        table, (_, first, second) = Hosted(door, stored=True), group.servers
        # As many lag each time, so it is not enough to count them.
        for version, replica in enumerate([first, second, first], start=2):
            with replica.frozen():
                assert refusal(table.touch, requestId=str(version)) == DOWN
                assert once_back(table.touch, requestId=str(version))["version"] == version


def test_a_sentinel_that_hangs_with_a_replica_is_not_asked_about_each_change(tmp_path):
    def connections():
        """A question that times out ends its connection, so the next one makes another."""
        return int(re.search(rb"connections_received:(\d+)", sentinel.do("INFO", "stats"))[1])

    with (
        SentinelGroup() as group,
        Server(tmp_path, "--store", group.url) as server,
        Grpc(server) as door,
    ):
        table, sentinel = Hosted(door, stored=True), group.sentinels[2]
        before = connections()
        with group.servers[2].frozen(), sentinel.frozen():
            for version in range(2, 22):
                assert once_back(table.touch, requestId=str(version))["version"] == version
        assert connections() - before < 15


@pytest.mark.parametrize("kind", ["cluster", "sentinel"])
def test_tls_and_passwords_reach_every_server(kind, tmp_path):
    certificate, key = loopback_certificate(tmp_path)
    port, sentinel_port = free_port(), free_port()
    tls = (
        f"--tls-cert-file {certificate} --tls-key-file {key} --tls-ca-cert-file {certificate} "
        "--tls-auth-clients no --tls-cluster yes --tls-replication yes --tls-port"
    )
    with ExitStack() as stack:
        if kind == "cluster":
            cluster = Cluster(shards=1, options=f"{DURABLE} {tls} {port}")
            [primary] = stack.enter_context(cluster).servers
            place = f"127.0.0.1:{port}?"
        else:
            primary = stack.enter_context(Redis(f"{DURABLE} {tls} {port}"))
            sentinel = stack.enter_context(Sentinel(port, f"{tls} {sentinel_port}"))
            sentinel.do("SENTINEL", "SET", "games", "auth-pass", "p@ss")
            sentinel.do("ACL", "SETUSER", "default", ">other")
            place = f"127.0.0.1:{sentinel_port}/games/1?sentinel_password=other&"
        primary.do("CONFIG", "SET", "requirepass", "p@ss")
        url = f"rediss+{kind}://:p%40ss@{place}ssl_ca_certs={certificate}"
        with Server(tmp_path, "--store", url) as server, Grpc(server) as door:
            table = Hosted(door, stored=True)
            assert table.call("Deal")["version"] == 2
