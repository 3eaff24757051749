"""The files of deploy/, each read by its own tool. Run by `make check-deploy`."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

DEPLOY = Path(__file__).parents[2] / "deploy"


def run(*command, env=None, **options):
    settings = {"PATH": os.environ["PATH"], **(env or {})}
    return subprocess.run(command, capture_output=True, text=True, env=settings, **options)


@pytest.fixture
def compose(tmp_path):
    """Reads the Compose file as an operator has it, with example.env copied to .env."""
    shutil.copy(DEPLOY / "compose.yaml", tmp_path)
    shutil.copy(DEPLOY / "example.env", tmp_path / ".env")
    return lambda **env: run("docker-compose", "config", "--format=json", env=env, cwd=tmp_path)


def test_compose_will_not_start_with_the_secrets_left_blank(compose):
    done = compose()
    assert done.returncode != 0
    assert "set it in .env" in done.stderr


def test_compose_opens_only_the_proxy_to_the_world(compose):
    done = compose(POSTGRES_PASSWORD="password", CARDWRIGHT_SECRETS="secret")
    assert done.returncode == 0, done.stderr
    services = json.loads(done.stdout)["services"]
    public = {
        name
        for name, service in services.items()
        for port in service.get("ports", ())
        if port.get("host_ip") != "127.0.0.1"
    }
    assert public == {"proxy"}


def test_the_proxy_and_prometheus_know_each_replica_of_compose(compose):
    services = json.loads(compose(POSTGRES_PASSWORD="p", CARDWRIGHT_SECRETS="s").stdout)["services"]
    replicas = {name for name, service in services.items() if "build" in service}
    assert len(replicas) == 2
    for path in ("Caddyfile", "prometheus/prometheus.yml"):
        assert set(re.findall(r"([\w-]+):8080", (DEPLOY / path).read_text())) == replicas


@pytest.mark.parametrize("tls", ["internal", "operator@example.com", "/c/cert.pem /c/key.pem"])
def test_caddy_reads_its_file_with_each_source_of_certificates(tls, tmp_path):
    settings = {"DOMAIN": "cards.example.com", "TLS": tls, "HOME": str(tmp_path)}
    done = run("caddy", "adapt", "--config", DEPLOY / "Caddyfile", env=settings)
    assert done.returncode == 0, done.stderr
    servers = json.loads(done.stdout)["apps"]["http"]["servers"].values()
    assert [server["listen"] for server in servers] == [[":443"], [":50051"]]


@pytest.mark.parametrize(
    ("folder", "text", "times"),
    [
        ("base", "httpGet:", 3),
        ("base", "type: Recreate", 1),
        ("gateway", "protocol: HTTPS", 2),
        ("envoy", "maxConnections: 65536", 1),
        ("gke", "timeouts:", 0),
        ("gke", "timeoutSec:", 1),
        ("tls", "scheme: HTTPS", 3),
    ],
)
def test_kustomize_builds_each_folder(folder, text, times):
    done = run("kustomize", "build", DEPLOY / "kubernetes" / folder)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.count(text) == times


def test_the_gateway_puts_no_time_limit_on_a_route_to_either_port():
    built = run("kustomize", "build", DEPLOY / "kubernetes/gateway").stdout
    routes = [part for part in built.split("\n---\n") if "backendRefs" in part]
    assert ["request: 0s" in route for route in routes] == [True, True]
