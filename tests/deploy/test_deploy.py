"""What deploy/ and its manual assume of the service, held against the service itself."""

import re
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from click.testing import CliRunner

from cardwright_client import connect
from cardwright_service.cli import main
from tests.client.playing import refused
from tests.support.certificates import loopback_certificate
from tests.support.servers import Server

DEPLOY = Path(__file__).parents[2] / "deploy"
MANUAL = DEPLOY.parent / "docs/operating.md"


def variable_of(flag):
    return f"CARDWRIGHT_{flag.upper().replace('-', '_')}"


def settings():
    shown = CliRunner().invoke(main, ["serve", "--help"]).output
    flags = set(re.findall(r"^  --([\w-]+)", shown, re.MULTILINE)) - {"help"}
    named = set(re.findall(r"CARDWRIGHT_[A-Z_]+", shown))  # secrets have no flags
    return named | set(map(variable_of, flags))


def variables_in(*paths):
    return {name for path in paths for name in re.findall(r"CARDWRIGHT_[A-Z_]+", path.read_text())}


def test_the_manual_names_only_real_settings():
    flags = re.findall(r"`--([\w-]+)`", MANUAL.read_text())
    named = variables_in(MANUAL) | set(map(variable_of, flags))
    assert {"CARDWRIGHT_SECRETS", "CARDWRIGHT_RATE_LIMIT"} <= named <= settings()


def test_the_deployment_files_use_only_real_settings():
    files = [DEPLOY / name for name in ("Dockerfile", "example.env", "healthcheck.py")]
    used = variables_in(*files, *DEPLOY.rglob("*.yaml"))
    assert "CARDWRIGHT_STORE" in used
    assert used <= settings()


def test_the_alerts_use_metrics_that_the_service_has(tmp_path):
    with Server(tmp_path) as server, connect(server.http) as client:
        with refused():
            client.create_game("poker")
        served = httpx.get(f"{server.http}/metrics").text
    alerts = (DEPLOY / "prometheus/alerts.yml").read_text()
    used = set(re.findall(r"(cardwright_\w+)\{(\w+)", alerts))
    assert len(used) >= 3
    for metric, label in used:
        assert re.search(rf"^{metric}{{.*\b{label}=", served, re.MULTILINE), metric


def test_a_host_may_give_the_port_as_port(monkeypatch):
    def http_port():
        return main.get_command(None, "serve").make_context("serve", []).params["http_port"]

    monkeypatch.setenv("PORT", "9001")
    assert http_port() == 9001
    monkeypatch.setenv("CARDWRIGHT_HTTP_PORT", "9002")
    assert http_port() == 9002


@pytest.mark.parametrize("host", ["K_SERVICE", "DYNO"])
def test_the_default_store_is_refused_where_the_disk_does_not_last(tmp_path, host):
    with pytest.raises(RuntimeError, match="--store"), Server(tmp_path, env={host: "cards"}):
        pass
    with Server(tmp_path, "--allow-lossy-store", env={host: "cards"}) as server:
        assert httpx.get(f"{server.http}/readyz").is_success


@pytest.mark.parametrize("tls", [False, True])
def test_the_images_health_check_follows_the_service(tmp_path, tls):
    names = ("CARDWRIGHT_TLS_CERT", "CARDWRIGHT_TLS_KEY")
    env = dict(zip(names, map(str, loopback_certificate(tmp_path)), strict=True)) if tls else {}

    def check(port, variable="CARDWRIGHT_HTTP_PORT"):
        command = [sys.executable, DEPLOY / "healthcheck.py"]
        return subprocess.run(command, env=env | {variable: port}).returncode

    with Server(tmp_path / "data", env=env) as server:
        port = str(server.http_port)
        assert check(port) == check(port, "PORT") == 0
    assert check(port) == 1
