"""PostgreSQL as it is rented: behind a pooler, with a standby, and with a URL made for others."""

import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import pytest

from tests.support.admin import ADMIN, ADMIN_ENV, listed
from tests.support.doors import Grpc, Refused, Rest, refusal
from tests.support.hosting import Hosted
from tests.support.postgres import Pooler, Standby, ask, at, host_name
from tests.support.servers import Server
from tests.support.stores import Postgres, eventually, once_back

DOWN = "UNAVAILABLE STORE_UNAVAILABLE"


@pytest.fixture(scope="module")
def primary():
    with Postgres() as running:
        yield running


@contextmanager
def two_replicas(url, folder):
    with (
        Server(folder / "a", "--store", url, env=ADMIN_ENV) as first,
        Server(folder / "b", "--store", url, env=ADMIN_ENV) as second,
        Grpc(first) as door,
        Rest(second) as other,
    ):
        yield door, other, lambda: [line["event"] for line in second.log_lines()]


def play(door, games=8):
    """At once, so that several connections are in use. Any refusal fails the test."""

    def one(_):
        table = Hosted(door, stored=True)
        return [table.step()["version"] for _ in range(8)][-1]

    with ThreadPoolExecutor(games) as callers:
        assert list(callers.map(one, range(games))) == [9] * games


def hears_each_change_before_the_slow_poll(table, stream):
    """That poll is five seconds from the last, so three changes would need ten."""
    began = time.monotonic()
    for _ in range(3):
        assert table.touch()["version"] == next(stream)["version"]
    return time.monotonic() - began < 9


@pytest.mark.parametrize(("mode", "size"), [("transaction", 3), ("session", 30)])
def test_a_pooler_needs_no_setting(primary, tmp_path, mode, size):
    with Pooler(primary, mode, size) as pooler:
        url = at(primary.new_url(), pooler.port)
        with two_replicas(url, tmp_path) as (door, other, events):
            play(door)
            assert len(listed(other, "ListGames")) == 8
            table = Hosted(door, stored=True)
            with table.watch(table.spectator, other) as stream:
                next(stream)
                assert hears_each_change_before_the_slow_poll(table, stream)
            assert events().count("announcements_lost") == (mode == "transaction")
            assert "store_down" not in events()


def test_no_setting_passes_between_the_service_and_a_poolers_other_clients(primary, tmp_path):
    with Pooler(primary, "transaction", 1) as pooler:
        url = at(primary.new_url(), pooler.port)
        server = Server(tmp_path, "--store", url)
        with server, Grpc(server) as door:
            play(door, 2)
            assert ask(url, "SHOW enable_seqscan") == "on"
            assert ask(url, "SELECT count(*) FROM pg_prepared_statements") == 0
            ask(url, "SET search_path = ''")  # as `pg_dump` does
            assert ask(url, "SHOW search_path") == '""'
            play(door, 2)
        with server, Grpc(server) as door:
            play(door, 2)


def test_options_that_providers_add_for_other_drivers_are_passed_over(primary, tmp_path):
    url = primary.new_url()
    options = "pgbouncer=true&connection_limit=1&application_name=our%20games&schema=public"
    with Server(tmp_path, "--store", f"{url}?{options}") as server, Grpc(server) as door:
        play(door, 1)
        assert ask(
            url, "SELECT count(*) FROM pg_stat_activity WHERE application_name = 'our games'"
        )


@pytest.mark.parametrize("option", ["schema=games", "sslmod=require"])
def test_an_option_that_would_not_be_obeyed_is_named(primary, tmp_path, option):
    url = primary.new_url().replace("@", ":hunter2@")
    with pytest.raises(RuntimeError, match=f"no option {option.partition('=')[0]}") as refused:
        Server(tmp_path, "--store", f"{url}?{option}").start()
    assert "hunter2" not in str(refused.value)


def test_the_primary_is_found_behind_a_standby_and_hosts_that_hang(primary, tmp_path):
    url = primary.new_url()
    with (
        Standby(primary) as standby,
        socket.create_server(("127.0.0.1", 0)) as hung,
        socket.create_server(("127.0.0.1", 0)) as hung_too,
    ):
        ports = hung.getsockname()[1], hung_too.getsockname()[1], standby.port, primary.port
        with Server(tmp_path, "--store", at(url, *ports)) as server, Grpc(server) as door:
            play(door)


def test_a_name_that_led_to_the_standby_is_followed_back(primary, tmp_path):
    url = primary.new_url()
    with Server(tmp_path, "--store", url) as server, Grpc(server) as door:
        table = Hosted(door, stored=True)
    with (
        Standby(primary) as standby,
        host_name(standby.port) as name,
        Server(tmp_path, "--store", at(url, name.port)) as server,
        Grpc(server) as table.door,
    ):
        with ThreadPoolExecutor(16) as callers:  # which fills the pool
            assert set(callers.map(lambda _: table.call("GetView")["version"], range(64))) == {1}
        assert table.refusal("Deal") == DOWN
        name.leads_to = primary.port
        eventually(lambda: "store_up" in [line["event"] for line in server.log_lines()])
        play(table.door)


