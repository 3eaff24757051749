"""Stores as operators really have them: full, read-only, locked down or damaged."""

from urllib.parse import urlsplit

import psycopg
import pytest
import redis

from tests.support.admin import ADMIN, ADMIN_ENV, listed
from tests.support.doors import Grpc, Refused, Rest
from tests.support.hosting import BOT, Hosted
from tests.support.servers import Server
from tests.support.stores import eventually, free_port

DOWN = "UNAVAILABLE STORE_UNAVAILABLE"
on_redis = pytest.mark.parametrize("own_store", ["redis"], indirect=True)
on_postgres = pytest.mark.parametrize("own_store", ["postgres"], indirect=True)


def events(server):
    return [line["event"] for line in server.log_lines() if line["event"] != "call"]


@on_redis
def test_a_full_redis_still_reads_deletes_and_expires(own_store, tmp_path):
    url = own_store.new_url()
    server = Server(tmp_path, "--store", url, env=ADMIN_ENV)
    with server, Grpc(server) as door, redis.from_url(url) as client:
        kept, deleted = Hosted(door, stored=True), Hosted(door, stored=True)
        client.config_set("maxmemory", 1)
        assert kept.refusal("Deal") == DOWN
        assert kept.call("GetView")["version"] == 1
        deleted.call("DeleteGame")
        assert [game["gameId"] for game in listed(door, "ListGames")] == [kept.id]
        client.config_set("maxmemory", 0)
        assert kept.call("Deal")["version"] == 2
        eventually(lambda: "store_up" in events(server))
        assert events(server) == ["store_down", "store_up"]
        client.config_set("maxmemory", 1)
        with Server(tmp_path, "--store", url, "--keep-days", 1 / 86_400):
            eventually(lambda: not listed(door, "ListGames"))


@on_redis
def test_a_read_only_redis_still_reads_even_for_a_server_that_starts_on_it(own_store, tmp_path):
    url = own_store.new_url()
    server = Server(tmp_path, "--store", url)
    with redis.from_url(url) as client:
        with server, Grpc(server) as door:
            table = Hosted(door, stored=True)
            client.replicaof("127.0.0.1", free_port())
            assert table.refusal("Deal") == DOWN
            assert table.call("GetView")["version"] == 1
        with server, Grpc(server) as door, table.watch(table.spectator, door) as stream:
            assert next(stream)["version"] == 1
            client.replicaof("NO", "ONE")
            table.call("Deal", door=door)
            assert next(stream)["version"] == 2


@on_redis
def test_a_redis_user_with_no_right_to_channels_plays_and_watches(own_store, tmp_path):
    url = own_store.new_url()
    with redis.from_url(url) as client:
        client.execute_command("ACL SETUSER games on >word ~cardwright:* resetchannels +@all")
    url = url.replace("://", "://games:word@")
    with (
        Server(tmp_path / "a", "--store", url) as first,
        Server(tmp_path / "b", "--store", url) as second,
        Grpc(first) as door,
        Rest(second) as other,
    ):
        table = Hosted(door, stored=True)
        with table.watch(table.spectator, other) as stream:
            next(stream)
            assert table.call("Deal")["version"] == next(stream)["version"] == 2
        table.call("DeleteGame")
    assert (events(first), events(second)) == ([], ["announcements_lost"])


@on_postgres
def test_a_sql_ascii_database_has_records_clocks_and_lists(own_store, tmp_path):
    url = own_store.new_url("ENCODING 'SQL_ASCII' LOCALE 'C' TEMPLATE template0")
    with Server(tmp_path, "--store", url, env=ADMIN_ENV) as server, Grpc(server) as door:
        seats = [BOT | {"playerId": "é"}, BOT, BOT, BOT]
        over = Hosted(door, headers=ADMIN, stored=True, seats=seats, maxHands=1)
        over.call("Deal")
        assert door.call("CheckRecord", record=over.call("GetRecord")["record"])["games"]
        assert [game["gameId"] for game in listed(door, "ListGames", playerId="é")] == [over.id]
        timed = Hosted(door, stored=True, turnSeconds=1)
        timed.call("Deal")
        eventually(lambda: timed.view()["phase"] == "PHASE_PLAYING")


@on_postgres
def test_a_role_that_lacks_a_right_is_told_the_grant_that_mends_it(own_store, tmp_path):
    url = own_store.new_url()
    with psycopg.connect(url, autocommit=True) as db:
        db.execute("REVOKE CREATE ON SCHEMA public FROM PUBLIC")
        for role in ("maker", "user_of_its_tables"):
            db.execute(f"CREATE ROLE {role} LOGIN")
            server = Server(tmp_path, "--store", url.replace(urlsplit(url).username, role, 1))
            with pytest.raises(RuntimeError, match=f"GRANT .* TO {role};") as refused:
                server.start()
            db.execute(str(refused.value).partition("run: ")[2])
            with server, Grpc(server) as door:
                assert Hosted(door, stored=True).call("Deal")["version"] == 2


@on_postgres
def test_a_postgresql_save_does_not_notify_within_its_transaction(own_store, tmp_path):
    url = own_store.new_url()
    with Server(tmp_path, "--store", url) as server, Grpc(server) as door:
        table = Hosted(door, stored=True)
        with psycopg.connect(url, autocommit=True) as db:
            db.execute("REVOKE EXECUTE ON FUNCTION pg_notify FROM PUBLIC; CREATE ROLE mute LOGIN")
            db.execute("GRANT ALL ON ALL TABLES IN SCHEMA public TO mute")
    mute = url.replace(urlsplit(url).username, "mute", 1)
    with Server(tmp_path, "--store", mute) as server, Grpc(server) as door:
        assert table.call("Deal", door=door)["version"] == 2
        eventually(lambda: events(server) == ["announcements_lost"])


@pytest.mark.parametrize("state", [b"", b"\x01", b"\x01\x01junk", b"\x01\x00" + bytes(99)])
def test_a_damaged_game_is_refused_ends_its_watches_and_can_be_deleted(
    store, shared_url, replicas, state
):
    table = Hosted(replicas[0], stored=True)
    with table.watch(table.spectator) as stream:
        next(stream)
        store.plant(shared_url, {table.id: state})
        assert table.refusal("GetView") == "UNAVAILABLE GAME_UNREADABLE"
        if not state:  # once is enough, since the watch may wait for a poll
            with pytest.raises(Refused, match="GAME_UNREADABLE"):
                next(stream)
    replicas[1].call("DeleteGame", headers=ADMIN, gameId=table.id)
    assert table.refusal("GetView") == "NOT_FOUND UNKNOWN_GAME"
