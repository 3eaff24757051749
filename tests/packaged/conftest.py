import os
from pathlib import Path

import pytest

from tests.support.admin import ADMIN_ENV
from tests.support.doors import DOORS, Rest
from tests.support.games import games_folder
from tests.support.servers import Server


def package(folder: Path, name: str, source: str) -> Path:
    """As pip would leave it in this folder."""
    info = folder / f"{name}-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(f"[cardwright.rulesets]\n{name} = {name}:RULESETS\n")
    (folder / f"{name}.py").write_text(source)
    return folder


@pytest.fixture(scope="session")
def own_games(tmp_path_factory):
    source = Path(__file__).with_name("own_games.py").read_text()
    return package(tmp_path_factory.mktemp("games"), "own_games", source)


@pytest.fixture(scope="session")
def installed(own_games):
    """The environment of a process that has the examples and those of `own_games.py`."""
    return ADMIN_ENV | {"PYTHONPATH": os.pathsep.join(map(str, (games_folder(), own_games)))}


@pytest.fixture(scope="session")
def server(tmp_path_factory, installed):
    flags = ("--rate-limit", 100_000, "--search-playouts", 400)
    with Server(tmp_path_factory.mktemp("server"), *flags, env=installed) as running:
        yield running
    assert not [line for line in running.log_lines() if line["level"] == "error"]


@pytest.fixture(params=DOORS)
def door(request, server):
    with DOORS[request.param](server) as opened:
        yield opened


@pytest.fixture
def rest(server):
    with Rest(server) as opened:
        yield opened
