"""The checks that need Node, run by `make test-compat`. Plain pytest passes this by."""

import json
import re
import shutil
import subprocess

import pytest

from tests.compat.breaks import unlisted
from tests.support.releases import RELEASES, ROOT, released

NODE_MODULES = ROOT / "clients/node_modules"


@pytest.fixture(params=[*RELEASES, None])
def client(request, present):
    return released(request.param) if request.param else present


def output_of(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_contract_has_no_breaking_change(release, tmp_path):
    shutil.copytree(release.root / "proto", tmp_path / "proto")
    shutil.copytree(ROOT / "third_party", tmp_path / "third_party")
    shutil.copy(ROOT / "buf.yaml", tmp_path)
    buf = [NODE_MODULES / ".bin/buf", "breaking", "--against", tmp_path, "--error-format=json"]
    done = subprocess.run(buf, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == (100 if done.stdout else 0), done.stderr
    messages = [json.loads(line)["message"] for line in done.stdout.splitlines()]
    assert unlisted(release, {each: re.findall(r'"(\D\w*)"', each) for each in messages}) == []


def test_a_typescript_program_compiles_and_plays_with_any_client_on_todays_server(
    client, present, tmp_path
):
    source, installed = client.root / "clients/typescript", tmp_path / "node_modules"
    package = installed / "cardwright-client"
    package.mkdir(parents=True)
    shutil.copy(source / "package.json", package)
    for name in json.loads((source / "package.json").read_text())["dependencies"]:
        (installed / name).symlink_to(NODE_MODULES / name)
    tsc, project = NODE_MODULES / ".bin/tsc", source / "tsconfig.build.json"
    output_of(tsc, "--project", project, "--noCheck", "--outDir", package / "dist", cwd=tmp_path)
    shutil.copy(ROOT / "clients/testing/released-program.ts", tmp_path / "program.mts")
    output_of(tsc, "--strict", "--module", "nodenext", "program.mts", cwd=tmp_path)

    with present.server(tmp_path / "data") as server:
        script = f"await (await import('./program.mjs')).play({server.http!r})"
        node = ("node", "--experimental-websocket", "--input-type=module", "--eval", script)
        heard = json.loads(output_of(*node, cwd=tmp_path))
    assert heard == {"versions": list(range(1, 16)), "over": True, "refusal": "NOT_FOUND"}
