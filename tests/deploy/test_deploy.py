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


def settings():
    shown = CliRunner().invoke(main, ["serve", "--help"]).output
    flags = set(re.findall(r"^  --([\w-]+)", shown, re.MULTILINE)) - {"help"}
    named = set(re.findall(r"CARDWRIGHT_[A-Z_]+", shown))  # secrets have no flags
    return named | {f"CARDWRIGHT_{flag.upper().replace('-', '_')}" for flag in flags}


def variables_in(*paths):
    return {name for path in paths for name in re.findall(r"CARDWRIGHT_[A-Z_]+", path.read_text())}


def test_the_manual_lists_every_setting_and_no_other():
    assert variables_in(MANUAL) - {"CARDWRIGHT_NAME"} == settings()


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


@pytest.mark.parametrize("tls", [False, True])
def test_the_images_health_check_follows_the_service(tmp_path, tls):
    names = ("CARDWRIGHT_TLS_CERT", "CARDWRIGHT_TLS_KEY")
    env = dict(zip(names, map(str, loopback_certificate(tmp_path)), strict=True)) if tls else {}

    def check(port):
        command = [sys.executable, DEPLOY / "healthcheck.py"]
        return subprocess.run(command, env=env | {"CARDWRIGHT_HTTP_PORT": port}).returncode

    with Server(tmp_path / "data", env=env) as server:
        port = str(server.http_port)
        assert check(port) == 0
    assert check(port) == 1
