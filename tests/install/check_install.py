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


def test_the_example_games_install_beside_the_engine_and_bring_nothing_else(fresh):
    fresh.pip("install", ROOT / "engine")
    fresh.pip("install", *(ROOT / "examples/games" / game for game in ("oh_hell", "go_fish")))
    installed = {package["name"] for package in json.loads(fresh.pip("list", "--format", "json"))}
    assert installed == {"cardwright-engine", "cardwright-oh-hell", "cardwright-go-fish"}
    script = (
        "from cardwright.testing import check_ruleset;"
        "print(*(check_ruleset(game, 1)['games'] for game in ('oh-hell', 'go-fish')))"
    )
    assert fresh.run(fresh.python, "-c", script) == "1 1"


def test_a_bots_author_needs_only_the_engine_and_the_client(fresh, tmp_path):
    fresh.pip("install", ROOT / "engine", ROOT / "clients/python")
    script = """
import sys, cardwright, cardwright_client
from cardwright_client.views import read_view
print(len(cardwright.arena("spades", cardwright.suggest, deals=2)))
for address in sys.argv[1:]:
    table = cardwright_client.connect(address).create_game("hearts", seed=7, passing=False)
    table.deal()
    print(cardwright.suggest(read_view(table.view(0, history=True))).move)
try:
    cardwright_client.connect("local:")
except cardwright_client.CardwrightError as error:
    print(error.reason)
"""
    with Server(tmp_path / "data") as server:
        printed = fresh.run(fresh.python, "-c", script, server.http, f"grpc://{server.grpc}")
    assert printed.split() == ["4", "2C", "2C", "BAD_ADDRESS"]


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
