"""The checks that need Node, run by `make test-compat`. Plain pytest passes this by."""

import json
import shutil
import subprocess

from tests.support.releases import ROOT

NODE_MODULES = ROOT / "clients/node_modules"


def output_of(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_contract_has_no_breaking_change(release, tmp_path):
    shutil.copytree(release.root / "proto", tmp_path / "proto")
    shutil.copytree(ROOT / "third_party", tmp_path / "third_party")
    shutil.copy(ROOT / "buf.yaml", tmp_path)
    output_of(NODE_MODULES / ".bin/buf", "breaking", "--against", tmp_path, cwd=ROOT)


def test_a_typescript_program_compiles_with_each_client_and_plays_on_the_other_server(
    both, tmp_path
):
    client, service = both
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

    with service.server(tmp_path / "data") as server:
        script = f"await (await import('./program.mjs')).play({server.http!r})"
        node = ("node", "--experimental-websocket", "--input-type=module", "--eval", script)
        heard = json.loads(output_of(*node, cwd=tmp_path))
    assert heard == {"versions": list(range(1, 16)), "over": True, "refusal": "NOT_FOUND"}
