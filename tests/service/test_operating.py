"""Starting, watching over and stopping a server."""

import os
import signal
import socket
import ssl
import subprocess
from importlib.metadata import requires

import grpc
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.certificates import loopback_certificate
from tests.support.doors import DOORS, Grpc, Refused, Rest, refusal
from tests.support.hosting import ONE_SUIT_EACH, Hosted
from tests.support.servers import SERVE, Server, clean_environment
from tests.support.stores import eventually

RING = {"CARDWRIGHT_SECRETS": "s" * 32}


def complaint(data_dir, *flags, env=None):
    ports = ["--http-port", 0, "--grpc-port", 0]
    command = [*SERVE, *map(str, ["--data-dir", data_dir, *ports, *flags])]
    result = subprocess.run(
        command, env=clean_environment(env), capture_output=True, text=True, timeout=60
    )
    assert result.returncode != 0
    assert "Traceback" not in result.stderr
    return result.stderr


def metric(door, name, /, **labels):
    families = text_string_to_metric_families(door.http.get("/metrics").text)
    samples = (sample for family in families for sample in family.samples)
    return sum(s.value for s in samples if s.name == name and labels.items() <= s.labels.items())


def test_no_untried_uvicorn_is_allowed_because_its_insides_are_subclassed():
    [requirement] = [each for each in requires("cardwright") if each.startswith("uvicorn")]
    assert "<" in requirement


def test_the_probes_answer(rest):
    assert [rest.http.get(path).status_code for path in ("/healthz", "/readyz")] == [200, 200]


@pytest.mark.parametrize(
    ("flags", "env", "advice"),
    [
        (["--host", "0.0.0.0"], {}, "CARDWRIGHT_SECRETS"),
        (["--host", "0.0.0.0"], RING, "--open"),
        ([], {"CARDWRIGHT_SECRETS": "hunter2"}, "32 characters"),
        ([], {"CARDWRIGHT_WORKERS": "0"}, "--workers"),
        (["--store", "mysql://me:hunter2@127.0.0.1"], {}, "--store"),
        (["--store", "redis://me:hunter2@127.0.0.1:port", "--workers", 2], {}, "--store"),
        (["--store", "postgresql://me:hunter2@[127.0.0.1"], {}, "--store"),
        (["--store", "redis://me:hunter2@127.0.0.1:1?sslmode=require"], {}, "--store"),
        (["--trusted-proxies", "proxy"], {}, "--trusted-proxies"),
        (["--tls-cert", __file__], {}, "--tls-key"),
        (["--tls-cert", __file__, "--tls-key", __file__], {}, "PEM"),
    ],
)
def test_a_bad_setting_says_what_to_change_and_quotes_no_secret(tmp_path, flags, env, advice):
    said = complaint(tmp_path, *flags, env=env)
    assert advice in said
    assert "hunter2" not in said


def test_a_port_in_use_is_refused(server, tmp_path):
    assert "--http-port" in complaint(tmp_path, "--http-port", server.http_port)
    assert "--grpc-port" in complaint(tmp_path, "--grpc-port", server.grpc_port, "--workers", 2)


def test_metrics_add_up_across_workers(tmp_path):
    with Server(tmp_path, "--workers", 2) as server:
        for kind in [Grpc, Rest] * 10:
            with kind(server) as door:
                Hosted(door).refusal("Play", seat=0, cards=["2C"])
        with Rest(server) as door:
            calls = "cardwright_calls_total"
            assert metric(door, calls, method="CreateGame", door="grpc", code="OK") == 10
            assert metric(door, calls, method="Play", code="FAILED_PRECONDITION") == 20
            assert metric(door, "cardwright_call_seconds_count", door="rest") == 20
            assert metric(door, "cardwright_refusals_total", reason="WRONG_PHASE") == 20


def test_each_call_logs_one_line_with_no_key_card_or_text_of_the_callers(tmp_path):
    with Server(tmp_path, env=RING) as server, Rest(server) as door:
        table = Hosted(door, seed="my-seed", seats=[{"name": "line\nbreak"}] * 4)
        table.call("Deal", hands=ONE_SUIT_EACH)
        table.refusal("PassCards", seat=0, cards=["QS", "KS", "AS"])
        table.refusal("GetView", gameId=table.host)
        door.http.get(f"/{table.host}")
    lines = [(line["method"], line["reason"], line["game"]) for line in server.log_lines()]
    assert lines == [
        ("CreateGame", "", table.id),
        ("Deal", "", table.id),
        ("PassCards", "CARD_NOT_HELD", table.id),
        ("GetView", "BAD_STATE", ""),
        ("unknown", "UNKNOWN_PATH", ""),
    ]
    log = server.log_path.read_text()
    assert not [text for text in (table.host, "s" * 32, "my-seed", "break", "QS") if text in log]


@pytest.mark.parametrize("workers", [1, 2])
def test_shutdown_ends_the_streams_and_exits_cleanly(tmp_path, workers):
    server = Server(tmp_path, "--workers", workers)
    with server, Grpc(server) as grpc_door, Rest(server) as rest:
        table = Hosted(rest, stored=True)
        table.call("Deal")
        table.call("GetHint", seat=0, level="search")
        with table.watch(table.host) as events, table.watch(table.host, grpc_door) as stream:
            assert next(events)["version"] == next(stream)["version"] == 2
            assert server.stop() == 0
            assert list(events) == []
            assert refusal(next, stream) == "UNAVAILABLE SHUTTING_DOWN"
    assert all(line.startswith("{") for line in server.log_path.read_text().splitlines())
    assert {line["level"] for line in server.log_lines()} == {"info"}


def test_a_dead_worker_is_replaced_and_none_outlives_the_server(tmp_path):
    def serving():
        try:
            with DOORS["grpc"](server) as door:
                return door.call("ListRulesets")
        except Refused:
            return None

    def port_is_free():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", server.http_port)) != 0

    with Server(tmp_path, "--workers", 2) as server:
        first = server.children()
        for pid in first:
            os.kill(pid, signal.SIGKILL)
        eventually(lambda: len(server.children() - first) == 2 and serving())
        server.kill()
        assert eventually(port_is_free)


def test_both_ports_speak_tls(tmp_path):
    cert, key = loopback_certificate(tmp_path)
    flags = ["--tls-cert", cert, "--tls-key", key]
    with (
        Server(tmp_path, *flags) as server,
        Rest(server, verify=ssl.create_default_context(cafile=cert)) as rest,
        Grpc(server, grpc.ssl_channel_credentials(cert.read_bytes())) as secure,
        Grpc(server) as plain,
    ):
        assert server.http.startswith("https://")
        assert Hosted(rest).call("Deal", door=secure)["version"] == 2
        assert refusal(plain.call, "ListRulesets").startswith("UNAVAILABLE")
