"""The real Caddyfile, on loopback, before two real replicas. Run by `make check-deploy`."""

import os
import signal
import ssl
import subprocess
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace

import grpc
import httpx
import pytest

from cardwright_client import connect
from tests.client.playing import AGAINST_BOTS, finish, refused, step, versions_until
from tests.support.certificates import loopback_certificate
from tests.support.doors import ENCODINGS, SERVICE, Grpc
from tests.support.hosting import Hosted
from tests.support.servers import Server
from tests.support.stores import eventually, free_port

CADDYFILE = Path(__file__).parents[2] / "deploy/Caddyfile"
API_KEY = "an-api-key-that-no-log-may-ever-show"
SETTINGS = {"CARDWRIGHT_API_KEYS": API_KEY, "CARDWRIGHT_SECRETS": "s" * 32}


def on_loopback(replicas, http_port, https_port, grpc_port):
    """The Caddyfile with its addresses changed, and nothing else."""
    listening = f"default_bind 127.0.0.1\nhttp_port {http_port}\nhttps_port {https_port}"
    changes = {"admin off": f"admin off\n{listening}", "{$DOMAIN}:50051": f"localhost:{grpc_port}"}
    for number, replica in enumerate(replicas, 1):
        changes[f"replica-{number}:8080"] = replica.http.removeprefix("http://")
        changes[f"replica-{number}:50051"] = replica.grpc
    text = CADDYFILE.read_text()
    for old, new in changes.items():
        assert text.count(old) == 1
        text = text.replace(old, new)
    return text


@contextmanager
def caddy(folder, config, tls):
    (folder / "Caddyfile").write_text(config)
    homes = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    settings = {"PATH": os.environ["PATH"], "DOMAIN": "localhost", "TLS": tls, **homes}
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(["caddy", "run"], cwd=folder, env=settings, stderr=log) as process,
    ):
        try:
            yield
        finally:
            process.kill()


@pytest.fixture
def site(tmp_path):
    certificate, key = loopback_certificate(tmp_path)
    with ExitStack() as stack:
        # Two processes on one SQLite file stand in for two containers on PostgreSQL.
        replicas = [stack.enter_context(Server(tmp_path / "data", env=SETTINGS)) for _ in range(2)]
        ports = [free_port() for _ in range(3)]
        stack.enter_context(caddy(tmp_path, on_loopback(replicas, *ports), f"{certificate} {key}"))
        addresses = {
            "https": f"https://localhost:{ports[1]}",
            "grpcs": f"grpcs://localhost:{ports[2]}",
        }

        def client(scheme, retry_for=60):
            made = connect(addresses[scheme], ca=certificate, api_key=API_KEY, retry_for=retry_for)
            return stack.enter_context(made)

        def get(path):
            trust = ssl.create_default_context(cafile=certificate)
            return httpx.get(addresses["https"] + path, verify=trust)

        def door(kind):
            proxy = SimpleNamespace(http=addresses["https"], grpc=f"localhost:{ports[2]}")
            trust = [grpc.ssl_channel_credentials(certificate.read_bytes())] if kind is Grpc else []
            return stack.enter_context(kind(proxy, *trust))

        client("https").list_rulesets()
        log = tmp_path / "log"
        yield SimpleNamespace(replicas=replicas, client=client, get=get, door=door, log=log)


@pytest.mark.parametrize("scheme", ["https", "grpcs"])
def test_a_watched_game_outlives_each_replica_in_turn(site, scheme):
    table = site.client(scheme).create_game("hearts", seats=AGAINST_BOTS, stored=True, max_hands=1)
    with table.watch(0) as watch:
        versions = [next(watch).version]
        for replica in site.replicas:
            replica.kill()
            for _ in range(3):
                step(table, table.view(0))
            versions += versions_until(watch, table.version)
            replica.start()
        finish(table)
        versions += versions_until(watch, table.version)
    assert versions == list(range(1, 17))
    with refused("WRONG_PHASE"):
        table.deal()


def test_every_door_calls_and_watches_through_the_proxy(site):
    for kind in ENCODINGS.values():
        table = Hosted(site.door(kind), stored=True, headers={"x-api-key": API_KEY})
        with table.watch(table.seats[0]) as stream:
            table.call("Deal")
            assert stream.until(2)[-1]["view"] == table.view(0)


def test_a_hung_replica_is_passed_over_at_both_ports(site):
    list_rulesets = site.door(Grpc).channel.unary_unary(f"/{SERVICE.full_name}/ListRulesets")

    def all_answered():
        calls = [list_rulesets.future(b"", timeout=2) for _ in range(6)]
        return all(call.code() is grpc.StatusCode.OK for call in calls)

    eventually(all_answered)
    hung = site.replicas[0].process
    hung.send_signal(signal.SIGSTOP)
    try:
        eventually(all_answered)
        time.sleep(3)  # longer than a failed call alone keeps a replica out
        assert all_answered()
        assert {site.get("/v1/rulesets").status_code for _ in range(4)} == {200}
    finally:
        hung.send_signal(signal.SIGCONT)


def test_calls_reach_both_replicas_and_their_metrics_stay_private(site):
    for scheme in ("https", "grpcs"):
        client = site.client(scheme)
        for _ in range(4):
            client.create_game("hearts")
    for replica in site.replicas:
        lines = httpx.get(f"{replica.http}/metrics").text.splitlines()
        counts = [
            float(line.split()[-1])
            for line in lines
            if line.startswith("cardwright_calls_total") and "CreateGame" in line and "OK" in line
        ]
        assert counts == [2, 2]
    assert site.get("/openapi.json").status_code == 200
    assert site.get("/metrics").status_code == 404


def test_with_no_replica_calls_are_unavailable_and_the_log_shows_no_key(site):
    table = site.client("https", retry_for=0).create_game("hearts")
    for replica in site.replicas:
        replica.kill()
    for scheme in ("https", "grpcs"):
        with refused("UNAVAILABLE"):
            site.client(scheme, retry_for=0).restore(table.save()).view()
    log = site.log.read_text()
    assert "/GetView" in log
    assert ":view" in log
    assert API_KEY not in log
    assert table.key not in log
