"""Addresses, TLS, API keys, and what the client refuses before it sends anything."""

import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from cardwright_client import connect
from tests.client.playing import address_of, refused
from tests.support.certificates import loopback_certificate
from tests.support.servers import Server

API_KEY = "an-api-key-that-is-long-enough-for-any-server"


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    return loopback_certificate(tmp_path_factory.mktemp("tls"))


@pytest.fixture(scope="module")
def guarded_server(tmp_path_factory, certificate):
    flags = ("--tls-cert", certificate[0], "--tls-key", certificate[1])
    with Server(
        tmp_path_factory.mktemp("data"), *flags, env={"CARDWRIGHT_API_KEYS": API_KEY}
    ) as server:
        yield server


@pytest.fixture
def secure_address(guarded_server, scheme):
    return address_of(guarded_server, f"{scheme}s")


def test_a_game_is_played_and_watched_over_tls(secure_address, certificate):
    with connect(secure_address, ca=certificate[0], api_key=API_KEY) as client:
        table = client.create_game("hearts", stored=True)
        with table.watch(1) as watch:
            next(watch)
            table.deal()
            assert len(next(watch).view.hand) == 13


def test_a_server_that_the_ca_does_not_vouch_for_is_not_trusted(secure_address, tmp_path):
    other_ca, _ = loopback_certificate(tmp_path)
    with connect(secure_address, ca=other_ca, retry_for=0) as client, refused("UNAVAILABLE"):
        client.list_rulesets()


def test_creating_a_game_needs_the_api_key(secure_address, certificate):
    with connect(secure_address, ca=certificate[0]) as client, refused(status="UNAUTHENTICATED"):
        client.create_game("hearts")


def test_patience_with_a_server_that_is_down_runs_out(dead_address):
    with connect(dead_address, retry_for=0.1) as client:
        with refused("UNAVAILABLE") as caught:
            client.list_rulesets()
        assert caught.value.retryable
        with refused("UNAVAILABLE"):
            next(client.table("game", "key").watch(retry_for=0.1))


def test_a_rate_limit_that_outlasts_the_patience_is_not_retried(tmp_path):
    with Server(tmp_path, "--rate-limit", 1) as server, connect(server.http, retry_for=5) as client:
        client.create_game("hearts", stored=True)
        with refused("RATE_LIMITED", "RESOURCE_EXHAUSTED"):
            client.create_game("hearts", stored=True)
    assert [line.get("reason") for line in server.log_lines()].count("RATE_LIMITED") == 1


def test_a_proxys_bad_gateway_is_retried_but_its_other_pages_are_not():
    answers = [502, 200, 404]

    class Proxy(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(answers.pop(0))

    with HTTPServer(("127.0.0.1", 0), Proxy) as proxy:
        serving = threading.Thread(target=lambda: [proxy.handle_request() for _ in range(3)])
        serving.daemon = True
        serving.start()
        with connect(f"http://127.0.0.1:{proxy.server_port}") as client:
            for left in ([404], []):
                with refused("UNKNOWN"):
                    client.list_rulesets()
                assert answers == left


@pytest.mark.parametrize(
    "address",
    [
        "",
        "127.0.0.1:50051",
        "ftp://127.0.0.1",
        "grpc://",
        "grpc://127.0.0.1:port",
        "grpc://127.0.0.1:1/v1",
        "http://user:hunter2@127.0.0.1:1",
        "http://:hunter2@127.0.0.1:1",
    ],
)
def test_a_bad_address_is_refused_unquoted(address):
    with refused("BAD_ADDRESS") as caught:
        connect(address)
    assert "hunter2" not in str(caught.value)


def test_a_ca_must_be_a_certificate_and_needs_tls(certificate, scheme, tmp_path):
    for not_a_certificate in (certificate[1], tmp_path / "missing.pem"):
        with refused("BAD_CA"):
            connect(f"{scheme}s://127.0.0.1:1", ca=not_a_certificate)
    with refused("BAD_ADDRESS"):
        connect(f"{scheme}://127.0.0.1:1", ca=certificate[0])


@pytest.mark.parametrize("key", ["hunter2\n", "hunter2é"])
def test_a_key_that_no_header_can_hold_is_refused_unquoted(dead_address, key):
    with connect(dead_address) as client, refused(status="UNAUTHENTICATED") as caught:
        client.table("game", key).view()
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize("saved", ["", "[]", '{"format": 2}', '{"format": 1, "game_id": 7}'])
def test_text_that_is_no_saved_table_is_refused(dead_address, saved):
    with connect(dead_address) as client, refused("BAD_SAVE"):
        client.restore(saved)


def test_the_client_loads_neither_the_service_nor_the_engine():
    script = (
        "import sys, cardwright_client.grpc_transport, cardwright_client.rest_transport;"
        "print({'cardwright', 'cardwright_service'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
