"""Clients that are not ours, run by `make test-stubs`. Plain pytest passes this by."""

import json
import os
import queue
import shutil
import signal
import subprocess
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx
import pytest

import cardwright
from tests.support.servers import Server
from tests.support.stores import missing

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples/typescript"
PROGRAMS = [str(folder / "node_modules/.bin") for folder in (ROOT / "clients", EXAMPLES)]
ENV = os.environ | {"PATH": os.pathsep.join([*PROGRAMS, os.environ["PATH"]])}
# Made, dealt, and thirteen cards.
VERSIONS_OF_A_HAND = list(range(1, 16))
PAGE = b"""<!doctype html><script type="module">
import { playHand } from "/example.js";
const asked = new URLSearchParams(location.search);
const result = await playHand(asked.get("address"), asked.get("transport")).catch(String);
await fetch("/", { method: "POST", body: JSON.stringify(result) });
</script>"""


def output_of(*command, cwd=EXAMPLES):
    done = subprocess.run(command, cwd=cwd, env=ENV, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def bundle(example):
    return output_of("esbuild", example, "--bundle", "--format=esm")


@pytest.fixture(scope="module")
def generated(server):
    shutil.rmtree(EXAMPLES / "generated", ignore_errors=True)
    output_of("buf", "generate")
    document = EXAMPLES / "generated/openapi.json"
    document.write_bytes(httpx.get(f"{server.http}/openapi.json").content)
    output_of("openapi-typescript", document, "--output", "generated/openapi.ts")


@pytest.fixture(scope="module")
def site(generated):
    """Another origin, whose page runs the example and posts back what it returned."""
    script, results = bundle("connect-web.ts").encode(), queue.Queue()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            is_script = self.path == "/example.js"
            self.send_response(200)
            self.send_header("Content-Type", "text/javascript" if is_script else "text/html")
            self.end_headers()
            self.wfile.write(script if is_script else PAGE)

        def do_POST(self):
            results.put(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as site:
        site.origin, site.results = f"http://127.0.0.1:{site.server_port}", results
        threading.Thread(target=site.serve_forever, daemon=True).start()
        yield site
        site.shutdown()


@pytest.fixture(scope="module")
def allowing_server(site, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), "--cors-origins", site.origin) as server:
        yield server


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, env=ENV, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGKILL)  # with its children


def in_a_browser(site, server, transport, profile):
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium") or missing("chromium")
    flags = [
        *("--headless", "--disable-gpu", "--no-first-run", f"--user-data-dir={profile}"),
        *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
        *(["--no-sandbox"] if os.geteuid() == 0 else []),
    ]
    with running(chromium, *flags, f"{site.origin}/?address={server.http}&transport={transport}"):
        return site.results.get(timeout=120)


def test_buf_builds_and_generates_in_a_fresh_clone(tmp_path):
    output_of("git", "clone", "--quiet", ROOT, tmp_path)
    assert not (tmp_path / "buf.lock").exists(), "A remote dependency needs the network."
    output_of("buf", "build", cwd=tmp_path)
    (tmp_path / "clients/node_modules").symlink_to(ROOT / "clients/node_modules")
    output_of("buf", "generate", cwd=tmp_path)
    assert (tmp_path / "build/web/cardwright_api/v1/game_service.ts").exists()


def test_the_examples_pass_strict_types_and_lint(generated):
    output_of("tsc")
    output_of("eslint")
    output_of("prettier", "--check", ".")


def test_openapi_fetch_plays_a_hand(server, generated, tmp_path):
    program = tmp_path / "program.mjs"
    program.write_text(f"{bundle('openapi-fetch.ts')}console.log(await playHand({server.http!r}))")
    assert sum(json.loads(output_of("node", program))) in (26, 78)


@pytest.mark.parametrize("transport", ["connect", "connect-binary", "grpc-web"])
def test_connect_web_plays_a_watched_hand_from_another_origin(
    site, allowing_server, transport, tmp_path
):
    played = in_a_browser(site, allowing_server, transport, tmp_path)
    assert isinstance(played, dict), played
    assert played["versions"] == VERSIONS_OF_A_HAND
    assert cardwright.check_record(played["record"])[0].over
    assert played["refusals"] == ["WRONG_PHASE", "MISSING_KEY"]


def test_the_browser_cannot_reach_a_server_that_does_not_allow_its_origin(site, server, tmp_path):
    assert "Failed to fetch" in in_a_browser(site, server, "connect", tmp_path)


@pytest.mark.parametrize("protocol", ["connect", "grpcweb", "grpc"])
def test_buf_curl_plays_a_watched_hand(server, protocol, tmp_path):
    schema = tmp_path / "schema.binpb"
    output_of("buf", "build", "--output", schema, cwd=ROOT)
    # Over gRPC it learns the contract by reflection.
    address, how = server.http, ("--schema", schema)
    if protocol == "grpc":
        address, how = f"http://{server.grpc}", ("--http2-prior-knowledge",)

    def curl(method, key="", **request):
        url = f"{address}/cardwright_api.v1.GameService/{method}"
        header = ("--header", f"Authorization: Bearer {key}") if key else ()
        return (
            "buf",
            "curl",
            "--protocol",
            protocol,
            *how,
            *header,
            "--data",
            json.dumps(request),
            url,
        )

    seats = [{}, *[{"bot": "tactics"}] * 3]
    wanted = dict(ruleset="hearts", hearts={"passing": False}, seats=seats, maxHands=1, stored=True)
    game = json.loads(output_of(*curl("CreateGame", **wanted)))
    as_seat, versions = {"key": game["seatKeys"][0], "gameId": game["gameId"]}, []
    with running(*curl("WatchGame", **as_seat), stdout=subprocess.PIPE, text=True) as watch:
        for change in changes_printed(watch.stdout):
            versions.append(change["version"])
            view = change["view"]
            if view["phase"] == "PHASE_OVER":
                break
            if view["phase"] == "PHASE_WAITING":
                output_of(*curl("Deal", **as_seat))
            else:
                output_of(*curl("MakeMove", move=view["legalMoves"][0], **as_seat))
    assert versions == VERSIONS_OF_A_HAND


def changes_printed(lines):
    """buf indents each message, so a brace at the margin ends one."""
    text = ""
    for line in lines:
        text += line
        if line.startswith("}"):
            message, text = json.loads(text), ""
            if not message.get("heartbeat"):
                yield message