def test_games_and_watchers_follow_a_failover_from_a_primary_that_hangs(primary, tmp_path):
    url = primary.new_url()
    with (
        Standby(primary) as standby,
        host_name(primary.port) as name,
        two_replicas(at(url, name.port, standby.port), tmp_path) as (door, other, _),
    ):
        play(door)
        table = Hosted(door, stored=True)
        with table.watch(table.spectator, other) as stream:
            next(stream)
            eventually(
                lambda: ask(at(url, standby.port), "SELECT count(*) = 9 FROM cardwright_games")
            )
            name.hung = True
            assert refusal(table.call, "Deal", requestId="r") == DOWN
            assert ask(at(url, standby.port), "SELECT pg_promote()")
            assert once_back(table.call, "Deal", requestId="r")["version"] == 2
            assert next(stream)["version"] == 2
            listeners = "SELECT count(*) FROM pg_stat_activity WHERE query LIKE 'LISTEN%'"
            eventually(lambda: ask(at(url, standby.port), listeners) == 2)
            play(door)


@pytest.mark.parametrize("through_a_pooler", [False, True])
def test_a_commit_waits_for_the_disk_whatever_the_databases_default(
    primary, tmp_path, through_a_pooler
):
    url = primary.new_url()
    ask(url, f"ALTER DATABASE {url.rpartition('/')[2]} SET synchronous_commit = off")
    with (
        Pooler(primary, "transaction", 3) as pooler,
        Server(tmp_path, "--store", at(url, pooler.port) if through_a_pooler else url) as server,
        Grpc(server) as door,
    ):
        ask(
            url,
            """ALTER TABLE cardwright_changes
            ADD CHECK (current_setting('synchronous_commit') = 'on')""",
        )
        play(door, 1)


@pytest.mark.parametrize("own_store", ["postgres"], indirect=True)
def test_a_server_that_never_syncs_is_refused(own_store, tmp_path):
    url = own_store.new_url()
    ask(url, "ALTER SYSTEM SET fsync = off")
    ask(url, "SELECT pg_reload_conf()")
    eventually(lambda: ask(url, "SHOW fsync") == "off")
    with pytest.raises(RuntimeError, match=r"fsync.*--allow-lossy-store"):
        Server(tmp_path, "--store", url).start()
    with Server(tmp_path, "--store", url, "--allow-lossy-store") as server, Grpc(server) as door:
        play(door, 1)


@pytest.mark.parametrize("own_store", ["postgres"], indirect=True)
def test_a_repeat_waits_for_the_synchronous_standby_as_its_first_call_did(own_store, tmp_path):
    def wait_for(standbys):
        ask(url, f"ALTER SYSTEM SET synchronous_standby_names = '{standbys}'")
        ask(url, "SELECT pg_reload_conf()")
        eventually(lambda: ask(url, "SHOW synchronous_standby_names") == standbys)

    url = own_store.new_url()
    with Server(tmp_path, "--store", url, env=ADMIN_ENV) as server, Grpc(server) as door:
        table = Hosted(door, stored=True)
        wait_for("absent")
        eventually(lambda: ask(url, "SELECT bool_or(wait_event = 'SyncRep') FROM pg_stat_activity"))
        assert table.refusal("Deal", requestId="r") == DOWN
        eventually(lambda: once_back(table.call, "GetView")["version"] == 2)
        assert table.refusal("Deal", requestId="r") == DOWN
        assert refusal(door.call, "ErasePlayer", headers=ADMIN, playerId="erased already") == DOWN
        wait_for("")
        assert once_back(table.call, "Deal", requestId="r")["version"] == 2


@pytest.fixture
def slow_table(tmp_path):
    """Its commits take as long as across regions."""
    with Postgres() as store:
        url = store.new_url()
        for setting in ("commit_delay = 50000", "commit_siblings = 0"):
            ask(url, f"ALTER SYSTEM SET {setting}")
        ask(url, "SELECT pg_reload_conf()")
        with Server(tmp_path, "--store", url) as server, Grpc(server) as door:
            yield Hosted(door, stored=True)


def test_one_players_many_repeats_are_no_outage(slow_table):
    with ThreadPoolExecutor(100) as threads:
        repeats = [threads.submit(slow_table.call, "SetSeat", seat=0) for _ in range(100)]
    assert {repeat.result()["version"] for repeat in repeats} == {1}


def test_a_rivals_quick_changes_do_not_keep_out_a_repeat(slow_table):
    def toggle(bot):
        while not repeats.done():
            with suppress(Refused):
                slow_table.call("SetSeat", slow_table.seats[3], bot=bot)

    slow_table.call("Deal", requestId="r")
    with ThreadPoolExecutor() as threads:
        repeats = threads.submit(lambda: [slow_table.call("Deal", requestId="r") for _ in range(5)])
        for bot in ("", "novice", "tactics"):
            threads.submit(toggle, bot)
    assert {reply["version"] for reply in repeats.result()} == {2}
