"""Redis as it comes, with replicas, and where each request is billed."""

import time
from functools import partial

import pytest

from tests.support.admin import ADMIN, ADMIN_ENV
from tests.support.doors import Grpc, refusal
from tests.support.hosting import Hosted
from tests.support.postgres import host_name
from tests.support.receiver import Receiver
from tests.support.redis_groups import REPLICATING, replica_of, replicas_of, requests_to
from tests.support.servers import Server
from tests.support.stores import DURABLE, Redis, eventually, free_port, once_back

DOWN = "UNAVAILABLE STORE_UNAVAILABLE"


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ("", r"`appendonly yes` \(it is no\), `appendfsync always` \(it is everysec\)"),
        (f"{DURABLE} --maxmemory-policy allkeys-lru", "`maxmemory-policy noeviction`"),
        (f"{DURABLE} --rename-command CONFIG hidden", r"`appendonly yes` \(it is hidden\)"),
        (f"{DURABLE} --rename-command ROLE hidden", "the command `ROLE`"),
    ],
    ids=["as it comes", "evicting", "hiding its settings", "hiding its replicas"],
)
def test_a_redis_that_is_not_shown_to_be_durable_is_refused(tmp_path, options, advice):
    with Redis(options) as store:
        flags = ["--store", store.new_url()]
        with pytest.raises(RuntimeError, match=f"{advice}.*--allow-lossy-store"):
            Server(tmp_path, *flags).start()
        assert store.do("DBSIZE") == 0
        with Server(tmp_path, *flags, "--allow-lossy-store") as server, Grpc(server) as door:
            assert Hosted(door, stored=True).call("Deal")["version"] == 2


def test_a_redis_that_comes_back_lossy_is_not_served_from_until_it_is_mended(tmp_path):
    with (
        Redis() as store,
        Server(tmp_path, "--store", store.new_url()) as server,
        Grpc(server) as door,
    ):
        table = Hosted(door, stored=True)
        store.kill()
        store.options += " --maxmemory-policy allkeys-lru"
        store.start()
        assert table.refusal("Deal") == DOWN
        eventually(lambda: "maxmemory-policy noeviction" in server.log_path.read_text())
        store.do("CONFIG", "SET", "maxmemory-policy", "noeviction")
        assert once_back(table.call, "Deal")["version"] == 2


def test_neither_a_change_nor_its_repeat_is_answered_until_a_replica_has_it(tmp_path):
    with Redis(REPLICATING) as primary, replica_of(primary) as replica:
        eventually(lambda: replicas_of(primary))
        server = Server(tmp_path, "--store", primary.new_url(), env=ADMIN_ENV)
        with server, Grpc(server) as door:
            creation = {"headers": ADMIN, "stored": True, "requestId": "c"}
            table = Hosted(door, **creation)
            with replica.frozen():
                while table.call("GetView")["version"] == 1:
                    assert table.refusal("Deal", requestId="r") == DOWN
                assert table.refusal("Deal", requestId="r") == DOWN
                assert refusal(Hosted, door, **creation) == DOWN
            assert once_back(table.call, "Deal", requestId="r")["version"] == 2
            assert replica.do("HGET", f"cardwright:game:{table.id}", "version") == b"2"
            replica.kill()
            assert once_back(table.touch, requestId="t")["version"] == 3


@pytest.mark.parametrize("method", ["JoinGame", "ResetSeat", "SetSeat"])
def test_a_repeat_with_no_request_id_waits_for_a_replica_too(tmp_path, method):
    with Redis(REPLICATING) as primary, replica_of(primary) as replica:
        eventually(lambda: replicas_of(primary))
        with Server(tmp_path, "--store", primary.new_url()) as server, Grpc(server) as door:
            table = Hosted(door, stored=True, invite=method == "JoinGame")
            fields = {"bot": "tactics"} if method == "SetSeat" else {"seatKey": "k" * 32}
            call = partial(table.call, method, table.invite or table.host, seat=0, **fields)
            with replica.frozen():
                while table.call("GetView")["version"] == 1:
                    assert refusal(call) == DOWN
                assert refusal(call) == DOWN
            assert once_back(call)["version"] == 2


