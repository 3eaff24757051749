"""Installs into fresh environments, run by `make test-install`. Plain pytest passes this by."""

import json
import subprocess
import sys
import venv
from pathlib import Path

import httpx
import pytest

from tests.support.servers import Server

ROOT = Path(__file__).parents[2]
FIRST_MOVE = """
import cardwright
game = cardwright.new_game("hearts", seed=7, passing=False)
game.deal()
print(cardwright.suggest(cardwright.load_game(game.dump()).view(0)).move)
"""


class Environment:
    def __init__(self, folder):
        venv.create(folder, symlinks=True)
        self.folder, self.python = folder, folder / "bin/python"

    def run(self, *command):
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def pip(self, *arguments):
        return self.run(sys.executable, "-m", "pip", "--python", self.python, *arguments)

    def first_move(self):
        return self.run(self.python, "-c", FIRST_MOVE)


@pytest.fixture
def fresh(tmp_path):
    return Environment(tmp_path / "venv")


@pytest.mark.parametrize(
    "source", [ROOT / "engine", f"git+{ROOT.as_uri()}#subdirectory=engine"], ids=["clone", "git"]
)
def test_the_engine_installs_alone(fresh, source):
    fresh.pip("install", source)
    installed = json.loads(fresh.pip("list", "--format", "json"))
    assert [package["name"] for package in installed] == ["cardwright-engine"]
    assert fresh.first_move() == "2C"
    [site] = fresh.folder.glob("lib/*/site-packages")
    assert [path.name for path in site.iterdir() if path.suffix != ".dist-info"] == ["cardwright"]
    assert (site / "cardwright/py.typed").exists()
    assert next(site.glob("*/licenses/LICENSE")).read_text() == (ROOT / "LICENSE").read_text()


def test_the_plain_install_is_whole_and_can_take_the_engines_place(fresh, tmp_path):
    fresh.pip("install", ROOT)
    assert fresh.first_move() == "2C"
    script = (
        "import sys, cardwright_client as c;"
        "print(c.connect(sys.argv[1]).create_game('makao').deal().version)"
    )
    with Server(tmp_path / "data", command=[fresh.folder / "bin/cardwright", "serve"]) as server:
        assert fresh.run(fresh.python, "-c", script, f"grpc://{server.grpc}") == "2"
        for page in ("/", "/docs", "/openapi.json"):
            httpx.get(server.http + page, follow_redirects=True).raise_for_status()

    # Both hold the engine's files, so the manual says to reinstall the one that is kept.
    fresh.pip("install", ROOT / "engine")
    fresh.pip("check")
    fresh.run(fresh.folder / "bin/cardwright", "serve", "--help")
    fresh.pip("uninstall", "--yes", "cardwright-engine")
    fresh.pip("install", "--force-reinstall", "--no-deps", ROOT)
    assert fresh.first_move() == "2C"