def test_a_game_is_not_said_to_be_gone_until_a_replica_has_deleted_it(tmp_path):
    with Redis(REPLICATING) as primary, replica_of(primary) as replica:
        eventually(lambda: replicas_of(primary))
        with Server(tmp_path, "--store", primary.new_url()) as server, Grpc(server) as door:
            table = Hosted(door, stored=True)
            with replica.frozen():
                while primary.do("EXISTS", f"cardwright:game:{table.id}"):
                    assert table.refusal("DeleteGame") == DOWN
                assert table.refusal("DeleteGame") == DOWN
            eventually(lambda: table.refusal("DeleteGame") == "NOT_FOUND UNKNOWN_GAME")


def test_a_name_that_moves_to_the_promoted_replica_is_followed(tmp_path):
    with Redis(REPLICATING) as old, replica_of(old) as new, host_name(old.port) as name:
        eventually(lambda: replicas_of(old))
        with (
            Server(tmp_path, "--store", f"redis://127.0.0.1:{name.port}") as server,
            Grpc(server) as door,
        ):
            table = once_back(Hosted, door, stored=True)
            new.do("REPLICAOF", "NO", "ONE")
            old.do("REPLICAOF", "127.0.0.1", free_port())  # so that it falls behind
            name.leads_to = new.port
            assert once_back(table.call, "Deal", requestId="r")["version"] == 2
            assert table.call("GetView")["version"] == 2


def test_an_idle_worker_sends_at_most_two_requests_a_second(tmp_path):
    with Redis(REPLICATING) as primary, replica_of(primary), Receiver() as receiver:
        eventually(lambda: replicas_of(primary))
        flags = ["--store", primary.new_url(), *receiver.flags]
        with Server(tmp_path, *flags, env=receiver.env) as server, Grpc(server) as door:
            Hosted(door, stored=True).touch()
            eventually(receiver.taken)
            time.sleep(1)
            [requests] = requests_to([primary], seconds=6)
    assert 0 < len(requests) <= 12, requests


def test_a_worker_hears_only_of_the_games_that_it_watches(tmp_path):
    with (
        Redis() as store,
        Server(tmp_path, "--store", store.new_url()) as server,
        Grpc(server) as door,
    ):
        table, _ = Hosted(door, stored=True), Hosted(door, stored=True)
        with table.watch(table.spectator) as stream:
            next(stream)
            channels = eventually(lambda: store.do("PUBSUB", "CHANNELS"))
            assert channels == [f"cardwright:game:{table.id}".encode()]
        eventually(lambda: not store.do("PUBSUB", "CHANNELS"))


@pytest.mark.parametrize(
    "url",
    [
        "redis+sentinel://127.0.0.1:1",
        "redis+cluster://127.0.0.1:1/3",
        "redis+cluster://127.0.0.1:port",
        "redis+cluster://127.0.0.1:1?colour=red",
        "redis://127.0.0.1:1/games",
        "redis+sentinel://127.0.0.1:1/primary/games",
        "redis+ring://127.0.0.1:1",
        "redis://:hush@127.0.0.1:1,127.0.0.1:2",
        "rediss://:hush@127.0.0.1:1?ssl_cert_reqs=some",
        "postgresql",
        "postgresql://games:a@hush@127.0.0.1:1/games",
        "postgresql://127.0.0.1:hush/a@127.0.0.1:1/games",
    ],
)
def test_a_url_that_makes_no_sense_is_refused_and_not_quoted(tmp_path, url):
    with pytest.raises(RuntimeError, match=r"--store must be a URL.*redis\+cluster") as refused:
        Server(tmp_path, "--store", url).start()
    assert "hush" not in str(refused.value)


def test_a_call_that_is_first_to_find_a_connection_closed_is_still_answered(tmp_path):
    with (
        Redis() as store,
        Server(tmp_path, "--store", store.new_url(), env=ADMIN_ENV) as server,
        Grpc(server) as door,
    ):
        table = Hosted(door, stored=True)
        repeat = partial(table.call, "Deal", requestId="r")
        erase = partial(door.call, "ErasePlayer", headers=ADMIN, playerId="ann")
        for call in (repeat, erase):
            answer = call()
            store.do("CLIENT", "KILL", "TYPE", "normal")
            time.sleep(0.1)
            assert call().get("version") == answer.get("version")
        assert "store_down" in [line["event"] for line in server.log_lines()]
